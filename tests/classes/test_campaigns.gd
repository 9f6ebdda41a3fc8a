extends "res://tests/support/test_case.gd"
## The campaigns that the game ships. `cargo xtask packs` builds them.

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


func test_the_slack_of_flood_only_rises():
	var pack = campaign("flood")
	var slacks = []
	for index in pack.get_level_count():
		var level = pack.get_level(index)
		slacks.append(level.goal - level.get_start_state().palette.size() + 1)
		check(index == 0 or slacks[-1] >= slacks[-2], "level %d" % [index + 1])
	check_equal([slacks[0], slacks[-1]], [0, 4])
