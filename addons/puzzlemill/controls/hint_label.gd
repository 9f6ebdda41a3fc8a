@tool
@icon("../icons/PuzzleHintLabel.svg")
class_name PuzzleHintLabel
extends Label
## Gives the reason for the hint on a board, in the player's language.
##
## With no board, connect [signal Solver.hint_ready] to [method show_hint], and
## [signal CommandHistory.changed] to [method clear_hint].

const Link := preload("link.gd")

## What the editor shows, so that the label can be laid out.
const SAMPLE := "The reason for a hint shows here."

## The board whose hints to explain. It may stay empty in a scene with exactly one board.
@export var board: PuzzleBoard:
	set(value):
		board = value
		_attach()
## Shown while there is no hint.
@export_multiline var idle_text := "":
	set(value):
		idle_text = value
		_update()
## Shown after a win.
@export_multiline var solved_text := "The puzzle is solved.":
	set(value):
		solved_text = value
		_update()

var _board: PuzzleBoard
var _hint: PuzzleHint
var _hint_signals: Array[Signal] = []
var _change_signals: Array[Signal] = []


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_READY:
			if is_part_of_edited_scene():
				Link.watch_boards(self)
			else:
				accessibility_live = DisplayServer.LIVE_POLITE
			_attach()
		NOTIFICATION_TRANSLATION_CHANGED:
			_update()


func _validate_property(property: Dictionary) -> void:
	if property["name"] == "text":
		property["usage"] = PROPERTY_USAGE_NONE


func _get_configuration_warnings() -> PackedStringArray:
	if Link.find_board(self, board):
		return []
	for connection in get_incoming_connections():
		var method: Callable = connection["callable"]
		if method.get_method() == &"show_hint":
			return []
	return [Link.WARNING + " With no board, connect a Solver's hint_ready to show_hint."]


## Puts a hint into words. Null is the same as [method clear_hint].
func show_hint(hint: PuzzleHint) -> void:
	_hint = hint
	_update()


## Goes back to [member idle_text].
func clear_hint() -> void:
	show_hint(null)


func _attach() -> void:
	if is_part_of_edited_scene():
		update_configuration_warnings()
	elif is_node_ready():
		_board = Link.find_board(self, board)
		var shown: Array[Signal] = []
		var changed: Array[Signal] = []
		if _board:
			shown = [_board.hint_shown]
			changed = [_board.hint_cleared, _board.state_changed]
		_hint_signals = Link.rewire(_hint_signals, shown, show_hint)
		_change_signals = Link.rewire(_change_signals, changed, clear_hint)
		_hint = _board.get_hint() if _board else null
	_update()


func _update() -> void:
	if is_part_of_edited_scene():
		text = idle_text if idle_text else SAMPLE
	elif _hint:
		text = PuzzleWords.of_hint(_hint)
	elif is_instance_valid(_board) and _board.is_active() and _board.history.is_solved():
		text = solved_text
	else:
		text = idle_text
