extends "parts_case.gd"

## Animal 0 must come first. Animal 1 first is stuck at once.
const SMALL = "queue: pink\nanimal: pink -> blue\nanimal: pink\nanimal: blue -> pink"
## Animal 1 first is lost, though one more move is legal.
const TRAP = "queue: pink red\nanimal: pink -> pink\nanimal: pink\nanimal: red"


func market(text = SMALL):
	return board_for(PuzzleLevel.from_text("market", text))


func middle(board, animal):
	return board.get_animal_rect(animal).get_center()


func shown():
	return part("Crowd").animals.map(func(animal): return animal.self_modulate.a > 0)


func test_clicks_win_without_waiting_for_tweens():
	var board = board_for(generate("market", "hard"))
	for command in solution_for(board.history):
		Inject.click(board, middle(board, command.animal))
		await frames()
	check(board.history.is_solved())


func test_touches_win_and_act_once():
	var board = market("queue: red red red\nanimal: red red red")
	for count in 3:
		Inject.tap(board, middle(board, 0))
		check_equal(board.history.get_move_count(), count + 1)
	check(board.history.is_solved())


func test_keys_win():
	var board = market()
	for key in [KEY_RIGHT, KEY_ENTER, KEY_RIGHT, KEY_SPACE, KEY_ENTER]:
		Inject.key(key)
	check(board.history.is_solved())


func test_a_gamepad_wins():
	var board = market()
	for button in [JOY_BUTTON_A, JOY_BUTTON_A, JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_A, JOY_BUTTON_A]:
		Inject.joy_button(button)
	check(board.history.is_solved())


func test_a_wrong_tap_changes_nothing():
	var board = market()
	var heard = record(board.history, ["changed", "refused"])
	Inject.click(board, middle(board, 2))
	Inject.click(board, board.get_plate_rect().get_center())
	check_equal(heard, ["refused"])
	check_equal(part("Flights").get_child_count(), 0)


func test_a_reward_lands_in_the_queue_and_then_the_board_is_idle():
	var board = market()
	Engine.time_scale = 10.0
	Inject.click(board, middle(board, 0))
	check_equal(part("Tray").awaited, 1)
	await until(func(): return get_tree().get_processed_tweens().is_empty())
	check_equal(part("Tray").awaited, 0)
	check_equal(shown(), [false, true, true])
	await frames()
	var draws = board.find_children("*", "CanvasItem", true, false).map(record.bind(["draw"]))
	await frames(3)
	check(draws.all(func(heard): return heard.is_empty()), "nothing is drawn")


func test_undo_redraws_in_the_middle_of_a_tween():
	var board = market()
	Inject.click(board, middle(board, 0))
	check_equal(part("Tray").queue, ["blue"])
	board.history.undo()
	await frames(2)
	check_equal(part("Tray").queue, ["pink"])
	check_equal(part("Tray").awaited, 0)
	check_equal(shown(), [true, true, true])
	check(get_tree().get_processed_tweens().is_empty(), "no tween is left")


func test_reduced_motion_starts_no_tween():
	var board = market()
	board.reduced_motion = true
	for animal in [2, 0, 2, 1]:
		Inject.click(board, middle(board, animal))
	check(board.history.is_solved())
	check(get_tree().get_processed_tweens().is_empty())


func test_the_tutorial_leads_to_a_win_in_three_steps_a_move():
	var board = board_for(generate("market", "medium"))
	var steps = []
	board.style.hint_step_time = 0.0
	board.hint_step_shown.connect(func(step, animal): steps.append([step, animal]))
	board.tutorial = true
	while not board.history.is_solved() and await until(func(): return steps.size() >= 3):
		var animal = steps[0][1]
		check_equal(steps, [[1, animal], [2, animal], [3, animal]])
		var finger = part("Guide").finger_rect().get_center()
		check(absf(finger.x - middle(board, animal).x) < 1, "the finger is in line")
		check(finger.y < board.get_animal_rect(animal).position.y, "the finger is above")
		check(part("Crowd").animals[animal].is_lit, "the animal is lit")
		steps.clear()
		Inject.click(board, middle(board, animal))
	check(board.history.is_solved())


func test_a_stuck_board_offers_undo_on_the_plate():
	var board = market()
	Inject.click(board, middle(board, 1))
	check(board.is_asking_for_undo())
	check_equal(part("Tray").plate_sign, board.style.undo_sign)
	Inject.tap(board, board.get_plate_rect().get_center())
	check_equal(board.history.get_move_count(), 0)
	check_equal(part("Tray").plate_sign, null)


func test_a_hint_shows_that_a_position_is_lost():
	var board = market(TRAP)
	Inject.click(board, middle(board, 1))
	check(not board.is_asking_for_undo())
	Inject.click(board, middle(board, 2))
	board.request_hint()
	await until(board.get_hint)
	Inject.click(board, board.get_plate_rect().get_center())
	check_equal(board.history.get_move_count(), 0)


func test_the_solution_backs_out_of_a_lost_position():
	var board = market(TRAP)
	for animal in [1, 2]:
		Inject.click(board, middle(board, animal))
	var heard = record(board.history, ["undone", "solved"])
	board.play_solution()
	await until(board.history.is_solved)
	check_equal(heard, ["undone", "undone", "solved"])


func test_the_solution_gives_up_on_an_unsolvable_level():
	var board = market("queue: red\nanimal: blue")
	board.play_solution()
	await until(board.get_hint)
	check_equal(board.get_hint().status, &"unsolvable")
	check(not board.is_playing_solution())


func test_the_player_interrupts_the_solution():
	var board = market()
	board.style.solution_step_time = 60.0
	for interrupt in [
		Inject.click.bind(board, Vector2(5, 5)), Inject.key.bind(KEY_Q), board.history.undo
	]:
		board.history.restart()
		board.play_solution()
		await until(func(): return board.history.get_move_count() == 1)
		check(board.is_playing_solution())
		interrupt.call()
		check(not board.is_playing_solution(), "stopped by %s" % interrupt)


func test_animals_fit_and_never_overlap():
	for size in [Vector2(344, 400), Vector2(1000, 480)]:
		for count in [1, 2, 7, 32]:
			var text = "queue: red" + "\nanimal: red".repeat(count)
			var board = board_for(PuzzleLevel.from_text("market", text), size)
			var taken = [board.get_plate_rect()]
			for animal in count:
				var rect = board.get_animal_rect(animal).grow(-0.1)
				check(Rect2(Vector2.ZERO, size).encloses(rect), "%d fit" % count)
				check(not taken.any(rect.intersects), "%d are apart" % count)
				taken.append(rect)


func test_a_style_is_swapped_and_one_of_another_kind_is_passed_over():
	var board = market()
	board.style = PuzzleBoardStyle.new()
	check_equal(board.get_style(), PuzzleMarketBoard.DEFAULT_STYLE)
	var bare = PuzzleMarketStyle.new()
	board.style = bare
	Inject.click(board, middle(board, 0))
	await frames(2)
	check_equal(part("Tray").style, bare)
