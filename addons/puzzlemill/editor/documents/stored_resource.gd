@tool
extends RefCounted
## Reads a level or a pack from a .tres as plain text.
##
## Godot's loader would run any script in the file, and the file may be a stranger's.

const STRING := r'"(?:[^"\\]++|\\.)*+"'
## A property of any type, which may take several lines.
const PROPERTY := r'(?ms)^([\w/]+) = ((?:%s|[^"\n]|\n(?![\w/]+ = ))*+)' % STRING
## A string, a list of them, a whole number or a truth value, which can hold no object.
const PLAIN := r"\A(?:STRING|PackedStringArray\((?:STRING|, )*+\)|-?\d+|true|false)\z"
const TYPES: Array[String] = ["PuzzleLevel", "PuzzlePack"]

var error_message := ""


## Gives one level or pack the contents of another.
static func copy(from: Resource, to: Resource) -> void:
	for field in _get_fields(from.get_class()):
		to.set(field, from.get(field))
	to.emit_changed()


## The lines of an old .tres for the properties that we do not know, and that a new one lacks.
static func find_lost(type: String, old: String, new: String) -> String:
	var before := _find_properties(old)
	var now := _find_properties(new)
	var fields := _get_fields(type)
	var lines := ""
	for key in before:
		var is_ours := key in fields or key == "script" or key.begins_with("resource_")
		# A resource that it names would be missing from the new file's head.
		var names_another := "ExtResource(" in before[key] or "SubResource(" in before[key]
		if not is_ours and not names_another and key not in now:
			lines += "%s = %s\n" % [key, before[key]]
	return lines


## The resource in the text of a .tres, or null with [member error_message].
func parse(text: String) -> Resource:
	var header := RegEx.create_from_string(r'^\s*\[gd_resource type="(\w+)"').search(text)
	var type := header.get_string(1) if header else ""
	var body := text.find("\n[resource]")
	if type not in TYPES or body < 0:
		error_message = "this is not a PuzzleLevel or a PuzzlePack"
		return null
	if "_resource " in text.substr(header.get_end(), body - header.get_end()):
		error_message = (
			"this holds a script or another resource, so it was not opened. "
			+ "If you trust it, open it from the FileSystem dock"
		)
		return null
	var values := {}
	var plain := RegEx.create_from_string("(?s)" + PLAIN.replace("STRING", STRING))
	var written := _find_properties(text)
	for key in written:
		if plain.search(written[key]):
			values[key] = str_to_var(written[key])
	var resource: Resource = ClassDB.instantiate(type)
	for field in _get_fields(type):
		if typeof(values.get(field)) == typeof(resource.get(field)):
			resource.set(field, values[field])
	return resource


## The properties that a class itself stores, in the order in which they must be set.
static func _get_fields(type: String) -> PackedStringArray:
	var fields := PackedStringArray()
	for property in ClassDB.class_get_property_list(type, true):
		if property["usage"] & PROPERTY_USAGE_STORAGE:
			var field: String = property["name"]
			fields.append(field)
	return fields


## Each property's value, as it is written.
static func _find_properties(text: String) -> Dictionary[String, String]:
	var written: Dictionary[String, String] = {}
	var body := maxi(text.find("\n[resource]"), 0)
	for found in RegEx.create_from_string(PROPERTY).search_all(text, body):
		written[found.get_string(1)] = found.get_string(2).strip_edges()
	return written
