extends "res://tests/support/test_case.gd"
## docs/reference.md is made of the binding's F1 help. To write it again, set PUZZLEMILL_UPDATE=1.

const Files = preload("res://tests/support/files.gd")
const Api = preload("res://tests/classes/api.gd")
const PAGE = "res://docs/reference.md"
const HEAD = """# Class reference

This is the F1 help of the classes that are written in Rust.
The [boards and buttons](boards.md) have theirs in the editor.
A property in the inspector that shows no default here starts as 0, false or empty.
"""


## The doc comments, by `Class` and `Class.member`.
func read_help():
	var help = {}
	var item = RegEx.create_from_string(
		"^(?:pub )?(?:struct (\\w+)|impl (\\w+) \\{|fn (\\w+)|(\\w+):)"
	)
	var rename = RegEx.create_from_string("^#\\[.*rename = (\\w+)")
	for path in Files.find("res://rust/godot/src", "*.rs"):
		var type = ""
		var comment = ""
		var renamed = ""
		for raw in FileAccess.get_file_as_string(path).split("\n"):
			var line = raw.strip_edges()
			var found = item.search(line)
			if line.begins_with("///"):
				comment += line.substr(4) + " "
			elif rename.search(line):
				renamed = rename.search(line).strings[1]
			elif found:
				var words = found.strings
				type = words[1] + words[2] if words[1] or words[2] else type
				var member = renamed if renamed else words[3] + words[4]
				if comment:
					help.get_or_add(type + "." + member if member else type, comment.strip_edges())
				comment = ""
				renamed = ""
			elif line.ends_with(";") or line.ends_with("{"):
				# That comment was about something that Godot does not see, such as a constant.
				comment = ""
	return help


func signature(info):
	var arguments = info.args.map(func(it): return "%s: %s" % [it.name, Api.type_of(it)])
	for i in info.default_args.size():
		arguments[-1 - i] += " = " + var_to_str(info.default_args[-1 - i])
	return "%s(%s)" % [info.name, ", ".join(arguments)]


func is_editable(info):
	return info.usage & PROPERTY_USAGE_EDITOR != 0


## In the order of the source. Godot's own order differs from build to build if a class has several
## `impl` blocks.
func methods(type, help):
	var keys = help.keys()
	var place = func(info): return keys.find(type + "." + info.name)
	var all = ClassDB.class_get_method_list(type, true)
	all.sort_custom(func(a, b): return place.call(a) < place.call(b))
	return all


## Each member's name and how it is written.
func members(type, help):
	var found = []
	var accessors = []
	for info in ClassDB.class_get_property_list(type, true):
		var value = ClassDB.class_get_property_default_value(type, info.name)
		var is_plain = typeof(value) in [TYPE_BOOL, TYPE_INT, TYPE_FLOAT, TYPE_STRING]
		var after = " = " + var_to_str(value) if is_plain and value and is_editable(info) else ""
		found.append([info.name, "%s: %s%s" % [info.name, Api.type_of(info), after]])
		accessors += ["get_" + info.name, "set_" + info.name]
	for info in ClassDB.class_get_signal_list(type, true):
		found.append([info.name, "signal " + signature(info)])
	for info in methods(type, help):
		if not info.name.begins_with("_") and info.name not in accessors:
			var before = "static " if info.flags & METHOD_FLAG_STATIC else ""
			var after = " -> " + Api.type_of(info.return)
			found.append([info.name, before + signature(info) + after.trim_suffix(" -> void")])
	return found


func test_a_class_opens_with_its_own_help():
	var help = read_help()
	check(help["PuzzleLevel"].begins_with("One puzzle, ready to play."), help["PuzzleLevel"])
	check(help["PuzzleSettings"].begins_with("A kind of puzzle and"), help["PuzzleSettings"])


func test_every_member_has_help_and_the_page_is_current():
	var help = read_help()
	var page = HEAD
	for type in Api.native_classes():
		check(help.has(type), type + " has help")
		page += "\n## %s\n\nA `%s`. " % [type, ClassDB.get_parent_class(type)]
		page += "%s\n\n| Member | |\n|---|---|\n" % help.get(type, "").replace("  ", "\n\n")
		for member in members(type, help):
			var key = type + "." + member[0]
			check(help.has(key), key + " has help")
			page += "| `%s` | %s |\n" % [member[1], help.get(key, "")]
	if OS.has_environment("PUZZLEMILL_UPDATE"):
		FileAccess.open(PAGE, FileAccess.WRITE).store_string(page)
	check(FileAccess.get_file_as_string(PAGE) == page, "the page is current")
