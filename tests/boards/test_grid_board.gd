extends "../support/board_case.gd"

const MIDDLE = Vector2(150, 150)


class Recorder:
	extends PuzzleGridBoard

	var heard = []
	var strokes = false

	func _get_kind():
		return "market"

	func _tap_cell(cell):
		heard.append(cell)

	func _begin_stroke(_cell):
		return strokes

	func _continue_stroke(at):
		heard.append(get_cell_at(at))

	func _end_stroke(is_cancelled):
		heard.append("cancelled" if is_cancelled else "lifted")


func grid(side):
	var board = Recorder.new()
	board.view = PuzzleGridView.new()
	board.add_child(board.view)
	board.focus_mode = Control.FOCUS_ALL
	board.reduced_motion = true
	board.history = playing(generate("market"))
	adopt(board).size = MIDDLE * 2
	board.view.size = board.size
	board.view.show_grid(Vector2i(side, side))
	board.grab_focus()
	return board


func test_a_small_grid_fits_and_forgives_an_unsteady_tap():
	var board = grid(3)
	check_equal(board.view.get_visible_cells(), Rect2i(0, 0, 3, 3))
	Inject.mouse_drag(board, [MIDDLE, MIDDLE + Vector2(25, 0)])
	Inject.mouse_drag(board, [MIDDLE, MIDDLE + Vector2(100, 0)])
	check_equal(board.heard, [Vector2i(1, 1)])


func test_a_large_grid_pans_and_zooms_without_tapping():
	var board = grid(101)
	var cell = board.get_cell_at(MIDDLE)
	var to = MIDDLE + Vector2(90, 60)
	Inject.mouse_drag(board, [MIDDLE, to])
	check_equal(board.get_cell_at(to), cell)
	var side = board.view.get_cell_size()
	Inject.click(board, to, MOUSE_BUTTON_WHEEL_UP)
	check(board.view.get_cell_size() > side, "the wheel zooms in")
	check_equal(board.get_cell_at(to), cell)
	for i in 30:
		Inject.key(KEY_MINUS)
	check_equal(board.view.get_cell_size(), board.view.min_cell_size)
	for pull in [0.6, 1.0, 0.0]:
		Inject.joy_axis(JOY_AXIS_TRIGGER_RIGHT, pull)
	check(is_equal_approx(board.view.get_cell_size(), 18.0 * 1.44), "one pull is one step")
	check_equal(board.heard, [])


func test_the_view_follows_the_cursor_to_the_edge():
	var board = grid(40)
	for i in 30:
		Inject.key(KEY_LEFT)
	Inject.key(KEY_ENTER)
	check_equal(board.heard, [Vector2i(0, 20)])
	check(board.get_rect().encloses(board.get_cell_rect(Vector2i(0, 20))), "it is in view")


func test_a_stroke_neither_taps_nor_pans_and_a_pinch_cancels_it():
	var board = grid(41)
	board.strokes = true
	Inject.mouse_drag(board, [MIDDLE, MIDDLE + Vector2(40, 0)])
	Inject.touch(board, MIDDLE, true)
	Inject.touch(board, MIDDLE / 2, true, 1)
	Inject.touch(board, MIDDLE / 2, false, 1)
	Inject.touch(board, MIDDLE, false)
	check_equal(board.heard, [Vector2i(21, 20), "lifted", "cancelled"])
