extends "res://tests/support/test_case.gd"

const Files = preload("res://tests/support/files.gd")
const NOON = 1798200000  # 2026-12-25 in UTC.

var folder = "user://test_progress_%d" % Time.get_ticks_usec()
var history
var progress


func _exit_tree():
	progress.free()
	Files.remove(folder)


## Starts the game again, as after a quit.
func launch():
	if progress:
		progress.free()
	history = adopt(CommandHistory.new())
	progress = PuzzleProgress.new()
	progress.folder = folder
	progress.history = history
	progress.campaigns["minis"] = load("res://tests/classes/fixtures/mini.puzzlepack")
	progress.set_clock(NOON, 0)


func play(slot):
	progress.play(slot)
	check(progress.is_busy())
	var started = await progress.slot_started
	await frames()  # A node cannot be freed from within its signal.
	return started


func win():
	for command in solver_for(history).solve_position().commands:
		history.execute(command)


func test_a_campaign_level_is_won_and_the_next_one_opens():
	launch()
	var slots = progress.get_campaign("minis")
	check_equal(slots.slice(0, 4).map(func(slot): return slot.unlocked), [true, true, true, false])
	var heard = record(progress, ["slot_started", "won", "failed"])
	var started = await play(progress.get_next_in_campaign("minis"))
	check_equal([started.type, started.kind, started.index], [&"campaign", "hands", 0])
	win()
	check_equal(heard, ["slot_started", "won"])
	check_equal(progress.get_next(started).index, 1)
	launch()
	check_equal(progress.get_campaign_stars("minis"), 3)
	check(progress.get_campaign("minis")[3].unlocked)


func test_a_game_resumes_with_its_history_and_bookmarks():
	launch()
	check(progress.start("free/pipes", generate("pipes")))
	history.execute({"type": "rotate", "at": Vector2i(0, 0), "turns": 1})
	history.set_bookmark("last thing done")
	var saved = history.save_to_string()
	launch()
	check_equal((await play(progress.get_current())).name, "free/pipes")
	check_equal(history.save_to_string(), saved)
	progress.leave()
	check_equal(progress.get_current(), null)
	check(progress.get_slot("free/pipes").started)


func test_a_daily_makes_a_streak():
	launch()
	check_equal(progress.get_today(), "2026-12-25")
	check_equal(progress.get_week()[0], "2026-12-21")
	check_equal(progress.add_months(progress.add_days("", 6), 2), "2027-02-28")
	check(not progress.get_dailies("hands", "2026-12-26")[0].unlocked)
	check_equal(progress.get_shelf("hands").size(), 36)
	var mini = await play(progress.get_dailies("hands")[0])
	win()
	check_equal([progress.get_streak("hands"), progress.get_best_streak("hands")], [1, 1])
	check_equal(progress.get_next(mini).name, "medium")


func test_a_win_counts_when_its_handler_starts_another_level():
	launch()
	var next = generate("market", "easy", 2)
	history.executed.connect(
		func(_command, _events): return history.is_solved() and progress.start("second", next)
	)
	progress.start("first", generate("market"))
	win()
	check_equal(progress.get_slot("first").stars, 3)
	check_equal([progress.get_current().name, progress.get_current().stars], ["second", 0])


func test_play_can_be_cancelled_and_fails_with_a_message():
	launch()
	var heard = record(progress, ["slot_started", "cancelled"])
	progress.play(progress.get_dailies("hands")[3])
	progress.cancel()
	for case in [
		[null, "null"],
		[PuzzleSlot.new(), "does not come from"],
		[progress.get_slot("empty"), "no saved game"],
		[progress.get_campaign("minis")[5], "is locked"],
	]:
		progress.play(case[0])
		check_contains(await progress.failed, case[1])
	check_equal(heard, ["cancelled"])
	check_equal(progress.get_dailies("hands", "soon"), [])
	check_contains(progress.get_error_message(), "is not a date")
	progress.folder = "res://saves"
	check(not progress.set_value("volume", 1))
	check_contains(progress.get_error_message(), "user://")


func test_values_are_kept_and_damage_is_reported():
	launch()
	check(not progress.set_value("node", self))
	for value in [1.0, 0.25]:
		progress.set_value("volume", value)
		progress.flush()
	launch()
	check_equal(progress.get_value("volume", 0.0), 0.25)
	check_equal(progress.get_value("language", "en"), "en")
	FileAccess.open(folder.path_join("progress.json"), FileAccess.WRITE).close()
	launch()
	check(is_same(progress.get_value("volume", 0.0), 1.0), "the good copy, as a float")
	check_equal((await progress.save_notice).code, &"save_restored")


func test_a_save_cannot_name_a_script():
	launch()
	var bait = 'Object(GDScript,"script/source":"extends Node")'
	var level = generate("market")
	level.title = bait
	progress.set_value("bait", [bait, {"script": 'Resource("res://tests/support/files.gd")'}])
	progress.start(bait, level)
	launch()
	await play(progress.get_current())
	check_equal([history.level.title, history.level.get_script()], [bait, null])
	var kept = progress.get_value("bait", null)
	check(kept[0] == bait and kept[1].script is String)


func test_values_keep_their_types():
	var values = {
		"whole": 1.0,
		"nested": {"z": 1.0, "a": [2.0, 2, Vector2i(3, 4)], &"name": &"value"},
		"cell": Vector2i(1, 2),
		"point": Vector2(1, 2.5),
		"typed": Array([1, 2], TYPE_INT, &"", null),
		"order": {"z": 1, "a": 2},
		"endless": -INF,
		"large": (1 << 62) + 1,
	}
	launch()
	for key in values:
		check(progress.set_value(key, values[key]), key + " is saved")
	for attempt in 2:
		for key in values:
			check_equal(var_to_str(progress.get_value(key, null)), var_to_str(values[key]))
		launch()


func test_a_campaign_can_be_taken_away_and_keeps_its_stars():
	launch()
	await play(progress.get_next_in_campaign("minis"))
	win()
	var pack = progress.campaigns["minis"]
	progress.campaigns.erase("minis")
	check_equal(progress.get_campaign("minis"), [])
	check_contains(progress.get_error_message(), "no campaign")
	progress.campaigns["minis"] = pack
	check_equal(progress.get_campaign_stars("minis"), 3)
	progress.campaigns["minis"] = null
	check_equal(progress.get_campaign("minis"), [])


func test_a_solution_that_a_board_began_earns_one_star_even_after_a_quit():
	launch()
	progress.start("watched", generate("market", "medium"))
	var board = adopt(PuzzleBoard.create("market"))
	board.history = history
	board.play_solution()
	await until(history.has_undo)
	board.free()
	history.restart()
	launch()
	await play(progress.get_current())
	win()
	check_equal([progress.get_slot("watched").stars, history.get_stars()], [1, 1])


func test_the_date_is_right_in_a_zone_behind_by_part_of_an_hour():
	launch()
	var zone = OS.get_environment("TZ")
	var clock = adopt(PuzzleProgress.new())
	var now = int(Time.get_unix_time_from_system())
	# Zones in which it is ten minutes before and after midnight.
	for local_minute in [1430, 10]:
		var behind = posmod(now / 60 - local_minute, 1440)
		OS.set_environment("TZ", "TEST+%d:%02d" % [behind / 60, behind % 60])
		Time.get_time_zone_from_system()  # Has the C library read the zone again.
		check_equal(clock.get_today(), Time.get_date_string_from_system())
	if zone:
		OS.set_environment("TZ", zone)
	else:
		OS.unset_environment("TZ")
	Time.get_time_zone_from_system()
