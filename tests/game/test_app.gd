extends "../support/game_case.gd"
## Launching, resuming, going back and fitting the screen.

const Files = preload("../support/files.gd")

const BOOT = "res://godot_project/boot/boot.tscn"


func android_back():
	get_tree().root.propagate_notification(NOTIFICATION_WM_GO_BACK_REQUEST)


func saved_text():
	return "".join(
		Files.find(folder, "*.json").map(func(path): return FileAccess.get_file_as_string(path))
	)


func test_a_killed_game_resumes_with_its_history_and_its_way_back():
	await launch_at_home()
	for screen_name in ["hub", "campaign"]:
		app.open(screen_name, "sums")
	app.play_campaign("sums", 1)
	await arrive("play")
	for command in solution().slice(0, 3):
		app.history.execute(command)
	app.history.undo()
	var position = app.history.get_text()
	for saved in [app.history.save_to_string().strip_edges(), '"play"]']:
		await until(func(): return saved in saved_text(), "saving with no flush")
	await relaunch_as_if_killed()
	await arrive("play")
	check_equal(app.history.get_text(), position)
	check_equal(app.progress.get_current().index, 1)
	check(app.history.has_undo() and app.history.has_redo(), "the history is whole")
	app.go_back()
	check_equal(app.get_screen_name(), "campaign")
	await launch()
	check_equal([app.get_screen_name(), screen().puzzle.kind], [&"campaign", "sums"])


func test_an_untouched_game_resumes_and_so_does_a_win():
	await launch_in_level("market")
	await launch()
	await arrive("play")
	app.progress.note_solution_shown()
	await win()
	await launch()
	await arrive("play")
	check(part("Win").visible and focused() == inside("Win", "Next"), "the win is on show")
	check_equal(inside("Win", "Stars").count, 1.0)


func test_a_damaged_save_is_announced():
	await launch_in_level("market")
	app.free()
	app = null
	for path in Files.find(folder, "*"):
		FileAccess.open(path, FileAccess.WRITE).store_string("{")
	await launch()
	await until(func(): return sheet_text() != "")
	await press(JOY_BUTTON_A)
	check(not sheet().visible and focused() != null, "play goes on")


func test_back_closes_one_thing_even_when_it_arrives_twice():
	await launch_in_level("market")
	await tap(part("Menu"))
	for wanted in [["play", false], ["hub", false], ["home", false], ["home", true]]:
		android_back()
		android_back()
		check_equal([str(app.get_screen_name()), sheet().visible], wanted)
		var echo_ends = Time.get_ticks_msec() + app.BACK_ECHO_MSEC
		await until(func(): return Time.get_ticks_msec() > echo_ends)
		await frames()


func test_the_boot_scene_needs_no_extension_and_says_when_that_is_missing():
	check_equal(ProjectSettings.get_setting("application/run/main_scene"), BOOT)
	for entry in ResourceLoader.get_dependencies(BOOT):
		check(not "addons/" in entry, entry + " is not the add-on's")
	var boot = load(BOOT).instantiate()
	check(ClassDB.class_exists(boot.required_class), "it looks for a real class")
	boot.required_class = &"PuzzleNothing"
	adopt(boot)
	check(boot.get_node("%Failure").visible, "the message shows")


func test_the_safe_area_is_converted_from_screen_pixels():
	await launch_at_home()
	app.get_node("%SafeArea").keep_inside(Rect2(0, 90, 1080, 1770), Rect2(0, 0, 1080, 1920))
	await settle()
	check_equal(screen().get_global_rect(), Rect2(0, 30, 360, 590))


func test_every_screen_fits_a_small_phone_in_the_largest_spanish():
	await launch_in_level("hands")
	screen().services.preferences.set_value("es", "language")
	screen().services.preferences.set_value("largest", "text_size")
	for screen_name in app.get_node("%Screens").SCENES:
		if screen_name == "play":
			app.play_campaign("hands", 0)
		else:
			app.open(screen_name, "hands")
		await arrive(screen_name)
		if screen_name == "free_play":
			part("Customize").button_pressed = true
			await settle()
		check_equal(
			[screen_name, screen().get_global_rect()], [screen_name, Rect2(Vector2.ZERO, PHONE)]
		)


func test_the_largest_text_reaches_the_tools_and_no_label_is_cut_off():
	await launch_in_level("hands")
	var usual = part("Undo").get_theme_font_size("font_size")
	screen().services.preferences.set_value("largest", "text_size")
	for language in ["en", "es"]:
		screen().services.preferences.set_value(language, "language")
		screen().refresh()
		await settle()
		for tool in part("Tools").get_children():
			var height = tool.get_theme_font_size("font_size")
			var label = tool.get_theme_font("font").get_string_size(tr(tool.text), 0, -1, height)
			check(height >= usual * 1.25 and label.x <= tool.size.x, tr(tool.text))


func test_settings_reach_the_board_and_survive_a_launch():
	await launch_in_level("pipes")
	await press(JOY_BUTTON_START)
	await choose_by_gamepad(action("Settings"))
	for option in ["turning", "text_size", "language"]:
		await tap(part("Options/" + option).get_node("%More"))
	await tap(part("Options/volume").get_node("%Less"))
	await tap(part("Options/reduced_motion").get_node("%Switch"))
	await launch()
	await arrive("play")
	var board = app.get_board()
	check_equal([board.turning_direction, board.reduced_motion], [COUNTERCLOCKWISE, true])
	check(board.text_scale > 1.0, "the text is larger")
	check(is_equal_approx(AudioServer.get_bus_volume_linear(0), 0.49), "the volume is down")
	check_equal(part("Header").get_node("%Title").text, "Nivel 1")


func test_the_credits_hold_both_licenses():
	await launch_at_home()
	app.open("credits")
	await settle()
	check_contains(part("Text").text, "The Puzzlemill authors")
	await tap(part("Pages").get_child(1))
	check_contains(part("Text").text, "Godot Engine contributors")
	await tap(part("Pages").get_child(2))
	check_contains(part("Text").text, "FreeType")
