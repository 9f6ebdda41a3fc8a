extends "../support/game_case.gd"
## The puzzle that is made of a rulebook, a style and the lab.

const FROGS = preload("res://godot_project/puzzles/frogs.tres")
const CAMPAIGN = preload("res://godot_project/levels/frogs.rulebook")
const GameStrings = preload("../support/game_strings.gd")
const Shown = preload("../support/shown.gd")

## What each chapter after the first brings in.
const MECHANICS = ["stone", "fly", "lotus", "toad"]
const KEYS = {"up": KEY_UP, "down": KEY_DOWN, "left": KEY_LEFT, "right": KEY_RIGHT}


func rules_of(level):
	return JSON.parse_string(level.source).game


func test_the_forty_levels_are_proven_and_bring_in_one_mechanic_a_chapter():
	check_equal(CAMPAIGN.get_problems(), [])
	check_equal(CAMPAIGN.get_level_count(), 40)
	var solver = adopt(Solver.new())
	var firsts = {}
	for index in CAMPAIGN.get_level_count():
		var level = CAMPAIGN.get_level(index)
		var found = solver.solve(level)
		check(found.commands and found.optimal, "level %d is proven" % (index + 1))
		for mechanic in level.get_mechanics():
			firsts.get_or_add(mechanic, index)
	check_equal(MECHANICS.map(func(it): return firsts.get(it)), [8, 16, 24, 32])


func test_each_chapter_is_harder_than_the_last():
	var solver = adopt(Solver.new())
	var totals = [0.0, 0.0, 0.0, 0.0, 0.0]
	for index in CAMPAIGN.get_level_count():
		totals[index / 8] += solver.rate(CAMPAIGN.get_level(index)).difficulty
	for chapter in range(1, totals.size()):
		check(totals[chapter] > totals[chapter - 1], str(totals))


func test_the_dailies_rise_from_monday_to_sunday():
	check_equal(FROGS.schedule.dailies[0].level_ids.size() % 7, 0)
	await launch_at_home()
	var pack = FROGS.examples.pack
	for monday in ["2027-01-04", "2027-04-05"]:
		var week = []
		for day in 7:
			var time = Time.get_unix_time_from_datetime_string(monday) + day * 86400
			var date = Time.get_date_string_from_unix_time(time)
			app.progress.play(app.progress.get_dailies("frogs", date)[0])
			await app.progress.slot_started
			week.append(pack.get_difficulty(pack.find_level(app.history.level.id)))
			check(day == 0 or week[day] >= week[day - 1], "%s: %s" % [date, week])


func test_the_dailies_and_lessons_have_the_rules_of_the_campaign():
	for pack in [FROGS.lessons, FROGS.examples.pack]:
		check_equal(rules_of(pack.get_level(0)), rules_of(CAMPAIGN.get_level(0)))
	check_equal(Array(FROGS.schedule.get_warnings()), [])


func test_the_last_level_of_each_chapter_is_won_by_keys_and_its_hints_have_spanish():
	await launch_at_home()
	var solver = solver_for(app.history)
	for index in range(7, 40, 8):
		screen().services.launcher.start("free/frogs", CAMPAIGN.get_level(index))
		await arrive("play")
		for command in solution():
			var said = PuzzleWords.of_hint(solver.hint())
			check(said in GameStrings.FROG_HINTS, '"%s" is translated whole' % said)
			Inject.key(KEYS[command.direction])
		await until(func(): return part("Win").visible, "the win of level %d" % (index + 1))
		var both = Shown.and_wanted(app.get_board())
		check_equal(both[0], both[1])


func test_a_hint_is_one_spanish_sentence():
	await launch_in_level("frogs")
	TranslationServer.set_locale("es")
	var said = PuzzleWords.of_hint(solver_for(app.history).hint())
	check_equal(said, "Ve al lugar marcado: así la rana salta al nenúfar.")


func test_the_daily_comes_from_its_pack_and_begins_a_streak():
	await launch_at_home()
	screen().services.launcher.play(app.progress.get_dailies("frogs")[0])
	await arrive("play")
	check_equal(screen().puzzle.group, "frogs")
	check(FROGS.examples.pack.find_level(app.history.level.id) >= 0, "it is in the pack")
	await win()
	check_equal(app.progress.get_streak("frogs"), 1)


func test_free_play_varies_an_example_and_goes_on_to_another():
	await launch_at_home()
	app.open("hub", "frogs")
	await settle()
	await tap(part("FreePlay"))
	await tap(action("Easy"))
	await arrive("play")
	var first = app.history.level
	check_equal(app.progress.get_current().name, "free/frogs")
	check(FROGS.examples.pack.find_level(first.id) < 0, "it is a new level")
	check(solution().size() <= FROGS.examples.variations["easy"].max_moves, "it is easy")
	await win()
	await until(func(): return part("Win").visible, "the win")
	await tap(inside("Win", "Next"))
	await until(func(): return app.history.level.id != first.id, "the next level")
	check_equal(app.progress.get_current().name, "free/frogs")


func test_the_tutorial_begins_with_the_rules():
	await launch()
	app.open("hub", "frogs")
	await settle()
	screen().services.launcher.play_tutorial(FROGS)
	await until(func(): return sheet().visible)
	check_equal(app.progress.get_value("seen/frogs", []), ["rules"])
