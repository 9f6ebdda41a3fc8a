@tool
extends PuzzleGridLayer
## The ring on the corner in corner mode, and the drop of a hint.

const Drop := preload("drop.gd")

const NO_CELL := PuzzleGridView.NO_CELL

var style: PuzzleFloodStyle
var marks_corner := false:
	set(value):
		marks_corner = value
		queue_redraw()
var hinted_cell := NO_CELL

var _hinted_color := 0


func _draw() -> void:
	if marks_corner and hinted_cell != Vector2i.ZERO:
		# Hollow, since a corner of one cell must still show its color and pattern.
		var corner := view.rect_of(Vector2i.ZERO).get_center()
		var radius := maxf(view.get_cell_size() * 0.52, 6.0)
		draw_circle(corner, radius, style.tray_color, false, 5.0, true)
		draw_circle(corner, radius, style.mark_color, false, 2.5, true)
	if hinted_cell != NO_CELL:
		var side := clampf(view.get_cell_size() * 0.8, 18.0, 44.0)
		var center := view.rect_of(hinted_cell).get_center()
		draw_circle(center, side / 2.0 + 5.0, style.tray_color, true, -1.0, true)
		draw_circle(center, side / 2.0 + 2.0, style.mark_color, false, 2.0, true)
		Drop.draw(self, style, _hinted_color, center, side - 1.0)


func show_hint(cell: Vector2i, color := 0) -> void:
	hinted_cell = cell
	_hinted_color = color
	queue_redraw()
