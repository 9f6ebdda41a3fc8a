extends "../support/test_case.gd"


func generator_of(settings):
	var generator = adopt(PuzzleGenerator.new())
	generator.settings = settings
	return generator


## Measuring the win chance of so large a market takes seconds.
func slow_settings():
	var settings = PuzzleSettings.preset("market", "hard")
	for name in ["max_animals", "min_animals"]:
		settings.set_value(name, 32)
	settings.set_value("max_win_chance", 0)
	return settings


func test_every_request_gives_what_its_plain_call_gives():
	for kind in PuzzleSettings.get_kinds():
		var generator = generator_of(PuzzleSettings.preset(kind, "easy"))
		generator.request_level(-7)
		check(generator.is_busy())
		var level = await generator.generated
		check(not generator.is_busy())
		check_equal(level.to_text("json"), generator.generate(-7).to_text("json"))
		check_equal(level.get_seed(), -7)
		generator.request_from_code(level.share_code.to_lower())
		check_equal((await generator.generated).source, level.source)

		var solver = solver_for(playing(level))
		solver.request_solution(level)
		check_equal((await solver.solution_ready).commands, solver.solve(level).commands)
		solver.request_position_solution()
		check((await solver.solution_ready).is_solved())
		solver.request_hint()
		check_equal((await solver.hint_ready).command, solver.hint().command)
		solver.request_rating(level)
		check_equal((await solver.rating_ready).metrics, solver.rate(level).metrics)
		solver.request_count(level, 5)
		check_equal((await solver.count_ready).solutions, solver.count(level, 5).solutions)


func test_a_request_ends_on_the_main_thread_while_paused_and_outside_the_tree():
	var generator = PuzzleGenerator.new()
	generator.settings = PuzzleSettings.preset("market", "easy")
	get_tree().paused = true
	generator.request_next()
	var level = await generator.generated
	check_equal(OS.get_thread_caller_id(), OS.get_main_thread_id())
	check_equal([level.get_seed(), generator.next_seed], [1, 2])
	generator.queue_free()


func test_a_new_request_replaces_the_old_and_cancel_ends_it():
	var generator = generator_of(slow_settings())
	var heard = record(generator, ["generated", "failed", "cancelled"])
	generator.request_level(1)
	generator.cancel()
	generator.cancel()
	check(not generator.is_busy())
	generator.request_level(2)
	generator.settings = PuzzleSettings.preset("market", "easy")
	generator.request_level(3)
	check_equal((await generator.generated).get_seed(), 3)
	await frames(5)
	check_equal(heard, ["cancelled", "generated"])


func test_an_answer_to_a_changed_position_is_dropped():
	var history = playing(generate("market"))
	var solver = solver_for(history)
	var heard = record(solver, ["hint_ready", "solution_ready", "rating_ready", "cancelled"])
	solver.request_hint()
	solver.request_position_solution()
	solver.request_rating(history.level)
	history.execute(history.get_legal_commands()[0])
	await until(func(): return not solver.is_busy())
	check_equal(heard, ["cancelled", "rating_ready"])


func test_a_handler_may_make_the_next_request():
	var generator = generator_of(PuzzleSettings.preset("market", "easy"))
	var seeds = []
	generator.generated.connect(
		func(level):
			seeds.append(level.get_seed())
			if seeds.size() < 3:
				generator.request_next()
	)
	generator.request_next()
	await until(func(): return seeds == [1, 2, 3])


func test_freeing_nodes_during_requests_is_safe():
	var generator = generator_of(slow_settings())
	var history = playing(generate("market", "hard"))
	var orphaned = solver_for(history)
	var freed = solver_for(history)
	var heard = record(orphaned, ["hint_ready", "cancelled"])
	generator.request_level(1)
	await frames(2)
	check(generator.is_busy())
	orphaned.request_hint()
	freed.request_hint()
	for node in [generator, freed, history]:
		node.free()
	await until(func(): return heard == ["cancelled"])
	check(orphaned.history == null)
	check_contains(orphaned.hint().error_message, "`history` is not set")


func test_a_scene_holding_our_resources_loads_on_a_thread():
	var path = "res://tests/classes/scenes/holds_resources.tscn"
	check_equal(ResourceLoader.load_threaded_request(path, "", true), OK)
	var status = ResourceLoader.load_threaded_get_status.bind(path)
	await until(func(): return status.call() == ResourceLoader.THREAD_LOAD_LOADED)
	var scene = adopt(ResourceLoader.load_threaded_get(path).instantiate())
	check_equal(scene.settings.get_value("max_animals"), 9)
	check_equal(scene.get_node("CommandHistory").get_state().queue, ["red"])


func test_each_of_300_requests_ends_in_one_signal():
	var history = playing(generate("market"))
	var heard = []
	for i in 300:
		var solver = solver_for(history)
		heard.append(record(solver, ["hint_ready", "cancelled"]))
		solver.request_hint()
		if i % 3 == 0:
			solver.cancel()
	await until(func(): return heard.all(func(signals): return not signals.is_empty()))
	await frames(3)
	check_equal([heard.count(["hint_ready"]), heard.count(["cancelled"])], [200, 100])


func test_long_searches_keep_no_hint_waiting():
	var miners = range(8).map(func(_i): return generator_of(PuzzleSettings.preset("hands", "easy")))
	for miner in miners:
		miner.request_pack(1, 1 << 40, 1)
	var solver = solver_for(playing(generate("market")))
	solver.request_hint()
	await until(func(): return not solver.is_busy(), "the hint")
	check(miners.all(func(miner): return miner.is_busy()), "the searches go on")
