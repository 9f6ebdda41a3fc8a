extends "../support/game_case.gd"
## The campaign map, dailies, the shelf, the world and free play.


func visit(screen_name, kind):
	await launch_at_home()
	app.open(screen_name, kind)
	await settle()


func test_the_map_refuses_a_locked_level_and_replays_a_won_one():
	await visit("campaign", "flood")
	var map = part("Scroll").get_child(0)
	await tap(map.get_button(9))
	check(app.get_node("%Toast").visible and not app.progress.is_busy(), "it says why not")
	for attempt in 2:
		await tap(map.get_button(0))
		await arrive("play")
		check_equal(app.history.get_move_count(), 0)
		await win()
		await tap(inside("Win", "Leave"))
		map = part("Scroll").get_child(0)
	check_equal(map.next_index, 1)


func test_a_daily_starts_a_streak_and_tomorrow_stays_shut():
	await visit("daily", "pipes")
	await tap(inside("Calendar", "Days").get_child(4))
	await tap(inside("Calendar", "Slots").get_child(0))
	check(app.get_node("%Toast").visible, "it says why not")
	await tap(inside("Calendar", "Days").get_child(3))
	await tap(inside("Calendar", "Slots").get_child(0))
	await arrive("play")
	check_equal(app.progress.get_current().date, "2027-04-15")
	await win()
	app.go_back()
	check_equal(part("Days").text, "1")


func test_hands_has_four_dailies():
	await visit("daily", "hands")
	var names = inside("Calendar", "Slots").get_children().map(func(tile): return tile.text)
	check_equal(names, ["Mini", "Medium", "Large", "Huge"])


func test_the_shelf_cuts_a_card_in_half_at_any_width():
	await visit("shelf", "hands")
	for width in [360, 411, 480, 700, 853, 1024, 1138, 1500]:
		get_window().size = Vector2i(width, 640)
		await frames(4)
		for row in inside("Shelf", "Rows").get_children():
			var cards = row.get_node("%Cards").get_children()
			var rects = cards.map(func(card): return card.get_global_rect())
			var cut = rects.filter(func(rect): return rect.position.x < width)[-1]
			var share = (width - cut.position.x) / cut.size.x
			check(share > 0.4 and share < 0.6, "%.2f of a card shows at %d" % [share, width])


func test_the_world_resumes():
	await visit("hub", "sums")
	for moves in 2:
		await tap(part("World"))
		await arrive("play")
		check_equal(app.history.get_move_count(), moves)
		check_equal(app.history.level.title, "The robot learns its sums")
		app.history.execute(app.history.get_legal_commands()[0])
		app.go_back()
		await settle()


func type_into(field, text):
	await tap(field)
	field.text = text
	Inject.key(KEY_ENTER)
	await settle()


func test_free_play_uses_the_preset_the_settings_and_the_seed():
	await visit("free_play", "pipes")
	await tap(part("Presets/medium"))
	await tap(part("Customize"))
	await type_into(part("Seed").get_node("%Field"), "77")
	await tap(part("Start"))
	await arrive("play")
	check_equal(app.history.level.share_code, generate("pipes", "medium", 77).share_code)
	await win()
	await tap(inside("Win", "Next"))
	await until(func(): return app.history.level.get_seed() == 78)
	app.go_back()
	await settle()
	check(part("Resume").visible, "the game in progress is offered")
	await type_into(part("Options/width").get_node("%Field"), "-5")
	await tap(part("Options/width").get_node("%More"))
	check(not part("Presets/medium").button_pressed, "it is no longer the preset")
	await tap(part("Start"))
	await arrive("play")
	check_equal(app.history.get_state().width, 3)


