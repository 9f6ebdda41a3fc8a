extends "../support/board_case.gd"
## The whole game in one node, the parts that it is made of, and the demos of rulebooks.

const Rulebooks = preload("../support/rulebooks.gd")
const Saves = preload("../support/saves.gd")

const DEMO = "res://addons/puzzlemill/demos/%s_demo.tscn"
const CAMPAIGN = "res://godot_project/levels/%s.puzzlepack"

var folder = Saves.new_folder()
var game
var window_size


func _enter_tree():
	window_size = get_window().size
	get_window().size = Vector2i(360, 640)


func _exit_tree():
	get_window().size = window_size


func _notification(what):
	if what == NOTIFICATION_PREDELETE:
		get_children().map(func(child): child.free())
		Saves.remove(folder)


func launch(made):
	if is_instance_valid(game):
		game.free()
	game = made
	game.save_folder = folder
	game.save_name = "test"
	game.get_progress().set_clock(Saves.NOON, 0)
	adopt(game).set_anchors_and_offsets_preset(Control.PRESET_FULL_RECT)
	await until(func(): return part("Menu").visible or game._play.visible, "a screen")
	await frames(3)


func game_of(pack, schedule = null):
	var made = PuzzleGame.new()
	made.pack = pack
	made.schedule = schedule
	await launch(made)


## A node by the names on the way to it.
func part(path, from = game):
	for title in path.split("/"):
		from = from.find_child(title, true, false)
	return from


func tap(control):
	Inject.tap(control)
	await until(func(): return not game.get_progress().is_busy())
	await frames(3)


func pad(button):
	Inject.joy_button(button)
	await until(func(): return not game.get_progress().is_busy())
	await frames(3)


func win():
	var history = game.get_board().history
	solution_for(history).map(history.execute)
	await until(part("Win").is_visible, "the win")
	await frames(2)


func test_stars_and_the_game_in_progress_outlast_a_relaunch_with_edits():
	await game_of(Rulebooks.book("PBG//PB..G"))
	Inject.key(KEY_ENTER)
	await until(game.get_board().has_focus, "the first level")
	Inject.key(KEY_RIGHT)
	await until(part("Win").get_next_button().has_focus, "the offer of the next level")
	await until(func(): return part("Win/Stars").count == 3, "three stars")
	Inject.key(KEY_ENTER)
	await until(func(): return part("Place").text == "Level 2")
	await frames(2)
	Inject.key(KEY_RIGHT)

	var rules = "(edited)\n[ > Player | Box ] -> [ > Player | > Box ] sfx0"
	await game_of(Rulebooks.book("P.BG//PBG//PB..G", rules, "background_color white"))
	check_equal([part("Place").text, part("Undo").disabled], ["Level 3", false])
	check(part("Place").get_theme_color("font_color").v < 0.5, "dark words on the light page")
	check_equal(game.get_progress().get_campaign("test").map(func(it): return it.stars), [0, 3, 0])
	var heard = record(game, ["finished"])
	await win()
	Inject.key(KEY_ESCAPE)
	await frames(3)
	check_equal([part("Total").text.right(3), heard], ["/ 9", []])
	await tap(part("Grid").get_child(0))
	await win()
	check_equal([heard, part("Cheer").text], [["finished"], "All solved!"])


func test_a_title_stays_text_and_a_fault_is_shown():
	await game_of(Rulebooks.book("PBG", "", "title Undo [b]{count} %d"))
	check(part("Banner/Title") is Label and not part("Banner/Title").can_auto_translate())
	check_equal(part("Banner/Title").text, "Undo [b]{count} %d")
	game.pack.source = Rulebooks.text("P?G")
	await until(func(): return "line 35" in game._notice.text, "the fault")
	check_contains(game._get_configuration_warnings()[0], "line 35")
	check(not game.play_level(0))


func test_every_kind_is_a_game_that_a_gamepad_plays():
	for kind in ["market", "pipes", "hands", "flood", "sums"]:
		await game_of(load(CAMPAIGN % kind))
		game.get_progress().reset_progress()
		await pad(JOY_BUTTON_A)
		check(game.get_board().has_focus(), kind + " is in play")
		var size = game.get_board().size
		await win()
		check_equal(game.get_board().size, size)
		check(part("Win").get_global_rect().end.x <= 360, kind + "'s win fits a phone")
		check_equal(part("Goals").visible, kind != "market")
		await pad(JOY_BUTTON_A)
		check_equal(part("Place").text, "Level 2")
		await pad(JOY_BUTTON_B)
		check(part("Ways/Play").has_focus(), "it is back at the menu")


func test_the_levels_are_paged_and_a_locked_one_is_refused():
	await game_of(load(CAMPAIGN % "pipes"))
	var count = part("Grid").get_child_count()
	var heard = record(part("Levels"), ["chosen", "refused"])
	await pad(JOY_BUTTON_RIGHT_SHOULDER)
	check_equal(part("Levels/Period").text, "Levels %d–%d" % [count + 1, count * 2])
	await tap(part("Grid").get_child(0))
	await tap(part("Levels/Earlier"))
	await tap(part("Grid").get_child(1))
	check_equal([heard, part("Place").text], [["refused", "chosen"], "Level 2"])


