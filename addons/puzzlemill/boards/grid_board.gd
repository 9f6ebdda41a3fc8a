@tool
@icon("../icons/PuzzleGridBoard.svg")
@abstract class_name PuzzleGridBoard
extends PuzzleBoard
## The base of boards with square cells: it zooms, pans, moves a cursor and reports input by cell.
##
## Give the board a [PuzzleGridView] among its nodes, and call
## [method PuzzleGridView.show_grid] from [method PuzzleBoard._show_state]. With a
## [PuzzleStepInput] too, directions and swipes call [method _take_step], and there is no cursor.

## What a press has turned out to be.
enum Gesture {
	NONE,  ## Nothing is pressed, or the press is used up.
	TAP,  ## It has stayed on its cell so far.
	PAN,  ## It moves the grid.
	STROKE,  ## It draws.
}

## Stands for no cell.
const NO_CELL := PuzzleGridView.NO_CELL
## How far a press may wander before it pans.
const SLOP := 12.0
## The zoom of one notch of the wheel.
const ZOOM_STEP := 1.2
## The time that the view takes to reach a cell.
const GLIDE_TIME := 0.2
## A grid with more cells than this shows the changes of one frame together.
const LARGE_AREA := 4096
## The zoom of each way of the wheel.
const WHEEL_ZOOMS: Dictionary[int, float] = {
	MOUSE_BUTTON_WHEEL_UP: ZOOM_STEP, MOUSE_BUTTON_WHEEL_DOWN: 1.0 / ZOOM_STEP
}
## The zoom of each key.
const KEY_ZOOMS: Dictionary[int, float] = {
	KEY_PLUS: ZOOM_STEP,
	KEY_EQUAL: ZOOM_STEP,
	KEY_KP_ADD: ZOOM_STEP,
	KEY_MINUS: 1.0 / ZOOM_STEP,
	KEY_KP_SUBTRACT: 1.0 / ZOOM_STEP,
}
## The zoom of each trigger.
const PAD_ZOOMS: Dictionary[int, float] = {
	JOY_AXIS_TRIGGER_RIGHT: ZOOM_STEP * ZOOM_STEP,
	JOY_AXIS_TRIGGER_LEFT: 1.0 / ZOOM_STEP / ZOOM_STEP
}

## The time after which a press is a long press.
@export_range(0.1, 2.0, 0.01, "suffix:s") var long_press_time := 0.5

## Shows the cells. Unless it is set, it is the first [PuzzleGridView] under the board.
var view: PuzzleGridView

var _shown_level: PuzzleLevel
var _gesture := Gesture.NONE
var _pressed_at := Vector2.ZERO
var _pressed_cell := NO_CELL
## Where the cursor comes back after it was hidden.
var _last_cell := NO_CELL
var _pulled_triggers: Dictionary[int, bool] = {}
## Null on a board with a cursor.
var _step_input: PuzzleStepInput
var _is_taking_step := false
var _hold_timer: Timer = _adopt(Timer.new())


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_POST_ENTER_TREE:
			if not _hold_timer.timeout.is_connected(_on_held):
				_hold_timer.one_shot = true
				_hold_timer.timeout.connect(_on_held)
				_find_view()
				_find_step_input()
		NOTIFICATION_FOCUS_EXIT:
			if is_instance_valid(view):
				view.cursor = NO_CELL


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if _get_kind() and not find_children("*", "PuzzleGridView", true, false):
		warnings.append("Add a PuzzleGridView under this board, to hold the cells.")
	return warnings


## Where a cell is, in the board's coordinates. It may be out of view.
func get_cell_rect(cell: Vector2i) -> Rect2:
	return _view_transform() * view.rect_of(cell)


## The cell that shows at a point of the board, or [constant NO_CELL].
func get_cell_at(at: Vector2) -> Vector2i:
	return view.cell_at(_to_view(at))


## Brings a cell into view. A hidden cursor will come back there.
func reveal_cell(cell: Vector2i) -> void:
	if view.has_cell(cell):
		_last_cell = cell
		view.reveal(cell, motion_time(GLIDE_TIME))


## Shows the cursor on a cell and brings it into view. [constant NO_CELL] hides the cursor.
func move_cursor(cell: Vector2i) -> void:
	view.cursor = cell
	reveal_cell(cell)


