@tool
extends RefCounted
## One drag, or one run of arrow keys: it links the cards on its way, as one undo step.

## How far from a card's middle, in cells, the pointer goes before it has left. More than half,
## so that a finger that runs along an edge does not link across it.
const REACH := 0.64
## The distance between the points at which a fast drag is looked at.
const SAMPLE := 0.2

## The card that the next link starts from.
var head: Vector2i
## Whether it has left its first card.
var has_moved := false

var _history: CommandHistory
var _point: Vector2
var _is_blocked := false
var _has_ended := false


## Points are in cells, with a card's middle at its whole coordinates.
func _init(history: CommandHistory, point: Vector2) -> void:
	_history = history
	_point = point
	head = Vector2i(point.round())
	history.begin_group()


## Links to a neighbor, or follows the link that is there. Returns false if that is refused.
func step(direction: Vector2i) -> bool:
	var command := {"type": "link", "from": head, "to": head + direction}
	var refusal := _history.get_refusal(command)
	var is_linked := refusal != null and refusal.code == &"already_linked"
	if _has_ended or not (is_linked or _history.execute(command).ok):
		return false
	head += direction
	has_moved = true
	return true


## Follows the pointer in a straight line. After a refusal it waits for it to come back.
func follow(point: Vector2) -> void:
	while _point != point:
		_point = _point.move_toward(point, SAMPLE)
		var offset := _point - Vector2(head)
		var axis := offset.abs().max_axis_index()
		if absf(offset[axis]) <= 0.5:
			_is_blocked = false
		elif absf(offset[axis]) > REACH and not _is_blocked:
			var direction := Vector2i.ZERO
			direction[axis] = 1 if offset[axis] > 0.0 else -1
			_is_blocked = not step(direction)


func end() -> void:
	_has_ended = true
	if is_instance_valid(_history):
		_history.end_group()
