@tool
extends "layer.gd"
## Points at the tile of a hint or of the nudge, and outlines the hint's other cells.

## The hint's tile, and then its other cells.
var hinted: Array[Vector2i] = []:
	set(value):
		hinted = value
		queue_redraw()
## Whether the hint is to lock or unlock its tile, rather than to turn it.
var is_lock_hinted := false
var nudged := PuzzleGridView.NO_CELL:
	set(value):
		nudged = value
		queue_redraw()


## The cell under the arrow. A hint comes before the nudge.
func target() -> Vector2i:
	return hinted[0] if hinted else nudged


func _draw_tiles(_tiles: Array[Tile]) -> void:
	var side := view.get_cell_size()
	var seen := view.get_visible_cells()
	for index in range(1, hinted.size()):
		if seen.has_point(view.place_of(hinted[index])):
			_draw_corners(view.rect_of(hinted[index]).grow(-side * 0.07))
	if not view.has_cell(target()):
		return
	var rect := view.rect_of(target())
	var color := _style.mark_color
	Paint.panel(self, rect.grow(4.0), side * 0.22, Color(color, 0.0), _style.ink_color, 7)
	Paint.panel(self, rect.grow(2.5), side * 0.2, Color(color, 0.12), color, 4)
	var is_at_top := rect.position.y < side * 0.7
	_enter(view.place_of(target()), PI if is_at_top else 0.0)
	_stamp(_style.arrow, 0.6, color, Vector2(0.0, -0.76))
	if hinted and is_lock_hinted:
		_enter(view.place_of(target()))
		_stamp(_style.padlock, 0.55, color, Vector2(0.36, -0.36))


func _draw_corners(rect: Rect2) -> void:
	draw_rect(rect, Color(_style.mark_color, 0.14))
	for corner: Vector2 in [Vector2(0, 0), Vector2(1, 0), Vector2(0, 1), Vector2(1, 1)]:
		var at := rect.position + rect.size * corner
		var inward := (rect.get_center() - at) * 0.5
		var points := PackedVector2Array([at + Vector2(inward.x, 0), at, at + Vector2(0, inward.y)])
		draw_polyline(points, _style.mark_color, maxf(rect.size.x * 0.05, 1.5), true)
