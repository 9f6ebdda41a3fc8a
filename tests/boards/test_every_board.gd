extends "../support/board_case.gd"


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
		while history.undo():
			await frames()
		check_equal(history.get_state(), start)
		board.free()


func test_each_board_survives_reduced_motion_and_losing_its_level():
	for kind in PuzzleBoard.get_kinds():
		var board = board_for(generate(kind))
		board.reduced_motion = true
		for command in solution_for(board.history):
			board.history.execute(command)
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
