extends "workspace_case.gd"

const EDITED = "queue: red\nanimal: red"


func importer(node_name = ""):
	return workspace.get_node("%Importer" + ("/%" + node_name if node_name else ""))


func confirm(dialog):
	check(dialog.visible and not dialog.get_ok_button().disabled, "the dialog can be confirmed")
	dialog.get_ok_button().pressed.emit()
	await frames(2)


func test_a_level_is_saved_with_its_goal_and_opened_in_both_forms():
	open_workspace()
	var source = generate("flood", "medium").source
	workspace.new_puzzle("flood")
	type_text(source)
	part("Title").text_changed.emit('../"up"\\')
	await verdict()
	var goal = adopt(Solver.new()).solve(page().document.to_level()).moves
	for file_name in ["level.puzzle", "level.tres"]:
		workspace.saver.save_as(page().document)
		check("up" not in workspace.saver.picker.dialog.current_path, "a title is no path")
		await pick(workspace.saver.picker, path_of(file_name))
		close_page()
		workspace.open_file(path_of(file_name))
		for level in [page().document.to_level(), load(path_of(file_name))]:
			check_equal([level.source, level.title, level.goal], [source, '../"up"\\', goal])


func test_saving_updates_the_level_that_a_scene_holds():
	open_workspace()
	var held = load(write("held.puzzle", "kind: market\n" + MARKET))
	workspace.open_resource(held)
	type_text(EDITED)
	check_equal(workspace.save_all(), [])
	check_contains(held.to_text(), EDITED)
	held.title = "From the inspector"
	workspace.follow_resources()
	check_equal(page().document.get_title(), "From the inspector")


func test_the_open_dialog_draws_no_thumbnails_since_those_run_scripts():
	open_workspace()
	workspace.get_node("%Open").pressed.emit()
	var picker = workspace.get_node("%OpenPicker")
	check_equal(picker.dialog.display_mode, FileDialog.DISPLAY_LIST)
	check(not picker.dialog.layout_toggle_enabled)
	await pick(picker, write("far.puzzle", "kind: market\n" + MARKET))
	check_equal(page().document.path, path_of("far.puzzle"))


func test_a_built_in_level_is_changed_only_while_it_can_be_saved():
	open_workspace()
	var held = PuzzleLevel.from_text("market", MARKET)
	workspace.open_resource(held)
	type_text(EDITED)
	check_equal(workspace.save_all().size(), 1)
	workspace.saver.change_host = func(_host, change):
		change.call()
		return true
	check_equal(workspace.save_all(), [])
	check_contains(held.to_text(), EDITED)


func test_closing_asks_about_unsaved_edits():
	open_workspace()
	var document = open_text("market", MARKET)
	var question = workspace.saver.get_node("%Unsaved")
	type_text(EDITED)
	close_page()
	question.hide()
	check_equal(page().document, document)
	close_page()
	await confirm(question)
	check_equal(workspace.tabs.get_tab_count(), 1)
	check_contains(PuzzleLevel.from_file(document.path).to_text(), EDITED)


func test_a_failed_save_keeps_the_tab_and_says_why():
	open_workspace()
	workspace.new_puzzle("market")
	type_text(EDITED)
	workspace.saver.save(page().document, true)
	await pick(workspace.saver.picker, path_of("missing/level.puzzle"))
	check_contains(complaint(), "could not be written")
	check(page().document.is_unsaved())


func test_a_file_that_changed_on_disk_is_reloaded_or_asked_about():
	open_workspace()
	var document = open_text("market", MARKET)
	write("test.puzzle", "kind: market\nqueue: green\nanimal: green")
	workspace.reload_stale_files()
	check_contains(document.to_text(), "green")
	type_text(EDITED)
	write("test.puzzle", "kind: market\n" + MARKET)
	workspace.reload_stale_files()
	check_equal(workspace.save_all(), [document])
	workspace.saver.save(document)
	await confirm(workspace.saver.get_node("%Overwrite"))
	check_contains(PuzzleLevel.from_file(document.path).to_text(), EDITED)


