@tool
extends RefCounted
## Sorts a board's input events, and calls the virtual method that each one means.

## The player has changed between a pointer, the keyboard and a gamepad.
signal device_changed
## The player has pressed something, which ends whatever plays by itself.
signal interrupted

const Keys := preload("keys.gd")
const Pointer := preload("pointer.gd")

var keys := Keys.new()
var pointer := Pointer.new()

var _board: PuzzleBoard


func _init(board: PuzzleBoard) -> void:
	_board = board
	pointer.pressed.connect(_on_pressed)
	pointer.dragged.connect(board._drag)
	pointer.released.connect(board._release)
	pointer.cancelled.connect(board._cancel_press)
	pointer.pinched.connect(board._pinch)


## Takes an event on the board, and returns whether it was used.
func route(event: InputEvent) -> bool:
	if keys.notice(event):
		device_changed.emit()
	pointer.pinches = _board._wants_pinch()
	if pointer.feed(event):
		return true
	var direction := keys.direction_of(event)
	if direction != Vector2i.ZERO:
		interrupted.emit()
		return _board._step(direction)
	if keys.is_accept(event):
		interrupted.emit()
		_board._accept()
		return true
	return keys.is_held_stick(event) or _board._other_input(event)


## Takes an event that nothing else wanted, and returns whether it asks to leave the board.
func route_unhandled(event: InputEvent) -> bool:
	if event.is_pressed() and not event.is_echo() and event is not InputEventJoypadMotion:
		interrupted.emit()
	# Only here, so that a game's own use of the button comes first.
	return keys.is_way_out(event) and _board.has_focus()


func _on_pressed(at: Vector2) -> void:
	interrupted.emit()
	_board._press(at)
