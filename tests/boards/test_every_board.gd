extends "../support/board_case.gd"

const Shown = preload("../support/shown.gd")


## Waits for the board's tweens, and then holds what it shows to its history's position.
func check_shown(board, what):
	Engine.time_scale = 100.0
	var agree = func():
		var both = Shown.and_wanted(board)
		return both[0] == both[1]
	await until(agree, "%s showing %s" % [board.history.level.kind, what])
	return Shown.and_wanted(board)[0]


func test_each_board_shows_the_position_after_every_sort_of_change():
	for kind in PuzzleBoard.get_kinds():
		var board = board_for(generate(kind))
		var history = board.history
		var commands = solution_for(history)
		var start = str(await check_shown(board, "the start"))
		for command in commands:
			history.execute(command)
			await check_shown(board, "a move")
		check(str(await check_shown(board, "the win")) != start, kind + " looks different won")
		history.set_bookmark("won")
		for change in ["undo", "redo", "restart"]:
			history.call(change)
			await check_shown(board, change)
		history.go_to_bookmark("won")
		await check_shown(board, "a bookmark")
		var saved = history.save_to_string()
		history.start(generate(kind, "medium"))
		await check_shown(board, "another level")
		history.load_from_string(saved)
		await check_shown(board, "a loaded game")
		board.free()


func test_a_kind_may_be_spelled_in_any_case():
	var level = generate("market")
	level.kind = "Market"
	var board = adopt(PuzzleBoard.create("MARKET"))
	board.history = playing(level)
	check(board.is_active() and board.get_error_message().is_empty(), "the board takes it")
	check(PuzzleBoard.get_icon("Market") != null, "it has an icon")
	check_equal(PuzzleSettings.preset("Market", "easy").kind, "market")
	check_equal(PuzzleReason.get_templates("Market"), PuzzleReason.get_templates("market"))


func test_each_board_is_played_by_its_solution_and_undone():
	check("market" in PuzzleBoard.get_kinds(), "the market has a board")
	for kind in PuzzleBoard.get_kinds():
		var board = board_for(generate(kind))
		var history = board.history
		var start = history.get_state()
		check(board.is_active(), kind + " is shown")
		check(PuzzleBoard.get_icon(kind) != null, kind + " has an icon")
		board.request_hint()
		await until(board.get_hint, kind + "'s hint")
		board.play_solution()
		await until(history.is_solved, kind + "'s solution")
		check(not board.is_playing_solution(), kind + " stops at the win")
		check_equal(history.get_stars(), 1)
		await check_shown(board, "the solution's end")
		while history.undo():
			await check_shown(board, "an undo")
		check_equal(history.get_state(), start)
		board.free()


func test_each_board_survives_reduced_motion_and_losing_its_level():
	for kind in PuzzleBoard.get_kinds():
		var board = board_for(generate(kind))
		board.reduced_motion = true
		for command in solution_for(board.history):
			board.history.execute(command)
			var both = Shown.and_wanted(board)
			check_equal(both[0], both[1])
		await frames()
		check(board.history.is_solved(), kind + " is won")
		board.history.level = null
		await frames()
		Inject.click(board)
		check(not board.is_active(), kind + " is empty")
		board.history.free()
		Inject.click(board)
		board.request_hint()
		board.play_solution()
		board.history = playing(generate(kind))
		check(board.is_active(), kind + " takes a new history")
		board.free()
