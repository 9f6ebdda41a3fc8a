@tool
@icon("../icons/PuzzleGridView.svg")
class_name PuzzleGridView
extends Control
## A window onto a grid of square cells, which zooms, pans and draws the cell cursor.
##
## Its children draw [method get_visible_cells] at [method rect_of], and again after [signal moved].
## All points are in the view's coordinates. In a grid whose [member edges_wrap], a cell's place may
## differ from the cell: see [method place_of].

## The cells have moved or changed their size.
signal moved
## [member cursor] has changed.
signal cursor_moved

## Stands for no cell.
const NO_CELL := Vector2i(-1, -1)

## A grid whose cells would be smaller than this opens zoomed in.
@export_range(4.0, 128.0, 1.0, "suffix:px") var readable_cell_size := 26.0
## The limit of zooming out, which bounds how many cells are drawn.
@export_range(1.0, 128.0, 1.0, "suffix:px") var min_cell_size := 18.0
## The limit of zooming in, and the size of a small grid's cells.
@export_range(16.0, 256.0, 1.0, "suffix:px") var max_cell_size := 96.0
## The room around the grid, in cells.
@export_range(0.0, 2.0, 0.01) var padding := 0.15:
	set(value):
		padding = value
		_place(_middle, _chosen_size)

## The cell with the cursor, or [constant NO_CELL].
var cursor := NO_CELL:
	set(value):
		if value != cursor:
			cursor = value
			_overlay.queue_redraw()
			cursor_moved.emit()
## The cursor's color.
var cursor_color := Color.WHITE
## Whether opposite edges meet, so that [method pan_or_shift] may change [member wrap_shift].
var edges_wrap := false:
	set(value):
		edges_wrap = value
		wrap_shift = wrap_shift
## How many columns and rows further on each cell is shown. It stays zero unless the grid wraps.
var wrap_shift := Vector2i.ZERO:
	set(value):
		var before := wrap_shift
		wrap_shift = _wrap_cell(value) if edges_wrap else Vector2i.ZERO
		if wrap_shift != before:
			_overlay.queue_redraw()
			moved.emit()

var _grid_size := Vector2i.ZERO
var _cell_size := 1.0
## Zero while the whole grid is kept in view.
var _chosen_size := 0.0
## The point in the middle of the view, in cells.
var _middle := Vector2.ZERO
## What is left of a drag that has not yet shifted the grid, in cells.
var _unspent_drag := Vector2.ZERO
var _glide: Tween
var _overlay := Control.new()


func _init() -> void:
	clip_contents = true
	mouse_filter = MOUSE_FILTER_IGNORE
	_overlay.mouse_filter = MOUSE_FILTER_IGNORE
	_overlay.draw.connect(_draw_overlay)
	add_child(_overlay, false, INTERNAL_MODE_BACK)
	resized.connect(func() -> void: _place(_middle, _chosen_size))
	resized.connect(_overlay.queue_redraw)


## Sets the columns and rows. The zoom, the place and the cursor are kept unless those change.
func show_grid(grid_size: Vector2i) -> void:
	if grid_size != _grid_size:
		_grid_size = grid_size
		cursor = NO_CELL
		reset()


## Goes back to the zoom and the place at which the grid opened.
func reset() -> void:
	_stop_gliding()
	wrap_shift = Vector2i.ZERO
	_place(Vector2(_grid_size) / 2.0, 0.0)


## The columns and rows.
func get_grid_size() -> Vector2i:
	return _grid_size


## The side of a cell at the present zoom.
func get_cell_size() -> float:
	return _cell_size


## Whether the grid has this cell.
func has_cell(cell: Vector2i) -> bool:
	return Rect2i(Vector2i.ZERO, _grid_size).has_point(cell)


## The cell that shows at a point, or [constant NO_CELL].
func cell_at(point: Vector2) -> Vector2i:
	var place := Vector2i(_to_cells(point).floor())
	return cell_in(place) if Rect2(Vector2.ZERO, size).has_point(point) else NO_CELL


## The column and row in which a cell is shown, after the [member wrap_shift].
func place_of(cell: Vector2i) -> Vector2i:
	return _wrap_cell(cell + wrap_shift) if wrap_shift and has_cell(cell) else cell


## The cell that is shown in a column and row, or [constant NO_CELL].
func cell_in(place: Vector2i) -> Vector2i:
	return _wrap_cell(place - wrap_shift) if has_cell(place) else NO_CELL


## Where a cell is, whether or not it is in view.
func rect_of(cell: Vector2i) -> Rect2:
	var corner := size / 2.0 + (Vector2(place_of(cell)) - _middle) * _cell_size
	return Rect2(corner, Vector2.ONE * _cell_size)


## Where the whole grid is.
func get_grid_rect() -> Rect2:
	return Rect2(size / 2.0 - _middle * _cell_size, Vector2(_grid_size) * _cell_size)


