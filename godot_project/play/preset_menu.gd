extends OptionButton
## A menu of all the presets of a kind, followed by its designed levels.

signal chosen(preset: String)
signal level_chosen(level: PuzzleLevel)

## Each KIND_NAME.txt here is a designed level.
const FOLDER := "res://godot_project/levels"

var _presets := PackedStringArray()


func _ready() -> void:
	item_selected.connect(_on_item_selected)


func show_presets(kind: String, current: String) -> void:
	_presets = PuzzleSettings.get_presets(kind)
	clear()
	for preset in _presets:
		add_item(preset.capitalize())
	# An export may leave the folder out.
	if DirAccess.dir_exists_absolute(FOLDER):
		for file in DirAccess.get_files_at(FOLDER):
			if file.match(kind + "_*.txt"):
				_add_level(kind, file)
	select(_presets.find(current))


func _add_level(kind: String, file: String) -> void:
	var level := PuzzleLevel.from_text(kind, FileAccess.get_file_as_string(FOLDER.path_join(file)))
	var title := level.title if level.title else file.get_basename().capitalize()
	add_item(tr("Story: %s") % tr(title))
	set_item_metadata(item_count - 1, level)


func _on_item_selected(index: int) -> void:
	if index < _presets.size():
		chosen.emit(_presets[index])
	else:
		# A title is too long for the button.
		text = "Story"
		level_chosen.emit(get_item_metadata(index))
