extends "workspace_case.gd"


func click_cell(cell, button = MOUSE_BUTTON_LEFT):
	await frames(2)
	var grid = part("DraftEditor/Grid")
	Inject.click(grid, grid.rect_of(cell).get_center(), button)


func test_every_kind_can_be_made_edited_and_undone():
	open_workspace()
	for kind in PuzzleSettings.get_kinds():
		workspace.new_puzzle(kind)
		var document = page().document
		check_contains(await verdict(), "Solvable. Shortest")
		check(part("DraftEditor/Grid").art.is_on_board() or part("Preview").frame.board.is_active())
		var marks = document.to_draft().get_marks()
		part("DraftEditor/Options").get_editor(document.to_draft().get_options()[0].name).value += 1
		check(document.is_unsaved() and document.to_draft().get_marks() != marks, kind)
		undo.undo()
		check(not document.is_unsaved() and document.to_draft().get_marks() == marks, kind)


func test_the_verdict_follows_the_pieces_that_are_placed():
	open_workspace()
	var document = open_text("market", MARKET)
	await press("GridMode")
	check_equal(await verdict(), "Solvable. Shortest: 2 moves Unique")
	check(part("Verdict/Difficulty").value >= 0)
	await click_cell(Vector2i(1, 2), MOUSE_BUTTON_RIGHT)
	check_equal(part("DraftEditor/Fields").get_values(), {"color": "blue"})
	await click_cell(Vector2i(1, 0))
	check_contains(document.to_text(), "queue: blue")
	check_equal(await verdict(), "Not solvable")
	undo.undo()
	check_contains(await verdict(), "Solvable")


func test_a_drag_is_one_undo_step():
	open_workspace()
	var document = open_text("flood", "111\n222")
	await press("GridMode")
	await frames(2)
	var grid = part("DraftEditor/Grid")
	var points = range(3).map(func(x): return grid.rect_of(Vector2i(x, 1)).get_center())
	part("DraftEditor/Fields").set_value("color", 3)
	Inject.mouse_drag(grid, points)
	check_contains(document.to_text(), "111\n333")
	check_equal(undo.get_history_count(), 1)


func test_a_faulty_draft_stays_on_its_boards_art():
	open_workspace()
	workspace.new_puzzle("sums")
	await frames(2)
	Inject.click(part("DraftEditor/Palette").get_child(0))
	await click_cell(Vector2i(0, 1))
	check_contains(part("Problem").text, "no player")
	check(part("DraftEditor/Grid").art.is_on_board())


func test_the_palette_has_a_picture_for_each_color():
	open_workspace()
	var document = open_text("flood", "111\n222")
	await press("GridMode")
	await frames(2)
	Inject.click(part("DraftEditor/Palette").get_child(7))
	await click_cell(Vector2i(2, 1))
	check_contains(document.to_text(), "111\n227")


func test_two_solutions_are_shown_where_they_differ():
	open_workspace()
	open_text("market", MARKET)
	type_text("queue: pink pink\nanimal: pink\nanimal: pink")
	page().set_mode(page().Mode.GRID)
	check_contains(await verdict(), "Not unique")
	check(Vector2i(0, 1) in part("DraftEditor/Grid").differences)
	type_text(MARKET)
	check_equal(part("DraftEditor/Grid").differences, [])


func test_faulty_text_is_kept_and_its_line_is_marked():
	open_workspace()
	var document = open_text("market", MARKET)
	type_text("queue: pink\nanimal: mauve")
	check_contains(part("Problem").text, "ine 2, column")
	check(part("Text").get_line_background_color(1).a > 0)
	workspace.saver.save(document)
	check_contains(complaint(), "not valid")
	check_contains(FileAccess.get_file_as_string(document.path), MARKET)
	for mode in page().Mode.values():
		page().set_mode(mode)
	check_equal(part("Text").text, "queue: pink\nanimal: mauve")


func test_steps_give_reasons_and_reach_the_win():
	open_workspace()
	open_text("market", MARKET)
	var history = part("Player").frame.history
	await press("Player/Step")
	for move in 2:
		await until(func(): return part("Player/Status").tone == Status.Tone.PLAIN)
		check_equal(history.get_move_count(), move)
		check_equal(part("Player/Status").text, PuzzleWords.of_hint(solver_for(history).hint()))
		await press("Player/Step")
	check(history.is_solved())
	await press("Player/Restart")
	part("Player/Pace").wait_time = 0.001
	await press("Player/Auto")
	await until(history.is_solved)


func test_a_puzzle_is_played_in_place_and_a_new_title_keeps_the_game():
	open_workspace()
	open_text("market", MARKET)
	await frames(3)
	var frame = part("Player").frame
	Inject.click(frame.board, frame.board.get_animal_rect(0).get_center())
	part("Title").text_changed.emit("Renamed")
	check_equal(frame.history.get_move_count(), 1)


func test_a_kind_with_no_board_is_played_as_text():
	ProjectSettings.set_setting("puzzlemill/boards/market", "res://no_such_board.tscn")
	open_workspace()
	open_text("market", MARKET)
	await frames(2)
	var frame = part("Player").frame
	check(frame.board == null)
	check_contains(frame.get_shown_text(), "pink")
	for move in 2:
		part("Player/Commands").item_activated.emit(0)
	check(frame.history.is_solved())
	ProjectSettings.set_setting("puzzlemill/boards/market", null)


func test_typing_the_old_text_again_leaves_nothing_to_save():
	open_workspace()
	var document = open_text("market", MARKET)
	var text = document.to_text()
	type_text(text + "x")
	type_text(text)
	check(not document.is_unsaved())


func test_undo_on_the_board_takes_back_a_move():
	open_workspace()
	open_text("sums", generate("sums").to_text())
	await press("PlayMode")
	await frames(2)
	var history = part("Player").frame.history
	history.execute(history.get_legal_commands()[0])
	Inject.send(InputMap.action_get_events("ui_undo").map(_pressed)[0])
	check(history.has_redo())


func _pressed(event):
	var copy = event.duplicate()
	copy.pressed = true
	return copy
