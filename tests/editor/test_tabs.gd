extends "workspace_case.gd"
## Tabs, their undo, and what a level keeps through an edit.

const SUMMARY = preload("res://addons/puzzlemill/editor/inspector/summary.tscn")


func strip():
	return workspace.get_node("%Strip")


func click_tab(bar, tab):
	await frames(2)
	Inject.click(bar, bar.get_tab_rect(tab).get_center())
	await frames(2)


func test_each_tab_undoes_only_its_own_edits():
	open_workspace()
	var pack = workspace.new_pack("pipes").document
	part("Title").text_changed.emit("Garden")
	var level = open_text("market", MARKET)
	type_text("queue: red")
	await click_tab(strip().others, 0)
	for times in 2:
		press_command(KEY_Z)
	check_equal([page().document, pack.get_title(), level.to_text()], [pack, "", "queue: red"])
	press_command(KEY_Z, true)
	check_equal(pack.get_title(), "Garden")
	await click_tab(strip().others, 1)
	Inject.click(workspace.get_node("%Undo"))
	check_equal([level.is_unsaved(), pack.get_title()], [false, "Garden"])


func test_an_undo_never_takes_back_a_change_on_disk():
	open_workspace()
	var document = open_text("market", MARKET)
	type_text("queue: red\nanimal: red")
	workspace.saver.save(document)
	write("test.puzzle", "kind: market\nqueue: blue\nanimal: blue")
	workspace.reload_stale_files()
	check(not undo.undo() and "blue" in document.to_text())


func test_a_long_name_leaves_room_for_the_unsaved_mark():
	open_workspace()
	open_text("market", MARKET, "W".repeat(60) + "_2.puzzle")
	type_text("queue: red")
	await frames(2)
	var bar = strip().others
	var title = bar.get_tab_title(0)
	var font_size = bar.get_theme_font_size("font_size")
	var needed = bar.get_theme_font("font").get_string_size(title, 0, -1, font_size).x
	check(title.ends_with("_2.puzzle(*)") and bar.get_tab_rect(0).size.x > needed, title)


func test_the_generate_tab_stays_in_sight():
	open_workspace()
	for number in 16:
		workspace.new_pack("flood")
	await frames(2)
	check(strip().others.get_tab_offset() > 0, "the other tabs have scrolled")
	check(workspace.get_global_rect().encloses(strip().pinned.get_global_rect()))
	for times in 2:
		await click_tab(strip().pinned, 0)
		check_equal([page(), strip().pinned.current_tab], [workspace.generate_page, 0])
	check_equal(strip().others.current_tab, -1)


func test_the_inspectors_summary_follows_an_edited_goal():
	var summary = SUMMARY.instantiate()
	summary.resource = generate("market")
	adopt(summary).resource.goal = 77
	await until(func(): return "77 moves" in summary.get_node("%Status").text)


func test_an_edited_level_keeps_its_id_notes_and_unknown_keys():
	open_workspace()
	var shipped = generate("market")
	var json = shipped.to_text("json").replace('"goal"', '"by":"Ana","tags":["a"],"goal"')
	var level = PuzzleLevel.from_text("market", json)
	level.notes = 'A "note"\nkind = 1'
	level.set("later", {"a": [Vector2i.ONE], "b": "c\nd = 1"})
	write("level.puzzle", level.to_text("json"))
	ResourceSaver.save(level, path_of("level.tres"))
	var saved
	for file_name in ["level.puzzle", "level.tres"]:
		workspace.open_file(path_of(file_name))
		type_text(MARKET)
		workspace.saver.save(page().document)
		saved = ResourceLoader.load(path_of(file_name), "", ResourceLoader.CACHE_MODE_IGNORE)
		check_equal([saved.id, saved.notes, saved.share_code], [shipped.id, level.notes, ""])
		check(saved.has_tag("a") and '"by":"Ana"' in saved.to_text("json"), file_name)
	check_equal(saved.get("later"), level.get("later"))


func test_a_new_puzzle_keeps_the_id_that_it_is_first_saved_with():
	open_workspace()
	workspace.new_puzzle("market")
	workspace.saver.save_as(page().document)
	await pick(workspace.saver.picker, path_of("new.puzzle"))
	var id = PuzzleLevel.from_file(path_of("new.puzzle")).id
	type_text(MARKET)
	workspace.saver.save(page().document)
	check_equal(PuzzleLevel.from_file(path_of("new.puzzle")).id, id)


func test_a_rulebooks_map_keeps_its_id_through_a_save_with_errors():
	open_workspace()
	var text = FileAccess.get_file_as_string("res://addons/puzzlemill/rulebooks/boxes.rulebook")
	var path = write("boxes.rulebook", text)
	var id = PuzzlePack.from_file(path).get_level(0).id
	workspace.open_file(path)
	for row in ["#P.B.?#", "#P..B.#"]:
		page().document.edit_text("Type", text.replace("#P.B..#", row))
		workspace.saver.save(page().document)
	check_equal(PuzzlePack.from_file(path).get_level(0).id, id)
	check_equal(FileAccess.get_file_as_string(path).count("( id: "), 1)
