extends Node
## Light pulses in the phone or the gamepad for a move, a refusal and a win.

## A pulse was asked of the device in use.
signal pulsed(seconds: float, strength: float)

const Services := preload("services.gd")

## Each is a time in seconds and a strength from 0 to 1.
const MOVE := Vector2(0.012, 0.25)
const REFUSAL := Vector2(0.04, 0.45)
const WIN := Vector2(0.12, 0.6)
## A gamepad's motor needs this much longer to be felt.
const SPIN_UP_SECONDS := 0.04

var _services: Services
var _get_board: Callable
var _gamepad := 0
## The strongest pulse of this frame, in which a walk may make many moves.
var _due := Vector2.ZERO


func _input(event: InputEvent) -> void:
	if event is InputEventJoypadButton:
		_gamepad = event.device


## [param get_board] gives the board in front, or null.
func set_up(services: Services, get_board: Callable) -> void:
	_services = services
	_get_board = get_board
	var history := services.progress.history
	history.executed.connect(_ask.bind(MOVE).unbind(2))
	history.refused.connect(_ask.bind(REFUSAL).unbind(2))
	history.solved.connect(_ask.bind(WIN))


func _ask(pulse: Vector2) -> void:
	var board: PuzzleBoard = _get_board.call()
	if board and not board.is_playing_solution() and _services.preferences.is_on(&"haptics"):
		if not _due:
			_send.call_deferred()
		_due = _due.max(pulse)


func _send() -> void:
	if _services.device == Services.Device.GAMEPAD:
		Input.start_joy_vibration(_gamepad, _due.y, 0.0, _due.x + SPIN_UP_SECONDS)
	elif _services.device == Services.Device.TOUCH:
		Input.vibrate_handheld(roundi(_due.x * 1000.0), _due.y)
	if _services.device in [Services.Device.GAMEPAD, Services.Device.TOUCH]:
		pulsed.emit(_due.x, _due.y)
	_due = Vector2.ZERO
