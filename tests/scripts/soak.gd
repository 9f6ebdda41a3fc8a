extends SceneTree
## Random calls on every public class, with wrong types and freed nodes among their arguments.

const Files = preload("res://tests/support/files.gd")
const ROUNDS = 10
const CALLS_EACH = 10_000
const CLASSES = [
	"PuzzleGenerator",
	"Solver",
	"CommandHistory",
	"PuzzleProgress",
	"PuzzleLevel",
	"PuzzleSettings",
	"PuzzlePack",
	"PuzzleDraft",
	"PuzzleSlot",
	"PuzzleHint",
	"PuzzleRating",
	"PuzzleSolution",
	"PuzzleReason",
]
## A large budget only takes longer, and the saves must stay in their own folder.
const PINNED = ["budget", "hint_budget", "folder"]

var rng = RandomNumberGenerator.new()
var folder = "user://test_soak_%d" % Time.get_ticks_usec()
var pools = {}
var methods = {}
var properties = {}
var words = []
var dictionaries = [{}]
var levels = []
var freed = Node.new()
var successes = 0


func pick(list):
	return list[rng.randi() % list.size()]


func fresh(type):
	var kind = pick(["market", "pipes", "hands", "flood", "sums"])
	if rng.randi() % 4:
		match type:
			"PuzzleLevel":
				return pick(levels).duplicate()
			"PuzzleSettings":
				return PuzzleSettings.preset(kind, "easy")
			"PuzzlePack":
				return PuzzlePack.create(kind)
			"PuzzleDraft":
				return PuzzleDraft.create(kind)
	var made = ClassDB.instantiate(type)
	if type == "PuzzleProgress":
		made.folder = folder
	if type == "Solver":
		made.budget = 300
		made.hint_budget = 300
	if made is Node and rng.randi() % 2:
		root.add_child(made)
	return made


func replace(type, with):
	var index = rng.randi() % 3
	var old = pools[type][index]
	pools[type][index] = with
	if old is Node and old not in pools[type]:
		old.free()


func any_value(type, type_name = &""):
	var choices = []
	match type if rng.randi() % 40 else TYPE_NIL:
		TYPE_BOOL:
			choices = [true, false]
		TYPE_INT:
			choices = [0, 1, 2, 3, 5, -1, -(1 << 63), (1 << 63) - 1]
		TYPE_FLOAT:
			choices = [0.0, 0.5, 2.0, -1.0, 1e300, INF, NAN]
		TYPE_STRING, TYPE_STRING_NAME:
			choices = words
		TYPE_VECTOR2I:
			choices = [Vector2i(0, 0), Vector2i(1, 1), Vector2i(2, 0), Vector2i.MIN, Vector2i.MAX]
		TYPE_DICTIONARY:
			choices = dictionaries
		TYPE_OBJECT:
			choices = pools.get(String(type_name), pools.Solver) + [null, freed]
		_:
			choices = [
				null,
				[1, [2]],
				Color.RED,
				freed,
				{"type": "rotate", "at": any_value(TYPE_VECTOR2I), "turns": any_value(TYPE_FLOAT)},
				any_value(rng.randi_range(TYPE_BOOL, TYPE_STRING)),
				any_value(TYPE_OBJECT),
				any_value(TYPE_DICTIONARY),
				any_value(TYPE_DICTIONARY),
			]
	return pick(choices)


## What a call gives back feeds later calls, so that they get past the first check.
func keep(result):
	if typeof(result) == TYPE_OBJECT and not is_instance_valid(result):
		return
	if result is Array and result:
		keep(pick(result))
	elif result is Object and result.get_class() in pools and not result is Node:
		replace(result.get_class(), result)
	elif result is Dictionary and result.has("type"):
		dictionaries[rng.randi() % dictionaries.size()] = result
	elif result is String and result.length() > 40:
		words[rng.randi() % 4] = result.left(rng.randi() % 2 * -3 + result.length())
	successes += int(is_same(result, true))


func one_call():
	var type = pick(CLASSES.slice(0, 8) + ["CommandHistory", pick(CLASSES)])
	var target = pick(pools[type])
	if rng.randi() % 25 == 0:
		replace(type, fresh(type))
	elif properties[type] and rng.randi() % 6 == 0:
		var property = pick(properties[type])
		target.set(property.name, any_value(property.type, property.hint_string))
	else:
		var method = pick(methods[type])
		var arguments = method.args.map(func(it): return any_value(it.type, it.class_name))
		if target is CommandHistory and method.name == "execute" and rng.randi() % 2:
			arguments = [pick(target.get_legal_commands() + [{}])]
		keep(target.callv(method.name, arguments))


func is_fair(member):
	return not member.name.begins_with("_") and member.name.trim_prefix("set_") not in PINNED


func prepare():
	words = ["", "", "", "", "easy", "width", "color", "text", "json", "2026-12-21", "../x"]
	words += ["\n\t[b]é{0}", "3x2:2568ac", "kind: flood\n01\n10", '{"version":99}', "daily"]
	dictionaries.resize(6)
	dictionaries.fill({})
	var generator = PuzzleGenerator.new()
	for kind in PuzzleSettings.get_kinds():
		generator.settings = PuzzleSettings.preset(kind, "easy")
		levels.append(generator.generate(1))
		words += [kind, levels[-1].share_code]
	generator.free()
	for type in CLASSES:
		pools[type] = [fresh(type), fresh(type), fresh(type)]
		methods[type] = ClassDB.class_get_method_list(type, true).filter(is_fair)
		properties[type] = ClassDB.class_get_property_list(type, true).filter(is_fair)


func clean_up():
	for type in pools:
		for object in pools[type]:
			if object is Node:
				object.free()
	pools.clear()
	levels.clear()
	dictionaries.clear()
	Files.remove(folder)


## Godot does not count what Rust holds, so this asks the system where it can.
func resident_bytes():
	var status = FileAccess.open("/proc/self/statm", FileAccess.READ)
	return int(status.get_line().split(" ")[1]) * 4096 if status else OS.get_static_memory_usage()


func _initialize():
	rng.seed = 1
	freed.free()
	var report = {"calls": 0, "objects": [], "megabytes": []}
	for i in ROUNDS:
		prepare()
		for call in CALLS_EACH:
			one_call()
			report.calls += 1
			if call % 200 == 0:
				await process_frame
		clean_up()
		await process_frame
		report.objects.append(Performance.get_monitor(Performance.OBJECT_COUNT))
		report.megabytes.append(resident_bytes() >> 20)
	report.successes = successes
	print("soak: ", JSON.stringify(report))
	quit()
