@tool
extends RefCounted
## Reads a level or a pack from a .tres as plain text.
##
## Godot's loader would run any script in the file, and the file may be a stranger's.

## A property whose value is a string, a whole number or a truth value, and so holds no object.
const PROPERTY := r'(?ms)^(\w+) = ("(?:[^"\\]++|\\.)*+"|-?\d+|true|false)\r?$'
const FIELDS: Dictionary[String, Array] = {
	"PuzzleLevel":
	["format_version", "kind", "title", "source", "share_code", "goal", "goal_proven"],
	"PuzzlePack": ["book_kind", "source"],
}

var error_message := ""


## Gives one level or pack the contents of another.
static func copy(from: Resource, to: Resource) -> void:
	for field: String in FIELDS[from.get_class()]:
		to.set(field, from.get(field))
	to.emit_changed()


## The resource in the text of a .tres, or null with [member error_message].
func parse(text: String) -> Resource:
	var header := RegEx.create_from_string(r'^\s*\[gd_resource type="(\w+)"').search(text)
	var type := header.get_string(1) if header else ""
	var body := text.find("\n[resource]")
	if type not in FIELDS or body < 0:
		error_message = "this is not a PuzzleLevel or a PuzzlePack"
		return null
	if "_resource " in text.substr(header.get_end(), body - header.get_end()):
		error_message = (
			"this holds a script or another resource, so it was not opened. "
			+ "If you trust it, open it from the FileSystem dock"
		)
		return null
	var values := {}
	for found in RegEx.create_from_string(PROPERTY).search_all(text, body):
		values[found.get_string(1)] = str_to_var(found.get_string(2))
	var resource: Resource = ClassDB.instantiate(type)
	for field: String in FIELDS[type]:
		if typeof(values.get(field)) == typeof(resource.get(field)):
			resource.set(field, values[field])
	return resource
