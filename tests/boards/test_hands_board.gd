extends "hands_case.gd"

## The rows are the solution. The ones and twos on the left are a false full house.
const ROWS = "rainbows: no\nA1\tA1\tA2\tA7\tA9\nB1\tB2\tB5\tB8\tB4"
const FALSE_HAND = [Vector2i(2, 0), Vector2i(0, 0), Vector2i(0, 1), Vector2i(1, 1)]
const TOP_ROW = [Vector2i(0, 0), Vector2i(4, 0)]
const PAD = {
	Vector2i.LEFT: JOY_BUTTON_DPAD_LEFT,
	Vector2i.RIGHT: JOY_BUTTON_DPAD_RIGHT,
	Vector2i.UP: JOY_BUTTON_DPAD_UP,
	Vector2i.DOWN: JOY_BUTTON_DPAD_DOWN,
}


func win_by(preset, link):
	await open(generate("hands", preset))
	check(not board.view.can_pan(), "the whole grid is in view")
	for command in solution_for(board.history):
		link.call(command.from, command.to)
	check(board.history.is_solved(), "won")
	check_equal(board.history.get_stars(), 3)


func test_it_is_won_by_mouse_drags():
	await win_by("easy", func(from, to): drag([from, to]))
	var won = links()
	Inject.click(board, (middle(won[0][0]) + middle(won[0][1])) / 2)
	check_equal(links(), won)
	check_equal(part("Counter").text, "12 / 12")


func test_the_huge_size_is_won_by_touch_on_a_phone():
	await win_by(
		"huge",
		func(from, to):
			Inject.touch(board, middle(from), true)
			Inject.touch_move(board, middle(to))
			Inject.touch(board, middle(to), false)
	)
	check(board.view.get_cell_size() >= 32, "a finger can hit the cards")


func test_it_is_won_by_gamepad():
	await win_by(
		"mini",
		func(from, to):
			for i in 12:
				var way = (from - board.view.cursor).sign()
				if way != Vector2i.ZERO:
					Inject.joy_button(PAD[Vector2i(way.x, 0) if way.x else way])
			Inject.joy_button(JOY_BUTTON_A)
			Inject.joy_button(PAD[to - from])
			if part("Marks").held != board.NO_CELL:
				Inject.joy_button(JOY_BUTTON_A)
	)


func test_a_fast_drag_links_along_its_way_and_is_one_undo_step():
	await open(ROWS)
	drag(TOP_ROW)
	check_equal(links().size(), 4)
	drag([Vector2i(0, 1), Vector2i(2, 1)])
	board.history.undo()
	check_equal(links().size(), 4)
	board.history.undo()
	check(links().is_empty() and not board.history.has_undo())


func test_a_drag_runs_back_over_its_links_to_branch():
	await open(ROWS)
	var heard = record(board.history, ["refused"])
	drag([Vector2i(0, 0), Vector2i(2, 0), Vector2i(1, 0), Vector2i(1, 1)])
	check_equal([links().size(), heard], [3, []])


func test_a_drag_off_the_grid_or_along_an_edge_keeps_to_its_row():
	await open(ROWS)
	var low = Vector2(0, board.view.get_cell_size() * 0.55)
	Inject.mouse_drag(board, [middle(Vector2i(2, 0)), middle(Vector2i(9, 0)) + low])
	check_equal(links(), [[Vector2i(2, 0), Vector2i(3, 0)], [Vector2i(3, 0), Vector2i(4, 0)]])


func test_an_unsteady_tap_cuts_a_link_and_a_tap_on_a_card_does_not():
	await open(ROWS)
	drag([Vector2i(0, 0), Vector2i(2, 0)])
	Inject.tap(board, middle(Vector2i(1, 0)))
	check_equal(links().size(), 2)
	var link = (middle(Vector2i(0, 0)) + middle(Vector2i(1, 0))) / 2
	Inject.touch(board, link - Vector2(3, 0), true)
	Inject.touch_move(board, link + Vector2(4, 3))
	Inject.touch(board, link + Vector2(4, 3), false)
	check_equal(links(), [[Vector2i(1, 0), Vector2i(2, 0)]])


func test_a_tap_between_two_cards_marks_them_and_a_drag_stops_there():
	await open(ROWS)
	var gap = (middle(Vector2i(1, 0)) + middle(Vector2i(2, 0))) / 2
	Inject.tap(board, middle(Vector2i(1, 0)))
	Inject.tap(board, gap)
	check_equal(board.history.get_state().marks, [[Vector2i(1, 0), Vector2i(2, 0)]])
	check_equal(board.history.get_move_count(), 0)
	drag(TOP_ROW)
	check_equal([links().size(), part("Message").text], [1, "A mark keeps those cards apart."])
	board.request_hint()
	await until(board.get_hint)
	check(board.get_hint().reason.code == &"wrong_mark" and part("Marks").is_cut_hinted)
	Inject.click(board, gap)
	drag(TOP_ROW)
	check_equal([links().size(), board.history.get_state().marks], [4, []])


