@tool
extends Node
## Shows a command's turns one after another, at the pace of `again_interval`.

## A turn comes on show. One that is skipped is over at once, and should not be heard.
signal turn_began(events: Array[Dictionary], is_skipped: bool)
## The motion of the turn on show has got this far, from 0 to 1.
signal advanced(progress: float)
## The last turn has ended.
signal finished

## The time from one turn to the next.
var interval := 0.15
## The time that the motion of a turn takes, unless another follows it.
var move_time := 0.1
## Above 0, the time of the turn on show, in place of both. Set it as the turn begins.
var turn_time := 0.0
## While this is true, only [method step] begins another turn.
var is_held := false:
	set(value):
		is_held = value
		set_process(is_busy())

## Each is an array of events.
var _waiting: Array[Array] = []
var _is_in_turn := false
var _elapsed := 0.0


func _ready() -> void:
	set_process(is_busy())


func _process(delta: float) -> void:
	_elapsed += delta
	while _waiting and _elapsed >= _get_interval() and not is_held:
		var spare := _elapsed - _get_interval()
		step()
		_elapsed = spare
	var duration := _get_duration()
	advanced.emit(minf(_elapsed / duration, 1.0) if duration > 0.0 else 1.0)
	if _elapsed >= duration and _waiting.is_empty():
		_finish()
	elif _elapsed >= _get_interval() and _waiting and is_held:
		_elapsed = _get_interval()
		set_process(false)


## Shows the first turn of a command's events. Call [method skip] first.
func play(events: Array) -> void:
	for event: Dictionary in events:
		if _waiting.is_empty() or event["type"] == "turn":
			var turn: Array[Dictionary] = []
			_waiting.append(turn)
		_waiting[-1].append(event)
	step()


## Begins the next turn, if one waits.
func step() -> bool:
	if _waiting.is_empty():
		return false
	_is_in_turn = true
	_elapsed = 0.0
	turn_time = 0.0
	turn_began.emit(_waiting.pop_front(), false)
	advanced.emit(0.0 if _get_duration() > 0.0 else 1.0)
	set_process(true)
	return true


## Goes to the end of the last turn.
func skip() -> void:
	while _waiting:
		turn_began.emit(_waiting.pop_front(), true)
	if _is_in_turn:
		advanced.emit(1.0)
		_finish()


func is_busy() -> bool:
	return _is_in_turn


func get_waiting_turn_count() -> int:
	return _waiting.size()


func is_message_waiting() -> bool:
	for turn in _waiting:
		if turn.any(func(event: Dictionary) -> bool: return event["type"] == "message"):
			return true
	return false


func _get_interval() -> float:
	return turn_time if turn_time > 0.0 else interval


## Within a chain, one motion runs into the next, so that what slides does not stutter.
func _get_duration() -> float:
	if turn_time > 0.0:
		return turn_time
	if move_time == 0.0:
		return 0.0
	return minf(interval, move_time * 2.0) if _waiting else move_time


func _finish() -> void:
	_is_in_turn = false
	set_process(false)
	finished.emit()
