@tool
class_name PuzzleSokobanBoard
extends PuzzleGridBoard
## The board for Sokoban. Keys and the gamepad step, and so does a tap to one side of the keeper.

const Room := preload("room.gd")

const DEFAULT_STYLE := preload("sokoban_style.tres")
const DIRECTIONS: Dictionary[String, Vector2i] = {
	"up": Vector2i.UP, "right": Vector2i.RIGHT, "down": Vector2i.DOWN, "left": Vector2i.LEFT
}

@onready var _room: Room = %Room


func _get_kind() -> String:
	return "sokoban"


func _get_default_style() -> PuzzleBoardStyle:
	return DEFAULT_STYLE


func _show_state(state: Dictionary) -> void:
	_room.style = get_style()
	_room.show_state(state)


func _animate(_command: Dictionary, events: Array[Dictionary], state: Dictionary) -> void:
	_room.show_state(state, events, motion_time(_room.style.move_time))
	for event in events:
		if event["type"] == "pushed":
			play_sound(_room.style.push_sound, 2.0 if event["onto_goal"] else 1.0)


func _show_hint(hint: PuzzleHint) -> void:
	_room.arrow = DIRECTIONS.get(hint.command.get("direction", ""), Vector2i.ZERO)


func _clear_hint() -> void:
	_room.arrow = Vector2i.ZERO


func _step(direction: Vector2i) -> bool:
	if _is_locked():
		return false
	history.execute({"type": "move", "direction": DIRECTIONS.find_key(direction)})
	return true


## The keeper is the only cursor, so there is nothing to accept.
func _accept() -> void:
	pass


func _tap_cell(cell: Vector2i) -> void:
	var way := cell - _room.get_keeper()
	way[way.abs().min_axis_index()] = 0
	if way != Vector2i.ZERO:
		_step(way.sign())
