extends "../support/board_case.gd"

const SCREEN = preload("res://godot_project/play/play_screen.tscn")
const PHONE = Vector2(360, 640)

var screen


func open(arguments = ["--seed=1"]):
	screen = SCREEN.instantiate()
	screen.arguments = arguments
	screen.set_anchors_preset(Control.PRESET_TOP_LEFT)
	adopt(screen).size = PHONE
	screen.position = Vector2.ZERO
	await until(screen.history.has_level)
	await frames(2)


func part(path):
	return screen.get_node("%" + path)


func choose_preset(preset):
	Inject.click(part("Presets"))
	var menu = part("Presets").get_popup()
	await until(func(): return menu.visible)
	var names = range(menu.item_count).map(menu.get_item_text)
	menu.set_focused_item(maxi(names.find(preset.capitalize()), names.find(preset)))
	Inject.key(KEY_ENTER)


func test_it_opens_on_a_market_tutorial_for_one_level():
	await open([])
	check_equal(screen.history.level.kind, "market")
	await until(screen.board.get_hint)
	check_equal(part("Message").text, screen.board.get_hint().reason.text)
	Inject.click(part("Next"))
	await until(func(): return not screen.board.tutorial)
	check_equal(screen.board.get_hint(), null)


func test_arguments_pick_the_puzzle():
	await open(["--kind=market", "--preset=hard", "--seed=7"])
	check_equal(part("Code").text, generate("market", "hard", 7).share_code)


func test_an_unknown_preset_is_explained_and_can_be_left():
	screen = SCREEN.instantiate()
	screen.arguments = ["--preset=nope"]
	adopt(screen)
	await until(func(): return "nope" in part("Message").text)
	await choose_preset("easy")
	await until(screen.history.has_level)


func test_undo_redo_and_restart_by_clicks_keys_and_gamepad():
	await open()
	check(part("Undo").disabled and part("Redo").disabled and part("Restart").disabled)
	for press in [
		func(way): Inject.click(part(way[0])),
		func(way): Inject.key(way[1]),
		func(way): Inject.joy_button(way[2]),
	]:
		screen.history.execute(solution_for(screen.history)[0])
		var heard = record(screen.history, ["undone", "redone", "restarted"])
		press.call(["Undo", KEY_Z, JOY_BUTTON_LEFT_SHOULDER])
		press.call(["Redo", KEY_Y, JOY_BUTTON_RIGHT_SHOULDER])
		press.call(["Restart", KEY_R, JOY_BUTTON_BACK])
		check_equal(heard, ["undone", "redone", "restarted"])


func test_the_hint_button_gives_the_reason():
	await open()
	screen.board.tutorial = false
	check_equal(part("Message").text, "")
	Inject.click(part("Hint"))
	await until(screen.board.get_hint)
	check_equal(part("Message").text, screen.board.get_hint().reason.text)


func test_the_solve_button_starts_and_stops():
	await open()
	for press in [Inject.click.bind(part("Solve")), Inject.key.bind(KEY_P)]:
		for is_playing in [true, false]:
			press.call()
			check_equal(screen.board.is_playing_solution(), is_playing)
			check_equal(part("Solve").button_pressed, is_playing)


func test_a_win_shows_stars_and_offers_the_next_puzzle():
	await open()
	hurry(screen.board)
	Inject.click(part("Solve"))
	await until(screen.history.is_solved)
	await frames(2)
	var earned = screen.get_theme_icon("earned", "Stars")
	var stars = part("Stars").get_children().filter(func(star): return star.texture == earned)
	check_equal(stars.size(), screen.history.get_stars())
	Inject.click(part("Onward"))
	await until(func(): return screen.history.level.get_seed() == 2)
	check(not part("Win").visible)


func test_a_difficulty_is_chosen():
	await open()
	await choose_preset("hard")
	var code = generate("market", "hard", 2).share_code
	await until(func(): return part("Code").text == code)


func test_every_kind_can_be_chosen():
	await open()
	check_equal(part("Kinds").visible, Boards.kinds().size() > 1)
	part("Kinds").show()
	for kind in Boards.kinds():
		await frames(2)
		var heard = record(screen.history, ["started"])
		Inject.click(part("Kinds/" + kind))
		await until(func(): return not heard.is_empty())
		check_equal(screen.history.level.kind, kind)
		check(screen.board.is_active(), kind + " is shown")


func test_five_kinds_fit_a_phone():
	await open()
	part("Kinds").show()
	while part("Kinds").get_child_count() < 5:
		part("Kinds").add_choice("more", Boards.icon("market"))
	await frames(2)
	check_equal(screen.size, PHONE)
	check_equal(part("Header").size.y, part("Kinds").size.y)


func test_every_preset_of_a_kind_is_offered_and_left_behind_with_it():
	await open(["--kind=hands"])
	check_equal(part("Presets").item_count, 6)
	await choose_preset("mini")
	await until(func(): return screen.history.get_state().width == 5)
	Inject.click(part("Kinds/market"))
	await until(func(): return screen.history.level.kind == "market")
	check_equal([part("Presets").item_count, part("Presets").text], [3, "Easy"])


func test_a_kind_opens_on_its_tutorial_level_only_the_first_time():
	await open()
	Inject.click(part("Next"))
	Inject.click(part("Kinds/hands"))
	await until(screen.board.get_hint)
	check(not part("Generator").is_busy(), "no puzzle is on its way to replace it")
	check_equal(screen.history.level, Boards.tutorial("hands"))
	check(screen.board.tutorial and part("Code").disabled)
	for kind in ["market", "hands"]:
		Inject.click(part("Kinds/" + kind))
		await until(func(): return screen.history.level.kind == kind)
	check(not screen.board.tutorial and not part("Code").disabled)


func test_the_switcher_goes_from_kind_to_kind():
	await open()
	for kind in ["pipes", "market", "pipes"]:
		Inject.click(part("Kinds/" + kind))
		await until(func(): return screen.history.level.kind == kind)
		await frames(2)
		check(screen.board.is_active() and screen.board.has_focus(), kind + " is in play")
		check(part("Kinds/" + kind).button_pressed, kind + " is marked")
		check_equal(part("Stage").get_child_count(), 1)
		check(not screen.board.tutorial, "only the first puzzle teaches")


func test_a_designed_level_opens_from_the_menu_with_a_goal():
	await open(["--kind=sums"])
	await choose_preset("Story: The robot learns its sums")
	await until(func(): return screen.history.level.title == "The robot learns its sums")
	check_equal(part("Presets").text, "Story")
	for command in solution_for(screen.history):
		screen.history.execute(command)
	check_equal(screen.history.get_stars(), 3)
	screen.next_puzzle()
	check_equal(part("Presets").text, "Easy")
