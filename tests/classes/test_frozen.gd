extends "res://tests/support/test_case.gd"
## Resources that the first release saved. The samples are never edited.

const FOLDER = "res://tests/classes/frozen/1/"


func test_settings_still_generate_their_levels():
	var generator = adopt(PuzzleGenerator.new())
	for kind in ["market", "pipes", "hands", "flood", "sums"]:
		var stored = load(FOLDER + kind + "_level.tres")
		generator.settings = load(FOLDER + kind + "_settings.tres")
		var made = generator.generate(7)
		check_equal(stored.title, 'A "title", in Ünicode')
		check_equal([made.share_code, made.goal], [stored.share_code, stored.goal])
		check_equal(made.to_text(), stored.to_text())


func test_a_pack_opens():
	var pack = load(FOLDER + "pack.tres")
	check_equal([pack.get_kind(), pack.get_title(), pack.get_level_count()], ["market", "Two", 2])
	check_equal(pack.get_level(1).to_text(), load(FOLDER + "market_level.tres").to_text())


func test_a_puzzle_file_opens():
	var level = load(FOLDER + "typed.puzzle")
	check_equal([level.kind, level.title, level.goal], ["flood", "Typed", 0])
	check_equal(level.get_start_state().limit, 4)


func test_a_scene_opens_with_every_stored_property():
	var scene = adopt(load(FOLDER + "nodes.tscn").instantiate())
	var history = scene.get_node("CommandHistory")
	var solver = scene.get_node("Solver")
	var progress = scene.get_node("PuzzleProgress")
	var generator = scene.get_node("PuzzleGenerator")
	check_equal(
		[history.level.kind, generator.settings.kind, generator.next_seed], ["pipes", "sums", 9]
	)
	check_equal(
		[solver.history, solver.budget, solver.hint_budget, solver.memory_limit], [history, 1, 2, 3]
	)
	check_equal([progress.history, progress.folder, progress.open_ahead], [history, "user://a", 5])
	check(not progress.everything_unlocked and progress.campaigns.two.is_valid())


func test_every_script_and_scene_that_a_released_scene_names_is_still_there():
	for path in FileAccess.get_file_as_string(FOLDER + "scene_paths.txt").split("\n", false):
		check(ResourceLoader.exists(path), path)
