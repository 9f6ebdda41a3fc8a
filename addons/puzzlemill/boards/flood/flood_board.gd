@tool
@icon("../../icons/PuzzleFloodBoard.svg")
class_name PuzzleFloodBoard
extends PuzzleGridBoard
## The board for [code]flood[/code] puzzles.
##
## The player picks a color and then taps a blob. In corner mode, picking a color plays it.

const Backdrop := preload("../backdrop.gd")
const Caption := preload("../caption.gd")
const Confetti := preload("../confetti.gd")
const Floor := preload("floor.gd")
const Header := preload("header.gd")
const Liquid := preload("liquid.gd")
const Marks := preload("marks.gd")
const Notice := preload("../notice.gd")
const Palette := preload("palette.gd")
const Words := preload("words.gd")

## The board's own nodes.
const PARTS := preload("parts.tscn")
## The usual look and sound.
const DEFAULT_STYLE := preload("flood_style.tres")
## The level that teaches the puzzle.
const TUTORIAL := preload("tutorial.tres")
## Stands for no color.
const NONE := Palette.NONE

var _is_corner := false
## Where the finger is, in cells, while its command is played.
var _finger := Vector2.INF
var _look: PuzzleFloodStyle:
	get:
		return get_style()

@onready var _backdrop: Backdrop = _parts.get_node("%Backdrop")
@onready var _header: Header = _parts.get_node("%Header")
@onready var _floor: Floor = _parts.get_node("%Floor")
@onready var _liquid: Liquid = _parts.get_node("%Liquid")
@onready var _marks: Marks = _parts.get_node("%Marks")
@onready var _notice: Notice = _parts.get_node("%Notice")
@onready var _message: Caption = _parts.get_node("%Message")
@onready var _palette: Palette = _parts.get_node("%Palette")
@onready var _confetti: Confetti = _parts.get_node("%Confetti")


func _notification(what: int) -> void:
	if what == NOTIFICATION_FOCUS_EXIT and is_node_ready():
		_palette.cursor = NONE


## Picks one of the level's colors, as its button does. In corner mode that plays it.
func pick_color(color: int) -> void:
	if not is_active() or color not in _palette.colors or history.is_solved():
		return
	stop_solution()
	if _is_corner:
		history.execute({"type": "fill", "at": Vector2i.ZERO, "color": color})
	else:
		_palette.chosen = color
		play_sound(_look.pick_sound, pow(2.0, _palette.colors.find(color) / 12.0))
		_update_lesson()
		_announce()


## The color that a tap fills with. It is -1 in corner mode.
func get_picked_color() -> int:
	return _palette.chosen


## Where a color's button is, in the board's coordinates. It is empty if the level lacks the color.
func get_color_rect(color: int) -> Rect2:
	var slot := _palette.colors.find(color)
	return _palette_transform() * _palette.rect_of(slot) if slot != NONE else Rect2()


## Whether the board offers to undo, because the moves have run out or a hint found it lost.
func is_asking_for_undo() -> bool:
	return _notice.visible


## A small board on which one color must be gathered before it can go.
func get_tutorial_level() -> PuzzleLevel:
	return TUTORIAL


func _get_kind() -> String:
	return "flood"


func _get_parts() -> PackedScene:
	return PARTS


func _get_default_style() -> PuzzleBoardStyle:
	return DEFAULT_STYLE


func _shares_states() -> bool:
	return true


func _show_state(state: Dictionary) -> void:
	var colors: Array[int] = []
	var listed: Array = state.get("palette", [])
	colors.assign(listed)
	_is_corner = state.get("mode") == "corner"
	_backdrop.paint(_look, _look.background_color)
	_message.self_modulate = Color(_look.text_color, 0.75)
	_marks.style = _look
	_palette.style = _look
	_palette.colors = colors
	_floor.lay(_look, state)
	_liquid.restyle(_look, colors)
	_liquid.set_solved(is_active() and history.is_solved())
	_confetti.clear()
	view.cursor_color = _look.text_color
	var width: int = state.get("width", 0)
	var height: int = state.get("height", 0)
	view.show_grid(Vector2i(width, height))
	if _meets_new_level(state):
		_palette.chosen = NONE if _is_corner or colors.is_empty() else colors[0]
		_palette.cursor = NONE
		view.reset()
		if _is_corner:
			view.reveal(Vector2i.ZERO)
	_read(state)