func test_a_win_gives_the_count_the_goals_and_the_mark_or_why_it_has_one_star():
	await game_of(load(CAMPAIGN % "sums"))
	await tap(part("Ways/Play"))
	await win()
	var score = game.get_progress().get_score()
	var limits = part("Goals").get_children().map(func(goal): return part("Limit", goal).text)
	var two = score.two_star_moves
	check_equal(limits, ["≤ %d" % score.three_star_moves, "≤ %d" % two, "%d+" % (two + 1)])
	check_equal(part("Win/Moves").text, "%d moves" % score.moves)
	check(part("Unaided").visible and part("Header/Best").unaided, "the mark")
	await tap(part("Again"))
	await tap(part("Hint"))
	await until(game.get_board().get_hint)
	var count = part("Counter/Count")
	check(count.is_visible_in_tree(), "the count stays beside a hint")
	check(not count.get_global_rect().intersects(game._play.get_node("%Reason").get_global_rect()))
	await win()
	check(not part("Unaided").visible and part("Header/Best").unaided, "the best is kept")
	await tap(part("Again"))
	game.get_board().history.note_solution_shown()
	await frames(2)
	check(part("Cap").is_visible_in_tree() and not part("Counter/Goal").visible, "it says why")
	await win()
	check_contains(part("Win/Reason").text, "the solution was shown")


func test_a_daily_is_won_from_the_calendar_and_tomorrow_stays_shut():
	await launch(load(DEMO % "game").instantiate())
	await tap(part("DailyTab"))
	check_equal(part("Calendar/Period").text, "April 2027")
	var days = part("Days").get_children().filter(func(day): return not day.disabled)
	check_equal([days.size(), days[0].get_index()], [30, 3])
	var heard = record(part("Calendar"), ["chosen", "refused"])
	for day in [16, 15]:
		await tap(days[day - 1])
		await tap(part("Calendar").get_main_control())
	check_equal(heard, ["refused", "chosen"])
	await win()
	check_equal([part("Cheer").text, part("Win/Next").text], ["1 day in a row", "Done"])
	await tap(part("Win/Next"))
	check_equal([part("Run").text, days[14].stars], ["1 day in a row", 1])
	await tap(part("Calendar/Earlier"))
	check_equal(part("Calendar").get_date(), "2027-03-15")


func test_a_rulebook_has_a_shelf_and_a_faulty_schedule_is_explained():
	var book = Rulebooks.book("PBG//PB..G")
	var schedule = PuzzleSchedule.new()
	schedule.shelf = [PuzzleRecipe.new()] as Array[PuzzleRecipe]
	await game_of(book, schedule)
	check_contains(game._notice.text, "recipe 0 of `shelf`")
	check(not part("Tabs").visible, "only the levels are offered")
	schedule.shelf[0].pack = load(CAMPAIGN % "hands")
	check_contains(game._get_configuration_warnings()[0], "it makes hands puzzles")
	schedule.shelf[0].pack = book
	await game_of(book, schedule)
	await tap(part("ShelfTab"))
	await tap(part("Pages/Shelf").get_main_control())
	check_equal(game.get_progress().get_current().type, &"shelf")


func test_parts_find_the_progress_and_give_way_to_a_theme():
	var scene = adopt(VBoxContainer.new())
	var levels = PuzzleLevelSelect.new()
	check_contains(levels._get_configuration_warnings()[0], "Add a PuzzleProgress")
	var progress = PuzzleProgress.new()
	progress.folder = folder
	scene.add_child(progress)
	scene.add_child(levels)
	check_contains(levels._get_configuration_warnings()[0], "Campaigns")
	progress.campaigns["only"] = load(CAMPAIGN % "hands")
	await frames(3)
	check_equal(levels._get_configuration_warnings(), PackedStringArray())
	var tile = levels.get_main_control()
	var theme = Theme.new()
	theme.set_stylebox("normal", "Button", StyleBoxEmpty.new())
	theme.set_font_size("font_size", "PuzzleLevelButton", 9)
	scene.theme = theme
	await frames(2)
	check(tile.get_theme_stylebox("normal") is StyleBoxEmpty, "the theme's button")
	check_equal([tile.get_theme_font_size("font_size"), tile.accessibility_name], [9, "Level 1"])
	check_equal(tile.get_theme_constant("icon_max_width"), 22)


func test_the_tutorial_is_offered_and_a_wordless_game_has_only_pictures_on_its_buttons():
	var made = PuzzleGame.new()
	made.pack = load(CAMPAIGN % "market")
	made.wordless = true
	await launch(made)
	await tap(part("Help"))
	check(game.get_board().tutorial and part("Place").text == "Tutorial", "the tutorial")
	await win()
	var buttons = game._play.find_children("*", "Button", true, false)
	check_equal(buttons.filter(func(button): return button.text or not button.icon), [])
	await tap(part("Win/Next"))
	await tap(part("Sound"))
	await game_of(made.pack)
	check(not game.get_board().sound_enabled, "the sound stays off")


func test_the_dressed_demo_is_won_by_its_hints():
	await launch(load(DEMO % "rulebook_dressed").instantiate())
	await tap(part("Ways/Play"))
	var board = game.get_board()
	while not board.history.is_solved():
		Inject.click(part("Hint"))
		await until(board.get_hint)
		board.history.follow_hint(board.get_hint())
	await until(part("Win").is_visible, "the stars")
	await until(func(): return part("Header/Best").count == 3, "the best")


func test_the_3d_demo_follows_the_events():
	var demo = adopt(load(DEMO % "rulebook_3d").instantiate())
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
