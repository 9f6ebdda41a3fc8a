@tool
extends EditorProperty
## The inspector's row that gives every setting a preset's value, in one undo step.

const PresetPicker := preload("../controls/preset_picker.gd")

var _picker := PresetPicker.new()


func _init() -> void:
	_picker.flat = true
	_picker.preset_picked.connect(_on_preset_picked)
	add_child(_picker)
	add_focusable(_picker)


func _update_property() -> void:
	var settings := get_edited_object() as PuzzleSettings
	_picker.show_settings(settings)
	# The inspector updates this row for none of the other rows' changes, nor for an undo.
	if not settings.changed.is_connected(update_property):
		settings.changed.connect(update_property, CONNECT_DEFERRED)


func _set_read_only(is_locked: bool) -> void:
	_picker.disabled = is_locked


func _on_preset_picked(preset: String) -> void:
	var settings := get_edited_object() as PuzzleSettings
	var values := PresetPicker.get_preset_values(settings, preset)
	var undo := EditorInterface.get_editor_undo_redo()
	undo.create_action("Apply Preset " + preset.capitalize(), UndoRedo.MERGE_DISABLE, settings)
	for setting: String in values:
		undo.add_do_property(settings, setting, values[setting])
		undo.add_undo_property(settings, setting, settings.get(setting))
	undo.commit_action()
