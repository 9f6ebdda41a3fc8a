extends "workspace_case.gd"


func open_pack(recovery_path = ""):
	open_workspace(recovery_path)
	var levels: Array[PuzzleLevel] = []
	for preset in ["medium", "easy", "hard"]:
		levels.append(generate("market", preset))
		levels[-1].title = preset
	workspace.new_pack("market").intake.add(levels)
	await until(func(): return titles().size() == 3)


func titles():
	var pack = page().document.get_pack()
	return range(pack.get_level_count()).map(func(index): return pack.get_level(index).title)


func ids():
	return part("Grid").levels.map(func(level): return level.id)


func click_level(item, modifier = "", button = MOUSE_BUTTON_LEFT):
	await frames(2)
	var grid = part("Grid")
	grid.force_update_list_size()
	for is_pressed in [true, false]:
		var event = InputEventMouseButton.new()
		event.button_index = button
		event.pressed = is_pressed
		if modifier:
			event.set(modifier, true)
		Inject.send(Inject._placed(event, grid, grid.get_item_box(item).get_center()))


func choose(words):
	var menu = part("Menu")
	for index in menu.item_count:
		if menu.get_item_text(index) == words:
			check(menu.visible and not menu.is_item_disabled(index), words + " is on offer")
			menu.hide()
			menu.id_pressed.emit(menu.get_item_id(index))
			return


func type_in(field, text):
	part(field).text = text
	if part(field) is LineEdit:
		part(field).text_changed.emit(text)
	else:
		part(field).text_changed.emit()


func save_pack():
	workspace.saver.save_as(page().document)
	await pick(workspace.saver.picker, path_of("pack.puzzlepack"))


func saved_level(index):
	return PuzzlePack.from_file(path_of("pack.puzzlepack")).get_level(index)


func test_levels_are_moved_sorted_and_removed_with_undo():
	await open_pack()
	await click_level(2)
	await press("Earlier")
	check_equal(titles(), ["medium", "hard", "easy"])
	await press("Remove")
	check_equal(titles(), ["medium", "easy"])
	undo.undo()
	await press("Sort")
	check_equal(Array(part("Histogram").counts).reduce(func(sum, n): return sum + n), 3)
	var curve = part("Curve").difficulties
	check(curve[0] < curve[1] and curve[1] < curve[2], "the curve rises")
	Inject.click(part("Curve"), part("Curve").get_point(0))
	check_equal(part("Picture").frame.history.level.title, titles()[0])


func test_several_levels_are_dragged_together():
	await open_pack()
	await click_level(1)
	await click_level(0)
	await click_level(2, "command_or_control_autoremap")
	var grid = part("Grid")
	var gap = grid.get_item_box(1).get_center() - Vector2(20, 0)
	var data = {"type": "puzzle_pack_levels", "grid": grid}
	check(grid._can_drop_data(gap, data))
	grid._drop_data(gap, data)
	check_equal([titles(), Array(grid.get_selection())], [["medium", "hard", "easy"], [0, 1]])
	await press("Later")
	check_equal(titles(), ["easy", "medium", "hard"])
	grid.grab_focus()
	Inject.key(KEY_DELETE)
	check_equal(titles(), ["easy"])
	for keycode in [KEY_D, KEY_A, KEY_D]:
		press_command(keycode)
	check_equal(titles(), ["easy", "easy", "easy", "easy"])


func test_the_menu_duplicates_moves_and_copies_levels():
	await open_pack()
	await click_level(0)
	await click_level(1, "shift_pressed")
	await click_level(1, "", MOUSE_BUTTON_RIGHT)
	choose("Duplicate")
	check_equal(titles(), ["medium", "easy", "medium", "easy", "hard"])
	check(ids()[0] != ids()[2] and ids()[1] != ids()[3], "a copy has an id of its own")
	await click_level(4, "", MOUSE_BUTTON_RIGHT)
	choose("Move to Start")
	var id = ids()[0]
	await click_level(0, "", MOUSE_BUTTON_RIGHT)
	choose("Copy to a New Pack")
	await frames(2)
	check_equal([titles(), ids(), page().document.is_unsaved()], [["hard"], [id], true])


func test_levels_and_puzzles_are_pasted():
	await open_pack()
	var copied = page().document.extract([2]).to_text()
	await click_level(0)
	page().paste(copied)
	check_equal(titles(), ["medium", "hard", "easy", "hard"])
	page().paste(MARKET)
	await until(func(): return titles().size() == 5)
	page().paste("")
	check_equal([part("Status").tone, titles().size()], [Status.Tone.ERROR, 5])
	workspace.new_pack("flood").paste("\n" + copied)
	check_contains(part("Status").text, "cannot hold market levels")


