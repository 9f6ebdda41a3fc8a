@tool
extends VBoxContainer
## Lists the rules that fired in the last move, and steps through them on the board and in the text.

## The rules on these lines fired.
signal fired(lines: PackedInt32Array)
## The designer is looking at the rule on this line.
signal line_chosen(line: int)

const Edition := preload("edition.gd")
## A long chain is listed only so far.
const MOST_ITEMS := 500

## Gives each rule's text.
var edition: Edition

var _board: PuzzleRulebookBoard
var _lines := PackedInt32Array()

@onready var _list: ItemList = %Fired
@onready var _holds: CheckBox = %Holds
@onready var _next: Button = %NextRule


## Follows a board, which may be null or have no rules to show.
func watch(board: PuzzleBoard) -> void:
	if board != _board:
		_board = board as PuzzleRulebookBoard
		if _board:
			_board.turn_shown.connect(_on_turn_shown)
			for jump: Signal in [_board.history.undone, _board.history.redone]:
				jump.connect(clear)
			_board.history.restarted.connect(clear)
			_board.paused = _holds.button_pressed
	visible = _board != null
	clear()


func clear() -> void:
	_list.clear()
	_lines.clear()
	if _board:
		_board.marked_cells = []
	_show_progress()


## Shows the next rule that fired, going on to the next turn of a chain if need be.
func step() -> void:
	var next := _list.get_selected_items()[0] + 1 if _list.is_anything_selected() else 0
	while next >= _list.item_count and _board.get_waiting_turn_count() > 0:
		_board.step_turn()
	if _list.item_count > 0:
		choose(next % _list.item_count)


func choose(index: int) -> void:
	var event: Dictionary = _list.get_item_metadata(index)
	var line: int = event.line
	var listed: Array = event.cells
	var cells: Array[Vector2i] = []
	cells.assign(listed)
	_list.select(index)
	_list.ensure_current_is_visible()
	_board.marked_cells = cells
	fired.emit(PackedInt32Array([line]))
	line_chosen.emit(line)


func _show_progress() -> void:
	_next.disabled = _lines.is_empty() and not (_board and _board.get_waiting_turn_count() > 0)
	fired.emit(_lines)


func _on_turn_shown(events: Array[Dictionary]) -> void:
	var turn := 0
	for event in events:
		if event.type == "turn":
			turn = event.number
	if turn == 0:
		clear()
	for event in events:
		if event.type == "rule" and _list.item_count < MOST_ITEMS:
			var line: int = event.line
			var place := "Again %d, line %d" % [turn, line] if turn else "Line %d" % line
			var index := _list.add_item("%s:  %s" % [place, edition.get_line(line)])
			_list.set_item_metadata(index, event)
			_lines.append(line)
	_show_progress()


func _on_holds_toggled(is_on: bool) -> void:
	if _board:
		_board.paused = is_on
