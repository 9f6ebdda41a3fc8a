extends "workspace_case.gd"


func open_pack():
	open_workspace()
	var levels: Array[PuzzleLevel] = []
	for preset in ["medium", "easy", "hard"]:
		levels.append(generate("market", preset))
		levels[-1].title = preset
	workspace.new_pack("market").intake.add(levels)
	await until(func(): return titles().size() == 3)


func titles():
	var pack = page().document.get_pack()
	return range(pack.get_level_count()).map(func(index): return pack.get_level(index).title)


func test_levels_are_moved_sorted_and_removed_with_undo():
	await open_pack()
	await press("Up")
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


func test_a_row_is_dropped_in_another_place():
	await open_pack()
	await frames(2)
	var list = part("List")
	var rows = list.get_root().get_children().map(list.get_item_area_rect)
	var below_second = Vector2(rows[1].get_center().x, rows[1].end.y - 2)
	var data = {"type": "puzzle_pack_row", "list": list, "row": 0}
	check(list._can_drop_data(below_second, data))
	list._drop_data(below_second, data)
	check_equal(titles(), ["easy", "medium", "hard"])


func test_an_edited_level_replaces_its_original_after_a_reordering():
	await open_pack()
	var pack_page = page()
	await press("Open")
	type_text(MARKET)
	pack_page.move_level(2, 0)
	var menu = part("ToPack").get_popup()
	part("ToPack").about_to_popup.emit()
	check_contains(menu.get_item_text(0), "Replace")
	menu.index_pressed.emit(0)
	await until(func(): return not part("Stop").visible)
	check_equal(titles(), ["hard", "medium", "easy"])
	check_equal(page().document.get_pack().get_level(0).goal, 2)


func test_levels_that_do_not_belong_are_left_out_with_the_cause():
	await open_pack()
	var files = [
		write("lost.puzzle", "kind: market\nqueue: pink\nanimal: blue"),
		write("other.puzzle", generate("pipes").to_text("json")),
		write("good.txt", MARKET),
	]
	part("List").files_dropped.emit(PackedStringArray(files))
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
