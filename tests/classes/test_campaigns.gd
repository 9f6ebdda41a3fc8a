extends "res://tests/support/test_case.gd"
## The campaigns that the game ships.

const LEAST_LEVELS = {"market": 60, "pipes": 300, "hands": 60, "flood": 100, "sums": 60}


func campaign(kind):
	return load("res://godot_project/levels/%s.puzzlepack" % kind)


func test_every_level_is_won_with_three_stars():
	var history = adopt(CommandHistory.new())
	var solver = solver_for(history)
	for kind in LEAST_LEVELS:
		var pack = campaign(kind)
		check(pack.get_level_count() >= LEAST_LEVELS[kind], kind)
		for index in pack.get_level_count():
			history.start(pack.get_level(index))
			for command in solver.solve_position().commands:
				history.execute(command)
			check(history.get_stars() == 3, "%s level %d" % [kind, index + 1])


func test_each_fifth_of_a_campaign_is_harder_than_the_last():
	for kind in LEAST_LEVELS:
		var pack = campaign(kind)
		var count = pack.get_level_count()
		var means = []
		for fifth in 5:
			var difficulties = range(fifth * count / 5, (fifth + 1) * count / 5).map(
				pack.get_difficulty
			)
			means.append(
				difficulties.reduce(func(sum, more): return sum + more) / difficulties.size()
			)
			check(fifth == 0 or means[-1] > means[-2], "%s: %s" % [kind, means])


func test_the_first_markets_have_no_rewards():
	for index in 6:
		var animals = campaign("market").get_level(index).get_start_state().animals
		check(animals.all(func(animal): return animal.reward.is_empty()))


func test_the_slack_of_flood_rises_from_chapter_to_chapter():
	var pack = campaign("flood")
	var slacks = []
	for chapter_end in [9, 19, 29, 39, 59, 69, 79, 89, 99]:
		var level = pack.get_level(chapter_end)
		slacks.append(level.goal - level.get_start_state().palette.size() + 1)
	check_equal(slacks, [0, 1, 1, 2, 2, 2, 3, 3, 4])


func test_the_tutorial_of_the_market_poses_a_choice_that_matters():
	var level = load("res://addons/puzzlemill/boards/market/tutorial.tres")
	var history = adopt(CommandHistory.new())
	var solver = solver_for(history)
	history.start(level)
	check(history.execute({"type": "give", "animal": 0}).ok)
	for animal in [1, 2]:
		check(history.execute({"type": "give", "animal": animal}).ok, "both want the color")
		check_equal(history.is_stuck(), animal == 1)
		history.undo()
	for command in solver.solve_position().commands:
		history.execute(command)
	check_equal(history.get_stars(), 3)
