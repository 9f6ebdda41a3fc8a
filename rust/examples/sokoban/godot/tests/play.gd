extends SceneTree
## Plays Sokoban through the three classes, and through its board with keys and clicks.

const TIME_LIMIT = 120.0

var passed = 0
var failed = 0


func _initialize():
	create_timer(TIME_LIMIT).timeout.connect(quit.bind(1))
	root.size = Vector2i(540, 600)
	# A script error ends a function early, and it then gives null.
	check(play_the_classes(), "the classes were played to the end")
	check(await play_the_scene(), "the scene was played to the end")
	print("Sokoban: %d passed, %d failed" % [passed, failed])
	quit(1 if failed else 0)


func check(holds, what):
	if holds:
		passed += 1
	else:
		failed += 1
		printerr("FAILED: ", what)


func play_the_classes():
	var generator = PuzzleGenerator.new()
	var history = CommandHistory.new()
	var solver = Solver.new()
	generator.settings = PuzzleSettings.preset("sokoban", "medium")
	var level = generator.generate(42)
	history.start(level)
	var solution = solver.solve(level)
	for command in solution.commands:
		history.execute(command)
	check(solution.optimal and history.is_solved(), "the shortest solution wins")
	check(history.get_stars() == 3, "and earns three stars")
	check(history.undo() and not history.is_solved(), "undo takes the win back")
	var save = history.save_to_string()
	history.start(generator.generate(43))
	check(history.load_from_string(save), "a save loads")
	check(history.redo() and history.is_solved(), "with its redo")
	for node in [generator, history, solver]:
		node.free()
	return true


func play_the_scene():
	var main = load("res://main.tscn").instantiate()
	root.add_child(main)
	var history = main.get_node("CommandHistory")
	var board = main.get_node("%Board")
	board.sound_enabled = false
	board.get_style().solution_step_time = 0.0
	await process_frame
	await process_frame
	check(main.get_node("%Title").text == "First day", "the first level opens with its title")

	press(KEY_RIGHT)
	check(history.get_state().boxes == [Vector2i(4, 2)], "a key pushes the box")
	click(board.get_global_transform() * board.get_cell_rect(Vector2i(5, 2)).get_center())
	check(history.is_solved(), "a click pushes it home")
	click_button(main, "Restart")
	check(history.get_state().keeper == Vector2i(2, 2), "restart goes back")
	var middle = board.get_global_rect().get_center()
	click(middle, middle + Vector2(4, 60))
	check(history.get_state().keeper == Vector2i(2, 3), "a swipe steps")
	click_button(main, "Undo")

	for key in [KEY_DOWN, KEY_DOWN, KEY_RIGHT, KEY_UP]:
		press(key)
	check(history.get_move_count() == 3, "a wall refuses a step")
	click_button(main, "Hint")
	var hint = await board.hint_shown
	check(hint.status == &"lost" and hint.undo_steps == 1, "a hint leads out of a dead end")
	click_button(main, "Undo")
	click_button(main, "Hint")
	hint = await board.hint_shown
	check(board.get_node("%Room").arrow != Vector2i.ZERO, "a hint points the way")

	click_button(main, "Next")
	click_button(main, "Solve")
	await board.solution_stopped
	check(history.is_solved() and history.level.title == "Around the back", "the board solves")
	for level in 4:
		click_button(main, "Next")
	await main.get_node("PuzzleGenerator").generated
	check(main.get_node("%Title").text.begins_with("SOKOBAN-"), "generated levels follow")
	await process_frame
	main.free()
	return true


func press(keycode):
	for is_down in [true, false]:
		var event = InputEventKey.new()
		event.keycode = keycode
		event.pressed = is_down
		root.push_input(event)


func click(at, lifted_at = at):
	var motion = InputEventMouseMotion.new()
	motion.position = at
	root.push_input(motion, true)
	for is_down in [true, false]:
		var event = InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.position = at if is_down else lifted_at
		event.pressed = is_down
		root.push_input(event, true)


func click_button(main, title):
	click(main.get_node("%" + title).get_global_rect().get_center())
