extends SceneTree
## Adds rows to the benchmark table: what could stall a frame, at a usual size and ten times it.

const Saves = preload("../support/saves.gd")

const RUNS = 5

var filter = "".join(OS.get_cmdline_user_args())
var generator = PuzzleGenerator.new()


func _initialize():
	print("\n| The main thread waits for | Median | Least | Most |\n|---|---|---|---|")
	await process_frame
	root.add_child(generator)
	await _rows("%d hint requests at once: making them", [30, 300], _requests)
	await _rows("a move under PuzzleProgress, after %d", [100, 1000, 10_000], _saved_move)
	await _rows("add_level %d times", [400, 4000], _add_levels)
	await _rows("loading a pack of %d", [1000, 10_000], _load_pack)
	await _rows("loading and checking a pack of %d", [1000, 10_000], _check_pack)
	await _rows("set_title on a pack of %d", [300, 3000], _set_title)
	await _rows("freeing a Solver after %d ms of search", [200, 2000], _free_solver)
	await _rows("starting sums from text, side %d", [20, 64], _start_sums)
	await _rows("a move on the pipes board, side %d", [32, 100], _pipes_move)
	await _rows("the same at the lantern of a lit garden, side %d", [32, 100], _pipes_blackout)
	await _rows("a move on the rulebook board and its drawing, side %d", [40, 126], _rulebook_move)
	await _rows("the same with a box sliding in every row, side %d", [40, 126], _rulebook_slide)
	quit()


## `measure` gives microseconds for a size.
func _rows(title, sizes, measure):
	for size in sizes:
		var row = title % size
		if filter and not filter in "stalls: " + row:
			continue
		var times = []
		for run in RUNS:
			times.append(await measure.call(size))
		times.sort()
		var shown = [times[RUNS / 2], times[0], times[-1]].map(func(time): return time / 1000.0)
		print("| %s |" % row, " %.2f ms |".repeat(3) % shown)


func _median(values):
	values.sort()
	return values[values.size() / 2]


func _time(work):
	var start = Time.get_ticks_usec()
	work.call()
	return Time.get_ticks_usec() - start


func _generate(kind, preset, values = {}):
	generator.settings = PuzzleSettings.preset(kind, preset)
	for key in values:
		generator.settings.set_value(key, values[key])
	return generator.generate(1)


func _playing(level):
	var history = CommandHistory.new()
	history.start(level)
	return history


func _solver_in(history):
	var solver = Solver.new()
	solver.history = history
	history.add_child(solver)
	return solver


func _requests(count):
	var history = _playing(_generate("market", "medium"))
	var solvers = range(count).map(func(_i): return _solver_in(history))
	var time = _time(func(): solvers.map(func(solver): solver.request_hint()))
	while solvers.any(func(solver): return solver.is_busy()):
		await process_frame
	history.free()
	return time


func _saved_move(moves):
	var history = CommandHistory.new()
	var progress = PuzzleProgress.new()
	var folder = Saves.new_folder()
	progress.folder = folder
	progress.history = history
	progress.start("walk", PuzzleLevel.from_text("sums", "@ . . !"))
	var times = []
	for move in moves + 100:
		var command = {"type": "move", "direction": "left" if move % 2 else "right"}
		times.append(_time(history.execute.bind(command)))
	progress.free()
	history.free()
	Saves.remove(folder)
	return _median(times.slice(moves))


func _add_levels(count):
	var level = _generate("pipes", "medium")
	var solver = Solver.new()
	var rating = solver.rate(level)
	solver.free()
	var pack = PuzzlePack.create("pipes")
	return _time(func(): range(count).map(func(_i): pack.add_level(level, rating)))


## The game's pipes campaign, repeated.
func _pack_text(count):
	var pack = PuzzlePack.from_file("res://godot_project/levels/pipes.puzzlepack")
	pack.set_format_version(1)
	var lines = pack.to_text().split("\n", false)
	var text = PackedStringArray(
		['{"format":"puzzlemill-pack","version":1,"kind":"pipes","levels":%d}' % count]
	)
	for index in count:
		text.append(lines[1 + index % (lines.size() - 1)])
	return "\n".join(text)


func _check_pack(count):
	return _load_pack(count, func(pack): pack.is_valid())


