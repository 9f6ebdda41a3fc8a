extends "../support/game_case.gd"


func test_undo_redo_and_restart_by_touch_keys_and_gamepad():
	await launch_in_level("sums")
	check(part("Undo").disabled and part("Redo").disabled and part("Restart").disabled)
	for use in [
		func(way): Inject.tap(part(way[0])),
		func(way): Inject.key(way[1]),
		func(way): Inject.joy_button(way[2]),
	]:
		app.history.execute(solution()[0])
		var heard = record(app.history, ["undone", "redone", "restarted"])
		use.call(["Undo", KEY_Z, JOY_BUTTON_LEFT_SHOULDER])
		use.call(["Redo", KEY_Y, JOY_BUTTON_RIGHT_SHOULDER])
		use.call(["Restart", KEY_R, JOY_BUTTON_LEFT_STICK])
		check_equal(heard, ["undone", "redone", "restarted"])
		check(app.get_board().has_focus(), "the board keeps the focus")


func test_a_hint_gives_its_reason_and_leaves_the_board_its_size():
	await launch_in_level("pipes")
	var size = app.get_board().size
	await tap(part("Hint"))
	await until(app.get_board().get_hint)
	await settle()
	check_equal(part("Note").get_text(), PuzzleWords.of_hint(app.get_board().get_hint()))
	check_equal(app.get_board().size, size)
	await win()
	check_equal(app.get_board().size, size)


func test_a_tutorial_gives_a_reason_only_when_asked():
	await launch()
	screen().services.launcher.play_tutorial(app.puzzles[0])
	await arrive("play")
	await until(app.get_board().get_hint)
	check_equal(part("Note").get_text(), "")
	await tap(part("Hint"))
	await until(func(): return part("Note").visible)
	app.history.execute(solution()[0])
	await until(app.get_board().get_hint)
	check_equal(part("Note").get_text(), "")


func test_no_reason_covers_the_board_of_a_small_phone():
	await launch_in_level("market")
	screen().services.preferences.set_value("es", "language")
	var reasons = []
	for kind in KINDS:
		reasons += Array(PuzzleReason.get_templates(kind)).map(func(text): return tr(text))
	reasons.sort_custom(func(a, b): return a.length() > b.length())
	for text_size in ["normal", "largest"]:
		screen().services.preferences.set_value(text_size, "text_size")
		screen().refresh()
		for reason in reasons.slice(0, 3):
			part("Note").say(reason)
			await settle()
			var is_clear = not part("Note").get_global_rect().intersects(
				part("Stage").get_global_rect()
			)
			check(is_clear, "%s: %s" % [text_size, reason])


func test_the_solution_asks_first_can_be_stopped_and_earns_one_star():
	await launch_in_level("sums")
	await tap(part("Solve"))
	check(not app.get_board().is_playing_solution(), "it asks first")
	await tap(action("Play the solution"))
	check(app.get_board().is_playing_solution(), "it plays")
	Inject.key(KEY_P)
	check(not app.get_board().is_playing_solution(), "it stops")
	Engine.time_scale = 50.0
	Inject.key(KEY_P)
	await until(app.history.is_solved)
	await until(func(): return inside("Win", "Stars").count == 1)
	check_equal(app.progress.get_campaign("sums")[0].stars, 1)
	await tap(inside("Win", "Again"))
	await until(func(): return app.history.get_move_count() == 0)
	await win()
	check_equal(app.progress.get_campaign("sums")[0].stars, 3)


func test_a_bookmark_is_set_returned_to_and_removed():
	await launch_in_level("sums")
	app.history.execute(solution()[0])
	var position = app.history.get_text()
	await tap(part("Bookmarks"))
	await tap(action("Save this"))
	app.history.undo()
	await tap(part("Bookmarks"))
	Inject.key(KEY_Y)
	check_equal(app.history.get_move_count(), 0)
	await tap(action("Position 1 · 1 move"))
	check_equal(app.history.get_text(), position)
	await tap(part("Bookmarks"))
	await tap(action("Position 1").get_parent().get_child(1))
	check(app.history.get_bookmarks().is_empty(), "it is gone")


