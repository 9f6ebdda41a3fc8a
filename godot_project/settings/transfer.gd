extends VBoxContainer
## Exporting, importing and resetting the player's progress.

signal told(text: String)

const Services := preload("../app/services.gd")
const Teacher := preload("../guide/teacher.gd")
const Tile := preload("../widgets/tile.gd")

const ICON_COPY := preload("../theme/icons/copy.svg")
const ICON_FILE := preload("../theme/icons/file.svg")
const ICON_KEEP := preload("res://addons/puzzlemill/parts/art/check.svg")
const ICON_PASTE := preload("../theme/icons/paste.svg")
const ICON_RESET := preload("../theme/icons/trash.svg")
const FILE_NAME := "puzzlemill-%s.json"

var services: Services

@onready var _export: Tile = %Export
@onready var _import: Tile = %Import
@onready var _reset: Tile = %Reset
@onready var _restore: Tile = %Restore
@onready var _files: FileDialog = %Files


func refresh() -> void:
	_export.show_words(tr("Export"), tr("Keep a copy, or move to another device"))
	_import.show_words(tr("Import"), tr("Add exported progress to what is here"))
	_reset.show_words(tr("Reset"), tr("Start again from the beginning"))
	_restore.show_words(tr("Undo the reset"), tr("Bring back what the last reset erased"))
	_restore.visible = services.progress.can_undo_reset()


## Adds progress from a text, and tells the player how that went.
func import_text(text: String) -> void:
	_report_import(services.progress.import_progress(text))


func _has_files() -> bool:
	return (
		OS.has_feature("pc") or DisplayServer.has_feature(DisplayServer.FEATURE_NATIVE_DIALOG_FILE)
	)


func _choose_file(mode: FileDialog.FileMode) -> void:
	var is_saving := mode == FileDialog.FILE_MODE_SAVE_FILE
	# Where the system has no dialog, Godot's own is used, which the game's theme does not cover.
	_files.theme = ThemeDB.get_default_theme()
	_files.file_mode = mode
	_files.current_dir = OS.get_system_dir(OS.SYSTEM_DIR_DOCUMENTS)
	_files.current_file = FILE_NAME % services.progress.get_today() if is_saving else ""
	_files.popup_centered_ratio()


func _save_file(path: String) -> void:
	var file := FileAccess.open(path, FileAccess.WRITE)
	var error := FileAccess.get_open_error()
	if file:
		var is_stored := file.store_string(services.progress.export_progress())
		file.flush()
		error = file.get_error() if is_stored else ERR_FILE_CANT_WRITE
	if error == OK:
		told.emit(tr("Your progress is saved in the file."))
	else:
		services.sheet.complain(
			tr("The file cannot be written"), tr("Try another folder."), error_string(error)
		)


func _copy() -> void:
	DisplayServer.clipboard_set(services.progress.export_progress())
	told.emit(tr("Your progress is copied."))


func _paste() -> void:
	import_text(DisplayServer.clipboard_get())


func _report_import(is_done: bool) -> void:
	if not is_done:
		var advice := tr("Nothing has changed. Use the whole file or text that Export gave you.")
		services.sheet.complain(
			tr("That cannot be imported"), advice, services.progress.get_error_message()
		)
		return
	# The import may have brought preferences that were not set here.
	services.preferences.changed.emit()
	var all := services.progress.get_statistics()
	var text := tr("Puzzles solved: {solved}. Stars: {stars}.")
	text = text.format({"solved": all.solved, "stars": all.stars})
	services.sheet.announce(tr("Your progress is here"), text)


func _erase() -> void:
	if services.progress.reset_progress():
		# Each mechanic is then shown again where it first appears.
		for puzzle in services.puzzles:
			services.progress.set_value(Teacher.SEEN + puzzle.group, null)
		told.emit(tr("Your progress is erased."))
	else:
		var cause := services.progress.get_error_message()
		services.sheet.complain(tr("About your saved games"), tr("Nothing has changed."), cause)
	refresh()


func _on_export_pressed() -> void:
	var text := tr("It holds your stars, streaks, achievements, settings and unfinished games.")
	services.sheet.open(tr("Export your progress"), text)
	if _has_files():
		var choose := _choose_file.bind(FileDialog.FILE_MODE_SAVE_FILE)
		services.sheet.add_action(tr("Save a file"), ICON_FILE, choose)
	services.sheet.add_action(tr("Copy as text"), ICON_COPY, _copy)


func _on_import_pressed() -> void:
	var text := tr("It is added to your progress here, so you lose nothing.")
	services.sheet.open(tr("Import progress"), text)
	if _has_files():
		var choose := _choose_file.bind(FileDialog.FILE_MODE_OPEN_FILE)
		services.sheet.add_action(tr("Open a file"), ICON_FILE, choose)
	services.sheet.add_action(tr("Paste copied text"), ICON_PASTE, _paste)


func _on_reset_pressed() -> void:
	var text := tr("Your stars, streaks, achievements and unfinished games go. Your settings stay.")
	services.sheet.open(tr("Reset your progress?"), text)
	services.sheet.add_action(tr("Keep my progress"), ICON_KEEP, Callable())
	services.sheet.add_action(tr("Erase it all"), ICON_RESET, _erase)


func _on_restore_pressed() -> void:
	# This button is about to go, and the focus must have somewhere to come back to.
	_reset.grab_focus(services.is_pointing)
	_report_import(services.progress.undo_reset())


func _on_file_selected(path: String) -> void:
	if _files.file_mode == FileDialog.FILE_MODE_SAVE_FILE:
		_save_file(path)
	else:
		_report_import(services.progress.import_progress_file(path))
