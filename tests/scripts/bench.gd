extends SceneTree
## Prints a table of the benchmarks: an execute and an undo, as GDScript sees them.

const CALLS = 20_000
const RUNS = 5


func _initialize():
	var filter = "".join(OS.get_cmdline_user_args())
	var generator = PuzzleGenerator.new()
	var history = CommandHistory.new()
	var solver = Solver.new()
	print("| Job | Execute | Least | Most | Undo | UndoRedo: commit | UndoRedo: undo |")
	print("|---".repeat(7), "|")
	for kind in PuzzleSettings.get_kinds():
		var title = "%s medium through GDScript" % kind
		if filter and not filter in title:
			continue
		generator.settings = PuzzleSettings.preset(kind, "medium")
		var level = generator.generate(42)
		var commands = solver.solve(level).commands
		var runs = []
		for run in RUNS:
			runs.append(_measure(history, level, commands) + _measure_undo_redo())
		var columns = range(4).map(func(column): return _sorted(runs, column))
		var times = columns.map(func(column): return column[RUNS / 2])
		times = [times[0], columns[0][0], columns[0][-1]] + times.slice(1)
		print("| %s |" % title, " %.1f µs |".repeat(times.size()) % times)
	for node in [generator, history, solver]:
		node.free()
	quit()


func _sorted(runs, column):
	var times = runs.map(func(run): return run[column])
	times.sort()
	return times


func _measure(history, level, commands):
	var executing = 0
	var undoing = 0
	var executes = 0.0
	var undos = 0.0
	while executes < CALLS:
		history.start(level)
		var start = Time.get_ticks_usec()
		for command in commands:
			history.execute(command)
		var middle = Time.get_ticks_usec()
		while history.undo():
			undos += 1
		undoing += Time.get_ticks_usec() - middle
		executing += middle - start
		executes += commands.size()
	return [executing / executes, undoing / undos]


func _measure_undo_redo():
	var peer = UndoRedo.new()
	var target = Node2D.new()
	var start = Time.get_ticks_usec()
	for i in CALLS:
		peer.create_action("move")
		peer.add_do_property(target, "position", Vector2(i, 0))
		peer.add_undo_property(target, "position", target.position)
		peer.commit_action()
	var middle = Time.get_ticks_usec()
	for i in CALLS:
		peer.undo()
	var end = Time.get_ticks_usec()
	peer.free()
	target.free()
	return [float(middle - start) / CALLS, float(end - middle) / CALLS]
