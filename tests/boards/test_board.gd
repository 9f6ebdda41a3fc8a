extends "../support/board_case.gd"


class Probe:
	extends PuzzleBoard

	var kind = "market"
	var pinches = false
	var calls = []
	var states = []

	func _get_kind():
		return kind

	func _show_state(state):
		states.append(state)

	func _press(_at):
		calls.append("press")

	func _drag(_at):
		calls.append("drag")

	func _release(_at):
		calls.append("release")

	func _cancel_press():
		calls.append("cancel")

	func _wants_pinch():
		return pinches

	func _pinch(_center, factor, _pan):
		calls.append(snappedf(factor, 0.1))

	func _step(direction):
		calls.append(direction)
		return true


func probe():
	var board = Probe.new()
	board.size = Vector2(300, 300)
	board.focus_mode = Control.FOCUS_ALL
	adopt(board).history = playing(generate("market"))
	board.grab_focus()
	return board


func test_the_mouse_and_a_finger_each_act_once():
	var board = probe()
	Inject.mouse_drag(board, [Vector2(50, 50), Vector2(90, 50)])
	Inject.touch(board, Vector2(50, 50), true)
	Inject.touch_move(board, Vector2(90, 50))
	Inject.touch(board, Vector2(90, 50), false)
	check_equal(board.calls, ["press", "drag", "release", "press", "drag", "release"])


func test_a_pinch_never_releases():
	var board = probe()
	board.pinches = true
	Inject.touch(board, Vector2(50, 50), true)
	Inject.touch(board, Vector2(100, 50), true, 1)
	Inject.touch_move(board, Vector2(150, 50), 1)
	Inject.touch(board, Vector2(150, 50), false, 1)
	Inject.touch(board, Vector2(50, 50), false)
	check_equal(board.calls, ["press", "cancel", 2.0])


func test_a_tilted_stick_steps_once():
	var board = probe()
	for tilt in [0.7, 0.9, 1.0, 0.0, -1.0, 0.0]:
		Inject.joy_axis(JOY_AXIS_LEFT_X, tilt)
	check_equal(board.calls, [Vector2i.RIGHT, Vector2i.LEFT])


func test_every_change_is_drawn():
	var board = probe()
	var history = board.history
	check_equal(board.states[-1], history.get_state())
	history.set_bookmark("start")
	for change in [
		history.execute.bind(solution_for(history)[0]),
		history.undo,
		history.redo,
		history.restart,
		history.undo,
		history.go_to_bookmark.bind("start"),
		history.start.bind(generate("market", "hard")),
	]:
		board.states.clear()
		change.call()
		check_equal(board.states, [history.get_state()])


func test_the_wrong_kind_is_explained():
	var board = probe()
	board.kind = "chess"
	board.history.execute(solution_for(board.history)[0])
	Inject.click(board)
	board.play_solution()
	check_contains(board.get_error_message(), "shows chess puzzles, but its history holds a market")
	check_contains(board._get_configuration_warnings()[0], "chess")
	check_equal(board.states[-1], {})
	check_equal(board.calls, [])
	check(not board.is_playing_solution())


func test_a_given_solver_is_used():
	var board = probe()
	board.solver = adopt(Solver.new())
	var heard = record(board.solver, ["hint_ready"])
	board.request_hint()
	await until(board.get_hint)
	check_equal(heard, ["hint_ready"])


func test_a_sound_follows_its_notes_and_saves_no_samples():
	var sound = PuzzleSound.new()
	sound.notes = [60, 64]
	sound.spacing = 0.1
	sound.ring = 0.2
	sound.synthesize()
	check(absf(sound.get_length() - 0.3) < 0.001, "two notes last 0.3 s")
	check(sound.data.count(0) < sound.data.size() / 2, "it is not silent")
	check_equal(sound.duplicate().data.size(), 0)