func test_unsaved_edits_outlive_the_workspace():
	open_workspace(path_of("recovery.json"))
	page().choose_kind("pipes")
	part("Form").get_editor("width").value = 9
	workspace.new_pack("sums")
	part("Title").text_changed.emit("Unfinished")
	workspace.new_puzzle("market")
	type_text("queue: half a wor")
	workspace.free()
	open_workspace(path_of("recovery.json"))
	check_equal(page().settings.get_value("width"), 9)
	var unsaved = workspace.get_unsaved()
	check_equal([unsaved[0].get_title(), unsaved[1].to_text()], ["Unfinished", "queue: half a wor"])


func test_a_resource_with_a_script_is_refused_and_the_script_never_runs():
	open_workspace()
	var header = '[gd_resource type="PuzzleLevel" format=3]\n\n'
	var script = 'extends Resource\\nfunc _init(): Engine.set_meta(\\"ran\\", true)'
	var fields = 'kind = "market"\nsource = "%s"\n' % MARKET
	var embedded = '[sub_resource type="GDScript" id="a"]\nscript/source = "%s"\n\n' % script
	var body = '[resource]\nscript = SubResource("a")\n' + fields
	workspace.open_file(write("embedded.tres", header + embedded + body))
	check_contains(complaint(), "holds a script")
	var inline = '[resource]\nscript = Object(GDScript,"script/source":"%s")\n' % script
	workspace.open_file(write("inline.tres", header + inline + fields))
	check_equal(page().document.to_level().get_script(), null)
	check(not Engine.has_meta("ran"))


func test_a_spreadsheet_opens_as_a_copy_and_its_kind_is_found():
	open_workspace()
	var level = generate("hands", "mini")
	var text = "\ufeff" + level.to_text().replace("\n", "\r\n")
	workspace.open_file(write("sheet.txt", text.to_utf16_buffer()))
	await confirm(importer())
	check_equal(page().document.to_level().source, level.source)
	check_equal(page().document.path, "")


func test_pasted_game_ids_make_a_sheet_and_then_a_pack():
	open_workspace()
	var ids = range(1, 4).map(func(n): return generate("pipes", "easy", n).to_text("tatham"))
	workspace.paste("\n".join(ids))
	check_equal(importer("Status").text, "3 pipes puzzles.")
	await confirm(importer())
	await press("MakePack")
	await until(func(): return page().document.get_pack().get_level_count() == 3)


func test_a_pasted_share_code_is_generated():
	open_workspace()
	var level = generate("flood")
	workspace.paste(level.share_code.to_lower())
	await until(func(): return not importer().get_ok_button().disabled)
	await confirm(importer())
	check_equal(page().document.to_level().source, level.source)


func test_bad_files_give_line_column_and_cause():
	open_workspace()
	workspace.open_file(write("bad.puzzle", "kind: market\nqueue: pink\nanimal: mauve"))
	for words in ["bad.puzzle", "line 3, column", "mauve"]:
		check_contains(complaint(), words)
	workspace.open_file(write("bad.csv", "queue: pink\nanimal: mauve"))
	check_contains(importer("Status").text, "ine 2, column")
	check(importer().get_ok_button().disabled)
	check_equal(workspace.tabs.get_tab_count(), 1)


func test_recovered_edits_are_not_saved_unasked():
	open_workspace(path_of("recovery.json"))
	var path = open_text("market", MARKET).path
	type_text(EDITED)
	workspace.free()
	open_workspace(path_of("recovery.json"))
	check_equal(workspace.save_all().size(), 1)
	check_contains(FileAccess.get_file_as_string(path), MARKET)


func test_the_inspectors_changes_to_a_puzzle_file_are_saved_even_if_faulty():
	var saver = preload("res://addons/puzzlemill/editor/documents/format_saver.gd").new()
	saver.register()
	var level = PuzzleLevel.from_text("market", MARKET)
	level.title = "Renamed"
	check_equal(ResourceSaver.save(level, path_of("a.puzzle")), OK)
	check_equal(PuzzleLevel.from_file(path_of("a.puzzle")).title, "Renamed")
	level.source = "queue: mauve"
	check_equal(ResourceSaver.save(level, path_of("a.puzzle")), OK)
	check_equal(FileAccess.get_file_as_string(path_of("a.puzzle")), "kind: market\nqueue: mauve")
	saver.unregister()
