@tool
extends VBoxContainer
## Plays a level on its board, or steps through its solution with the reason for each move.

const BoardFrame := preload("../controls/board_frame.gd")
const Look := preload("../look.gd")
const Overlay := preload("../lab/overlay.gd")
const Status := preload("../controls/status.gd")
## The most commands that are offered to a kind with no board.
const COMMAND_LIMIT := 500
## About how long it takes to show a whole win.
const WITNESS_SECONDS := 4.0

var overlay: Overlay

## The rest of a win that is being shown, and what it shows.
var _witness: Array[Dictionary] = []
var _witness_text := ""
## The step that is being explained and is not played yet, or null.
var _hint: PuzzleHint
## Whether each position is explained, as it is until the designer makes a move of their own.
var _is_stepping := false
var _is_following := false

@onready var frame: BoardFrame = %Frame
@onready var _commands: ItemList = %Commands
@onready var _undo: Button = %Undo
@onready var _redo: Button = %Redo
@onready var _restart: Button = %Restart
@onready var _step: Button = %Step
@onready var _auto: Button = %Auto
@onready var _moves: Label = %Moves
@onready var _status: Status = %Status
@onready var _solver: Solver = %Solver
@onready var _pace: Timer = %Pace
@onready var _witness_pace: Timer = %WitnessPace
@onready var _history := frame.history


func _ready() -> void:
	overlay = Overlay.new()
	frame.add_child(overlay)
	if is_part_of_edited_scene():
		return
	_solver.history = _history
	_solver.hint_budget = _solver.budget
	_history.started.connect(_stop_stepping.unbind(1))
	_history.changed.connect(_on_changed)
	_history.executed.connect(_on_executed.unbind(2))
	_history.goal_found.connect(_on_goal_found)
	_history.refused.connect(_on_refused)
	_undo.pressed.connect(_history.undo)
	_redo.pressed.connect(_history.redo)
	_restart.pressed.connect(_history.restart)
	visibility_changed.connect(_auto.set_pressed.bind(false))


# While the board has the focus, undo means a move and not an edit.
func _shortcut_input(event: InputEvent) -> void:
	if not frame.board or not frame.board.has_focus():
		return
	if event.is_action_pressed(&"ui_redo", true, true):
		_history.redo()
		accept_event()
	elif event.is_action_pressed(&"ui_undo", true, true):
		_history.undo()
		accept_event()


## Starts a valid level, or shows nothing for null. With [param goes_on] the moves so far are kept.
func play(level: PuzzleLevel, goes_on := false) -> void:
	_solver.history = _history
	_witness = []
	frame.show_level(level, goes_on)
	var grid_board := frame.board as PuzzleGridBoard
	overlay.lie_over(grid_board.view if grid_board else null, frame.board)
	_on_changed()


## Plays some commands from the start, one by one, under a sentence that says what they show.
func play_commands(commands: Array[Dictionary], text: String) -> void:
	play(_history.level)
	skip_messages()
	_witness = commands.duplicate()
	_witness_text = text
	_witness_pace.start(clampf(WITNESS_SECONDS / commands.size(), 0.08, 0.6))
	_on_changed()


## Puts away a rulebook's messages, which hold up its board.
func skip_messages() -> void:
	var board := frame.board as PuzzleRulebookBoard
	while board and board.get_message():
		board.dismiss_message()


## Explains the next move of the solution, after playing the one that was being explained.
func step() -> void:
	_is_stepping = true
	_witness = []
	if _hint and _hint.status in [&"move", &"lost"]:
		_is_following = true
		_history.follow_hint(_hint)
		_is_following = false
	elif not _solver.is_busy():
		_on_changed()


func _stop_stepping() -> void:
	_is_stepping = false
	_auto.button_pressed = false


func _list_commands() -> void:
	_commands.clear()
	_commands.visible = _history.has_level() and not frame.board
	if not _commands.visible:
		return
	for command: Dictionary in _history.get_legal_commands().slice(0, COMMAND_LIMIT):
		_commands.set_item_metadata(_commands.add_item(_to_words(command)), command)


func _to_words(command: Dictionary) -> String:
	var words := PackedStringArray()
	for key: String in command:
		words.append(str(command[key]) if key == "type" else "%s %s" % [key, command[key]])
	return " ".join(words)


func _on_changed() -> void:
	_hint = null
	_solver.cancel()
	var is_open := _history.has_level() and not _history.is_solved()
	_undo.disabled = not _history.has_undo()
	_redo.disabled = not _history.has_redo()
	_restart.disabled = not _history.can_restart()
	_step.disabled = not is_open
	_auto.disabled = not is_open
	_moves.text = Look.count(_history.get_move_count(), "move")
	_list_commands()
	if _history.is_solved():
		_auto.button_pressed = false
		_status.say("Solved, with %s." % Look.count(_history.get_stars(), "star"), Status.Tone.GOOD)
	elif _witness:
		_status.say(_witness_text)
	elif is_open and _is_stepping:
		_status.say("Searching…", Status.Tone.BUSY)
		_solver.request_hint()
	elif is_open and _history.needs_undo(null):
		_status.say("No move is left. Undo or restart.", Status.Tone.WARNING)
	else:
		_status.say("Play it, or press Step for the solution and its reasons." if is_open else "")


func _on_goal_found() -> void:
	if _history.is_solved():
		_on_changed()


func _on_executed() -> void:
	if not _is_following:
		_witness = []
		_stop_stepping()


## An undo or a restart ends the show, since the rest would be played from another position.
func _on_witness_paced() -> void:
	if _witness.is_empty() or _history.has_redo():
		_witness = []
		_witness_pace.stop()
		return
	skip_messages()
	_is_following = true
	var command: Dictionary = _witness.pop_front()
	_history.execute(command)
	_is_following = false


func _on_refused(_command: Dictionary, reason: PuzzleReason) -> void:
	_status.say(PuzzleWords.of(reason), Status.Tone.WARNING)


func _on_hint_ready(hint: PuzzleHint) -> void:
	_hint = hint
	var words := PuzzleWords.of_hint(hint)
	if frame.board:
		frame.board.show_hint(hint)
	elif hint.command:
		words = "%s: %s" % [_to_words(hint.command), words]
	_status.say(words, Status.Tone.PLAIN if hint.status == &"move" else Status.Tone.WARNING)
	if hint.status not in [&"move", &"lost"]:
		_stop_stepping()
	elif _auto.button_pressed:
		_pace.start()


func _on_auto_toggled(is_on: bool) -> void:
	_pace.stop()
	if is_on:
		step()


func _on_command_activated(index: int) -> void:
	_history.execute(_commands.get_item_metadata(index))