func _animate(_command: Dictionary, events: Array[Dictionary], state: Dictionary) -> void:
	var at: Vector2i = events[0]["at"]
	var cells: Array = events[0]["cells"]
	_read(state)
	_liquid.set_solved(false)
	var source := _finger if _finger.is_finite() else Vector2(at) + Vector2(0.5, 0.5)
	_liquid.spread(source, cells, motion_time(_look.move_time))
	play_sound(_look.fill_sound)
	if history.is_stuck():
		play_sound(_look.stuck_sound)
	elif events[-1]["type"] == "color_removed" and not history.is_solved():
		play_sound(_look.removed_sound)
	if is_playing_solution() and not _is_corner:
		_palette.chosen = events[0]["color"]
		reveal_cell(at)


func _show_refusal(command: Dictionary, reason: PuzzleReason) -> void:
	super(command, reason)
	if reason.code == &"same_color":
		_message.say(tr("That blob has this color already. Pick another."))


func _show_hint(hint: PuzzleHint) -> void:
	_update_notice()
	if hint.status != &"move":
		return
	var at := Vector2i.ZERO if _is_corner else _liquid.middle_of(hint.cells)
	var color: int = hint.command["color"]
	_liquid.point_out(hint.cells)
	_marks.show_hint(at, color)
	_palette.hinted = color
	if _is_corner:
		return
	if view.cursor == NO_CELL:
		reveal_cell(at)
	else:
		move_cursor(at)


func _clear_hint() -> void:
	_liquid.point_out([])
	_marks.show_hint(NO_CELL)
	_palette.hinted = NONE
	_update_notice()


func _get_lesson(shown: PuzzleHint) -> String:
	var is_first := history.get_move_count() == 0
	return Words.lesson(shown, is_first, _palette.chosen, _keys.names())


func _describe() -> String:
	var lines := PackedStringArray()
	if view.has_cell(view.cursor):
		lines.append(
			Words.of_cell(view.cursor, _palette.colors.find(_liquid.color_at(view.cursor)))
		)
	var slot := _palette.colors.find(_palette.chosen) if not _is_corner else _palette.cursor
	if slot != NONE:
		lines.append(tr("Color {number} is picked.").format({"number": slot + 1}))
	lines.append(_header.get_summary())
	return " ".join(lines)


func _celebrate() -> void:
	super()
	view.cursor = NO_CELL
	_palette.cursor = NONE
	var seconds := motion_time(_look.celebration_time)
	_liquid.set_solved(true, seconds, _look.move_time / 2.0)
	if _look.drop:
		var colors := PackedColorArray(_palette.colors.map(_look.color_of))
		_confetti.shower([_look.drop], colors, seconds)


func _press(at: Vector2) -> void:
	_palette.cursor = NONE
	var slot := _palette.slot_at(_palette_transform().affine_inverse() * at)
	if _notice.covers(get_global_transform() * at):
		_back_out()
	elif slot != NONE:
		view.cursor = NO_CELL
		pick_color(_palette.colors[slot])
	else:
		super(at)


func _tap_cell(cell: Vector2i) -> void:
	if history.is_solved() or _liquid.color_at(cell) == NONE:
		return
	if _is_corner:
		pick_color(_liquid.color_at(cell))
		return
	if view.cursor == NO_CELL:
		var first := get_cell_rect(Vector2i.ZERO)
		_finger = (_pressed_at - first.position) / first.size
	history.execute({"type": "fill", "at": cell, "color": _palette.chosen})
	_finger = Vector2.INF


