@tool
@icon("../../icons/PuzzlePipesBoard.svg")
class_name PuzzlePipesBoard
extends PuzzleGridBoard
## The board for [code]pipes[/code] puzzles.
##
## A tap turns a tile. A long press, a right click, L or the gamepad's left button locks it.
## A drag, WASD or the right stick shifts a garden that wraps.

const Backdrop := preload("backdrop.gd")
const Fireflies := preload("fireflies.gd")
const Garden := preload("garden.gd")
const Header := preload("header.gd")
const Marks := preload("marks.gd")
const Words := preload("words.gd")

## The board's own nodes.
const PARTS := preload("parts.tscn")
## The usual look and sound.
const DEFAULT_STYLE := preload("pipes_style.tres")
## The level that teaches the puzzle.
const TUTORIAL := preload("tutorial.tres")
## A pentatonic scale, which the light's sound climbs as the garden fills.
const SEMITONES: PackedInt32Array = [-5, -3, 0, 2, 4, 7, 9, 12]
## The room around the tiles for the hedge, in tiles.
const PADDING := 0.18
## The room for the pipes beyond edges that wrap, in tiles.
const WRAP_PADDING := 0.42

## The way that a tap turns a tile.
@export var turning_direction: ClockDirection = CLOCKWISE

var _lit_tiles := 0
var _last_turned := NO_CELL
var _right_stick := Vector2i.ZERO
var _celebration: Tween
var _look: PuzzlePipesStyle:
	get:
		return get_style()

@onready var _backdrop: Backdrop = _parts.get_node("Backdrop")
@onready var _garden: Garden = _parts.get_node("Garden")
@onready var _marks: Marks = _parts.get_node("Rows/View/Marks")
@onready var _fireflies: Fireflies = _parts.get_node("Fireflies")
@onready var _header: Header = _parts.get_node("%Header")


## The tile that a hint or the nudge points at, or [constant PuzzleGridBoard.NO_CELL].
func get_pointed_cell() -> Vector2i:
	return _marks.target()


## A garden of nine tiles, in which each turn lets the light go further.
func get_tutorial_level() -> PuzzleLevel:
	return TUTORIAL


func _get_kind() -> String:
	return "pipes"


func _get_parts() -> PackedScene:
	return PARTS


func _get_default_style() -> PuzzleBoardStyle:
	return DEFAULT_STYLE


func _shares_states() -> bool:
	return true


func _show_state(state: Dictionary) -> void:
	_last_turned = NO_CELL
	_backdrop.style = _look
	_fireflies.style = _look
	_garden.style = _look
	_garden.read(state)
	view.cursor_color = _look.text_color
	view.padding = WRAP_PADDING if _garden.wraps else PADDING
	view.edges_wrap = _garden.wraps
	view.show_grid(_garden.grid_size)
	if _meets_new_level(state):
		view.reset()
	_show_progress(state)
	_show_triumph(1.0 if state and history.is_solved() else 0.0)


func _animate(_command: Dictionary, events: Array[Dictionary], state: Dictionary) -> void:
	for event in events:
		if event["type"] == "rotated":
			_animate_turn(event, state)
		elif event["type"] == "locked":
			_garden.update(state)
			play_sound(_look.lock_sound, 1.0 if event["locked"] else 1.3)
		if is_playing_solution():
			var at: Vector2i = event["at"]
			reveal_cell(at)
	var had_nudge := _marks.nudged != NO_CELL
	_show_progress(state)
	if _marks.nudged != NO_CELL and not had_nudge:
		play_sound(_look.nudge_sound)
		reveal_cell(_marks.nudged)
	if not history.is_solved():
		_show_triumph(0.0)


func _show_refusal(command: Dictionary, reason: PuzzleReason) -> void:
	super(command, reason)
	if reason.code == &"tile_locked" and command.get("at") is Vector2i and not reduced_motion:
		var at: Vector2i = command["at"]
		_garden.rattle(at)


func _show_hint(hint: PuzzleHint) -> void:
	if hint.status != &"move" or hint.cells.is_empty():
		return
	_marks.is_lock_hinted = hint.command["type"] == "lock"
	_marks.hinted = hint.cells
	if view.cursor == NO_CELL:
		reveal_cell(hint.cells[0])
	else:
		move_cursor(hint.cells[0])


func _clear_hint() -> void:
	_marks.hinted = []


func _get_lesson(shown: PuzzleHint) -> String:
	return Words.lesson(shown, history.get_move_count(), _last_turned, _keys.names())


func _describe() -> String:
	var has_cursor := Rect2i(Vector2i.ZERO, _garden.grid_size).has_point(view.cursor)
	var tile := Words.describe(_garden.tile_at(view.cursor)) + " " if has_cursor else ""
	return tile + _header.counter.accessibility_name


func _celebrate() -> void:
	super()
	view.cursor = NO_CELL
	_show_triumph(1.0 if reduced_motion else 0.0)
	if not reduced_motion:
		_celebration = create_tween()
		_celebration.tween_method(_set_triumph, 0.0, 1.0, _look.celebration_time)


func _tap_cell(cell: Vector2i) -> void:
	if not _is_locked():
		var turns := 1 if turning_direction == CLOCKWISE else 3
		history.execute({"type": "rotate", "at": cell, "turns": turns})


func _mark_cell(cell: Vector2i) -> bool:
	if not _is_locked():
		history.execute({"type": "lock", "at": cell})
	return true


func _other_input(event: InputEvent) -> bool:
	var stick := event as InputEventJoypadMotion
	var step := PuzzleStepInput.step_of_letter(event)
	if view.edges_wrap and step:
		view.wrap_shift += step
	elif view.edges_wrap and stick and stick.axis in [JOY_AXIS_RIGHT_X, JOY_AXIS_RIGHT_Y]:
		# A tilted stick keeps sending events, and only the first counts.
		var axis := stick.axis - JOY_AXIS_RIGHT_X
		var tilt := roundi(stick.axis_value)
		if tilt != _right_stick[axis]:
			view.wrap_shift += [Vector2i.RIGHT, Vector2i.DOWN][axis] * tilt
		_right_stick[axis] = tilt
	else:
		return super(event)
	return true


func _animate_turn(event: Dictionary, state: Dictionary) -> void:
	var at: Vector2i = event["at"]
	var turns: int = event["turns"]
	_last_turned = at
	if reduced_motion:
		_garden.read(state)
	else:
		var quarters := -1 if turns == 3 else turns
		_garden.flow_to(state, at, quarters * PI / 2.0, view.get_visible_cells(1))
	play_sound(_look.turn_sound)
	var lit: int = state["lit_tiles"]
	var total: int = state["total_tiles"]
	if lit > _lit_tiles and not history.is_solved():
		var note := SEMITONES[floori((SEMITONES.size() - 1.0) * lit / total)]
		play_sound(_look.light_sound, pow(2.0, note / 12.0))


func _show_progress(state: Dictionary) -> void:
	_lit_tiles = state.get("lit_tiles", 0)
	_marks.nudged = state["nudge"]["at"] if state.get("nudge") else NO_CELL
	_header.read(state, _look, is_active() and history.is_solved())


func _show_triumph(triumph: float) -> void:
	if _celebration:
		_celebration.kill()
	_set_triumph(triumph)


func _set_triumph(triumph: float) -> void:
	_garden.triumph = triumph
	_fireflies.progress = triumph
