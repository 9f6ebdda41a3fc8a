extends "res://tests/support/test_case.gd"
## A game's own schedules, and scores, achievements and moving progress, as GDScript sees them.

const Rulebooks = preload("res://tests/support/rulebooks.gd")
const Saves = preload("res://tests/support/saves.gd")

const MAPS = "PBG//GBP//P.BG//GB.P"

var folder = Saves.new_folder()
var history = adopt(CommandHistory.new())
var progress = PuzzleProgress.new()


func _enter_tree():
	progress.folder = folder
	progress.history = history
	progress.campaigns["main"] = Rulebooks.book("PBG//GBP")
	progress.set_clock(Saves.NOON, 0)


func _exit_tree():
	progress.free()
	Saves.remove(folder)


func schedule_of(recipes):
	var schedule = PuzzleSchedule.new()
	schedule.salt = "salt"
	schedule.dailies.assign(recipes)
	progress.schedules["own"] = schedule
	return schedule


func recipe_of(maps):
	var recipe = PuzzleRecipe.new()
	recipe.pack = Rulebooks.book(maps)
	return recipe


func achievement(id, statistic, target):
	var made = PuzzleAchievement.new()
	made.id = id
	made.statistic = statistic
	made.target = target
	return made


func play(slot):
	progress.play(slot)
	await progress.slot_started
	await frames()


func win():
	for command in solver_for(history).solve_position().commands:
		history.execute(command)


func last_days():
	var boards = []
	for day in 4:
		await play(progress.get_dailies("own", progress.add_days("", -day))[0])
		boards.append(history.get_state())
	return boards


func test_a_rulebooks_dailies_stay_when_it_grows_and_is_saved():
	var schedule = schedule_of([recipe_of(MAPS)])
	var before = await last_days()
	check_equal(schedule.get_warnings(), PackedStringArray())
	schedule.dailies[0].pack.source = Rulebooks.text("P..BG//" + MAPS)
	var path = folder.path_join("schedule.tres")
	progress.flush()
	check_equal(ResourceSaver.save(schedule, path), OK)
	progress.schedules["own"] = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	check_equal(await last_days(), before)
	check_contains(progress.schedules["own"].get_warnings()[0], "without 1 of its pack's 5")
	progress.schedules["own"].dailies[0].take_all_levels()
	check_equal(progress.schedules["own"].get_warnings(), PackedStringArray())


func test_a_schedule_follows_its_settings_and_keeps_a_streak():
	var recipe = PuzzleRecipe.new()
	recipe.settings.append(PuzzleSettings.preset("pipes", "easy"))
	recipe.from_date = "2027-04-15"
	schedule_of([recipe])
	check_equal(progress.get_dailies("own")[0].kind, "pipes")
	recipe.settings[0].kind = "market"
	await play(progress.get_dailies("own")[0])
	win()
	check_equal([progress.get_streak("own"), progress.get_streak("market")], [1, 0])
	check_equal(progress.get_dailies("own", "2027-04-14"), [])
	check_equal(progress.get_first_date("own"), "2027-04-15")
	check_equal(progress.get_daily_result(progress.get_current(), "Own"), "Own 2027-04-15\n★★★\n💡0")


func test_a_faulty_schedule_names_its_recipe_and_the_cause():
	var recipe = recipe_of(MAPS)
	recipe.from_date = "1 May"
	var schedule = schedule_of([recipe_of(MAPS), recipe])
	check_equal(progress.get_dailies("own"), [])
	check_contains(progress.get_error_message(), 'schedule "own": recipe 1 of `dailies`')
	check_contains(schedule.get_error_message(), "is not a date")
	recipe.from_date = "2027-05-01"
	check_equal(progress.get_dailies("own").size(), 1)


func test_the_last_win_ends_its_chapter_and_campaign_and_unlocks_an_achievement():
	progress.chapters["main"] = PackedInt32Array([1])
	progress.achievements.append(achievement("both", "campaign_levels", 2))
	var heard = record(progress, ["won", "chapter_ended", "campaign_ended", "achievement_unlocked"])
	await play(progress.get_next_in_campaign("main"))
	history.follow_hint(solver_for(history).hint())
	check_equal([progress.get_score().hints, progress.get_score().unaided], [1, false])
	check_equal(heard, ["won", "chapter_ended"])
	check_equal(progress.get_achievement_progress("both"), 1)
	await play(progress.get_next_in_campaign("main"))
	win()
	check_equal(heard.slice(2), ["won", "chapter_ended", "campaign_ended", "achievement_unlocked"])
	check_equal(progress.get_achievement_date("both"), "2027-04-15")
	check_equal(progress.get_campaign("main").map(func(slot): return slot.unaided), [false, true])

	progress.achievements.append(achievement("added later", "unaided", 1))
	check_equal(progress.get_statistics("main").unaided, 1)
	await frames(2)
	check_equal(heard.count("achievement_unlocked"), 2)


func test_a_boards_hint_counts_once_for_a_position():
	history.start(generate("pipes"))
	var board = adopt(PuzzleBoard.create("pipes"))
	board.history = history
	for again in 2:
		board.show_hint(solver_for(history).hint())
	check_equal(history.get_score().hints, 1)
	check_equal(history.get_score().three_star_moves, history.get_goal())


func test_progress_is_exported_reset_and_imported():
	await play(progress.get_next_in_campaign("main"))
	win()
	var text = progress.export_progress()
	check(progress.reset_progress() and progress.can_undo_reset())
	check(not progress.import_progress(text.left(-20)))
	check_contains(progress.get_error_message(), "cut short")
	check_equal([progress.get_statistics().solved, progress.get_current()], [0, null])
	var path = folder.path_join("export.txt")
	FileAccess.open(path, FileAccess.WRITE).store_buffer(("\ufeff" + text).to_utf8_buffer())
	check(progress.import_progress_file(path), progress.get_error_message())
	check_equal(progress.get_statistics().solved, 1)
