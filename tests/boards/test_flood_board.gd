extends "parts_case.gd"

const STRIPES = "limit: 2\n012\n012"
const CORNER = "mode: corner\nlimit: 3\n012\n112"

var board


func open(level):
	board = board_for(PuzzleLevel.from_text("flood", level) if level is String else level)
	await frames(3)


func middle(cell):
	return board.get_cell_rect(cell).get_center()


func cells():
	return board.history.get_state().cells


func counters():
	return [part("Moves").text, part("Colors").text]


func fill(cell, color, press = Inject.click):
	press.call(board, board.get_color_rect(color).get_center())
	press.call(board, middle(cell))


func _win_by(play):
	await open(generate("flood", "medium"))
	check(not board.view.can_pan(), "the whole grid is in view")
	var commands = solution_for(board.history)
	for command in commands:
		play.call(command.at, command.color)
	check_equal(board.history.get_stars(), 3)
	check_equal(board.history.get_move_count(), commands.size())


func _fill_by_gamepad(cell, color):
	for i in 10:
		if board.get_picked_color() != color:
			Inject.joy_button(JOY_BUTTON_X)
	for i in 30:
		var way = cell - board.view.cursor
		if way.x != 0:
			Inject.joy_button(JOY_BUTTON_DPAD_RIGHT if way.x > 0 else JOY_BUTTON_DPAD_LEFT)
		elif way.y != 0:
			Inject.joy_button(JOY_BUTTON_DPAD_DOWN if way.y > 0 else JOY_BUTTON_DPAD_UP)
	Inject.joy_button(JOY_BUTTON_A)


func test_it_is_won_by_clicks():
	await _win_by(fill)


func test_it_is_won_by_touch():
	await _win_by(fill.bind(Inject.tap))


func test_it_is_won_by_gamepad():
	await _win_by(_fill_by_gamepad)


func test_digits_and_arrows_reach_the_palette():
	await open("257\n257")
	Inject.key(KEY_3)
	Inject.key(KEY_4)
	check_equal(board.get_picked_color(), 7)
	for key in [KEY_DOWN, KEY_DOWN, KEY_RIGHT, KEY_ENTER]:
		Inject.key(key)
	check_equal([board.get_picked_color(), board.view.cursor], [2, Vector2i(1, 1)])
	Inject.key(KEY_ENTER)
	check_equal(cells()[0], [2, 2, 7])


func test_in_corner_mode_a_color_plays_at_once():
	await open(CORNER)
	check(part("Marks").marks_corner, "the corner is marked")
	Inject.tap(board, board.get_color_rect(1).get_center())
	check_equal(cells()[0], [1, 1, 2])
	Inject.click(board, middle(Vector2i(2, 1)))
	check_equal(cells()[0], [2, 2, 2])
	check(not part("Marks").marks_corner, "the win clears the mark")


func test_corner_mode_is_won_by_gamepad():
	await open(CORNER)
	Inject.joy_button(JOY_BUTTON_A)
	for i in 2:
		Inject.joy_button(JOY_BUTTON_DPAD_RIGHT)
		Inject.joy_button(JOY_BUTTON_A)
	check(board.history.is_solved(), "won")


func test_the_counters_follow_moves_and_undo():
	await open(STRIPES)
	fill(Vector2i.ZERO, 1)
	check_equal(counters(), ["1 move left", "2 colors left"])
	board.history.undo()
	check_equal(counters(), ["2 moves left", "3 colors left"])


func test_with_no_limit_it_counts_the_moves_made():
	await open("012")
	fill(Vector2i.ZERO, 1)
	check_equal(counters(), ["1 move made", "2 colors left"])


func test_running_out_of_moves_offers_undo():
	await open(STRIPES)
	fill(Vector2i.ZERO, 2)
	for undo in [func(): Inject.tap(part("Offer")), Inject.joy_button.bind(JOY_BUTTON_A)]:
		check(not board.is_asking_for_undo(), "a move is left")
		fill(Vector2i.ZERO, 0)
		await frames(2)
		check(board.is_asking_for_undo(), "undo is offered")
		check_equal(part("Problem").text, "Out of moves")
		undo.call()
		check_equal(cells()[0], [2, 1, 2])


func test_a_tap_during_the_spread_is_played():
	await open(STRIPES)
	fill(Vector2i.ZERO, 1)
	check(part("Liquid").is_spreading(), "the color is spreading")
	Inject.tap(board, middle(Vector2i(2, 0)))
	check(board.history.is_solved(), "won")


func test_a_hint_marks_the_blob_and_the_color():
	await open(STRIPES)
	board.request_hint()
	await until(board.get_hint)
	var hint = board.get_hint()
	check(part("Marks").hinted_cell in hint.cells, "the drop is on the blob")
	check_equal(part("Palette").hinted, hint.command.color)
	fill(part("Marks").hinted_cell, hint.command.color)
	check_equal([part("Marks").hinted_cell, part("Palette").hinted], [board.NO_CELL, -1])


func test_a_lost_hint_offers_to_go_back():
	await open("limit: 3\n0123")
	fill(Vector2i.ZERO, 2)
	fill(Vector2i.ZERO, 0)
	board.request_hint()
	await until(board.is_asking_for_undo)
	var left = 2 - board.get_hint().undo_steps
	Inject.key(KEY_ENTER)
	check_equal([board.history.get_move_count(), board.is_asking_for_undo()], [left, false])


func test_a_hole_and_the_same_color_cost_no_move():
	await open("0.1\n001")
	fill(Vector2i(1, 0), 1)
	fill(Vector2i(2, 0), 1)
	check_equal(board.history.get_move_count(), 0)
	check_contains(part("Message").text, "Pick another")


func test_ten_colors_and_the_largest_grid_fit_a_phone():
	await open(("0123456789".repeat(6) + "0123\n").repeat(64))
	for color in 10:
		var rect = board.get_color_rect(color)
		check(board.get_rect().encloses(rect) and rect.size.x >= 44, "a finger can hit it")
	check(board.view.get_cell_size() >= 20, "it opens zoomed in")
	fill(Vector2i(32, 32), 9, Inject.tap)
	check_equal(cells()[0][32], 9)
	board.view.zoom(0.01, Vector2.ZERO)
	check(not board.view.can_pan(), "it zooms out to the whole grid")
