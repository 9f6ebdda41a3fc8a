@tool
class_name PuzzleSokobanBoard
extends PuzzleGridBoard
## The board for Sokoban. Keys, the gamepad and swipes step, and so does a tap beside the keeper.

const Room := preload("room.gd")

const DEFAULT_STYLE := preload("sokoban_style.tres")

@onready var _room: Room = %Room


func _get_kind() -> String:
	return "sokoban"


func _get_default_style() -> PuzzleBoardStyle:
	return DEFAULT_STYLE


func _shares_states() -> bool:
	return true


func _show_state(state: Dictionary) -> void:
	_room.style = get_style()
	_room.show_state(state)


func _animate(_command: Dictionary, events: Array[Dictionary], state: Dictionary) -> void:
	_room.show_state(state, events, motion_time(_room.style.move_time))
	for event in events:
		if event["type"] == "pushed":
			play_sound(_room.style.push_sound, 2.0 if event["onto_goal"] else 1.0)


func _show_hint(hint: PuzzleHint) -> void:
	_room.arrow = PuzzleStepInput.DIRECTIONS.get(hint.command.get("direction", ""), Vector2i.ZERO)


func _clear_hint() -> void:
	_room.arrow = Vector2i.ZERO


func _take_step(direction: Vector2i) -> void:
	history.execute({"type": "move", "direction": PuzzleStepInput.name_of(direction)})


func _tap_cell(cell: Vector2i) -> void:
	if cell != _room.get_keeper() and not _is_locked():
		_take_step(PuzzleStepInput.step_along(cell - _room.get_keeper()))
