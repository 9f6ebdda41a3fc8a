extends Node
## The base of every test file. The runner makes one instance, in the tree, for each `test_` method.

const FRAME_LIMIT_SECONDS = 30.0

var checks = 0
var failures = []


func check(condition, what = "a condition"):
	checks += 1
	if not condition:
		var caller = get_stack().filter(func(frame): return not "support/" in frame.source)
		var place = " (line %d)" % caller[0].line if caller else ""
		failures.append("%s%s" % [what, place])
	return condition


func check_equal(got, wanted):
	return check(is_same(got, wanted) or got == wanted, "got %s, wanted %s" % [got, wanted])


func check_contains(text, part):
	return check(part in text, '"%s" is not in "%s"' % [part, text])


## Adds a node that is freed with the test.
func adopt(node):
	add_child(node)
	return node


func frames(count = 1):
	for i in count:
		await get_tree().process_frame


## Waits for a condition, and fails the test if it never holds.
func until(condition, what = "waiting"):
	var deadline = Time.get_ticks_msec() + FRAME_LIMIT_SECONDS * 1000
	while not condition.call() and Time.get_ticks_msec() < deadline:
		await get_tree().process_frame
	return check(condition.call(), what + " timed out")


## A list that gains the name of each of these signals when it is emitted.
func record(source, names):
	var heard = []
	for info in source.get_signal_list():
		if info.name in names:
			var note = func(): heard.append(info.name)
			source.connect(info.name, note.unbind(info.args.size()) if info.args else note)
	return heard


func generate(kind, preset = "easy", level_seed = 1):
	var generator = PuzzleGenerator.new()
	generator.settings = PuzzleSettings.preset(kind, preset)
	var level = generator.generate(level_seed)
	generator.free()
	return level


func playing(level):
	var history = adopt(CommandHistory.new())
	check(history.start(level), history.get_error_message())
	return history


func solver_for(history):
	var solver = adopt(Solver.new())
	solver.history = history
	return solver
