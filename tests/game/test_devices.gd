extends "../support/game_case.gd"
## From launch to a win in each puzzle, with nothing but one device.


func play_out(carry_out):
	var board = app.get_board()
	for command in solution():
		carry_out.call(board, command)
	await settle()
	check(app.history.is_solved(), "%s is won" % app.progress.get_current().id)
	await until(func(): return part("Win").visible, "the win")
	await settle()


## Plays the tutorial and the first level, which `choose` reaches by pressing buttons.
func play_each_puzzle(choose, carry_out, back):
	await launch()
	for kind in GROUPS:
		await choose.call(part("Cards/" + kind))
		await choose.call(part("Play"))
		await arrive("play")
		check(app.get_board().tutorial, kind + " begins with its tutorial")
		if kind == "frogs":
			check(sheet().visible, "its rules come first")
			await back.call()
			await settle()
		await play_out(carry_out)
		await choose.call(inside("Win", "Next"))
		await until(func(): return app.progress.get_current().type == "campaign")
		await settle()
		check(not app.get_board().tutorial, "the campaign does not teach")
		await play_out(carry_out)
		check_equal(app.progress.get_campaign(kind)[0].stars, 3)
		for screen_name in ["hub", "home"]:
			await back.call()
			check_equal(app.get_screen_name(), screen_name)


func test_each_puzzle_is_won_by_touch():
	await play_each_puzzle(tap, Player.by_touch, func(): await tap(part("Header/Back")))


func test_each_puzzle_is_won_by_gamepad():
	await play_each_puzzle(choose_by_gamepad, Player.by_gamepad, press.bind(JOY_BUTTON_B))


func test_a_touch_and_a_click_each_act_once():
	await launch_in_level("pipes")
	var cell = solution()[0].at
	var heard = record(app.history, ["executed", "undone"])
	for touch in [Inject.tap, Inject.click]:
		touch.call(app.get_board(), app.get_board().get_cell_rect(cell).get_center())
		app.history.execute({"type": "lock", "at": cell})
		touch.call(part("Undo"))
		check_equal(heard, ["executed", "executed", "undone"])
		heard.clear()


func test_dragging_the_map_scrolls_it_and_opens_no_level():
	await launch_at_home()
	app.open("campaign", "market")
	await until(func(): return part("Scroll").modulate.a == 1.0)
	var start = focused().get_global_rect().get_center()
	Inject.touch(app, start, true)
	for step in range(1, 5):
		var drag = InputEventScreenDrag.new()
		drag.relative = Vector2(0, -20)
		drag.position = start + drag.relative * step
		Inject.send(drag)
	Inject.touch(app, start + Vector2(0, -80), false)
	await settle()
	check(part("Scroll").scroll_vertical > 0, "the map has moved")
	check(not app.progress.is_busy() and app.get_screen_name() == "campaign", "nothing opened")


## Every control that the D-pad can reach from the focus.
func reachable():
	var found = {focused(): true}
	var queue = [focused()]
	while queue:
		var from = queue.pop_back()
		for side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
			var to = from.find_valid_focus_neighbor(side)
			if to and to not in found:
				found[to] = true
				queue.append(to)
	return found


func test_the_gamepad_reaches_every_button_and_each_has_a_name():
	await launch_at_home()
	var menus = ["home", "hub", "daily", "shelf", "free_play", "records", "settings", "credits"]
	var visits = menus.map(func(menu): return [menu, "hands"])
	for visit in visits + GROUPS.map(func(kind): return ["campaign", kind]):
		var screen_name = visit[0]
		app.open("home")
		app.open(screen_name, visit[1])
		if screen_name == "free_play":
			part("Customize").button_pressed = true
		await frames(5)
		var found = reachable()
		for button in screen().find_children("*", "BaseButton", true, false):
			var place = "%s on %s" % [screen().get_path_to(button), visit]
			if button.is_visible_in_tree():
				check(button in found, place + " is reached")
				check(button.text or button.accessibility_name, place + " has a name")


func test_a_gamepad_goes_from_each_board_to_the_tools_and_back():
	await launch_at_home()
	for kind in GROUPS:
		app.open("home")
		app.play_campaign(kind, 0)
		await arrive("play")
		await press(JOY_BUTTON_BACK)
		await choose_by_gamepad(part("Menu" if kind == "market" else "Bookmarks"))
		check(sheet().visible, "a sheet opens from " + kind)
		await press(JOY_BUTTON_B)
		check(app.get_board().has_focus(), "the board has the focus again")
		await press(JOY_BUTTON_BACK)
		await press(JOY_BUTTON_B)
		check(app.get_board() and app.get_board().has_focus(), "B leaves the tools, not the game")


func test_the_focus_shows_for_a_gamepad_and_not_for_a_finger():
	await launch_at_home()
	await tap(part("Cards/pipes"))
	check(focused() == part("Play") and not focused().has_focus(true), "the focus is hidden")
	await press(JOY_BUTTON_B)
	check(focused() == part("Cards/pipes") and focused().has_focus(true), "it shows where it was")
