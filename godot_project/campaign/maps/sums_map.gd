extends "../map.gd"
## A corridor of boxes, along which the robot walks. A level that is not open yet is a lock.

const LOOK: PuzzleSumsStyle = preload("res://addons/puzzlemill/boards/sums/sums_style.tres")
const WALL_SHADE := Color(0.72, 0.76, 0.84)
const LOCKED_SHADE := Color(0.8, 0.76, 0.84)


func _draw_scenery() -> void:
	_wash(LOOK.background_color, LOOK.background_color)
	var origin := place_of(0)
	var first := Vector2i(((window.position - origin) / pitch.x).round())
	var last := Vector2i(((window.end - origin) / pitch.x).round())
	for y in range(first.y, last.y + 1):
		for x in range(first.x, last.x + 1):
			var center := origin + Vector2(x, y) * pitch.x
			if _is_floor(Vector2i(x, y)):
				_draw_floor(center, Vector2i(x, y))
			else:
				_picture(LOOK.wall, center, pitch.x, WALL_SHADE)


func _draw_level(slot: PuzzleSlot) -> void:
	if not slot.unlocked:
		_picture(LOOK.lock, Vector2.ZERO, 50.0, LOCKED_SHADE)
		_number(slot, Vector2(0, 5), 17, LOOK.paper_color)
	elif slot.stars > 0:
		_picture(LOOK.sign, Vector2(0, -3), 54.0)
		_number(slot, Vector2(0, -7), 21, LOOK.paper_color)
		_stars(slot, Vector2(0, 22), 48.0)
	else:
		_picture(LOOK.number, Vector2.ZERO, 58.0)
		_number(slot, Vector2(0, -4), 24, LOOK.ink_color)
	if slot.index == next_index:
		_picture(LOOK.robot_front, Vector2(0, -52), 62.0)


## Even rows hold the levels, and each odd row is a wall with a gap where the corridor turns.
func _is_floor(cell: Vector2i) -> bool:
	if cell.x < 0 or cell.x >= get_columns() or cell.y < 0 or cell.y > (get_rows() - 1) * 2:
		return false
	return cell.y % 2 == 0 or cell.x == (get_columns() - 1 if cell.y % 4 == 1 else 0)


func _draw_floor(center: Vector2, cell: Vector2i) -> void:
	var tile := Rect2(center, Vector2.ZERO).grow(pitch.x / 2.0)
	draw_rect(tile, LOOK.floor_color if (cell.x + cell.y) % 2 == 0 else LOOK.other_floor_color)
	if not _is_floor(cell + Vector2i.UP):
		draw_rect(Rect2(tile.position, Vector2(pitch.x, 6.0)), Color(LOOK.ink_color, 0.15))
