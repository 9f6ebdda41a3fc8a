@tool
@icon("../icons/PuzzleBoard.svg")
@abstract class_name PuzzleBoard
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
## The position on show has changed, or [member history] was replaced.
signal state_changed

const Autoplay := preload("autoplay.gd")
const Catalog := preload("catalog.gd")
const Keys := preload("keys.gd")
const Lesson := preload("lesson.gd")
const Overlay := preload("overlay.gd")
const Pointer := preload("pointer.gd")
const Preview := preload("preview.gd")
const Speaker := preload("speaker.gd")

## What screen readers call each kind's board, unless it has an `accessibility_name`.
const NAME_TEXTS: Dictionary[String, String] = {
	"market": "Market board",
	"pipes": "Pipes board",
	"hands": "Hands board",
	"flood": "Flood board",
	"sums": "Sums board",
}

## The game to show and play. It may be set or changed at any time.
@export var history: CommandHistory:
	get = _get_history,
	set = _set_history
## Answers hints and finds solutions. Without one, the board makes its own.
@export var solver: Solver:
	set = _set_solver
## Colors, textures, sounds and times. Without one that suits the kind, the default is used.
@export var style: PuzzleBoardStyle:
	set = _set_style
## Shows a hint for every position, unasked, with a lesson in words.
@export var tutorial := false:
	set = _set_tutorial
## Shows each position at once, with nothing that flies, bounces or shakes.
@export var reduced_motion := false:
	set = _set_reduced_motion
## The size of the board's text, as a multiple of the usual.
@export_range(0.5, 2.0, 0.05) var text_scale := 1.0:
	set = _set_text_scale
## Ignores the player after a win, until an undo, so that a stray tap cannot spoil it. Without this,
## play goes on in the kinds whose rules allow it.
@export var locks_when_solved := true
## Whether the board plays its sounds.
@export var sound_enabled := true
## The audio bus for the board's sounds.
@export var audio_bus := &"Master"

var _hint: PuzzleHint
## The version of the history that the hint is about.
var _hint_version := 0
var _wants_hint := false
var _was_drawn := false
## The commands and events that wait to be shown of a large puzzle. Any other change is empty.
var _backlog: Array[Array] = []
var _is_joining := false
var _lesson_text := ""
var _lesson: Lesson
var _preview: Preview
## Stands in for [member history] while a preview is drawn.
var _stand_in: CommandHistory
var _parts := _build_parts()
var _own_solver: Solver = _adopt(Solver.new())
var _autoplay: Autoplay = _adopt(Autoplay.new())
var _speaker: Speaker = _adopt(Speaker.new())
var _overlay: Overlay = _adopt(Overlay.new())
var _pointer := Pointer.new()
var _keys := Keys.new()


func _init() -> void:
	focus_mode = FOCUS_ALL


# Not `_ready`, which a subclass would replace: every script gets notifications.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_READY:
			_set_up()
		NOTIFICATION_EXIT_TREE:
			stop_solution()
		NOTIFICATION_FOCUS_ENTER:
			_overlay.has_frame = _keys.is_navigating()
		NOTIFICATION_FOCUS_EXIT:
			_overlay.has_frame = false
			_keys.release()
		NOTIFICATION_TRANSLATION_CHANGED:
			if is_node_ready():
				_refresh.call_deferred()


func _gui_input(event: InputEvent) -> void:
	if not is_active():
		return
	if _keys.notice(event):
		_update_lesson()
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
	# Only here, so that a game's own use of the button comes first.
	if _keys.is_way_out(event) and has_focus() and _pass_focus():
		accept_event()


func _validate_property(property: Dictionary) -> void:
	if property["name"] == "style":
		# The inspector then offers only the styles that suit.
		var script: Script = _get_default_style().get_script()
		if script.get_global_name():
			property["hint_string"] = script.get_global_name()


func _get_minimum_size() -> Vector2:
	return _parts.custom_minimum_size if _parts else Vector2.ZERO


func _get_configuration_warnings() -> PackedStringArray:
	if _get_kind().is_empty():
		return ["Override _get_kind() to name the kind of puzzle that this board shows."]
	if not is_instance_valid(history):
		return ["Add a CommandHistory node to the scene, and assign it to History."]
	return [get_error_message()] if get_error_message() else []


## The kinds that have a board.
static func get_kinds() -> PackedStringArray:
	return Array(PuzzleSettings.get_kinds()).filter(Catalog.has_board)


## A new board for a kind, or null if it has none. The project setting `puzzlemill/boards/KIND`
## may name a scene of your own.
static func create(kind: String) -> PuzzleBoard:
	if not Catalog.has_board(kind):
		return null
	var scene := load(Catalog.scene_of(kind)) as PackedScene
	var root := scene.instantiate() if scene else null
	if root is PuzzleBoard:
		return root
	push_warning("Puzzlemill: %s is not the scene of a PuzzleBoard." % Catalog.scene_of(kind))
	if root:
		root.free()
	return null


