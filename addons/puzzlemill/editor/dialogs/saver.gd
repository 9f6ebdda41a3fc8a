@tool
extends Node
## Saves and closes documents, and asks before anything could be lost.

signal saved(path: String)
signal failed(message: String)
## A document may now be closed.
signal released(document: Document)

const Document := preload("../documents/document.gd")
const FilePicker := preload("file_picker.gd")
const Files := preload("../documents/files.gd")
const StoredResource := preload("../documents/stored_resource.gd")

## Takes a built-in resource and a callable that changes it. If the scene or the resource that it is
## built into can still be saved, it calls that and returns true.
var change_host := func(_host: Resource, _change: Callable) -> bool: return false
## Takes a document with no file, and whether it then closes. If that is a level of a pack, it saves
## it there and returns true.
var save_in_pack := func(_document: Document, _then_closes: bool) -> bool: return false
## Gives the open documents.
var get_documents: Callable

var _files := Files.new()
## The document that a dialog is about.
var _asked: Document
## The document that closes once it is saved, or null.
var _closing: Document

@onready var picker: FilePicker = %SavePicker
@onready var _unsaved: ConfirmationDialog = %Unsaved
@onready var _overwrite: ConfirmationDialog = %Overwrite


func _ready() -> void:
	if not is_part_of_edited_scene():
		_unsaved.add_button("Don't Save", DisplayServer.get_swap_cancel_ok(), "discard")


## Saves a document where it belongs, or asks where.
func save(document: Document, then_closes := false) -> void:
	_closing = document if then_closes else null
	if document.is_stale():
		_asked = document
		_overwrite.dialog_text = "%s has changed on disk since it was opened." % document.path
		_overwrite.popup_centered()
	elif document.path:
		_write(document.path, document)
	elif _write_host(document):
		_finish(document)
	elif not save_in_pack.call(document, then_closes):
		save_as(document, then_closes)


func save_as(document: Document, then_closes := false) -> void:
	_closing = document if then_closes else null
	if document.get_problem():
		failed.emit("It cannot be saved until it is valid: " + document.get_problem())
		return
	var extension := document.get_extension()
	var filters := ["*.%s;Plain data, safe to share" % extension, "*.tres;Godot resource"]
	# Never the title, which may come from a stranger's file.
	var suggestion := document.path if document.path else "%s.%s" % [document.kind, extension]
	picker.ask_to_save("Save As", filters, suggestion, _write.bind(document))


## Saves a document if that needs no question, and says whether it did.
func save_quietly(document: Document) -> bool:
	if document.can_save_quietly() and _files.save(document, document.path):
		saved.emit(document.path)
		return true
	return _write_host(document)


func save_settings(settings: PuzzleSettings) -> void:
	var suggestion := settings.kind + "_settings.tres"
	var write := _write_settings.bind(settings.duplicate())
	picker.ask_to_save("Save Settings As", ["*.tres;PuzzleSettings"], suggestion, write)


## Emits [signal released], unless the document is unsaved and the designer keeps it open.
func close(document: Document) -> void:
	if not document.is_unsaved():
		released.emit(document)
		return
	_asked = document
	_unsaved.dialog_text = 'Save changes to "%s" before closing?' % document.get_label()
	_unsaved.popup_centered()


func _write(path: String, document: Document) -> void:
	for other: Document in get_documents.call():
		if other != document and other.path == path:
			failed.emit("%s is open in another tab. Close that first." % path)
			return
	if _files.save(document, path):
		saved.emit(path)
		_finish(document)
	else:
		failed.emit(_files.error_message)


func _write_host(document: Document) -> bool:
	var resource := document.to_resource() if document.host else null
	if not resource:
		return false
	var is_written: bool = change_host.call(
		document.host, func() -> void: StoredResource.copy(resource, document.host)
	)
	if is_written:
		document.mark_saved()
	return is_written


func _write_settings(path: String, settings: PuzzleSettings) -> void:
	var in_use := ResourceLoader.get_cached_ref(path) as PuzzleSettings
	if in_use:
		in_use.kind = settings.kind
		in_use.generator_version = settings.generator_version
		for setting in settings.describe():
			in_use.set_value(str(setting.name), settings.get_value(str(setting.name)))
	if _files.save_resource(in_use if in_use else settings, path):
		saved.emit(path)
	else:
		failed.emit(_files.error_message)


func _finish(document: Document) -> void:
	if document == _closing:
		_closing = null
		released.emit(document)


func _on_unsaved_confirmed() -> void:
	_unsaved.hide()
	save(_asked, true)


func _on_unsaved_discarded(_action: StringName) -> void:
	_unsaved.hide()
	released.emit(_asked)


func _on_overwrite_confirmed() -> void:
	_write(_asked.path, _asked)
