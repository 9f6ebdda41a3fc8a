extends "../support/test_case.gd"

const WORLD = "res://godot_project/levels/sums_world.puzzle"


func without_goal(level):
	return PuzzleLevel.from_text(level.kind, level.to_text())


func win(history, commands):
	for command in commands:
		history.execute(command)
	check(history.is_solved(), "it is won")


func test_a_goal_is_found_in_the_background_for_every_kind():
	for kind in PuzzleSettings.get_kinds():
		var made = generate(kind, "medium")
		var level = without_goal(made)
		var history = playing(level)
		check_equal(history.get_goal(), 0)
		await until(func(): return history.get_goal() == made.goal, kind + "'s goal")
		check_equal(level.goal, 0)
		win(history, solver_for(history).solve_position().commands)
		check_equal(history.get_stars(), 3)


func test_a_small_level_earns_its_stars_without_a_frame():
	var history = playing(without_goal(generate("market")))
	var heard = record(history, ["goal_found"])
	win(history, solver_for(history).solve_position().commands)
	check_equal([history.get_stars(), heard], [3, ["goal_found"]])


func test_a_search_ends_with_its_level():
	var history = playing(without_goal(generate("flood", "hard")))
	var next = generate("market")
	history.start(next)
	var heard = record(history, ["goal_found"])
	await frames(10)
	check_equal([history.get_goal(), heard], [next.goal, []])


func test_the_best_win_of_the_sums_world_earns_three_stars():
	var history = playing(load(WORLD))
	win(history, solver_for(history).solve_position().commands)
	check_equal(history.get_stars(), 3)


func test_a_typed_goal_is_not_proven():
	var level = generate("flood")
	level.goal = level.goal
	check(level.goal_proven, "the same goal is still proven")
	level.goal -= 1
	check(not level.goal_proven and '"proven":false' in level.to_text("json"))
	var proof = level.get_property_list().filter(func(it): return it.name == "goal_proven")[0]
	check(proof.usage & PROPERTY_USAGE_READ_ONLY, "the inspector cannot tick it")


func test_a_hand_edited_file_keeps_neither_its_goal_nor_its_share_code():
	var generator = adopt(PuzzleGenerator.new())
	generator.settings = PuzzleSettings.preset("flood", "easy")
	var made = generator.generate(1)
	var stored = JSON.parse_string(made.to_text("json"))
	check_equal(PuzzleLevel.from_text("", JSON.stringify(stored)).share_code, made.share_code)
	stored.puzzle = {"cells": [[0, 1, 2, 3, 4, 5]]}
	var file = FileAccess.open("user://edited.puzzle", FileAccess.WRITE)
	file.store_string(JSON.stringify(stored))
	file.close()
	var level = load("user://edited.puzzle")
	check_equal([level.goal, level.goal_proven, level.share_code], [5, true, ""])


func test_the_stale_goal_of_a_stored_resource_is_corrected_in_play():
	var made = generate("flood")
	var edited = PuzzleLevel.new()
	edited.kind = "flood"
	edited.source = "0 1 2 3 4 5 6 7 8"
	for field in ["share_code", "goal", "goal_proven"]:
		edited.set(field, made.get(field))
	var history = playing(edited)
	check(history.get_goal() == made.goal and made.goal != 8, "it starts as it was stored")
	await until(func(): return history.get_goal() == 8, "the correction")
