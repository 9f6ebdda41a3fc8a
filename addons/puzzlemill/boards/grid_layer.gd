@tool
@icon("../icons/PuzzleGridView.svg")
class_name PuzzleGridLayer
extends Control
## The base of controls that draw through a [PuzzleGridView]. It redraws when the view moves.
##
## A place is in cells, and whole numbers are the middles of cells.

## One cell, as [method _enter] leaves it.
const CELL := Rect2(-0.5, -0.5, 1.0, 1.0)

## The grid that places the cells.
@export var view: PuzzleGridView


# Not `_ready`, which a subclass would replace.
func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and view and not view.moved.is_connected(queue_redraw):
		view.moved.connect(queue_redraw)


## Where a place is in the view.
func _point_of(place: Vector2) -> Vector2:
	return view.get_grid_rect().position + (place + Vector2(0.5, 0.5)) * view.get_cell_size()


## From here on, draws around a place, with a cell as the unit.
func _enter(place: Vector2, angle := 0.0, zoom := Vector2.ONE) -> void:
	draw_set_transform(_point_of(place), angle, zoom * view.get_cell_size())


## Fits a picture into a square around a point. A texture that the style leaves empty is skipped.
func _stamp(texture: Texture2D, side := 1.0, tint := Color.WHITE, at := Vector2.ZERO) -> void:
	if texture:
		var extent := texture.get_size()
		extent *= side / maxf(extent[extent.max_axis_index()], 1.0)
		draw_texture_rect(texture, Rect2(at - extent / 2.0, extent), false, tint)
