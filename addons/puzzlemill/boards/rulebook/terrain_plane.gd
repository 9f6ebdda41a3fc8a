@tool
extends "plane.gd"
## Draws an object as one shape with joined edges: a tile of a sheet wherever four cells meet.

## What each of the sheet's tiles shows, row by row: the sum of the corners that hold the object,
## with 1 and 2 for the upper two and 4 and 8 for the lower.
const SHEET: Array[int] = [4, 10, 13, 12, 9, 14, 15, 7, 2, 3, 11, 5, 0, 8, 6, 1]
const SHEET_SIDE := 4
const CORNERS: Array[Vector2i] = [Vector2i(-1, -1), Vector2i.UP, Vector2i.LEFT, Vector2i.ZERO]

## The columns and rows of the map.
var grid_size := Vector2i.ZERO:
	set(value):
		if value != grid_size:
			grid_size = value
			queue_redraw()

var _sheet: Texture2D


func _init(sheet: Texture2D) -> void:
	_sheet = sheet


func _draw() -> void:
	if not _sheet or not grid_size:
		return
	var tile_size := _sheet.get_size() / SHEET_SIDE
	for y in grid_size.y + 1:
		for x in grid_size.x + 1:
			var rect := Rect2((Vector2(x, y) - Vector2(0.5, 0.5)) * CELL, Vector2(CELL, CELL))
			var source := Rect2(Vector2(tile_at(Vector2i(x, y))) * tile_size, tile_size)
			draw_texture_rect_region(_sheet, rect, source)


## The sheet's column and row for the upper left corner of a cell. The map's edge goes on outside.
func tile_at(corner: Vector2i) -> Vector2i:
	var sum := 0
	for index in CORNERS.size():
		if (corner + CORNERS[index]).clamp(Vector2i.ZERO, grid_size - Vector2i.ONE) in cells:
			sum += 1 << index
	var place := SHEET.find(sum)
	return Vector2i(place % SHEET_SIDE, floori(float(place) / SHEET_SIDE))


## Terrain does not glide.
func advance() -> void:
	pass


func _update(_cell: Vector2i) -> void:
	queue_redraw()
