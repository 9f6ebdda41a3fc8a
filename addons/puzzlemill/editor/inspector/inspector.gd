@tool
extends EditorInspectorPlugin
## Adds presets, ranges and help to settings, and a summary to levels and packs.

## "Open in Puzzles" was pressed.
signal open_requested(resource: Resource)

const Form := preload("../controls/form.gd")
const Look := preload("../look.gd")
const PresetProperty := preload("preset_property.gd")
const Summary := preload("summary.gd")
const SUMMARY := preload("summary.tscn")

## Godot asks this plugin again while it makes its own editor for a property.
var _is_making_editor := false


func _can_handle(object: Object) -> bool:
	var is_ours := object is PuzzleSettings or object is PuzzleLevel or object is PuzzlePack
	return is_ours and not _is_making_editor


func _parse_begin(object: Object) -> void:
	var summary: Summary = Look.instantiate(SUMMARY)
	summary.resource = object
	summary.open_requested.connect(open_requested.emit, CONNECT_DEFERRED)
	add_custom_control(summary)


func _parse_property(
	object: Object,
	type: Variant.Type,
	property: String,
	hint: PropertyHint,
	hint_text: String,
	usage: int,
	wide: bool
) -> bool:
	var settings := object as PuzzleSettings
	if not settings:
		# A field of one line would drop the line ends of a pack's text.
		return object is PuzzlePack and property in ["source", "book_kind"]
	var described := settings.describe()
	var names := PackedStringArray(described.map(func(one: Dictionary) -> String: return one.name))
	var index := names.find(property)
	if index < 0:
		return false
	if index == 0:
		var presets := PresetProperty.new()
		_add_tooltip(presets, "Gives every setting below the value that it has in a preset.")
		add_property_editor_for_multiple_properties("Preset", names, presets)
	var setting := described[index]
	if type == TYPE_INT:
		hint_text = "{min},{max},1,prefer_slider,suffix:({min}–{max})".format(setting)
	_is_making_editor = true
	var editor := EditorInspector.instantiate_property_editor(
		object, type, property, hint, hint_text, usage, wide
	)
	_is_making_editor = false
	_add_tooltip(editor, Form.explain(setting))
	add_property_editor(property, editor)
	return true


# The inspector replaces a property's own tooltip with the class reference, which has nothing on a
# setting. So a clear control lies over the label, under a Node2D that the layout passes over.
func _add_tooltip(editor: EditorProperty, help: String) -> void:
	var cover := Control.new()
	cover.mouse_filter = Control.MOUSE_FILTER_PASS
	var holder := Node2D.new()
	holder.add_child(cover)
	editor.add_child(holder)
	editor.resized.connect(
		func() -> void: cover.size = editor.size * Vector2(editor.name_split_ratio, 1.0)
	)
	for control: Control in editor.find_children("*", "Control", true, false):
		control.tooltip_text = help