func test_free_play_offers_every_device_of_pipes_and_keeps_them_through_a_new_difficulty():
	await visit("free_play", "pipes")
	check(not part("Seed").is_visible_in_tree() and not part("Options").is_visible_in_tree())
	for row in part("Answers").get_children().slice(1):
		await tap(row.get_node("%Switch"))
	check(part("Presets/easy").button_pressed, "it is still easy")
	await tap(part("Presets/medium"))
	check_equal(part("Answers/Size").get_node("%Choice").text, "Medium")
	await tap(part("Answers/Size").get_node("%More"))
	await tap(part("Start"))
	await arrive("play")
	check_equal(app.history.get_state().width, 8)
	for mechanic in ["lanterns", "crystal", "prism", "wall", "wrap"]:
		check_contains(app.history.level.get_mechanics(), mechanic)


func test_corner_mode_can_be_hard_and_switching_it_off_brings_the_preset_back():
	await visit("free_play", "flood")
	var corner = part("Answers").get_child(0).get_node("%Switch")
	await tap(corner)
	await tap(part("Presets/hard"))
	check(corner.button_pressed and part("Presets/hard").button_pressed)
	check_equal(part("Options/max_winning_share").get_node("%Field").text, "1.0")
	await tap(corner)
	check(not corner.button_pressed and part("Presets/hard").button_pressed)


func test_every_answer_of_free_play_is_a_setting_of_its_generator():
	await launch_at_home()
	for puzzle in app.puzzles:
		for choice in puzzle.free_choices:
			var settings = PuzzleSettings.preset(puzzle.kind, "medium")
			for index in choice.values.size():
				choice.apply(index, settings)
				check_equal([choice.title, choice.index_in(settings)], [choice.title, index])


func test_a_share_code_opens_its_own_puzzle_and_a_bad_one_is_explained():
	await visit("free_play", "pipes")
	await type_into(part("Code"), "[b]nonsense[/b]")
	await until(func(): return sheet_text() != "")
	check_contains(sheet_text(), "Check that the code is whole")
	await tap(action("OK"))
	var code = generate("flood", "easy", 5).share_code
	await type_into(part("Code"), " %s " % code.to_lower())
	await arrive("play")
	check(app.get_board() is PuzzleFloodBoard, "the code's kind is played")
	await tap(part("Menu"))
	check_contains(sheet_text(), code)


func test_impossible_settings_are_explained_in_spanish_by_the_title_of_their_row():
	await visit("free_play", "market")
	screen().services.preferences.set_value("es", "language")
	part("Options/min_animals").changed.emit(30)
	await tap(part("Start"))
	await until(func(): return "Con estos ajustes no sale ningún puzle." in sheet_text())
	check_contains(sheet_text(), "“%s”" % tr("Min animals"))


func test_long_work_shows_progress_and_can_be_cancelled():
	await visit("free_play", "flood")
	part("Start").pressed.emit()
	app.get_node("%Launcher/Patience").timeout.emit()
	check(sheet().get_node("%Bar").is_visible_in_tree(), "progress shows")
	app.go_back()
	check(not app.get_node("%Launcher/Generator").is_busy(), "the work has stopped")
	await settle()
	check_equal([app.get_screen_name(), sheet().visible], [&"free_play", false])


func test_an_open_daily_screen_moves_on_at_midnight():
	await visit("daily", "pipes")
	app.progress.set_clock(Saves.NOON + 12 * 3600, 0)
	await settle()
	await tap(inside("Calendar", "Slots").get_child(0))
	await arrive("play")
	check_equal(app.progress.get_current().date, "2027-04-16")


func test_several_locks_can_be_hard_and_switching_them_off_brings_the_preset_back():
	await visit("free_play", "sums")
	var locks = part("Answers/Several locks").get_node("%Switch")
	for order in [[locks, part("Presets/hard")], [part("Presets/hard"), locks]]:
		await tap(part("Presets/easy"))
		for control in order:
			await tap(control)
		check(locks.button_pressed and part("Presets/hard").button_pressed)
		await tap(locks)
		check(not locks.button_pressed and part("Presets/hard").button_pressed)
		check_equal(part("Options/equations").get_node("%Field").text, "2")
