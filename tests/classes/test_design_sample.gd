extends "../support/test_case.gd"
## The sample that opens docs/godot.md runs as written, for every kind.


func test_the_sample_runs_for_every_kind():
	var page = FileAccess.get_file_as_string("res://docs/godot.md")
	var sample = page.get_slice("```gdscript\n", 1).get_slice("```", 0)
	check_contains(sample, 'PuzzleSettings.preset("market", "medium")')
	for kind in PuzzleSettings.get_kinds():
		var script = GDScript.new()
		var body = sample.replace('"market"', '"%s"' % kind).indent("\t")
		script.source_code = "static func run() -> bool:\n%s\n\treturn true\n" % body
		check_equal(script.reload(), OK)
		check_equal(script.run(), true)
