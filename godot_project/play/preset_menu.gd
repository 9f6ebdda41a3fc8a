extends OptionButton
## A menu of all the presets of a kind.

signal chosen(preset: String)

var _presets := PackedStringArray()


func _ready() -> void:
	item_selected.connect(func(index: int) -> void: chosen.emit(_presets[index]))


func show_presets(kind: String, current: String) -> void:
	_presets = PuzzleSettings.get_presets(kind)
	clear()
	for preset in _presets:
		add_item(preset.capitalize())
	select(_presets.find(current))