## A picture that stands for a kind, or null. It is the `icon.svg` beside its board's scene.
static func get_icon(kind: String) -> Texture2D:
	return Catalog.icon_of(kind)


## Whether [member history] holds a level of this board's kind.
func is_active() -> bool:
	return _has_level() and history.level.kind == _get_kind()


## Why the board cannot show the level in [member history], or an empty string.
func get_error_message() -> String:
	var level := history.level if history else null
	if not level or (is_active() and not _preview):
		return ""
	if not level.is_valid():
		return level.get_error_message()
	if level.kind == _get_kind():
		return ""
	var kinds := {"board": _get_kind(), "level": level.kind}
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
		_catch_up()
		_hint = hint
		_hint_version = history.get_version()
		_show_hint(hint)
		_update_lesson()
		hint_shown.emit(hint)


## The hint on show, or null.
func get_hint() -> PuzzleHint:
	return _hint


## The words that [member tutorial] shows at the moment, or an empty string.
func get_lesson() -> String:
	return _lesson_text


## Solves in the background and plays the moves, first undoing out of a lost position.
## Input from the player, or any other change to the history, stops it.
func play_solution() -> void:
	if is_active() and is_inside_tree() and not history.is_solved() and not is_playing_solution():
		_wants_hint = false
		show_hint(null)
		_autoplay.play(history, _get_solver(), get_style().solution_step_time)
		_update_lesson()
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


## Virtual. A level made for [member tutorial], or null if the kind has none. The editor shows it
## as a sample while there is no other.
func get_tutorial_level() -> PuzzleLevel:
	return null


## Virtual. The name of the kind that the board shows.
func _get_kind() -> String:
	return ""


## Virtual. The scene of the board's own nodes, or null. It becomes the internal child `_parts`,
## so the board works from the Create Node dialog, and none of it is saved in a designer's scene.
func _get_parts() -> PackedScene:
	return null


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


## Virtual. The tutorial's words for a hint to move, or for the win if [param shown] is null.
func _get_lesson(shown: PuzzleHint) -> String:
	return PuzzleWords.of_hint(shown)


## Virtual. The position and the cursor in words, for screen readers. Call [method _announce] when
## the cursor moves.
func _describe() -> String:
	return ""


## Virtual. Whether the state is so large that a frame's changes should be fetched and shown as one.
func _is_large() -> bool:
	return false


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


## Tells screen readers what [method _describe] gives.
func _announce() -> void:
	if is_node_ready() and not _preview:
		accessibility_description = _describe() if is_active() else get_error_message()
		if has_focus():
			_overlay.announce(accessibility_description)


## Whether to ignore the player's moves, because of [member locks_when_solved].
func _is_locked() -> bool:
	return locks_when_solved and history.is_solved()


## Undoes as far as the hint on show says, or else one step.
func _back_out() -> void:
	if not (get_hint() and history.follow_hint(get_hint())):
		history.undo()


## Plays commands as one undo step, and gives all their events to one call of [method _animate].
func _execute_together(commands: Array[Dictionary]) -> void:
	_catch_up()
	_is_joining = true
	history.begin_group()
	for command in commands:
		history.execute(command)
	history.end_group()
	_is_joining = false
	_catch_up()


## Hands the focus to the next control. Returns false if there is none.
func _pass_focus() -> bool:
	var next := find_next_valid_focus()
	if next and next != self:
		next.grab_focus()
	return not has_focus()


func _build_parts() -> Control:
	var scene := _get_parts()
	if not scene:
		return null
	var parts: Control = scene.instantiate()
	add_child(parts, false, INTERNAL_MODE_FRONT)
	_lesson = parts.get_node_or_null(^"%Lesson")
	return parts


func _adopt(part: Node) -> Node:
	add_child(part, false, INTERNAL_MODE_BACK)
	return part


func _set_up() -> void:
	if _pointer.pressed.has_connections():
		return
	if is_part_of_edited_scene():
		_start_preview()
	elif accessibility_name.is_empty():
		accessibility_name = NAME_TEXTS.get(_get_kind(), _get_kind().capitalize())
	_scale_text()
	_own_solver.hint_ready.connect(_on_hint_ready)
	_autoplay.stopped.connect(solution_stopped.emit)
	_autoplay.stopped.connect(_resume_teaching, CONNECT_DEFERRED)
	_autoplay.gave_up.connect(show_hint)
	_pointer.pressed.connect(_on_pressed)
	_pointer.dragged.connect(_drag)
	_pointer.released.connect(_release)
	_pointer.cancelled.connect(_cancel_press)
	_pointer.pinched.connect(_pinch)
	# The subclass has not had its `_ready` yet.
	ready.connect(_start_over, CONNECT_ONE_SHOT)


func _start_preview() -> void:
	var get_resources := func() -> Array: return [history.level if history else null, get_style()]
	_preview = _adopt(Preview.new(get_resources))
	_preview.outdated.connect(_refresh)


