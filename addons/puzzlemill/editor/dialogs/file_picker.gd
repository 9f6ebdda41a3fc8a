@tool
extends Node
## Asks for a path. One picker serves either opening or saving.

const Look := preload("../look.gd")

## Null until it is first needed.
var dialog: FileDialog

var _on_picked: Callable


## Asks for a file to read, anywhere on the disk.
func ask_to_open(title: String, filters: PackedStringArray, on_picked: Callable) -> void:
	if not dialog:
		# Not the editor's dialog, nor thumbnails: drawing one loads the file, and runs its script.
		_adopt(FileDialog.new())
		dialog.display_mode = FileDialog.DISPLAY_LIST
		dialog.layout_toggle_enabled = false
		dialog.access = FileDialog.ACCESS_FILESYSTEM
		dialog.current_dir = ProjectSettings.globalize_path("res://")
	_prepare(FileDialog.FILE_MODE_OPEN_FILE, filters, on_picked)
	_pop_up(title)


## Asks for a file to write in the project. [param suggestion] is a path or a bare file name.
func ask_to_save(
	title: String, filters: PackedStringArray, suggestion: String, on_picked: Callable
) -> void:
	if not dialog:
		_adopt(EditorFileDialog.new() if Engine.is_editor_hint() else FileDialog.new())
	_prepare(FileDialog.FILE_MODE_SAVE_FILE, filters, on_picked)
	if suggestion.begins_with("res://"):
		dialog.current_path = suggestion
	else:
		dialog.current_file = suggestion.get_file()
	_pop_up(title)


func _adopt(new_dialog: FileDialog) -> void:
	dialog = new_dialog
	dialog.file_selected.connect(_on_file_selected, CONNECT_DEFERRED)
	add_child(dialog)


func _prepare(mode: FileDialog.FileMode, filters: PackedStringArray, on_picked: Callable) -> void:
	_on_picked = on_picked
	dialog.file_mode = mode
	dialog.filters = filters


func _pop_up(title: String) -> void:
	dialog.title = title
	dialog.popup_centered_clamped(Vector2(900, 600) * Look.get_scale(), 0.8)


func _on_file_selected(path: String) -> void:
	if _on_picked.is_valid():
		_on_picked.call(ProjectSettings.localize_path(path))
