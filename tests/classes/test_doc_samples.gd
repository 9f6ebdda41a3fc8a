extends "res://tests/support/test_case.gd"
## Runs each GDScript sample in the manual. The runner fails on any error in the log.

const Files = preload("res://tests/support/files.gd")
const BOARD = "res://addons/puzzlemill/boards/%s/%s_board.tscn"
## The nodes that a sample of bare statements may use, unless it declares them.
const GIVEN = {
	"generator": "PuzzleGenerator",
	"history": "CommandHistory",
	"solver": "Solver",
	"progress": "PuzzleProgress",
	"board": "MarketBoard",
}

var folder = "user://test_doc_samples_%d" % Time.get_ticks_usec()


func samples():
	var pages = (
		["res://README.md"] + Files.find("res://docs", "*.md") + Files.find("res://addons", "*.md")
	)
	var found = []
	for page in pages:
		var blocks = FileAccess.get_file_as_string(page).split("```gdscript\n").slice(1)
		found += Array(blocks).map(func(block): return [page, block.get_slice("```", 0)])
	return found


func make_node(node_name):
	var kind = node_name.trim_suffix("Board").to_lower()
	var is_board = kind in PuzzleSettings.get_kinds()
	var node = (
		load(BOARD % [kind, kind]).instantiate() if is_board else ClassDB.instantiate(node_name)
	)
	node.name = node_name
	if node is PuzzleProgress:
		node.folder = folder
	return node


func as_script(sample):
	if "\nfunc " in "\n" + sample:
		return sample if "extends " in sample else "extends Control\n" + sample
	var source = "extends Control\n"
	for variable in GIVEN:
		if not "var " + variable in sample:
			var type = GIVEN[variable].replace("Market", "Puzzle")
			source += "@onready var %s: %s = $%s\n" % [variable, type, GIVEN[variable]]
	return source + "func run() -> void:\n" + sample.indent("\t")


func test_every_sample_runs():
	check(samples().size() >= 4)
	for sample in samples():
		var script = GDScript.new()
		script.source_code = as_script(sample[1])
		if not check(script.reload() == OK, "%s compiles:\n%s" % sample):
			continue
		var node = script.new()
		for path in RegEx.create_from_string("\\$(\\w+)").search_all(script.source_code):
			if not node.has_node(path.strings[1]):
				node.add_child(make_node(path.strings[1]))
		adopt(node)
		if node.has_method("run"):
			await node.run()
		await frames(2)
		node.free()
	Files.remove(folder)
