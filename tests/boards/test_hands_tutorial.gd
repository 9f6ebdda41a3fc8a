extends "hands_case.gd"


func test_it_has_one_solution_and_no_hand_outside_it():
	var level = PuzzleHandsBoard.TUTORIAL
	var history = playing(level)
	var count = solver_for(history).count(level)
	check(count.complete and count.solutions == 1)
	var state = history.get_state()
	var hands = []
	for commands in pentominoes(Rect2i(0, 0, state.width, state.height)).values():
		history.start(level)
		commands.map(history.execute)
		hands += history.get_state().groups.filter(func(group): return group.hand != null)
	history.start(level)
	solution_for(history).map(history.execute)
	check_equal(hands.size(), state.total_hands)
	for hand in hands:
		check(hand in history.get_state().groups, "%s is in the solution" % hand)


func test_its_steps_name_suits_and_lead_to_the_win():
	await open(PuzzleHandsBoard.TUTORIAL)
	board.tutorial = true
	var ideas = {}
	var grids = {}
	for i in 16:
		await until(board.get_hint)
		await frames(2)
		var command = board.get_hint().command
		var card = board.history.get_state().cards[command.to.y][command.to.x]
		var suit = board.get_style().suit_names["ABCDE".find(card.suit)]
		check_contains(board.get_lesson(), "to the %s %d." % [suit, card.rank])
		ideas[board.get_lesson().get_slice("\n", 0)] = true
		grids[board.get_cell_rect(Vector2i.ZERO)] = true
		drag([command.from, command.to])
	check(board.history.is_solved())
	check_equal([ideas.size(), grids.size()], [4, 1])


func test_its_text_goes_when_it_is_switched_off():
	await open(PuzzleHandsBoard.TUTORIAL)
	board.tutorial = true
	await until(board.get_hint)
	check_contains(board.get_lesson(), "red sun")
	board.tutorial = false
	await frames()
	check("red sun" not in board.get_lesson())
