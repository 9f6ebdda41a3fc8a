@tool
extends PuzzleGridLayer
## The style's floor, which shows through the liquid.

const Paint := preload("../paint.gd")

var _style: PuzzleFloodStyle
var _rows := []


func _draw() -> void:
	if not _rows or not _style.floor_tiles:
		return
	var seen := view.get_visible_cells()
	for y in range(seen.position.y, seen.end.y):
		for x in range(seen.position.x, seen.end.x):
			if _rows[y][x] != null:
				var cell := Vector2i(x, y)
				Paint.cover(self, _style.floor_tile_at(cell), view.rect_of(cell))


func lay(style: PuzzleFloodStyle, state: Dictionary) -> void:
	_style = style
	_rows = state.get("cells", [])
	queue_redraw()
