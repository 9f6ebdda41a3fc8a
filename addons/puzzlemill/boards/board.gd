@tool
class_name PuzzleBoard
extends Control
## The base of every board: it draws a [CommandHistory] and turns input into commands.
##
## Set [member history] and start a level there. A board of your own overrides [method _get_kind],
## [method _show_state] and whichever other virtual methods it needs.

## A hint is on show. Its reason can be put into words beside the board.
signal hint_shown(hint: PuzzleHint)
## The hint has gone, usually because the position changed.
signal hint_cleared
## [method play_solution] has begun.
signal solution_started
## The solution has stopped playing, because it is over or was interrupted.
signal solution_stopped

const Autoplay := preload("autoplay.gd")
const Keys := preload("keys.gd")
const Pointer := preload("pointer.gd")
const Speaker := preload("speaker.gd")

## The game to show and play. It may be set or changed at any time.
@export var history: CommandHistory:
	set = _set_history
## Answers hints and finds solutions. Without one, the board makes its own.
@export var solver: Solver:
	set = _set_solver
## Colors, textures, sounds and times. Without one that suits the kind, the default is used.
@export var style: PuzzleBoardStyle:
	set = _set_style
## Shows a hint for every position, unasked.
@export var tutorial := false:
	set = _set_tutorial
## Shows each position at once, with nothing that flies, bounces or shakes.
@export var reduced_motion := false:
	set = _set_reduced_motion
## Whether the board plays its sounds.
@export var sound_enabled := true
## The audio bus for the board's sounds.
@export var audio_bus := &"Master"

var _hint: PuzzleHint
var _wants_hint := false
var _was_drawn := false
var _own_solver: Solver = _adopt(Solver.new())
var _autoplay: Autoplay = _adopt(Autoplay.new())
var _speaker: Speaker = _adopt(Speaker.new())
var _problem_label: Label = _adopt(Label.new())
var _pointer := Pointer.new()
var _keys := Keys.new()


# Not `_init` and `_ready`, which a subclass would replace: every script gets notifications.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_READY:
			_set_up()
		NOTIFICATION_EXIT_TREE:
			stop_solution()


func _gui_input(event: InputEvent) -> void:
	if not is_active():
		return
	_pointer.pinches = _wants_pinch()
	if _pointer.feed(event):
		accept_event()
		return
	var direction := _keys.direction_of(event)
	if direction != Vector2i.ZERO:
		stop_solution()
		if _step(direction):
			accept_event()
	elif _keys.is_accept(event):
		stop_solution()
		_accept()
		accept_event()
	elif _keys.is_held_stick(event) or _other_input(event):
		accept_event()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_pressed() and not event.is_echo() and event is not InputEventJoypadMotion:
		stop_solution()


func _get_configuration_warnings() -> PackedStringArray:
	if not is_instance_valid(history):
		return ["Set `history` to the CommandHistory that this board shows."]
	return [get_error_message()] if get_error_message() else []


## Whether [member history] holds a level of this board's kind.
func is_active() -> bool:
	return _has_level() and history.level.kind == _get_kind()


## Why the board cannot show the level in [member history], or an empty string.
func get_error_message() -> String:
	if not _has_level() or is_active():
		return ""
	var kinds := {"board": _get_kind(), "level": history.level.kind}
	return tr("This board shows {board} puzzles, but its history holds a {level} puzzle.").format(
		kinds
	)


## The style in use: [member style] if it suits this board, and otherwise the default.
func get_style() -> PuzzleBoardStyle:
	var default := _get_default_style()
	return style if is_instance_of(style, default.get_script()) else default


## Looks for a hint in the background, and then shows it.
func request_hint() -> void:
	if is_active():
		stop_solution()
		_wants_hint = true
		_get_solver().request_hint()


