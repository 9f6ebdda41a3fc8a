extends "parts_case.gd"

const WORLD = "res://godot_project/levels/sums_world.puzzle"
const WAYS = PuzzleSumsBoard.DIRECTIONS
const ARROWS = {"up": KEY_UP, "right": KEY_RIGHT, "down": KEY_DOWN, "left": KEY_LEFT}
const LETTERS = {"up": KEY_W, "right": KEY_D, "down": KEY_S, "left": KEY_A}
const PAD = {
	"up": JOY_BUTTON_DPAD_UP,
	"right": JOY_BUTTON_DPAD_RIGHT,
	"down": JOY_BUTTON_DPAD_DOWN,
	"left": JOY_BUTTON_DPAD_LEFT,
}

var board


func open(level):
	board = board_for(PuzzleLevel.from_text("sums", level) if level is String else level)
	await frames(2)


func player():
	return board.history.get_state().player


func tap(cell):
	Inject.tap(board, board.get_cell_rect(cell).get_center())


func swipe(way):
	var start = board.size / 2
	Inject.touch(board, start, true)
	for reach in [10, 40, 90]:
		Inject.touch_move(board, start + Vector2(WAYS[way]) * reach)
	Inject.touch(board, start + Vector2(WAYS[way]) * 90, false)


func test_a_room_is_won_by_arrows_letters_swipes_and_gamepad():
	for play in [
		func(way): Inject.key(ARROWS[way]),
		func(way): Inject.key(LETTERS[way]),
		func(way): Inject.joy_button(PAD[way]),
		swipe,
	]:
		await open(generate("sums", "medium"))
		var commands = solution_for(board.history)
		for command in commands:
			play.call(command.direction)
			check_equal(board.get_facing(), WAYS[command.direction])
		check_equal([board.history.get_stars(), board.history.get_move_count()], [3, len(commands)])
		board.free()


func test_a_held_key_or_stick_repeats():
	var key = InputEventKey.new()
	key.physical_keycode = KEY_D
	var press = func(is_down):
		key.pressed = is_down
		Inject.send(key.duplicate())
	for hold in [press, func(is_down): Inject.joy_axis(JOY_AXIS_LEFT_X, float(is_down))]:
		await open("@ . . . # !")
		hold.call(true)
		await until(func(): return player().x == 3)
		hold.call(false)
		board.free()


func test_a_tap_walks_as_one_undo_step_and_pushes_a_neighbor():
	await open("@ # . 1 . !\n. . . # # #")
	tap(Vector2i(4, 0))
	check(not board.history.has_undo(), "no walk leads past the box")
	tap(Vector2i(2, 0))
	check_equal([player(), board.history.get_move_count()], [Vector2i(2, 0), 4])
	tap(Vector2i(3, 0))
	check_equal(player(), Vector2i(3, 0))
	board.history.undo()
	board.history.undo()
	check_equal([player(), board.history.has_undo()], [Vector2i.ZERO, false])


func test_each_event_and_refusal_asks_for_its_sound():
	var sounds = {
		"@ . !": ["step"],
		"@ 1 . !": ["push"],
		"@ 2 . + 1 !": ["push", "equation"],
		"@ 1 [1] !": ["push", "lock"],
		"@ F !": ["step", "checkpoint"],
		"@ 2 [1] !": ["wrong_key"],
		"@ [1] !": ["wrong_key"],
		"@ 1 , !": ["blocker"],
		"@ 1 F !": ["blocker"],
		"@ # !": ["refused"],
		"@ !": ["step", "solved"],
	}
	for level in sounds:
		await open(level)
		Inject.key(KEY_RIGHT)
		var wanted = sounds[level].map(func(sound): return board.style.get(sound + "_sound"))
		check_equal(board._speaker.get_children().map(func(voice): return voice.stream), wanted)
		board.free()


func test_an_equation_shows_without_holding_up_the_robot():
	await open("@ 2 . + 1 [3] !")
	for i in 5:
		Inject.key(KEY_RIGHT)
	check_equal([player().x, board.get_shown_equations()], [5, PackedStringArray(["2 + 1 = 3"])])
	await until(func(): return not part("World").is_processing(), "coming to rest")
	check(board.get_shown_equations().is_empty(), "the equation has gone")


func test_restart_returns_to_the_flag():
	await open("@ . F . . !")
	tap(Vector2i(4, 0))
	board.history.restart()
	check_equal([player(), part("Robot")._place], [Vector2i(2, 0), Vector2(2, 0)])


func test_a_hint_points_the_way_and_a_lost_position_offers_undo():
	await open(". . . . #\n. @ 1 . #\n# [1] # # #\n# ! # # #")
	board.request_hint()
	await until(board.get_hint)
	check_equal(part("Marks").get_arrow(), WAYS[board.get_hint().command.direction])
	for accept in [Inject.key.bind(KEY_ENTER), func(): Inject.tap(part("Offer"))]:
		Inject.key(KEY_RIGHT)
		board.request_hint()
		await until(board.is_asking_for_undo)
		await frames(2)
		accept.call()
		check_equal([player(), board.is_asking_for_undo()], [Vector2i(1, 1), false])


func test_the_camera_follows_the_robot_through_the_designed_world():
	await open(FileAccess.get_file_as_string(WORLD))
	board.style.move_time = 0.001
	check(board.view.can_pan(), "the world is larger than the view")
	for command in solution_for(board.history):
		Inject.key(ARROWS[command.direction])
		await frames(2)
		check(board.get_rect().encloses(board.get_cell_rect(player())), "the robot is in view")
	check(board.history.is_solved(), "the exit is reached")
