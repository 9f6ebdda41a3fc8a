extends "../support/test_case.gd"
## Each mistake gives a message. The run fails if any of them panics.


func test_null_gives_a_message():
	var generator = adopt(PuzzleGenerator.new())
	check(generator.generate(1) == null)
	check_contains(generator.get_error_message(), "no settings")

	var history = adopt(CommandHistory.new())
	check(not history.start(null))
	check_contains(history.get_error_message(), "null")
	check_equal(history.execute({}).reason.code, &"no_level")
	check(not (history.undo() or history.redo() or history.restart() or history.follow_hint(null)))
	check(history.get_state().is_empty() and history.save_to_string().is_empty())

	var solver = solver_for(history)
	check_equal(solver.solve(null).status, &"error")
	for result in [solver.solve(null), solver.count(null), solver.rate(null)]:
		check_contains(result.error_message, "null")
	check_contains(solver.hint().error_message, "no level")
	solver.request_solution(null)
	check_contains((await solver.solution_ready).error_message, "null")


func test_wrong_kinds_and_impossible_settings_are_named():
	var generator = adopt(PuzzleGenerator.new())
	var crossed = PuzzleSettings.preset("market", "easy")
	check(crossed.set_value("min_animals", 9))
	var unchecked = PuzzleSettings.preset("market", "easy")
	unchecked.set("max_colors", "lots")
	for case in [
		[PuzzleSettings.preset("chess", "easy"), 'no kind called "chess"'],
		[PuzzleSettings.preset("market", "brutal"), 'no preset called "brutal"'],
		[PuzzleSettings.new(), 'no kind called ""'],
		[crossed, "`min_animals`"],
		[unchecked, "`max_colors`"],
	]:
		generator.settings = case[0]
		check(generator.generate(1) == null)
		check_contains(generator.get_error_message(), case[1])

	var heard = record(generator, ["failed"])
	generator.request_level(1)
	check(await generator.generated == null and heard == ["failed"])
	check(generator.generate_from_code("MARKET-1101-AA") == null)
	check_contains(generator.get_error_message(), "mistyped")


func test_a_malformed_command_is_refused():
	var history = playing(generate("market"))
	var cyclic = {"type": "give"}
	cyclic.animal = cyclic
	for command in [
		null,
		3,
		"give",
		{},
		{"type": "rotate", "at": Vector2i.ZERO, "turns": 1},
		{"type": "give"},
		{"type": "give", "animal": -1},
		{"type": "give", "animal": 0.5},
		{"type": "give", "animal": NAN},
		{"type": "give", "animal": self},
		{"type": "give", "animal": 0, "twice": true},
		{1: 2},
		cyclic,
	]:
		check_equal(history.execute(command).reason.code, &"malformed_command")
	cyclic.clear()
	check(not history.has_undo())


func test_a_bad_level_or_save_keeps_the_game_in_progress():
	var history = playing(generate("market"))
	history.execute(history.get_legal_commands()[0])
	var saved = history.save_to_string()

	var level = PuzzleLevel.from_text("market", "queue: red\nanimal: rde")
	check(not level.is_valid())
	check_contains(level.get_error_message(), "line 2, column 9")
	check(not history.start(level))
	check(not history.start(PuzzleLevel.new()))
	check(not history.load_from_string(saved.left(-9)))
	check_contains(history.get_error_message(), "bad JSON")
	check_equal(history.save_to_string(), saved)
	check_equal(history.level.to_text("braille"), "")
	check_contains(history.level.get_error_message(), "no format")
