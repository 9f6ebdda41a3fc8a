@tool
extends "../paint.gd"
## Drawing and layout that the market's parts share.


static func token(on: CanvasItem, style: PuzzleMarketStyle, color: String, rect: Rect2) -> void:
	picture(on, style.shape_of(color), rect, style.color_of(color))


## The columns with which items of one size can be drawn largest in a room, with even rows.
static func best_columns(count: int, item: Vector2, room: Vector2) -> int:
	var best := 1
	for columns in range(2, count + 1):
		if zoom(count, columns, item, room) >= zoom(count, best, item, room):
			best = columns
	return maxi(rows(count, rows(count, best)), 1)


static func rows(count: int, columns: int) -> int:
	return ceili(float(count) / maxi(columns, 1))


## The scale at which items in that many columns just fit the room.
static func zoom(count: int, columns: int, item: Vector2, room: Vector2) -> float:
	return minf(room.x / (item.x * columns), room.y / (item.y * maxi(rows(count, columns), 1)))


## An item's offset from the middle of its grid, in cells. A short last row is centered.
static func place(index: int, count: int, columns: int) -> Vector2:
	var row := floori(float(index) / columns)
	var in_row := mini(columns, count - row * columns)
	return Vector2(index % columns - (in_row - 1) / 2.0, row - (rows(count, columns) - 1) / 2.0)