## Virtual. A click or a tap that did not pan or pinch, or "accept" at the cursor.
func _tap_cell(_cell: Vector2i) -> void:
	pass


## Virtual. A long press, a right click, or L or the gamepad's left button at the cursor.
## Return true if that means something here. Otherwise a long press goes on as a tap.
func _mark_cell(_cell: Vector2i) -> bool:
	return false


## Virtual. A press began on a cell. Return true to take it as a stroke, which never taps or pans.
func _begin_stroke(_cell: Vector2i) -> bool:
	return false


## Virtual. The stroke moved, in the board's coordinates. A fast one skips cells.
func _continue_stroke(_at: Vector2) -> void:
	pass


## Virtual. The stroke was lifted, or else cancelled, as by a pinch.
func _end_stroke(_is_cancelled: bool) -> void:
	pass


## Virtual. On a board with a [PuzzleStepInput], the player asks for one step. What is held stops
## repeating once a step changes nothing.
func _take_step(_direction: Vector2i) -> void:
	pass


func _is_large() -> bool:
	return view != null and view.get_grid_size().x * view.get_grid_size().y > LARGE_AREA


func _press(at: Vector2) -> void:
	view.cursor = NO_CELL
	view.begin_drag()
	_pressed_at = at
	_pressed_cell = get_cell_at(at)
	# A swipe may begin anywhere.
	_gesture = Gesture.TAP if _step_input else Gesture.PAN
	if _pressed_cell == NO_CELL:
		return
	_last_cell = _pressed_cell
	_gesture = Gesture.STROKE if _begin_stroke(_pressed_cell) else Gesture.TAP
	if _gesture == Gesture.TAP:
		_hold_timer.start(long_press_time)


func _drag(at: Vector2) -> void:
	if _gesture == Gesture.TAP and _step_input:
		if _step_input.swipe(at - _pressed_at):
			_gesture = Gesture.NONE
	elif _gesture == Gesture.TAP and at.distance_to(_pressed_at) > SLOP:
		# With nothing to pan, an unsteady finger may wander over the whole cell.
		if view.can_pan() or get_cell_at(at) != _pressed_cell:
			_gesture = Gesture.PAN
	if _gesture == Gesture.PAN:
		view.pan_or_shift(at - _pressed_at)
		_pressed_at = at
	elif _gesture == Gesture.STROKE:
		_continue_stroke(at)


func _release(at: Vector2) -> void:
	if _step_input:
		_drag(at)
	_end_gesture(false)


func _cancel_press() -> void:
	_end_gesture(true)


func _wants_pinch() -> bool:
	return true


func _pinch(center: Vector2, factor: float, pan: Vector2) -> void:
	view.pan(pan)
	view.zoom(factor, _to_view(center))


func _step(direction: Vector2i) -> bool:
	if _step_input:
		return _hold_step(direction)
	if _wake_cursor():
		return true
	var next := view.cell_in(view.place_of(view.cursor) + direction)
	if view.has_cell(next):
		move_cursor(next)
	return view.has_cell(next)


func _accept() -> void:
	if _step_input:
		# Every direction walks, so none leads off the board.
		_pass_focus()
	elif not _wake_cursor():
		_tap_cell(view.cursor)


func _other_input(event: InputEvent) -> bool:
	if event is InputEventMouse or event is InputEventGesture:
		return _point(event)
	var direction := PuzzleStepInput.step_of_letter(event)
	if _step_input and direction != Vector2i.ZERO:
		stop_solution()
		return _step(direction)
	return _zoom_or_mark(event)


## The keys, buttons and triggers that are neither directions nor "accept".
func _zoom_or_mark(event: InputEvent) -> bool:
	var key := event as InputEventKey
	var button := event as InputEventJoypadButton
	var trigger := event as InputEventJoypadMotion
	if trigger and trigger.axis in PAD_ZOOMS:
		var is_pulled := trigger.axis_value > 0.5
		if is_pulled and not _pulled_triggers.get(trigger.axis, false):
			_zoom_at_cursor(PAD_ZOOMS[trigger.axis])
		_pulled_triggers[trigger.axis] = is_pulled
		return true
	if not event.is_pressed() or (key and key.is_command_or_control_pressed()):
		return false
	if key and key.keycode in KEY_ZOOMS:
		_zoom_at_cursor(KEY_ZOOMS[key.keycode])
		return true
	var marks := (key and key.keycode == KEY_L) or (button and button.button_index == JOY_BUTTON_X)
	if marks and not _step_input:
		return event.is_echo() or _wake_cursor() or _mark_cell(view.cursor)
	return false


