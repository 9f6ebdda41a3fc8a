extends "../support/test_case.gd"

const BYPASSED = "# # . @\n# . 3 .\n. . . .\n. 5 + .\n. [8] # #\n. ! # #"


func quick(aim):
	var variation = PuzzleVariation.new()
	variation.aim = aim
	variation.effort = 0.1
	return variation


func test_an_analysis_comes_at_once_or_in_a_signal():
	var lab = adopt(PuzzleLab.new())
	var level = PuzzleLevel.from_text("sums", BYPASSED)
	lab.request_analysis(level)
	for analysis in [await lab.analysis_ready, lab.analyze(level)]:
		check(analysis.has_finding(&"skipped_mechanic") and analysis.complete)
		check_equal(analysis.findings[0].cells, [Vector2i(1, 4)])
		check_equal(analysis.trail.size(), analysis.moves)
		check_equal(analysis.trail[-1].walked, [Vector2i(1, 5)])
	check_equal(level.get_mechanics(), PackedStringArray(["lock", "plus"]))
	check_equal(lab.analyze(null).status, &"error")


func test_a_twin_is_found_in_a_pack():
	var draft = PuzzleDraft.from_level(generate("flood"))
	var pack = PuzzlePack.create("flood")
	pack.set_format_version(2)
	pack.insert_level(0, draft.to_level(), null)
	check(draft.mirror() and draft.turn())
	var lab = adopt(PuzzleLab.new())
	check(lab.analyze_in_pack(draft.to_level(), pack, 1).has_finding(&"twin"))
	check(not lab.analyze_in_pack(draft.to_level(), pack, 0).has_finding(&"twin"))
	check(not PuzzleDraft.create("market").turn())


func test_variations_are_the_same_in_the_background():
	var lab = adopt(PuzzleLab.new())
	var example = generate("rulebook")
	var sources = func(levels): return levels.map(func(level): return level.source)
	lab.request_variations(example, quick("longer"), 3, 7)
	var levels = await lab.variations_ready
	check_equal(levels.size(), 3)
	check(levels[0].goal > example.goal and levels[0].goal_proven)
	check_equal(sources.call(lab.vary(example, quick("longer"), 3, 7)), sources.call(levels))


func test_a_request_that_fails_or_is_cancelled_says_so():
	var lab = adopt(PuzzleLab.new())
	lab.request_variations(generate("rulebook"), quick("wider"))
	check_equal(await lab.variations_ready, [])
	check_contains(lab.get_error_message(), "choose from similar")
	lab.request_campaign([null], 5)
	check_equal(await lab.campaign_ready, null)
	check_contains(lab.get_error_message(), "is not a PuzzleSettings")
	lab.request_campaign_like([generate("rulebook")], 1000)
	lab.cancel()
	check(not lab.is_busy())


func test_a_campaign_comes_from_settings_or_from_levels():
	var lab = adopt(PuzzleLab.new())
	var recipes: Array[PuzzleSettings] = []
	for preset in ["easy", "hard"]:
		recipes.append(PuzzleSettings.preset("pipes", preset))
	lab.request_campaign(recipes, 6)
	var pack = await lab.campaign_ready
	check(pack.get_level_count() == 6 and pack.get_difficulty(0) < pack.get_difficulty(5))
	var levels: Array[PuzzleLevel] = []
	levels.assign(range(6).map(pack.get_level))
	check_equal(lab.curate(levels, 3).get_level_count(), 3)
	check_equal(lab.curate(levels, 7), null)
	check_contains(lab.get_error_message(), "only 6 levels can be used")


func test_a_generator_makes_endless_levels_from_an_example():
	var generator = adopt(PuzzleGenerator.new())
	generator.example = generate("rulebook")
	var sources = {generator.example.source: true}
	for _round in 3:
		generator.request_next()
		var level = await generator.generated
		sources[level.source] = true
		check(adopt(Solver.new()).solve(level).is_solved())
	check_equal(sources.size(), 4)
	check(generator.generate(1).source in sources)
