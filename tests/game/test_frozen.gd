extends "res://tests/support/game_case.gd"
## What players' saves name in the game. The first release's levels are held by a save of its own.

const FOLDER = "res://tests/classes/frozen/2/"


func lines_of(file):
	return FileAccess.get_file_as_string(FOLDER + file).split("\n", false)


func test_levels_and_achievements_keep_their_ids():
	await launch()
	var ids = app.progress.achievements.map(func(it): return "achievement/" + it.id)
	for group in GROUPS:
		ids += app.progress.get_campaign(group).map(func(slot): return slot.id)
	for id in lines_of("game_ids.txt"):
		check(id in ids, id)


func test_the_frogs_keep_their_dailies():
	var progress = adopt(PuzzleProgress.new())
	progress.folder = folder
	progress.history = adopt(CommandHistory.new())
	progress.schedules["frogs"] = load("res://godot_project/puzzles/frogs.tres").schedule
	progress.set_clock(Saves.NOON, 0)
	for line in lines_of("frogs_dailies.txt"):
		progress.play(progress.get_dailies("frogs", line.get_slice(" ", 0))[0])
		await progress.slot_started
		check_equal(progress.history.level.id, line.get_slice(" ", 1))
	await frames()
	progress.free()