func _step(direction: Vector2i) -> bool:
	if _wake_palette():
		return true
	if _palette.cursor == NONE:
		if super(direction):
			return true
		if direction == Vector2i.DOWN:
			_enter_palette()
		return direction == Vector2i.DOWN
	var slot := _palette.slot_toward(direction)
	if slot != NONE:
		_move_to_slot(slot)
	elif direction == Vector2i.UP:
		_leave_palette()
	return slot != NONE or direction == Vector2i.UP


func _accept() -> void:
	if is_asking_for_undo():
		_back_out()
	elif _palette.cursor == NONE:
		if not _wake_palette():
			super()
	elif _is_corner:
		pick_color(_palette.colors[_palette.cursor])
	else:
		_leave_palette()


func _other_input(event: InputEvent) -> bool:
	var key := event as InputEventKey
	var button := event as InputEventJoypadButton
	if not event.is_pressed() or event.is_echo() or (key and key.is_command_or_control_pressed()):
		return super(event)
	var slot := _slot_of(key) if key else NONE
	if slot != NONE and slot < _palette.colors.size():
		pick_color(_palette.colors[slot])
	elif (key and key.keycode == KEY_L) or (button and button.button_index == JOY_BUTTON_X):
		_next_color()
	else:
		return super(event)
	return true


func _read(state: Dictionary) -> void:
	var is_won := is_active() and history.is_solved()
	var left: Array = state.get("colors_left", [])
	_palette.colors_left = Array(left, TYPE_INT, &"", null)
	_liquid.read(state)
	_liquid.set_drained(is_active() and history.is_stuck())
	_marks.marks_corner = _is_corner and not is_won
	_header.visible = not state.is_empty()
	_update_notice()
	if not state:
		_message.say("")
		return
	_header.read(_look, state, history.get_move_count(), is_won)
	if is_won:
		_message.say(tr("The board is flooded!"))
	elif history.is_stuck():
		_message.say("")
	elif _is_corner:
		_message.say(tr("Pick a color to pour from the marked corner."))
	else:
		_message.say(tr("Pick a color, then tap a blob."))


func _update_notice() -> void:
	var problem := ""
	if _position_needs_undo():
		problem = tr("Out of moves") if history.is_stuck() else tr("No way to win")
	_notice.tell(problem, _look.tray_color, _look.text_color, _look.warning_color)


## The keys 1 to 9 and 0, by their place, since some layouts need Shift for digits.
func _slot_of(key: InputEventKey) -> int:
	for code: int in [key.keycode, key.physical_keycode]:
		for zero: int in [KEY_0, KEY_KP_0]:
			if code >= zero and code <= zero + 9:
				return posmod(code - zero - 1, 10)
	return NONE


func _next_color() -> void:
	stop_solution()
	if _palette.cursor != NONE:
		_move_to_slot(_palette.slot_toward(Vector2i.RIGHT))
	elif _is_corner:
		_enter_palette()
	else:
		var colors := _palette.colors
		pick_color(colors[(colors.find(_palette.chosen) + 1) % colors.size()])


## In corner mode a hidden cursor comes back on the palette. Returns whether it did.
func _wake_palette() -> bool:
	var wakes := _is_corner and _palette.cursor == NONE and view.cursor == NO_CELL
	if wakes:
		_enter_palette()
	return wakes


func _enter_palette() -> void:
	view.cursor = NO_CELL
	_palette.cursor = maxi(_palette.colors.find(_palette.chosen), 0)
	_announce()


func _leave_palette() -> void:
	_palette.cursor = NONE
	_wake_cursor()


func _move_to_slot(slot: int) -> void:
	_palette.cursor = slot
	_announce()
	if not _is_corner:
		pick_color(_palette.colors[slot])


func _palette_transform() -> Transform2D:
	return get_global_transform().affine_inverse() * _palette.get_global_transform()
