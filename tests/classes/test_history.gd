extends "../support/test_case.gd"

const MARKET = "queue: pink\nanimal: pink -> blue\nanimal: pink\nanimal: blue -> pink\n"
const SIGNALS = [
	"started", "executed", "refused", "undone", "redone", "restarted", "jumped", "changed", "solved"
]


func market():
	return playing(PuzzleLevel.from_text("market", MARKET))


func give(animal):
	return {"type": "give", "animal": animal}


func test_execute_gives_events_or_a_reason():
	var history = market()
	var refusal = history.execute(give(2))
	check(not refusal.ok and refusal.events.is_empty())
	check_equal(refusal.reason.code, &"not_wanted")
	check_equal(refusal.reason.template.format(refusal.reason.args), refusal.reason.text)
	check_equal(history.get_refusal(give(2)).code, &"not_wanted")
	check(history.get_refusal(give(0)) == null and history.get_version() == 1)

	var result = history.execute({&"type": &"give", &"animal": 0.0})
	check(result.ok and result.reason == null)
	check_equal(result.events[1], {"type": "left", "animal": 0, "reward": ["blue"]})
	check_equal(history.get_state().queue, ["blue"])
	check_equal(history.get_legal_commands(), [give(2)])


func test_signals_name_each_cause():
	var history = market()
	var heard = record(history, SIGNALS)
	history.start(history.level)
	history.set_bookmark("start")
	for animal in [2, 0, 2, 1]:
		history.execute(give(animal))
	check_equal(history.get_stars(), 3)
	history.undo()
	history.redo()
	history.restart()
	history.go_to_bookmark("start")
	history.undo()
	var wanted = "started changed refused executed changed executed changed executed changed solved"
	wanted += " undone changed redone changed solved restarted changed jumped changed"
	check_equal(" ".join(heard), wanted)


func test_a_handler_may_call_back_and_listeners_hear_things_in_order():
	var history = market()
	var solver = solver_for(history)
	history.executed.connect(func(_command, _events): history.follow_hint(solver.hint()))
	var order = []
	history.executed.connect(func(command, _events): order.append(command.animal))
	history.solved.connect(func(): history.start(generate("market")))
	history.execute(give(0))
	check_equal(order, [0, 2, 1])
	check(history.level.share_code != "" and not history.has_undo())


func test_a_win_that_a_handler_took_back_is_not_announced():
	var history = playing(PuzzleLevel.from_text("market", "queue: red\nanimal: red"))
	var heard = record(history, ["solved"])
	history.executed.connect(func(_command, _events): history.undo())
	check(history.execute(give(0)).ok)
	check(heard.is_empty())


func test_a_group_is_one_undo():
	var history = market()
	history.begin_group()
	history.execute(give(0))
	check(history.execute(give(2)).merged)
	history.end_group()
	check(history.undo() and not history.has_undo())


func test_a_saved_history_resumes_for_every_kind():
	for kind in PuzzleSettings.get_kinds():
		var history = playing(generate(kind))
		for command in solver_for(history).solve_position().commands:
			history.execute(command)
		history.set_bookmark("won")
		history.undo()

		var resumed = adopt(CommandHistory.new())
		# Godot's JSON turns every number into a float.
		var saved = JSON.stringify(JSON.parse_string(history.save_to_string()))
		check(resumed.load_from_string(saved), resumed.get_error_message())
		check_equal(resumed.get_state(), history.get_state())
		check_equal(resumed.level.share_code, history.level.share_code)
		check(resumed.has_redo() and resumed.go_to_bookmark("won") and resumed.is_solved())


func test_a_hint_backs_out_of_a_lost_position():
	var history = market()
	history.execute(give(1))
	check(history.is_stuck())
	var hint = solver_for(history).hint()
	check_equal([hint.status, hint.undo_steps], [&"lost", 1])
	check(history.follow_hint(hint) and not history.has_undo())
	check_equal(solver_for(history).hint().cells, [Vector2i(0, 0)])


func test_a_scene_wired_only_by_signals_plays_a_puzzle():
	var scene = adopt(load("res://tests/classes/scenes/wired.tscn").instantiate())
	var history = scene.get_node("CommandHistory")
	check(scene.find_children("*").all(func(node): return node.get_script() == null))
	await until(history.is_solved)
	check_equal(history.get_stars(), 3)
	await until(func(): return not scene.get_node("Solver").is_busy())
	check(scene.get_node("Won").visible)


func test_a_stale_hint_is_not_followed():
	var history = playing(generate("pipes"))
	var hint = solver_for(history).hint()
	check(history.follow_hint(hint) and not history.follow_hint(hint))
	check_contains(history.get_error_message(), "has changed")


func test_a_shared_state_is_the_state_and_leaves_earlier_ones_alone():
	for kind in PuzzleSettings.get_kinds():
		var history = playing(generate(kind, "medium"))
		var shared = [history.get_shared_state()]
		var whole = [history.get_state()]
		var changes = solver_for(history).solve_position().commands.map(
			func(command): return history.execute.bind(command)
		)
		for change in changes + [history.undo, history.restart, history.start.bind(generate(kind))]:
			change.call()
			shared.append(history.get_shared_state())
			whole.append(history.get_state())
		check(shared == whole, kind + "'s shared states are its states")


func test_a_shared_state_fetches_only_what_has_changed():
	var history = playing(PuzzleLevel.from_text("pipes", "╷@ ─ ╴\n─ ─ ─\n─ ─ ─"))
	var before = history.get_shared_state()
	history.execute({"type": "lock", "at": [0, 0]})
	var after = history.get_shared_state()
	check(after.tiles[0][0].locked and not before.tiles[0][0].locked)
	check(is_same(after.tiles[0][1], before.tiles[0][1]), "the next tile is shared")
	check(is_same(after.tiles[1], before.tiles[1]), "and so is the next row")


func test_an_undo_is_needed_when_stuck_or_by_a_hint_for_this_position():
	var history = playing(PuzzleLevel.from_text("flood", "limit: 2\n0 1 0 2"))
	var wasteful = {"type": "fill", "at": [0, 0], "color": 2}
	history.execute(wasteful)
	var hint = solver_for(history).hint()
	check_equal([history.needs_undo(null), history.needs_undo(hint)], [false, true])
	history.undo()
	history.execute({"type": "fill", "at": [1, 0], "color": 0})
	check(not history.needs_undo(hint), "the hint is about another position")
	history.execute({"type": "fill", "at": [3, 0], "color": 1})
	check(history.needs_undo(null), "the moves have run out")
