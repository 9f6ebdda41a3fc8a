extends "../support/game_case.gd"
## The home screen's dailies, endings, statistics, achievements, and moving progress.


func toast():
	return app.get_node("%Toast").get_text()


func sheet_title():
	return sheet().get_node("%Title").text if sheet().visible else ""


func win_level(index):
	app.play_campaign("market", index)
	await app.progress.slot_started
	await settle()
	await win()


func test_a_first_launch_shows_home_where_a_daily_is_one_tap_away():
	await launch()
	check_equal([app.get_screen_name(), app.history.has_level()], [&"home", false])
	var daily = part("Today/Dailies/market")
	check(not part("Today/Top/Copy").visible, "there is no result yet")
	await tap(daily)
	await arrive("play")
	check_equal(app.progress.get_current().id, "daily/market/daily/2027-04-15")
	sheet().dismiss()
	await win()
	check_equal(toast(), "2 achievements earned")
	await tap(part("Share"))
	check_contains(toast(), "is copied")
	await tap(part("Header/Back"))
	check_equal(app.get_screen_name(), &"home")
	check(daily.get_node("%Done").visible and part("Today/Top/Copy").visible, "it shows as won")
	await tap(daily)
	check_equal([app.get_screen_name(), screen().puzzle.group], [&"daily", "market"])


func test_two_puzzles_of_one_kind_keep_their_own_progress():
	await launch()
	var puzzles = app.puzzles.duplicate()
	var twin = puzzles[0].duplicate()
	twin.group = "fair"
	twin.schedule = PuzzleSchedule.new()
	twin.schedule.dailies.append(PuzzleRecipe.new())
	twin.schedule.dailies[0].pack = load(twin.campaign_path)
	puzzles.append(twin)
	await launch(puzzles)
	await tap(part("Today/Dailies/fair"))
	await arrive("play")
	await win()
	check(screen().puzzle == twin, "the daily is shown as its own puzzle")
	check_equal([app.progress.get_streak("fair"), app.progress.get_streak("market")], [1, 0])
	check_equal(app.progress.achievements[-1].id, "campaign_fair")


func test_the_end_of_a_chapter_and_of_a_campaign_are_celebrated():
	await launch_at_home()
	var short = PuzzlePack.from_text(app.progress.campaigns["market"].to_text())
	while short.get_level_count() > 3:
		short.remove_level(3)
	app.progress.campaigns["market"] = short
	app.progress.chapters["market"] = PackedInt32Array([2])
	await win_level(1)
	await win_level(0)
	check(not sheet().visible, "the board celebrates first")
	await until(func(): return sheet_title() == "Chapter 1 complete!")
	await tap(part("Header/Back"))
	check(sheet().visible, "a tap that was meant for the screen behind does not close it")
	await press(JOY_BUTTON_A)
	await win_level(2)
	check_equal(toast(), "Achievement earned: Market Street")
	# A player who moves on at once does not miss it.
	await tap(part("Header/Back"))
	check_equal(sheet_title(), "Every level is solved!")


func test_a_chapters_end_comes_before_the_next_levels_card():
	await launch()
	app.progress.chapters["market"] = PackedInt32Array([1])
	await win_level(0)
	app.progress.set_value("seen/hands", null)
	app.progress.open_ahead = 20
	app.play_campaign("hands", 5)
	await app.progress.slot_started
	await settle()
	check_equal(sheet_title(), "Chapter 1 complete!")
	await press(JOY_BUTTON_A)
	check_equal(sheet_title(), "Something new")


func test_stars_from_the_first_release_count_at_launch():
	DirAccess.make_dir_recursive_absolute(folder)
	var saved = "res://rust/core/tests/frozen/1/saves/progress.json"
	DirAccess.copy_absolute(saved, folder.path_join("progress.json"))
	await launch()
	check_equal(toast(), "2 achievements earned")
	await tap(part("Records"))
	var counts = part("Totals").find_children("Count", "", true, false)
	check_equal(counts.map(func(label): return label.text), ["3", "9", "3", "0", "2", "0"])
	await tap(part("AchievementsTab"))
	check_equal(part("Achievements/first_daily").get_node("%Status").text, "Earned on April 15")
	check_equal(part("Achievements/streak_7").get_node("%Status").text, "2 / 7")


func test_progress_is_exported_reset_restored_and_imported():
	await launch()
	await win_level(0)
	app.open("home")
	app.open("settings")
	await settle()
	var transfer = part("Transfer")
	var files = transfer.get_node("%Files")
	var path = folder.path_join("mine.txt")
	files.file_selected.emit(path)
	for answer in [["Keep", 1], ["Erase", 0]]:
		await tap(transfer.get_node("%Reset"))
		await tap(action(answer[0]))
		check_equal(app.progress.get_statistics().solved, answer[1])
	await tap(transfer.get_node("%Restore"))
	check_equal(sheet_text(), "Puzzles solved: 1. Stars: 3.")
	check(not transfer.get_node("%Restore").visible, "there is no more to restore")

	app.go_back()
	app.progress.reset_progress()
	transfer.import_text(FileAccess.get_file_as_string(path).left(-10))
	check_contains(sheet_text(), "cut short")
	app.go_back()
	files.file_mode = FileDialog.FILE_MODE_OPEN_FILE
	files.file_selected.emit(path)
	check_equal(app.progress.get_campaign_stars("market"), 3)


func test_a_phone_shows_every_puzzle_at_home_and_a_banner_leaves_the_header_free():
	await launch_at_home()
	for group in GROUPS:
		app.play_campaign(group, 0)
		await app.progress.slot_started
		await settle()
		await win()
		var banner = app.get_node("%Toast")
		check(banner.visible or group != GROUPS[0], "the first win earns an achievement")
		check(not banner.get_global_rect().intersects(part("Header").get_global_rect()))
	app.open("home")
	await settle()
	check(not part("Scroll").get_v_scroll_bar().visible, "every card is in view")
