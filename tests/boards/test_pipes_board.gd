extends "parts_case.gd"

## The lantern can reach the flower directly, which leaves both bends dark.
const SHORT_CUT = "tip: yes\n╴@ ┐\n╵ ┘"
const EVERY_DEVICE = {"lanterns": 3, "crystals": 2, "prisms": 1, "walls": 0.15, "wrap": true}
const CORNER = Vector2i.ZERO
const PAD = {
	Vector2i.LEFT: JOY_BUTTON_DPAD_LEFT,
	Vector2i.RIGHT: JOY_BUTTON_DPAD_RIGHT,
	Vector2i.UP: JOY_BUTTON_DPAD_UP,
	Vector2i.DOWN: JOY_BUTTON_DPAD_DOWN,
}

var board


func open(text):
	board = board_for(PuzzleLevel.from_text("pipes", text))


func grow(values):
	var generator = adopt(PuzzleGenerator.new())
	generator.settings = PuzzleSettings.preset("pipes", "medium")
	for key in values:
		generator.settings.set_value(key, values[key])
	board = board_for(generator.generate(1))


func middle(cell):
	return board.get_cell_rect(cell).get_center()


func click(cell, times = 1):
	for i in times:
		Inject.click(board, middle(cell))


func tile(cell):
	return board.history.get_state().tiles[cell.y][cell.x]


func label(label_name):
	var found = part(label_name)
	return found.text if found.is_visible_in_tree() else ""


func test_a_garden_that_wraps_is_shifted_by_touch_keys_and_stick_and_still_played():
	grow(EVERY_DEVICE)
	await frames(2)
	var last = board.view.get_grid_size() - Vector2i.ONE
	var corner = middle(CORNER)
	var start = middle(Vector2i(2, 2))
	var end = middle(Vector2i(3, 3))
	Inject.touch(board, start, true)
	Inject.touch_move(board, end)
	Inject.touch(board, end, false)
	check_equal([board.get_cell_at(corner), middle(Vector2i(2, 2))], [last, end])
	check(not board.history.has_undo(), "a shift is no move")
	board.move_cursor(last)
	[KEY_RIGHT, KEY_DOWN].map(Inject.key)
	check_equal(board.view.cursor, CORNER)
	Inject.key(KEY_D)
	for tilt in [0.7, 1.0, 0.0, 1.0]:
		Inject.joy_axis(JOY_AXIS_RIGHT_Y, tilt)
	Inject.joy_axis(JOY_AXIS_RIGHT_Y, 0.0)
	check_equal(board.view.wrap_shift, Vector2i(2, 3))
	for command in solution_for(board.history):
		click(command.at, command.turns)
	check(board.history.is_solved())
	await frames(2)
	for shown in part("Garden").tiles_in(board.view.get_visible_cells(1)):
		check(shown.light and shown.place == board.view.place_of(shown.cell))
	board.history.start(generate("pipes", "medium"))
	Inject.mouse_drag(board, [start, end])
	check_equal(board.view.wrap_shift, Vector2i.ZERO)


func win_by(turn):
	grow(EVERY_DEVICE)
	for command in solution_for(board.history):
		for i in command.turns:
			turn.call(command.at)
	check(board.history.is_solved(), "the garden is won")
	check_equal(board.history.get_stars(), 3)
	check_equal(label("Counter"), "63 / 63")


func steer_and_turn(cell):
	for i in 20:
		var way = (cell - board.view.cursor).sign()
		if way != Vector2i.ZERO:
			Inject.joy_button(PAD[Vector2i(way.x, 0) if way.x else way])
	Inject.joy_button(JOY_BUTTON_A)


func test_the_counter_the_tip_and_the_nudge_lead_to_the_win():
	open(SHORT_CUT)
	check_equal(label("Counter"), "1 / 4")
	check_equal(label("Message"), "Every pipe must glow.")
	click(CORNER, 3)
	check(tile(Vector2i(0, 1)).open, "the only flower is open")
	check_equal(label("Counter"), "2 / 4")
	check_contains(label("Message"), "this pipe is still dark")
	check_equal(board.get_pointed_cell(), Vector2i(1, 0))
	click(CORNER, 3)
	check_equal(label("Counter"), "3 / 4")
	check_equal(label("Message"), "Every pipe must glow.")
	check_equal(board.get_pointed_cell(), board.NO_CELL)
	click(Vector2i(0, 1))
	check_equal(label("Counter"), "4 / 4")
	click(CORNER)
	check(board.history.is_solved(), "a stray click leaves the win alone")
	board.history.undo()
	check_equal(label("Counter"), "3 / 4")
	open(SHORT_CUT.trim_prefix("tip: yes\n"))
	check_equal(label("Message"), "")


