extends "../support/test_case.gd"
## The README's script runs as it stands, on a bare node, with nothing set up for it.


class Printed:
	extends Logger

	var lines = []

	func _log_message(message, _is_error):
		lines.append(message.strip_edges())


func test_the_script_runs_as_shown():
	var blocks = FileAccess.get_file_as_string("res://README.md").split("```gdscript\n")
	check_equal(blocks.size(), 2)
	var script = GDScript.new()
	script.source_code = blocks[1].get_slice("```", 0)
	if not check_equal(script.reload(), OK):
		return
	var printed = Printed.new()
	OS.add_logger(printed)
	adopt(script.new())
	OS.remove_logger(printed)
	if check_equal(printed.lines.size(), 2):
		check(" " in printed.lines[0], "the hint is a sentence")
		check_equal(printed.lines[1], "true")