## The wheel, the other mouse buttons and a touchpad's gestures.
func _point(event: InputEvent) -> bool:
	var button := event as InputEventMouseButton
	var motion := event as InputEventMouseMotion
	var magnify := event as InputEventMagnifyGesture
	var scroll := event as InputEventPanGesture
	if button and button.pressed and button.button_index in WHEEL_ZOOMS:
		var notches := button.factor if button.factor > 0.0 else 1.0
		view.zoom(pow(WHEEL_ZOOMS[button.button_index], notches), _to_view(button.position))
	elif button and button.pressed and button.button_index == MOUSE_BUTTON_RIGHT:
		var cell := get_cell_at(button.position)
		return cell != NO_CELL and _mark_cell(cell)
	elif motion and motion.button_mask & MOUSE_BUTTON_MASK_MIDDLE:
		view.pan_or_shift(motion.relative)
	elif magnify:
		view.zoom(magnify.factor, _to_view(magnify.position))
	elif scroll:
		view.pan(-scroll.delta * SLOP)
	else:
		return false
	return true


## Shows a hidden cursor, and returns whether it was hidden.
func _wake_cursor() -> bool:
	if view.has_cell(view.cursor):
		reveal_cell(view.cursor)
		return false
	var seen := view.get_visible_cells()
	var is_seen := seen.has_point(view.place_of(_last_cell))
	move_cursor(_last_cell if is_seen else view.cell_in(seen.get_center()))
	return true


func _zoom_at_cursor(factor: float) -> void:
	var has_cursor := view.has_cell(view.cursor)
	view.zoom(factor, view.rect_of(view.cursor).get_center() if has_cursor else view.size / 2.0)


func _end_gesture(is_cancelled: bool) -> void:
	var ended := _gesture
	_gesture = Gesture.NONE
	_hold_timer.stop()
	if ended == Gesture.STROKE:
		_end_stroke(is_cancelled)
	elif ended == Gesture.TAP and not is_cancelled and view.has_cell(_pressed_cell):
		_tap_cell(_pressed_cell)


func _find_view() -> void:
	if not view:
		view = find_children("*", "PuzzleGridView", true, false).pop_front()
	if view:
		view.cursor_moved.connect(_announce)


func _find_step_input() -> void:
	_step_input = find_children("*", "PuzzleStepInput", true, false).pop_front()
	if _step_input:
		_step_input.stepped.connect(_on_input_stepped)
		_step_input.watch(self)
		state_changed.connect(_stop_repeating_steps)


func _hold_step(direction: Vector2i) -> bool:
	if _is_locked():
		return false
	_step_input.hold(direction)
	return true


## An undo, or any other change that is not the step itself, lets go of what is held.
func _stop_repeating_steps() -> void:
	if not _is_taking_step:
		_step_input.stop()


func _on_input_stepped(direction: Vector2i) -> void:
	if not is_active() or _is_locked():
		_step_input.stop()
		return
	var version := history.get_version()
	_is_taking_step = true
	_take_step(direction)
	_is_taking_step = false
	if not history or history.get_version() == version:
		_step_input.stop()


func _view_transform() -> Transform2D:
	return get_global_transform().affine_inverse() * view.get_global_transform()


func _to_view(at: Vector2) -> Vector2:
	return _view_transform().affine_inverse() * at


func _on_held() -> void:
	if _gesture == Gesture.TAP and is_active() and view.has_cell(_pressed_cell):
		if _mark_cell(_pressed_cell):
			_gesture = Gesture.NONE


## Whether a state is the first to be shown of its level. Call it once from [method _show_state].
func _meets_new_level(state: Dictionary) -> bool:
	var before := _shown_level
	_shown_level = history.level if state else null
	return _shown_level != before