func test_titles_tags_notes_and_ids_are_typed_filtered_and_saved():
	await open_pack()
	await click_level(1)
	type_in("Notes", "Too long?")
	type_in("Tags", "red, first")
	type_in("Id", "second")
	await click_level(2, "shift_pressed")
	check_equal([part("Tags").text, part("Notes").editable], ["", false])
	type_in("Tags", "late")
	await click_level(0)
	type_in("Id", "second")
	page().settle()
	check_contains(part("Status").text, 'Level 2 has the id "second"')
	type_in("Filter", "LATE long")
	check_equal([part("Grid").item_count, part("Grid").get_item_text(0)], [1, "2. easy"])
	await save_pack()
	var text = FileAccess.get_file_as_string(path_of("pack.puzzlepack"))
	check_contains(text, "level second\ntitle: easy\ntags: red, first, late\nnotes: Too long?\n")
	await click_level(0)
	type_in("LevelTitle", "Typed just now")
	press_command(KEY_S)
	check_equal([saved_level(1).title, Array(saved_level(2).tags)], ["Typed just now", ["late"]])


func test_an_edited_level_replaces_its_original_again_and_again():
	await open_pack()
	var pack_page = page()
	var id = ids()[2]
	await click_level(2)
	await press("Open")
	var level_page = page()
	pack_page.document.move([2], 0)
	pack_page.document.label(0, "notes", "Written meanwhile")
	for goal in [2, 1]:
		workspace.tabs.select(level_page)
		type_text(MARKET if goal == 2 else "queue: red\nanimal: red")
		var menu = part("ToPack").get_popup()
		part("ToPack").about_to_popup.emit()
		check_contains(menu.get_item_text(0), "Replace the Original")
		menu.index_pressed.emit(0)
		await until(func(): return not pack_page.intake.is_busy())
		check_equal(titles(), ["hard", "medium", "easy"])
		var level = page().document.get_pack().get_level(0)
		check_equal([level.goal, level.id, level.notes], [goal, id, "Written meanwhile"])


func test_saving_a_packs_level_saves_the_pack():
	await open_pack()
	await save_pack()
	var pack_page = page()
	var id = ids()[1]
	await click_level(1)
	await press("Open")
	type_text(MARKET)
	press_command(KEY_S)
	await until(func(): return not page().document.is_unsaved())
	check_equal([saved_level(1).goal, saved_level(1).id], [2, id])
	check(not workspace.saver.picker.dialog.visible and not pack_page.document.is_unsaved())

	type_text("queue: pink\nanimal: blue")
	press_command(KEY_S)
	await until(func(): return "not solvable" in complaint())
	check(page().document.is_unsaved() and saved_level(1).goal == 2)


func test_a_level_finds_its_closed_pack_after_a_restart():
	await open_pack(path_of("recovery.json"))
	await click_level(1)
	await press("Open")
	type_text(MARKET)
	workspace.tabs.current_tab = 1
	await save_pack()
	close_page()
	workspace.back_up()
	workspace.free()
	open_workspace(path_of("recovery.json"))
	workspace.tabs.current_tab = 1
	press_command(KEY_S)
	await until(func(): return saved_level(1).goal == 2)
	check_equal(page().get_label(), "easy")


func test_a_pack_keeps_its_version_until_that_is_changed():
	open_workspace()
	var text = FileAccess.get_file_as_string("res://tests/classes/fixtures/mini.puzzlepack")
	workspace.open_file(write("pack.puzzlepack", text))
	await press("Remove")
	check_equal([part("Version").text, page().document.to_file_text()[-2]], ["JSON Lines", "}"])
	part("Version").item_selected.emit(0)
	check(page().document.to_file_text().ends_with("end pack\n"))


func test_levels_that_do_not_belong_are_left_out_with_the_cause():
	await open_pack()
	var files = [
		write("lost.puzzle", "kind: market\nqueue: pink\nanimal: blue"),
		write("other.puzzle", generate("pipes").to_text("json")),
		write("good.txt", MARKET),
	]
	part("Grid").files_dropped.emit(PackedStringArray(files))
	await until(func(): return not part("Stop").visible)
	check_equal(titles().size(), 4)
	check_contains(part("Status").text, "2 left out")


func test_a_pack_is_saved_and_opened_in_both_forms():
	await open_pack()
	part("Title").text_changed.emit('A "quoted" \\ title')
	for file_name in ["pack.puzzlepack", "pack.tres"]:
		workspace.saver.save_as(page().document)
		await pick(workspace.saver.picker, path_of(file_name))
		close_page()
		workspace.open_file(path_of(file_name))
		check_equal(titles(), ["medium", "easy", "hard"])
		await frames(2)
		check_equal(part("Title").text, 'A "quoted" \\ title')
		check_equal(load(path_of(file_name)).get_level_count(), 3)
