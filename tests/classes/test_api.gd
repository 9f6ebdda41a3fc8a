extends "res://tests/support/test_case.gd"
## Programs written against a release keep working, so lines are only ever added to the snapshot.
## To add the new ones, run the test with PUZZLEMILL_UPDATE=1.

const Api = preload("res://tests/classes/api.gd")
const Files = preload("res://tests/support/files.gd")
const SNAPSHOT = "res://tests/classes/frozen/api.txt"

var manual = "".join(Files.find("res://docs", "*.md").map(FileAccess.get_file_as_string))


## A line for each number of arguments that a method takes, so that an optional one can be added.
func describe(type, base, methods, signals, properties):
	var lines = ["%s extends %s" % [type, base]]
	for method in methods:
		var arguments = method.args.map(Api.type_of)
		for count in range(arguments.size() - method.default_args.size(), arguments.size() + 1):
			var taken = ", ".join(arguments.slice(0, count))
			lines.append("%s.%s(%s) -> %s" % [type, method.name, taken, Api.type_of(method.return)])
		if method.flags & METHOD_FLAG_STATIC:
			lines.append("%s.%s is static" % [type, method.name])
	for info in signals:
		lines.append("%s.%s signal(%s)" % [type, info.name, ", ".join(info.args.map(Api.type_of))])
	for info in properties.filter(func(it): return Api.type_of(it) != "void"):
		lines.append("%s.%s: %s" % [type, info.name, Api.type_of(info)])
	return lines.filter(is_public)


## A name with an underscore is public only if the manual tells people to override it.
func is_public(line):
	var member = line.get_slice(".", 1).get_slice("(", 0)
	return not member.left(1) in ["_", "@"] or "`%s(" % member in manual


## A stored file leaves out whatever equals its default, so a new default would change the file.
## Styles are the exception: they start with the usual look, which may improve.
func default_lines(type, object, properties):
	var lines = []
	for info in properties:
		var is_stored = info.usage & PROPERTY_USAGE_STORAGE and not object is PuzzleBoardStyle
		if is_stored and info.type not in [TYPE_NIL, TYPE_OBJECT, TYPE_COLOR, TYPE_CALLABLE]:
			var value = JSON.stringify(object.get(info.name))
			lines.append("%s.%s defaults to %s" % [type, info.name, value])
	if not object is RefCounted:
		object.free()
	return lines


## Enums, whose numbers scenes store, and the constants that the help refers to.
func constant_lines(type, script):
	var lines = []
	var constants = script.get_script_constant_map()
	for constant in constants:
		var value = constants[constant]
		if value is Dictionary and constant != constant.to_upper():
			lines += value.keys().map(
				func(key): return "%s.%s.%s = %d" % [type, constant, key, value[key]]
			)
		elif "[constant %s]" % constant in script.source_code:
			lines.append("%s.%s = %s" % [type, constant, value])
	return lines


func native_lines():
	var lines = []
	for type in Api.native_classes():
		lines += describe(
			type,
			ClassDB.get_parent_class(type),
			ClassDB.class_get_method_list(type, true),
			ClassDB.class_get_signal_list(type, true),
			ClassDB.class_get_property_list(type, true)
		)
		if ClassDB.can_instantiate(type):
			var properties = ClassDB.class_get_property_list(type, true)
			lines += default_lines(type, ClassDB.instantiate(type), properties)
	return lines


func script_lines():
	var lines = []
	for info in ProjectSettings.get_global_class_list():
		if info.path.begins_with("res://addons/puzzlemill/") and not "/editor/" in info.path:
			var script = load(info.path)
			var own = func(list):
				var base = script.get_base_script()
				while base and not base.get_global_name():
					base = base.get_base_script()
				var inherited = base.call(list).map(func(it): return it.name) if base else []
				return script.call(list).filter(func(it): return it.name not in inherited)
			lines.append("%s at %s" % [info.class, info.path])
			lines += describe(
				info.class,
				info.base,
				own.call("get_script_method_list"),
				own.call("get_script_signal_list"),
				own.call("get_script_property_list")
			)
			lines += constant_lines(info.class, script)
			var properties = script.get_script_property_list()
			var has_exports = properties.any(func(it): return it.usage & PROPERTY_USAGE_STORAGE)
			if has_exports and not script.is_abstract():
				lines += default_lines(info.class, script.new(), properties)
	return lines


func kind_lines():
	var lines = []
	for kind in PuzzleSettings.get_kinds():
		lines += Array(PuzzleSettings.get_presets(kind)).map(
			func(it): return "%s preset %s" % [kind, it]
		)
		for setting in PuzzleSettings.preset(kind, "easy").describe():
			lines.append(
				"%s setting %s: %s = %s" % [kind, setting.name, setting.type, setting.default]
			)
		lines += generate(kind).get_start_state().keys().map(
			func(it): return "%s state %s" % [kind, it]
		)
	return lines


func test_nothing_released_has_changed_and_all_is_on_record():
	var now = native_lines() + script_lines() + kind_lines()
	var released = Array(FileAccess.get_file_as_string(SNAPSHOT).split("\n", false))
	check_equal(released.filter(func(line): return line not in now), [])
	var added = now.filter(func(line): return line not in released)
	if OS.has_environment("PUZZLEMILL_UPDATE"):
		var all = released + added
		all.sort()
		FileAccess.open(SNAPSHOT, FileAccess.WRITE).store_line("\n".join(all))
	else:
		check_equal(added, [])
