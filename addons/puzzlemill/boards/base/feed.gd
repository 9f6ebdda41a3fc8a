@tool
extends RefCounted
## Listens to a history, and says what its board should show, and when.

## Another game is to be shown.
signal started
## The position is about to be shown anew, so what was said of the last one no longer holds.
signal outdated
## One move is to be animated.
signal moved(command: Dictionary, events: Array[Dictionary])
## The position is to be shown at once.
signal jumped
signal refused(command: Dictionary, reason: PuzzleReason)
## An undo, a redo or a restart.
signal travelled
signal solved
## Follows every change, whether or not it is on show yet.
signal changed


## A change that waits to be shown. One with no command is anything but a move.
class Change:
	var command: Dictionary
	var events: Array[Dictionary]

	func _init(played := {}, caused: Array[Dictionary] = []) -> void:
		command = played
		events = caused


## Whether the last `travelled` was a restart.
var has_restarted := false
## True during a `jumped` that reports a change, and so false while a board is only restyled.
var is_changing := false

var _board: PuzzleBoard
var _history: CommandHistory
var _backlog: Array[Change] = []
## Whether the signal that named the cause has dealt with the `changed` that follows it.
var _is_dealt_with := false
var _is_joining := false


func _init(board: PuzzleBoard) -> void:
	_board = board


func follow(history: CommandHistory) -> void:
	var handlers: Dictionary[StringName, Callable] = {
		&"started": _on_started,
		&"executed": _on_executed,
		&"refused": _on_refused,
		&"undone": _on_travelled,
		&"redone": _on_travelled,
		&"restarted": _on_travelled.bind(true),
		&"changed": _on_changed,
		&"solved": _on_solved,
	}
	for signal_name in handlers:
		if is_instance_valid(_history):
			_history.disconnect(signal_name, handlers[signal_name])
		if history:
			history.connect(signal_name, handlers[signal_name])
	_history = history


## Reports the position as if it had just changed.
func start_over() -> void:
	_is_dealt_with = false
	_on_changed()


## Plays commands as one undo step, and reports them as one move.
func execute_together(commands: Array[Dictionary]) -> void:
	catch_up()
	_is_joining = true
	_history.begin_group()
	for command in commands:
		_history.execute(command)
	_history.end_group()
	_is_joining = false
	catch_up()


## Reports what waits: a single move as a move, and anything more as a jump.
func catch_up() -> void:
	var changes := _backlog
	_backlog = []
	if changes.size() == 1 and changes[0].command and _board.is_active():
		moved.emit(changes[0].command, changes[0].events)
	elif changes:
		_jump()


## Forgets what waits, since the position has been shown.
func clear() -> void:
	_backlog.clear()


func _jump() -> void:
	is_changing = true
	jumped.emit()
	is_changing = false


func _is_on_show() -> bool:
	return _board.is_node_ready() and _board.is_active()


func _add(change: Change) -> void:
	if _is_joining and change.command and _backlog and _backlog[-1].command:
		_backlog[-1].events = _backlog[-1].events + change.events
		return
	_backlog.append(change)
	var may_wait := _is_on_show() and (_is_joining or _board._is_large())
	if not may_wait:
		catch_up()
	elif _backlog.size() == 1:
		catch_up.call_deferred()


func _on_started(_level: PuzzleLevel) -> void:
	started.emit()
	# At once, even if the last puzzle was large.
	_jump()
	_is_dealt_with = true


func _on_executed(command: Dictionary, events: Array[Dictionary]) -> void:
	if _is_on_show():
		outdated.emit()
		_add(Change.new(command, events))
		_is_dealt_with = true


func _on_refused(command: Dictionary, reason: PuzzleReason) -> void:
	if _is_on_show():
		catch_up()
		refused.emit(command, reason)


func _on_travelled(is_restart := false) -> void:
	has_restarted = is_restart
	if _board.is_active():
		travelled.emit()


func _on_changed() -> void:
	outdated.emit()
	if not _is_dealt_with:
		_add(Change.new())
	_is_dealt_with = false
	changed.emit()


func _on_solved() -> void:
	if _is_on_show():
		catch_up()
		solved.emit()