func test_the_warning_of_a_lost_position_is_optional():
	await launch_at_home()
	var text = "queue: red\nanimal: red -> red\nanimal: red -> green\nanimal: green"
	var level = PuzzleLevel.from_text("market", text)
	for warns in [false, true]:
		screen().services.preferences.set_value(warns, "lost_warning")
		check(app.progress.start("free/market", level), app.progress.get_error_message())
		await arrive("play")
		app.history.execute({"type": "give", "animal": 1})
		check_equal(part("Lookout").is_busy(), warns)
		await until(func(): return not part("Lookout").is_busy())
		check_equal(part("Note").visible, warns)
	app.history.undo()
	check(not part("Note").visible, "the warning goes with the undo")


func test_each_fifty_levels_of_the_journey_have_their_own_garden():
	var gardens = load("res://godot_project/campaign/maps/gardens.gd")
	await launch_in_level("pipes")
	check_equal(app.get_board().style, gardens.STYLES[0])
	var shown = [49, 50, 299].map(func(index): return gardens.STYLES.find(gardens.of_level(index)))
	check_equal(shown, [0, 1, 5])
	var skies = [40, 50, 60].map(gardens.color_at.bind("sky_color"))
	check(skies[1].is_equal_approx(skies[0].lerp(skies[2], 0.5)), "they blend at the border")


func test_after_solve_and_restart_it_says_why_one_star_is_on_offer():
	await launch_in_level("sums")
	check(inside("Score", "Goal").is_visible_in_tree(), "the goal is on show")
	app.get_board().play_solution()
	await until(app.history.has_undo)
	await tap(part("Restart"))
	check(inside("Score", "Reason").is_visible_in_tree() and not inside("Score", "Goal").visible)
	check_contains(inside("Score", "Reason").text, "the solution was shown")


func test_the_market_has_no_move_goal_and_no_worded_button_and_its_win_leads_to_the_map():
	await launch_in_level("market")
	for is_won in [false, true]:
		if is_won:
			await win()
		for control in part("Side").find_children("*", "Control", true, false):
			if control.is_visible_in_tree() and control is Button:
				check_equal(control.text, "")
			elif control.is_visible_in_tree() and control is Label:
				check("move" not in control.text and "≤" not in control.text, control.text)
	await tap(inside("Win", "Leave"))
	check_equal(app.get_node("%Screens").get_route(), [&"home", &"hub", &"campaign"])


func test_the_move_count_stays_on_show_under_a_hint():
	await launch_in_level("hands")
	app.history.execute(solution()[0])
	await tap(part("Hint"))
	await until(app.get_board().get_hint)
	check_equal(inside("Header", "Subtitle").text, "Hands · 1 move")
	app.history.execute(solution()[0])
	check(inside("Header", "Subtitle").text == "Hands" and part("Score").visible)


func test_a_win_shows_only_the_goals_that_some_number_of_moves_earns():
	await launch_at_home()
	for case in [[6, ["≤ 2", "≤ 4", "≤ 6"]], [3, ["≤ 2", "≤ 3"]], [2, ["≤ 2"]]]:
		var level = PuzzleLevel.from_text("flood", "limit: %d\n012" % case[0])
		level.goal = 2
		screen().services.launcher.start("free/flood", level)
		await arrive("play")
		await win()
		var goals = inside("Win", "Goals").get_children().filter(func(goal): return goal.visible)
		check_equal(goals.map(func(goal): return goal.get_node("Row/Limit").text), case[1])


func test_a_world_of_sums_opens_large_enough_for_a_finger():
	await launch_at_home()
	screen().services.launcher.start("free/sums", app.progress.campaigns["sums"].get_level(7))
	await arrive("play")
	check(app.get_board().view.get_cell_size() >= 40)