## Points out a hint until the position changes. Null clears the hint.
func show_hint(hint: PuzzleHint) -> void:
	if _hint:
		_hint = null
		_clear_hint()
		hint_cleared.emit()
	if hint and is_active() and is_node_ready():
		_hint = hint
		_show_hint(hint)
		hint_shown.emit(hint)


## The hint on show, or null.
func get_hint() -> PuzzleHint:
	return _hint


## Solves in the background and plays the moves, first undoing out of a lost position.
## Input from the player, or any other change to the history, stops it.
func play_solution() -> void:
	if is_active() and is_inside_tree() and not history.is_solved() and not is_playing_solution():
		_wants_hint = false
		show_hint(null)
		_autoplay.play(history, _get_solver(), get_style().solution_step_time)
		solution_started.emit()


## Stops [method play_solution] where it is.
func stop_solution() -> void:
	_autoplay.halt()


## Whether [method play_solution] is at work.
func is_playing_solution() -> bool:
	return _autoplay.is_playing()


## Plays a sound, unless it is null or sound is off.
func play_sound(sound: AudioStream, pitch := 1.0) -> void:
	if sound and sound_enabled and is_inside_tree() and not Engine.is_editor_hint():
		_speaker.sound(sound, pitch, get_style().volume_db, audio_bus)


## The time that a tween should take: [param seconds], or 0 with [member reduced_motion].
func motion_time(seconds: float) -> float:
	return 0.0 if reduced_motion else seconds


## Virtual. A level made for [member tutorial], or null if the kind has none.
func get_tutorial_level() -> PuzzleLevel:
	return null


## Virtual. The name of the kind that the board shows.
func _get_kind() -> String:
	return ""


## Virtual. The style to use when [member style] is empty or belongs to another kind.
func _get_default_style() -> PuzzleBoardStyle:
	return PuzzleBoardStyle.new()


## Virtual. Ends all tweens and shows [param _state] at once. It is empty if there is no level.
func _show_state(_state: Dictionary) -> void:
	pass


## Virtual. Animates a command's events, ending at [param state]. Earlier tweens may still run.
## It is called with [member reduced_motion] too, so that the events can be heard.
func _animate(_command: Dictionary, _events: Array[Dictionary], state: Dictionary) -> void:
	_show_state(state)


## Virtual. Reacts to a refused command. The style's `refused_sound` is played by default.
func _show_refusal(_command: Dictionary, _reason: PuzzleReason) -> void:
	play_sound(get_style().refused_sound)


## Virtual. Points out a hint, which may have any status.
func _show_hint(_shown: PuzzleHint) -> void:
	pass


## Virtual. Removes what [method _show_hint] added.
func _clear_hint() -> void:
	pass


## Virtual. The player has just won. The style's `solved_sound` is played by default.
func _celebrate() -> void:
	play_sound(get_style().solved_sound)


## Virtual. The left button or a finger went down, in the board's coordinates.
func _press(_at: Vector2) -> void:
	pass


## Virtual. The pointer moved while it was down.
func _drag(_at: Vector2) -> void:
	pass


## Virtual. The pointer was lifted.
func _release(_at: Vector2) -> void:
	pass


## Virtual. The press ended with no release: a second finger came, or the system took it.
func _cancel_press() -> void:
	pass


## Virtual. If true, two fingers call [method _pinch]. If false, each new finger is a new press.
func _wants_pinch() -> bool:
	return false


## Virtual. Two fingers around [param _center] spread by [param _factor] and moved by [param _pan].
func _pinch(_center: Vector2, _factor: float, _pan: Vector2) -> void:
	pass


## Virtual. An arrow key, the D-pad or the stick. Return false to let the focus leave the board.
func _step(_direction: Vector2i) -> bool:
	return false


## Virtual. `ui_accept`, or the gamepad's bottom button.
func _accept() -> void:
	pass


## Virtual. Any other event, such as a right click or a letter. Return true if it was used.
func _other_input(_event: InputEvent) -> bool:
	return false


func _adopt(part: Node) -> Node:
	add_child(part, false, INTERNAL_MODE_BACK)
	return part


