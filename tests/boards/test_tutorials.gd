extends "parts_case.gd"


func teach(kind):
	var board = PuzzleBoard.create(kind)
	var level = board.get_tutorial_level()
	board.free()
	board = board_for(level)
	board.tutorial = true
	await until(board.get_hint)
	await frames(2)
	return board


func test_each_leads_to_three_stars_with_words_that_fit():
	check_equal(PuzzleBoard.get_kinds().size(), 6)
	for kind in PuzzleBoard.get_kinds():
		var board = await teach(kind)
		board.text_scale = 1.5
		var lessons = {}
		while not board.history.is_solved() and await until(board.get_hint):
			await frames(2)
			lessons[board.get_lesson()] = true
			if kind != "market":
				var words = part("Words")
				check_equal(words.get_visible_line_count(), words.get_line_count())
				check(words.get_theme_font_size("font_size") > 15, kind + "'s text is larger")
				check_equal(part("Rows").size.x, board.size.x)
			board.history.follow_hint(board.get_hint())
		check_equal(board.history.get_stars(), 3)
		check(lessons.keys() == [""] if kind == "market" else lessons.size() >= 3, str(lessons))
		board.queue_free()


func test_the_words_follow_the_player_and_their_device():
	var board = await teach("flood")
	check_contains(board.get_lesson(), "Pick the color")
	Inject.joy_button(JOY_BUTTON_DPAD_UP)
	check_contains(board.get_lesson(), "Press X")
	Inject.tap(board, board.get_color_rect(board.get_hint().command.color).get_center())
	check_contains(board.get_lesson(), "Tap the outlined blob")
	board.tutorial = false
	check(board.get_lesson().is_empty() and not part("Lesson").visible)


func test_a_lost_position_is_explained():
	var board = await teach("sums")
	for key in [KEY_RIGHT, KEY_RIGHT, KEY_RIGHT]:
		Inject.key(key)
	await until(board.is_asking_for_undo)
	check_contains(board.get_lesson(), "Undo 1 move.")


func test_a_new_level_drops_the_hint_before_any_restyling_draws_it():
	var board = await teach("hands")
	var history = board.history
	board.history = null
	history.started.connect(func(_level): board.style = PuzzleHandsStyle.new())
	board.history = history
	await until(board.get_hint)
	var heard = record(board, ["hint_cleared"])
	history.started.connect(func(_level): heard.append("started"))
	history.start(PuzzleLevel.from_text("hands", "A1\nA2\nA3\nA4\nA5"))
	check_equal([heard, board.get_lesson()], [["hint_cleared", "started"], ""])
