@tool
extends OptionButton
## Shows which preset some settings equal, and offers the others.

signal preset_picked(preset: String)

var _presets := PackedStringArray()


func _init() -> void:
	fit_to_longest_item = false
	item_selected.connect(func(index: int) -> void: preset_picked.emit(_presets[index]))


## Every setting's value, by name.
static func get_values(settings: PuzzleSettings) -> Dictionary:
	var values := {}
	for setting in settings.describe():
		values[setting.name] = settings.get_value(str(setting.name))
	return values


## The values that a preset has in the generator version of [param settings].
static func get_preset_values(settings: PuzzleSettings, preset: String) -> Dictionary:
	var copy: PuzzleSettings = settings.duplicate()
	copy.apply_preset(preset)
	return get_values(copy)


func show_settings(settings: PuzzleSettings) -> void:
	_presets = PuzzleSettings.get_presets(settings.kind)
	disabled = _presets.is_empty()
	clear()
	var values := get_values(settings)
	var matching := -1
	for preset in _presets:
		add_item(preset.capitalize())
		if matching < 0 and str(get_preset_values(settings, preset)) == str(values):
			matching = item_count - 1
	select(matching)
	if matching < 0:
		text = "Custom"