## The places in view, and a ring of [param margin] more for what spills over a cell's edge.
func get_visible_cells(margin := 0) -> Rect2i:
	var first := Vector2i(_to_cells(Vector2.ZERO).floor())
	var seen := Rect2i(first, Vector2i(_to_cells(size).ceil()) - first)
	return seen.grow(margin).intersection(Rect2i(Vector2i.ZERO, _grid_size))


## Whether part of the grid is out of view.
func can_pan() -> bool:
	return _cell_size > _fitting_size() + 0.01


## Moves the grid, as far as its edges allow.
func pan(by: Vector2) -> void:
	_stop_gliding()
	_place(_middle - by / _cell_size, _chosen_size)


## Forgets the part of a cell that earlier calls of [method pan_or_shift] have left over.
func begin_drag() -> void:
	_unspent_drag = Vector2.ZERO


## Pans, and shifts a grid whose [member edges_wrap] by as many whole cells as panning fell short.
func pan_or_shift(by: Vector2) -> void:
	var before := _middle
	pan(by)
	if edges_wrap:
		_unspent_drag += by / _cell_size - (before - _middle)
		wrap_shift += Vector2i(_unspent_drag.round())
		_unspent_drag -= _unspent_drag.round()


## Scales the cells within the limits, keeping what is at [param around] there.
func zoom(factor: float, around: Vector2) -> void:
	_stop_gliding()
	var wanted := _limit(_cell_size * factor)
	_place(_to_cells(around) - (around - size / 2.0) / wanted, wanted)


## Pans as little as it takes to show a cell and its neighbors.
func reveal(cell: Vector2i, seconds := 0.0) -> void:
	_stop_gliding()
	var center := Vector2(place_of(cell)) + Vector2(0.5, 0.5)
	var reach := (size / _cell_size / 2.0 - Vector2(1.5, 1.5)).maxf(0.0)
	var target := _middle.clamp(center - reach, center + reach)
	if seconds > 0.0 and can_pan() and target != _middle and is_inside_tree():
		_glide = create_tween().set_trans(Tween.TRANS_SINE).set_ease(Tween.EASE_OUT)
		_glide.tween_method(_place.bind(_chosen_size), _middle, target, seconds)
	else:
		_place(target, _chosen_size)


func _wrap_cell(cell: Vector2i) -> Vector2i:
	var sides := _grid_size.maxi(1)
	return Vector2i(posmod(cell.x, sides.x), posmod(cell.y, sides.y))


func _to_cells(point: Vector2) -> Vector2:
	return _middle + (point - size / 2.0) / _cell_size


func _fitting_size() -> float:
	var fit := size / (Vector2(_grid_size) + Vector2.ONE * padding * 2.0).maxf(1.0)
	return clampf(minf(fit.x, fit.y), 1.0, max_cell_size)


func _limit(cell_size: float) -> float:
	return minf(maxf(cell_size, maxf(_fitting_size(), min_cell_size)), max_cell_size)


func _place(middle: Vector2, chosen_size: float) -> void:
	var before := get_grid_rect()
	var fit := _fitting_size()
	var opening := fit if fit >= readable_cell_size else readable_cell_size * 1.5
	_chosen_size = chosen_size
	_cell_size = _limit(chosen_size if chosen_size > 0.0 else opening)
	var half := Vector2(_grid_size) / 2.0
	var slack := (half + Vector2.ONE * padding - size / _cell_size / 2.0).maxf(0.0)
	_middle = middle.clamp(half - slack, half + slack)
	if get_grid_rect() != before:
		_overlay.queue_redraw()
		moved.emit()


func _stop_gliding() -> void:
	if _glide:
		_glide.kill()


func _draw_overlay() -> void:
	var box := StyleBoxFlat.new()
	box.set_corner_radius_all(ceili(_cell_size * 0.16))
	box.bg_color = Color(cursor_color, 0.6)
	box.border_color = Color(0.0, 0.0, 0.0, 0.7)
	box.set_border_width_all(1)
	# Bars along two edges show which part of the grid is in view.
	var grid := get_grid_rect()
	for axis: int in [Vector2.AXIS_X, Vector2.AXIS_Y]:
		if grid.size[axis] > size[axis] + 1.0:
			var bar := Rect2(size - Vector2(8, 8), Vector2(6, 6))
			bar.size[axis] = maxf(size[axis] * size[axis] / grid.size[axis], 24.0)
			var along := clampf(grid.position[axis] / (size[axis] - grid.size[axis]), 0.0, 1.0)
			bar.position[axis] = along * (size[axis] - bar.size[axis])
			_overlay.draw_style_box(box, bar)
	if has_cell(cursor):
		box.draw_center = false
		box.set_border_width_all(6)
		_overlay.draw_style_box(box, rect_of(cursor).grow(3.0))
		box.border_color = cursor_color
		box.set_border_width_all(3)
		_overlay.draw_style_box(box, rect_of(cursor).grow(1.5))
