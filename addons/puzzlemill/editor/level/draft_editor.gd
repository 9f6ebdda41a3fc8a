@tool
extends HSplitContainer
## Edits a puzzle with the pieces and the options that its kind describes.

const DraftGrid := preload("draft_grid.gd")
const Form := preload("../controls/form.gd")
const LevelDocument := preload("../documents/level_document.gd")
const Look := preload("../look.gd")
const Status := preload("../controls/status.gd")
const USAGE := "Click or drag to place. Right-click to pick up."

var _document: LevelDocument
var _pieces: Array[Dictionary] = []
## The draft that a stroke is changing. The document takes it, as one edit, when the stroke ends.
var _stroke: PuzzleDraft

@onready var grid: DraftGrid = %Grid
@onready var _tools: Control = %Tools
@onready var _palette: ItemList = %Palette
@onready var _help: Label = %Help
@onready var _fields: Form = %Fields
@onready var _options: Form = %Options
@onready var _status: Status = %Status


func show_document(document: LevelDocument) -> void:
	_document = document
	_stroke = null
	var draft := document.to_draft()
	grid.show_draft(draft)
	_tools.visible = draft != null
	_status.say(USAGE if draft else "Mend the text first, or undo.")
	if not draft:
		return
	_options.show_fields(draft.get_options())
	if draft.get_pieces() != _pieces:
		_pieces = draft.get_pieces()
		_palette.clear()
		for piece in _pieces:
			var index := _palette.add_item(str(piece.name).capitalize())
			_palette.set_item_tooltip(index, Look.wrap_tooltip(str(piece.help)))
		choose_piece(0)


## Marks the cells, as hints name them, in which two solutions differ.
func show_differences(cells: Array[Vector2i], draft: PuzzleDraft) -> void:
	var marked: Array[Vector2i] = []
	for cell in cells:
		marked.append(draft.get_cell_of(cell))
	grid.differences = marked


func choose_piece(index: int) -> void:
	_palette.select(index)
	_help.text = _pieces[index].help
	var described: Array = _pieces[index].fields
	var fields: Array[Dictionary] = []
	fields.assign(described)
	_fields.show_fields(fields)


func _get_piece_name() -> String:
	return _pieces[_palette.get_selected_items()[0]].name


func _on_painted(cell: Vector2i) -> void:
	if not _stroke:
		_stroke = _document.to_draft()
	if _stroke.place(cell, _get_piece_name(), _fields.get_values()):
		grid.show_draft(_stroke)
		_status.say(USAGE)
	else:
		_status.complain(_stroke.get_error_message())


func _on_stroke_ended() -> void:
	var stroke := _stroke
	_stroke = null
	if stroke:
		_document.edit_draft("Place " + _get_piece_name().capitalize(), stroke)


func _on_picked(cell: Vector2i) -> void:
	var found := _document.to_draft().get_piece(cell)
	for index in _pieces.size():
		if _pieces[index].name == found.get("name"):
			choose_piece(index)
			for field: String in found["values"]:
				_fields.set_value(field, found["values"][field])


func _on_option_changed(option: String, value: Variant) -> void:
	var draft := _document.to_draft()
	if draft.set_option(option, value):
		_document.edit_draft("Set Puzzle " + option.capitalize(), draft, true)
	else:
		show_document(_document)
		_status.complain(draft.get_error_message())