func _load_pack(count, use = func(pack): pack.get_level(count - 1)):
	var path = "user://bench.puzzlepack"
	FileAccess.open(path, FileAccess.WRITE).store_string(_pack_text(count))
	var start = Time.get_ticks_usec()
	var pack = PuzzlePack.from_file(path)
	use.call(pack)
	var time = Time.get_ticks_usec() - start
	pack.is_valid()  # Waits for the worker, which would slow the next run.
	DirAccess.remove_absolute(path)
	return time


func _set_title(count):
	var pack = PuzzlePack.from_text(_pack_text(count))
	var time = _time(pack.set_title.bind("Renamed"))
	pack.is_valid()
	return time


## An open room full of boxes, with an exit behind a lock that no sum opens soon.
func _sums_text(side):
	var rows = []
	for y in side:
		var row = []
		for x in side:
			var is_box = x % 4 == 2 and y % 4 == 2 and x < side - 3
			row.append(["3", "+", "5"][(x + y) / 4 % 3] if is_box else ".")
		rows.append(row)
	rows[0][0] = "@"
	rows[-1][-1] = "!"
	rows[-1][-2] = "[19]"
	rows[-2][-1] = "#"
	return "\n".join(rows.map(func(row): return " ".join(row)))


func _free_solver(milliseconds):
	var solver = Solver.new()
	solver.request_solution(PuzzleLevel.from_text("sums", _sums_text(20)))
	OS.delay_msec(milliseconds)
	var start = Time.get_ticks_usec()
	solver.free()
	return Time.get_ticks_usec() - start


func _start_sums(side):
	var text = _sums_text(side)
	var history = CommandHistory.new()
	var time = _time(func(): history.start(PuzzleLevel.from_text("sums", text)))
	history.free()
	return time


func _pipes_board(side):
	var board = PuzzleBoard.create("pipes")
	board.sound_enabled = false
	board.set_anchors_preset(Control.PRESET_TOP_LEFT)
	board.size = Vector2(344, 440)
	board.history = _playing(_generate("pipes", "medium", {"width": side, "height": side}))
	board.add_child(board.history)
	root.add_child(board)
	return board


## From the command until the board has taken the new state, without drawing.
func _time_turn(board, cell):
	board.show()
	await process_frame
	board.hide()
	var end = []
	var start = Time.get_ticks_usec()
	board.history.execute({"type": "rotate", "at": cell, "turns": 1})
	# A large board shows a move at the end of the frame, and this is queued behind it.
	(func(): end.append(Time.get_ticks_usec())).call_deferred()
	await process_frame
	return end[0] - start


func _pipes_move(side):
	var board = _pipes_board(side)
	var times = []
	for move in 21:
		times.append(
			await _time_turn(board, Vector2i(side / 2 - 3 + move % 7, side / 2 + move / 7))
		)
	board.free()
	return _median(times)


## The worst case: the light changes in most of the garden.
func _pipes_blackout(side):
	var board = _pipes_board(side)
	var history = board.history
	board.history = null
	_solver_in(history).solve_position().commands.map(history.execute)
	board.history = history
	var tiles = history.get_state().tiles
	var lantern = range(side * side).find_custom(
		func(index): return tiles[index / side][index % side].role == "lantern"
	)
	var time = await _time_turn(board, Vector2i(lantern % side, lantern / side))
	board.free()
	return time


func _rulebook_move(side):
	return await _time_rulebook(side, "")


func _rulebook_slide(side):
	return await _time_rulebook(side, "[ > Player ] [ Box ] -> [ > Player ] [ > Box ]\n")


## From the command until every node that it touched has drawn again.
func _time_rulebook(side, rule):
	var text = load(PuzzleRulebookBoard.SAMPLE_PATH).source.get_slice("\nLEVELS\n", 0)
	text = text.replace("[ > Player | Box ] ->", rule + "[ > Player | Box ] ->") + "\nLEVELS\n"
	for y in side:
		text += ("#P.B" if y == 0 else "#..B") + ".".repeat(side - 7) + "o##\n"
	var board = PuzzleBoard.create("rulebook")
	board.sound_enabled = false
	var level = PuzzleLevel.from_text("rulebook", text)
	# With no goal, a search for one would share the processor.
	level.goal = 1
	board.history = _playing(level)
	board.add_child(board.history)
	root.add_child(board)
	var times = []
	for move in 21:
		await process_frame
		var start = Time.get_ticks_usec()
		board.history.execute({"type": "move", "direction": "right"})
		# Redrawing is deferred, and this is queued behind it.
		(func(): times.append(Time.get_ticks_usec() - start)).call_deferred()
	await process_frame
	board.free()
	return _median(times)