func test_keys_mark_beside_a_lone_card_and_beside_a_linked_one():
	await open(ROWS)
	board.move_cursor(Vector2i.ZERO)
	[KEY_L, KEY_DOWN, KEY_ENTER, KEY_RIGHT, KEY_ENTER, KEY_ENTER, KEY_L, KEY_DOWN].map(Inject.key)
	check_equal([links().size(), board.history.get_state().marks.size()], [1, 2])
	check_contains(board.accessibility_description, "Not together with")
	[JOY_BUTTON_A, JOY_BUTTON_X, JOY_BUTTON_DPAD_DOWN].map(Inject.joy_button)
	check_equal(board.history.get_state().marks, [[Vector2i(0, 0), Vector2i(0, 1)]])


func test_a_sixth_card_is_refused_once_and_the_drag_stays_one_step():
	await open(ROWS)
	var heard = record(board.history, ["refused"])
	drag(TOP_ROW + [Vector2i(4, 1), Vector2i(2, 1)])
	check_equal([links().size(), heard], [4, ["refused"]])
	board.history.undo()
	check(not board.history.has_undo())
	drag([Vector2i(0, 1), Vector2i(3, 1)])
	drag([Vector2i(0, 0), Vector2i(1, 0), Vector2i(1, 1), Vector2i(1, 0), Vector2i(3, 0)])
	check_equal([links().size(), heard.size()], [6, 2])
	board.history.undo()
	check_equal(links().size(), 3)


func test_five_cards_that_make_no_hand_say_so():
	await open(ROWS)
	drag([Vector2i(0, 0), Vector2i(2, 0), Vector2i(2, 1), Vector2i(1, 1)])
	check_equal(board._news, "These five make no hand.")
	check(part("Table").pieces[0].is_failed, "they look wrong")
	board.history.execute({"type": "unlink", "from": Vector2i(2, 1), "to": Vector2i(1, 1)})
	check(not part("Table").pieces[0].is_failed, "four are only unfinished")
	check_contains(board._news, "counts as a move")


func test_an_undo_ends_a_drag():
	await open(ROWS)
	Inject.mouse_button(board, middle(Vector2i(0, 0)), true)
	Inject.mouse_move(board, middle(Vector2i(1, 0)))
	board.history.undo()
	Inject.mouse_move(board, middle(Vector2i(3, 0)))
	Inject.mouse_button(board, middle(Vector2i(3, 0)), false)
	check(links().is_empty() and board.history.has_redo())


func test_keys_link_and_cut():
	await open(ROWS)
	board.move_cursor(Vector2i.ZERO)
	for key in [KEY_ENTER, KEY_RIGHT, KEY_RIGHT, KEY_RIGHT, KEY_RIGHT, KEY_LEFT]:
		Inject.key(key)
	check_equal(links().size(), 4)
	for step in [[[KEY_L, KEY_RIGHT], 3], [[KEY_L], 2], [[KEY_LEFT, KEY_LEFT, KEY_L, KEY_L], 0]]:
		step[0].map(Inject.key)
		check_equal(links().size(), step[1])


func test_a_hint_names_the_hand_and_marks_the_card_that_it_means():
	await open(ROWS)
	board.request_hint()
	await until(board.get_hint)
	var hint = board.get_hint()
	check_equal(hint.reason.code, &"only_hand")
	check_equal(part("Marks").subject, hint.command.from)
	check_contains(PuzzleWords.of_hint(hint), PuzzleWords.of_value(hint.reason.args.hand))
	check_contains(PuzzleWords.of_hint(hint), PuzzleWords.of_value(hint.command.from))


func test_a_false_hand_is_gold_and_named_and_a_hint_cuts_it():
	await open(ROWS)
	drag(FALSE_HAND)
	check_equal(part("Table").piece_at(Vector2i.ZERO).hand, "full_house")
	check_equal([part("Message").text, part("Counter").text], ["Full house", "1 / 2"])
	board.request_hint()
	await until(board.get_hint)
	var hint = board.get_hint()
	check_equal(hint.reason.code, &"false_hand")
	check_equal(part("Marks").pair, [hint.command.from, hint.command.to])
	check(part("Marks").is_cut_hinted and part("Marks").others.size() == 3)


func test_the_legend_respects_rainbows_and_shields_the_cards():
	await open(ROWS)
	check("Flush" in part("Message").text and "Rainbow" not in part("Message").text)
	Inject.tap(part("Opener"))
	check(part("Legend").is_open)
	drag(TOP_ROW)
	check(links().is_empty() and not part("Legend").is_open)
	Inject.key(KEY_K)
	check(part("Legend").is_open)
	board.history.start(generate("hands", "mini"))
	check_contains(part("Message").text, "Rainbow")


func test_every_shape_of_five_cards_has_an_outline_around_just_those():
	var grid = Rect2i(0, 0, 5, 5)
	var wrong = []
	for cells in pentominoes(grid):
		var outline = PuzzleHandsBoard.Table.Piece.new({"cells": cells, "hand": null}, 5).outline
		for index in grid.get_area():
			var cell = Vector2i(index % 5, index / 5)
			var is_inside = Geometry2D.is_point_in_polygon(
				Vector2(cell) + Vector2(0.5, 0.5), outline
			)
			if is_inside != (cell in cells):
				wrong.append(cells)
	check_equal(wrong, [])
