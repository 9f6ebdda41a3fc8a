@tool
extends VBoxContainer
## The choices for varying one example, with a grid on which cells are locked by painting.

## The designer has changed a choice, and any stroke has ended.
signal changed

const DraftGrid := preload("../level/draft_grid.gd")
const AIMS: Array[String] = ["similar", "longer", "harder", "simpler"]

## Whether the stroke in hand locks or unlocks, which its first cell decides.
var _is_locking := true
var _is_in_stroke := false

@onready var grid: DraftGrid = %Grid
@onready var _aim: OptionButton = %Aim
@onready var _fewest: SpinBox = %Fewest
@onready var _most: SpinBox = %Most
@onready var _required: OptionButton = %Required
@onready var _pieces: HFlowContainer = %Pieces
@onready var _unlock: Button = %Unlock


func show_example(example: PuzzleLevel) -> void:
	grid.show_draft(PuzzleDraft.from_level(example))
	_aim.clear()
	for aim in AIMS:
		_aim.add_item(aim.capitalize())
	_required.clear()
	_required.add_item("Nothing")
	for mechanic in example.get_requirable_mechanics():
		_required.add_item(mechanic.capitalize())
		_required.set_item_metadata(-1, mechanic)
	_required.disabled = _required.item_count == 1
	for box in _pieces.get_children():
		box.free()
	for piece in example.get_piece_names():
		var box := CheckBox.new()
		box.text = piece.capitalize()
		box.button_pressed = true
		box.set_meta(&"piece", piece)
		box.toggled.connect(_on_piece_toggled.bind(box))
		_pieces.add_child(box)


func to_variation() -> PuzzleVariation:
	var variation := PuzzleVariation.new()
	variation.aim = AIMS[_aim.selected]
	variation.locked_cells = grid.overlay.locked.duplicate()
	variation.min_moves = int(_fewest.value)
	variation.max_moves = int(_most.value)
	if _required.selected > 0:
		variation.required_mechanics = PackedStringArray([_required.get_selected_metadata()])
	if _get_ticked().size() < _pieces.get_child_count():
		variation.pieces = _get_ticked()
	return variation


func _get_ticked() -> PackedStringArray:
	var ticked := PackedStringArray()
	for box: CheckBox in _pieces.get_children():
		if box.button_pressed:
			ticked.append(str(box.get_meta(&"piece")))
	return ticked


func _set_locked(cells: Array[Vector2i]) -> void:
	grid.overlay.locked = cells
	_unlock.disabled = cells.is_empty()


## Something must be left to change.
func _on_piece_toggled(_is_on: bool, box: CheckBox) -> void:
	if _get_ticked().is_empty():
		box.set_pressed_no_signal(true)
	else:
		changed.emit()


func _on_painted(cell: Vector2i) -> void:
	var cells := grid.overlay.locked
	if not _is_in_stroke:
		_is_in_stroke = true
		_is_locking = cell not in cells
	cells.erase(cell)
	if _is_locking:
		cells.append(cell)
	_set_locked(cells)


func _on_stroke_ended() -> void:
	if _is_in_stroke:
		_is_in_stroke = false
		changed.emit()


func _on_unlock_pressed() -> void:
	_set_locked([])
	changed.emit()


func _on_choice_changed() -> void:
	changed.emit()
