@tool
extends HSplitContainer
## Edits a draft with the pieces and the options that it describes.

## A stroke or an option has changed the draft. Quick changes with [param merges] are one undo step.
signal edited(action: String, draft: PuzzleDraft, merges: bool)

const DraftGrid := preload("draft_grid.gd")
const Form := preload("../controls/form.gd")
const Palette := preload("palette.gd")
const Status := preload("../controls/status.gd")
const USAGE := "Click or drag to place. Right-click to pick up."

## What is shown, or null. A stroke changes it at once, and is reported when it ends.
var _draft: PuzzleDraft
var _is_in_stroke := false
var _pieces: Array[Dictionary] = []
var _piece := {}

@onready var grid: DraftGrid = %Grid
@onready var _tools: Control = %Tools
@onready var _palette: Palette = %Palette
@onready var _help: Label = %Help
@onready var _fields: Form = %Fields
@onready var _options: Form = %Options
@onready var _turning: Control = %Turning
@onready var _status: Status = %Status


## Shows a draft, which the editor then changes. Null stands for a faulty text.
func show_draft(draft: PuzzleDraft) -> void:
	_draft = draft
	_is_in_stroke = false
	grid.show_draft(draft)
	_tools.visible = draft != null
	_status.say(USAGE if draft else "Mend the text first, or undo.")
	if not draft:
		return
	_options.show_fields(draft.get_options())
	_palette.use_painter(grid.art.painter)
	if draft.get_pieces() != _pieces:
		_pieces = draft.get_pieces()
		_turning.visible = PuzzleDraft.create(draft.get_kind()).turn()
		_palette.show_pieces(draft.get_kind(), _pieces, grid.art.is_on_board())
		if not choose_piece(str(_piece.get("name")), {}) and _pieces:
			choose_piece(str(_pieces[0].name), {})


func is_in_stroke() -> bool:
	return _is_in_stroke


## Marks the cells, as hints name them, in which two solutions differ.
func show_differences(cells: Array[Vector2i], draft: PuzzleDraft) -> void:
	var marked: Array[Vector2i] = []
	for cell in cells:
		marked.append(draft.get_cell_of(cell))
	grid.differences = marked


## False if there is no such piece. Fields that [param values] leaves out have their defaults.
func choose_piece(piece_name: String, values: Dictionary) -> bool:
	for piece in _pieces:
		if piece.name == piece_name:
			_on_chosen(piece, values)
			return true
	return false


func complain(message: String) -> void:
	_status.complain(message)


func _on_chosen(piece: Dictionary, values: Dictionary) -> void:
	_piece = piece
	_help.text = piece.help
	var described: Array = piece.fields
	var fields: Array[Dictionary] = []
	fields.assign(described)
	_fields.show_fields(fields)
	for field: String in values:
		_fields.set_value(field, values[field])
	_show_choice()


func _show_choice() -> void:
	_palette.select(str(_piece.name), _fields.get_values())


func _on_painted(cell: Vector2i) -> void:
	if _draft.place(cell, str(_piece.get("name")), _fields.get_values()):
		_is_in_stroke = true
		grid.show_draft(_draft)
		_status.say(USAGE)
	else:
		complain(_draft.get_error_message())


func _on_stroke_ended() -> void:
	if _is_in_stroke:
		_is_in_stroke = false
		edited.emit("Place " + str(_piece.label).capitalize(), _draft, false)


func _on_picked(cell: Vector2i) -> void:
	var found := _draft.get_piece(cell)
	if found:
		var values: Dictionary = found["values"]
		choose_piece(str(found.name), values)


func _on_option_changed(option: String, value: Variant) -> void:
	if _draft.set_option(option, value):
		grid.show_draft(_draft)
		edited.emit("Set Puzzle " + option.capitalize(), _draft, true)
	else:
		_options.show_fields(_draft.get_options())
		complain(_draft.get_error_message())


func _on_mirror_pressed() -> void:
	_report_turning("Mirror Puzzle", _draft.mirror())


func _on_turn_pressed() -> void:
	_report_turning("Turn Puzzle", _draft.turn())


func _report_turning(action: String, is_done: bool) -> void:
	if is_done:
		grid.show_draft(_draft)
		edited.emit(action, _draft, false)
	else:
		complain(_draft.get_error_message())
