extends "../support/board_case.gd"
## The whole game in one node, and the demos of rulebooks.

const Rulebooks = preload("../support/rulebooks.gd")
const Saves = preload("../support/saves.gd")

const DEMO = "res://addons/puzzlemill/demos/rulebook_%s_demo.tscn"

var folder = Saves.new_folder()


func _notification(what):
	if what == NOTIFICATION_PREDELETE:
		get_children().map(func(child): child.free())
		Saves.remove(folder)


func launch(game):
	game.save_folder = folder
	game.save_name = "test"
	adopt(game).set_anchors_and_offsets_preset(Control.PRESET_FULL_RECT)
	await until(game.get_board().is_active, "a level")
	await frames(2)
	return game


func game_of(book):
	var game = PuzzleRulebookGame.new()
	game.rulebook = book
	return await launch(game)


func part(game, part_name):
	return game._parts.get_node("%" + part_name)


func test_stars_and_the_game_in_progress_outlast_a_relaunch_with_edits():
	var game = await game_of(Rulebooks.book("PBG//PB..G"))
	Inject.key(KEY_RIGHT)
	await until(part(game, "Onward").has_focus, "the offer of the next level")
	check_equal(part(game, "Earned").count, 3)
	Inject.key(KEY_ENTER)
	await until(func(): return part(game, "Place").text == "Level 2 of 2")
	Inject.key(KEY_RIGHT)
	game.free()

	var rules = "(edited)\n[ > Player | Box ] -> [ > Player | > Box ] sfx0"
	game = await game_of(Rulebooks.book("P.BG//PBG//PB..G", rules, "background_color white"))
	check_equal([part(game, "Place").text, part(game, "Undo").disabled], ["Level 3 of 3", false])
	check_equal(game.get_board().get_background_color(), Color.WHITE)
	check_equal(game.get_progress().get_campaign("test").map(func(it): return it.stars), [0, 3, 0])
	var heard = record(game, ["finished"])
	[KEY_RIGHT, KEY_RIGHT].map(Inject.key)
	await until(func(): return heard == ["finished"], "the end")
	Inject.click(part(game, "Previous"))
	await until(func(): return part(game, "Place").text == "Level 2 of 3")


func test_a_title_stays_text_and_a_fault_is_shown():
	var game = await game_of(Rulebooks.book("PBG", "", "title Undo [b]{count} %d"))
	check(part(game, "Title") is Label and not part(game, "Title").can_auto_translate())
	check_equal(part(game, "Title").text, "Undo [b]{count} %d")
	game.rulebook.source = Rulebooks.text("P?G")
	await until(func(): return "line 35" in part(game, "Problem").text, "the fault")
	check_contains(game._get_configuration_warnings()[0], "line 35")
	check(not game.play_level(0))


func test_the_dressed_demo_is_won_by_its_hints():
	var game = await launch(load(DEMO % "dressed").instantiate())
	var board = game.get_board()
	while not board.history.is_solved():
		Inject.click(part(game, "Hint"))
		await until(board.get_hint)
		board.history.follow_hint(board.get_hint())
	await until(part(game, "Win").is_visible, "the stars")
	check_equal(part(game, "Best").count, 3)


func test_the_3d_demo_follows_the_events():
	var demo = adopt(load(DEMO % "3d").instantiate())
	var history = demo.get_node("CommandHistory")
	await frames(2)
	var piece = demo._pieces["player"].values()[0]
	var start = piece.position
	Inject.key(KEY_RIGHT)
	var cell = demo._pieces["player"].keys()[0]
	check("player" in history.get_state().cells[cell.y][cell.x] and cell.x > start.x)
	await until(func(): return piece.position == Vector3(cell.x, 0, cell.y), "the slide")
	Inject.key(KEY_Z)
	await frames()
	check_equal(demo._pieces["player"].values()[0].position, start)