func _scale_text() -> void:
	if _parts:
		_parts.propagate_call(&"set_text_scale", [text_scale])


func _has_level() -> bool:
	return is_instance_valid(history) and history.has_level()


func _get_solver() -> Solver:
	var chosen := solver if is_instance_valid(solver) else _own_solver
	chosen.history = history
	return chosen


func _refresh() -> void:
	if not is_node_ready():
		return
	_backlog.clear()
	# Another listener may restyle the board before it has heard of a change.
	if _hint and not (history and history.get_version() == _hint_version):
		show_hint(null)
	_overlay.text = get_error_message()
	if _preview:
		var level := history.level if history and history.level else get_tutorial_level()
		_preview.game.level = null if _overlay.text else level
		_stand_in = _preview.game
	_show_state(history.get_state() if is_active() else {})
	_stand_in = null
	if _hint:
		_clear_hint()
		_show_hint(_hint)
	_update_lesson()
	_announce()
	update_configuration_warnings()


## Shows a command with its events, or any other change if [param move] is empty.
func _show_change(move: Array) -> void:
	if _is_joining and move and _backlog and _backlog[-1]:
		_backlog[-1][1] += move[1]
		return
	_backlog.append(move)
	if not (is_node_ready() and is_active() and (_is_joining or _is_large())):
		_catch_up()
	elif _backlog.size() == 1:
		_catch_up.call_deferred()


func _catch_up() -> void:
	var changes := _backlog
	_backlog = []
	if changes.size() == 1 and changes[0] and is_active():
		var command: Dictionary = changes[0][0]
		var events: Array[Dictionary] = changes[0][1]
		_animate(command, events, history.get_state())
		_update_lesson()
		_announce()
	elif changes:
		_refresh()


func _update_lesson() -> void:
	var teaches := tutorial and is_active() and is_node_ready() and not _preview
	if not teaches:
		_lesson_text = ""
	elif is_playing_solution():
		_lesson_text = tr("Watch the solution.") if _lesson_text else ""
	elif history.is_solved():
		_lesson_text = _get_lesson(null)
	elif _hint and (_hint.status == &"move" or _lesson):
		_lesson_text = _get_lesson(_hint) if _hint.status == &"move" else PuzzleWords.of_hint(_hint)
	# Otherwise the last words stay until the next hint comes, so that they do not flicker.
	if _lesson and is_node_ready():
		_lesson.visible = teaches
		_lesson.tell(_lesson_text, get_style())


func _start_over() -> void:
	stop_solution()
	_was_drawn = false
	_lesson_text = ""
	_on_changed()


func _teach() -> void:
	if not tutorial or not is_node_ready() or _preview:
		return
	if is_active() and not history.is_solved() and not is_playing_solution():
		request_hint()


func _resume_teaching() -> void:
	_update_lesson()
	if is_inside_tree() and not _hint and not _wants_hint:
		_teach()


func _history_handlers() -> Dictionary[StringName, Callable]:
	return {
		&"started": _on_started,
		&"executed": _on_executed,
		&"refused": _on_refused,
		&"undone": _on_travelled,
		&"redone": _on_travelled,
		&"restarted": _on_travelled,
		&"changed": _on_changed,
		&"solved": _on_solved,
	}


func _get_history() -> CommandHistory:
	if _stand_in:
		return _stand_in
	return history if is_instance_valid(history) else null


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
	_update_lesson()
	_teach()


func _set_reduced_motion(value: bool) -> void:
	reduced_motion = value
	_refresh()


func _set_text_scale(value: float) -> void:
	text_scale = clampf(value, 0.5, 2.0)
	if is_node_ready():
		_scale_text()


func _on_started(_level: PuzzleLevel) -> void:
	_lesson_text = ""
	# At once, even if the last puzzle was large.
	_refresh()
	_was_drawn = true


func _on_pressed(at: Vector2) -> void:
	_overlay.has_frame = false
	stop_solution()
	_press(at)


func _on_executed(command: Dictionary, events: Array[Dictionary]) -> void:
	if is_active() and is_node_ready():
		show_hint(null)
		_show_change([command, events])
		_was_drawn = true


func _on_refused(command: Dictionary, reason: PuzzleReason) -> void:
	if is_active() and is_node_ready():
		_catch_up()
		_show_refusal(command, reason)


func _on_travelled() -> void:
	if is_active():
		play_sound(get_style().undo_sound)


func _on_changed() -> void:
	_wants_hint = false
	show_hint(null)
	if not _was_drawn:
		_show_change([])
	_was_drawn = false
	_autoplay.notice_change()
	_teach()
	state_changed.emit()


func _on_solved() -> void:
	if is_active() and is_node_ready():
		_catch_up()
		_celebrate()


func _on_hint_ready(hint: PuzzleHint) -> void:
	if _wants_hint:
		_wants_hint = false
		show_hint(hint)
