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

const Catalog := preload("base/catalog.gd")
const ChangeFeed := preload("base/feed.gd")
const BoardDresser := preload("base/dresser.gd")
const InputRouter := preload("input/router.gd")
const Overlay := preload("base/overlay.gd")
const Preview := preload("base/preview.gd")
const Speaker := preload("base/speaker.gd")
const BoardTutor := preload("base/tutor.gd")

## What screen readers call each kind's board, unless it has an [code]accessibility_name[/code].
const NAME_TEXTS: Dictionary[String, String] = {
	"market": "Market board",
	"pipes": "Pipes board",
	"hands": "Hands board",
	"flood": "Flood board",
	"sums": "Sums board",
	"rulebook": "Rulebook board",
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
## Played for a win in place of the style's [code]solved_sound[/code], whichever style is in use.
@export var solved_sound_override: AudioStream
## The audio bus for the board's sounds.
@export var audio_bus := &"Master"

var _parts := _build_parts()
var _board_dresser := BoardDresser.new(_parts)
var _input_router := InputRouter.new(self)
var _keys := _input_router.keys
var _board_tutor: BoardTutor = _adopt(BoardTutor.new(self, _parts))
var _change_feed := _make_change_feed()
var _speaker: Speaker = _adopt(Speaker.new())
var _overlay: Overlay = _adopt(Overlay.new())
## Null unless the board is in the scene that is being edited.
var _preview: Preview
## The state of a draft that is being edited, which is drawn in place of the history's.
var _draft_state := {}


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
	if is_active() and _input_router.route(event):
		accept_event()


func _unhandled_input(event: InputEvent) -> void:
	if _input_router.route_unhandled(event) and _pass_focus():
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


## A new board for a kind, or null if it has none. The project setting
## [code]puzzlemill/boards/KIND[/code] may name a scene of your own.
static func create(kind: String) -> PuzzleBoard:
	return Catalog.create(kind)


## A picture that stands for a kind, or null. It is the [code]icon.svg[/code] beside its board's
## scene.
static func get_icon(kind: String) -> Texture2D:
	return Catalog.icon_of(kind)


## Whether [member history] holds a level of this board's kind.
func is_active() -> bool:
	return history != null and history.has_level() and history.level.kind == _get_kind()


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
		_board_tutor.request_hint()


## Points out a hint until the position changes. Null clears the hint.
func show_hint(hint: PuzzleHint) -> void:
	_board_tutor.clear_hint()
	if hint and is_active() and is_node_ready():
		_change_feed.catch_up()
		if hint.status in [&"move", &"lost"]:
			history.note_hint_shown()
		_board_tutor.point_out(hint)


## The hint on show, or null.
func get_hint() -> PuzzleHint:
	return _board_tutor.hint


## The words that [member tutorial] shows at the moment, or an empty string.
func get_lesson() -> String:
	return _board_tutor.words


## Solves in the background and plays the moves, first undoing out of a lost position.
## Input from the player, or any other change to the history, stops it. The try earns one star.
func play_solution() -> void:
	if is_active() and is_inside_tree() and not history.is_solved() and not is_playing_solution():
		_board_tutor.play_solution()


## Stops [method play_solution] where it is.
func stop_solution() -> void:
	_board_tutor.autoplay.halt()


## Whether [method play_solution] is at work.
func is_playing_solution() -> bool:
	return _board_tutor.autoplay.is_playing()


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


## Virtual. The scene of the board's own nodes, or null. It becomes the internal child
## [code]_parts[/code], so the board works from the Create Node dialog, and none of it is saved in a
## designer's scene.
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


## Virtual. Reacts to a refused command. The style's [code]refused_sound[/code] is played by
## default.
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


## Virtual. Return true if the board never changes a state that it is given. Its states then come
## from [method CommandHistory.get_shared_state], which fetches only what has changed.
func _shares_states() -> bool:
	return false


## Virtual. Whether the state is so large that a frame's changes should be shown as one.
func _is_large() -> bool:
	return false


## Virtual. The player has just won. The style's [code]solved_sound[/code] is played by default.
func _celebrate() -> void:
	play_sound(solved_sound_override if solved_sound_override else get_style().solved_sound)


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


## Virtual. [code]ui_accept[/code], or the gamepad's bottom button.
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


## Whether play can only go on after an undo, as far as the rules and the hint on show can tell.
func _position_needs_undo() -> bool:
	return is_active() and history.needs_undo(get_hint())


## Undoes as far as the hint on show says, or else one step.
func _back_out() -> void:
	if not (get_hint() and history.follow_hint(get_hint())):
		history.undo()


## Plays commands as one undo step, and gives all their events to one call of [method _animate].
func _execute_together(commands: Array[Dictionary]) -> void:
	_change_feed.execute_together(commands)


## Asks [method _get_lesson] again, after a change that is not a move.
func _update_lesson() -> void:
	_board_tutor.update_lesson()


## Hands the focus to the next control. Returns false if there is none.
func _pass_focus() -> bool:
	var next := find_next_valid_focus()
	if next and next != self:
		next.grab_focus()
	return not has_focus()


## For the editor: draws the state of a draft, which need not be valid, in place of the game.
func _show_draft(state: Dictionary) -> void:
	_draft_state = state
	_refresh()


func _build_parts() -> Control:
	var scene := _get_parts()
	if not scene:
		return null
	var parts: Control = scene.instantiate()
	add_child(parts, false, INTERNAL_MODE_FRONT)
	return parts


func _adopt(part: Node) -> Node:
	add_child(part, false, INTERNAL_MODE_BACK)
	return part


func _set_up() -> void:
	if _input_router.interrupted.has_connections():
		return
	if is_part_of_edited_scene():
		_start_preview()
	elif accessibility_name.is_empty():
		accessibility_name = NAME_TEXTS.get(_get_kind(), _get_kind().capitalize())
	_scale_text()
	_input_router.interrupted.connect(stop_solution)
	_input_router.device_changed.connect(_update_lesson)
	_input_router.pointer.pressed.connect(_overlay.hide_frame.unbind(1))
	# The subclass has not had its `_ready` yet.
	ready.connect(_start_over, CONNECT_ONE_SHOT)


func _make_change_feed() -> ChangeFeed:
	var feed := ChangeFeed.new(self)
	feed.started.connect(_board_tutor.forget_lesson)
	feed.outdated.connect(_board_tutor.drop_hints)
	feed.moved.connect(_on_feed_moved)
	feed.jumped.connect(_refresh)
	feed.refused.connect(_show_refusal)
	feed.travelled.connect(_on_travelled)
	feed.solved.connect(_celebrate)
	feed.changed.connect(_on_changed)
	return feed


func _start_preview() -> void:
	_preview = _adopt(Preview.new(self))
	_preview.outdated.connect(_refresh)
	_board_tutor.may_teach = false


func _scale_text() -> void:
	if _parts:
		_parts.propagate_call(&"set_text_scale", [text_scale])


func _fetch_history_state() -> Dictionary:
	if _draft_state or not is_active():
		return _draft_state
	return history.get_shared_state() if _shares_states() else history.get_state()


func _refresh() -> void:
	if not is_node_ready():
		return
	_change_feed.clear()
	# Another listener may restyle the board before it has heard of a change.
	if _board_tutor.is_hint_stale():
		show_hint(null)
	_overlay.text = get_error_message()
	if _board_dresser.dress(get_style()):
		_scale_text()
	if _preview:
		_preview.draw_sample()
	else:
		_show_state(_fetch_history_state())
	if get_hint():
		_clear_hint()
		_show_hint(get_hint())
	_update_lesson()
	_announce()
	update_configuration_warnings()


func _start_over() -> void:
	stop_solution()
	_board_tutor.forget_lesson()
	_change_feed.start_over()


func _get_history() -> CommandHistory:
	if _preview and _preview.is_drawing:
		return _preview.game
	return history if is_instance_valid(history) else null


func _set_history(value: CommandHistory) -> void:
	_change_feed.follow(value)
	history = value
	_start_over()


func _set_solver(value: Solver) -> void:
	_board_tutor.use_solver(value)
	solver = value


func _set_style(value: PuzzleBoardStyle) -> void:
	if style:
		style.changed.disconnect(_refresh)
	style = value
	if style:
		style.changed.connect(_refresh)
	_refresh()


func _set_tutorial(value: bool) -> void:
	if tutorial and not value:
		_board_tutor.drop_hints()
	tutorial = value
	_update_lesson()
	_board_tutor.teach()


func _set_reduced_motion(value: bool) -> void:
	reduced_motion = value
	_refresh()


func _set_text_scale(value: float) -> void:
	text_scale = clampf(value, 0.5, 2.0)
	if is_node_ready():
		_scale_text()


func _on_feed_moved(command: Dictionary, events: Array[Dictionary]) -> void:
	_animate(command, events, _fetch_history_state())
	_update_lesson()
	_announce()


func _on_travelled() -> void:
	play_sound(get_style().undo_sound)


func _on_changed() -> void:
	_board_tutor.autoplay.notice_change()
	_board_tutor.teach()
	state_changed.emit()