func _set_up() -> void:
	if _pointer.pressed.has_connections():
		return
	_problem_label.set_anchors_and_offsets_preset(PRESET_FULL_RECT)
	_problem_label.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	_problem_label.vertical_alignment = VERTICAL_ALIGNMENT_CENTER
	_problem_label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_own_solver.hint_ready.connect(_on_hint_ready)
	_autoplay.stopped.connect(solution_stopped.emit)
	_autoplay.gave_up.connect(show_hint)
	_pointer.pressed.connect(_on_pressed)
	_pointer.dragged.connect(_drag)
	_pointer.released.connect(_release)
	_pointer.cancelled.connect(_cancel_press)
	_pointer.pinched.connect(_pinch)
	# The subclass has not had its `_ready` yet.
	ready.connect(_start_over, CONNECT_ONE_SHOT)


func _has_level() -> bool:
	return is_instance_valid(history) and history.has_level()


func _get_solver() -> Solver:
	var chosen := solver if is_instance_valid(solver) else _own_solver
	chosen.history = history
	return chosen


func _refresh() -> void:
	if not is_node_ready():
		return
	_problem_label.text = get_error_message()
	_show_state(history.get_state() if is_active() else {})
	if _hint:
		_clear_hint()
		_show_hint(_hint)
	update_configuration_warnings()


func _start_over() -> void:
	stop_solution()
	_was_drawn = false
	_on_changed()


func _teach() -> void:
	if not tutorial or not is_node_ready() or Engine.is_editor_hint():
		return
	if is_active() and not history.is_solved() and not is_playing_solution():
		request_hint()


func _history_handlers() -> Dictionary[StringName, Callable]:
	return {
		&"executed": _on_executed,
		&"refused": _on_refused,
		&"undone": _on_travelled,
		&"redone": _on_travelled,
		&"restarted": _on_travelled,
		&"changed": _on_changed,
		&"solved": _on_solved,
	}


func _set_history(value: CommandHistory) -> void:
	var handlers := _history_handlers()
	for signal_name in handlers:
		if is_instance_valid(history):
			history.disconnect(signal_name, handlers[signal_name])
		if value:
			value.connect(signal_name, handlers[signal_name])
	history = value
	_start_over()


func _set_solver(value: Solver) -> void:
	stop_solution()
	if is_instance_valid(solver):
		solver.hint_ready.disconnect(_on_hint_ready)
	solver = value
	if solver:
		solver.hint_ready.connect(_on_hint_ready)


func _set_style(value: PuzzleBoardStyle) -> void:
	if style:
		style.changed.disconnect(_refresh)
	style = value
	if style:
		style.changed.connect(_refresh)
	_refresh()


func _set_tutorial(value: bool) -> void:
	if tutorial and not value:
		_wants_hint = false
		show_hint(null)
	tutorial = value
	_teach()


func _set_reduced_motion(value: bool) -> void:
	reduced_motion = value
	_refresh()


func _on_pressed(at: Vector2) -> void:
	stop_solution()
	_press(at)


func _on_executed(command: Dictionary, events: Array[Dictionary]) -> void:
	if is_active() and is_node_ready():
		show_hint(null)
		_animate(command, events, history.get_state())
		_was_drawn = true


func _on_refused(command: Dictionary, reason: PuzzleReason) -> void:
	if is_active() and is_node_ready():
		_show_refusal(command, reason)


func _on_travelled() -> void:
	if is_active():
		play_sound(get_style().undo_sound)


func _on_changed() -> void:
	_wants_hint = false
	show_hint(null)
	if not _was_drawn:
		_refresh()
	_was_drawn = false
	_autoplay.notice_change()
	_teach()


func _on_solved() -> void:
	if is_active() and is_node_ready():
		_celebrate()


func _on_hint_ready(hint: PuzzleHint) -> void:
	if _wants_hint:
		_wants_hint = false
		show_hint(hint)