func test_three_taps_are_one_move_and_four_are_none():
	open(SHORT_CUT)
	var start = board.history.get_state()
	click(CORNER, 3)
	check_equal(board.history.get_move_count(), 1)
	board.history.undo()
	check_equal(board.history.get_state(), start)
	click(CORNER, 4)
	check_equal(board.history.get_move_count(), 0)
	check(not board.history.has_undo(), "there is nothing to undo")


func test_every_device_is_won_by_clicks():
	win_by(click)
	for role in ["lantern", "crystal", "prism"]:
		check_contains(str(board.history.get_state().tiles), role)


func test_every_device_is_won_by_touch():
	win_by(func(cell): Inject.tap(board, middle(cell)))


func test_every_device_is_won_by_gamepad():
	win_by(steer_and_turn)


func test_a_pinch_zooms_and_never_turns_or_locks_a_tile():
	grow({})
	board.long_press_time = 0.001
	var heard = record(board.history, ["changed"])
	var side = board.view.get_cell_size()
	var first = middle(Vector2i(2, 4))
	var second = middle(Vector2i(4, 4))
	Inject.touch(board, first, true)
	Inject.touch(board, second, true, 1)
	Inject.touch_move(board, second + Vector2(40, 0), 1)
	await frames(3)
	Inject.touch(board, second + Vector2(40, 0), false, 1)
	Inject.touch(board, first, false)
	check(board.view.get_cell_size() > side, "the tiles are larger")
	check_equal(heard, [])


func test_each_device_locks_and_a_locked_tile_does_not_turn():
	open(SHORT_CUT)
	var arms = tile(CORNER).arms
	Inject.click(board, middle(CORNER), MOUSE_BUTTON_RIGHT)
	check(tile(CORNER).locked, "a right click locks")
	click(CORNER)
	Inject.key(KEY_LEFT)
	Inject.key(KEY_L)
	check(not tile(CORNER).locked, "L unlocks")
	Inject.joy_button(JOY_BUTTON_X)
	check(tile(CORNER).locked, "the gamepad locks")
	board.long_press_time = 0.001
	Inject.touch(board, middle(CORNER), true)
	await until(func(): return not tile(CORNER).locked, "a long press")
	Inject.touch(board, middle(CORNER), false)
	check_equal(tile(CORNER).arms, arms)
	check_equal(board.history.get_move_count(), 0)


func test_the_turning_direction_can_be_reversed():
	open(SHORT_CUT)
	click(CORNER)
	check_equal(tile(CORNER).arms, 2)
	board.history.undo()
	board.turning_direction = COUNTERCLOCKWISE
	click(CORNER)
	check_equal(tile(CORNER).arms, 8)


func test_light_flows_outwards_and_then_the_board_rests():
	open("╷@ ─ ─ ─ ╵")
	var garden = part("Garden")
	click(CORNER, 3)
	garden._process(board.style.move_time)
	check(garden.tile_at(Vector2i(1, 0)).flow > garden.tile_at(Vector2i(3, 0)).flow, "near first")
	await until(func(): return not garden.is_processing())
	check_equal(garden.tile_at(Vector2i(3, 0)).flow, 1.0)
	await frames(2)
	var heard = record(part("Pipework"), ["draw"])
	await frames(3)
	check_equal(heard, [])


func test_a_large_garden_shows_a_part_and_goes_to_a_hint():
	grow({"width": 100, "height": 100})
	board.reduced_motion = true
	check(board.view.get_visible_cells().get_area() < 200, "few tiles are drawn")
	board.request_hint()
	await until(board.get_hint)
	var cell = board.get_hint().command.at
	check_equal(board.get_pointed_cell(), cell)
	check_equal(board.get_cell_at(middle(cell)), cell)
