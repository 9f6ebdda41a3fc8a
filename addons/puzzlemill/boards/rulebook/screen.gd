@tool
extends Control
## Shows the whole world, or the part that `flickscreen` or `zoomscreen` asks for, as large as fits.

## The cells have moved or changed their size.
signal moved

const World := preload("world.gd")

## How far cells may shrink so that each pixel of a sprite covers a whole number of the device's.
const MOST_SHRINKING := 0.14

## The pixels along a sprite's side, or 0 if cells may have any size.
var sprite_size := 0
var max_cell_size := 96.0
## The columns and rows of a screen that turns like a page, or zero.
var flick_size := Vector2i.ZERO
## The same for a screen that keeps the player in its middle.
var zoom_size := Vector2i.ZERO
## How far the screen has got from its last place to the new one.
var progress := 1.0:
	set(value):
		progress = value
		if _corner != _last_corner:
			_lay_out()

var _corner := Vector2.ZERO
var _last_corner := Vector2.ZERO
var _cell_size := 1.0

@onready var world: World = $Window/World
@onready var _window: Control = $Window


func _ready() -> void:
	resized.connect(_lay_out)


## Turns to the player. With no player the screen stays.
func follow_player(is_at_once: bool) -> void:
	_last_corner = _corner
	var player := world.get_player_cell() if flick_size or zoom_size else Vector2i.ZERO
	if player != World.NO_CELL:
		_corner = _corner_for(player)
	if is_at_once:
		_last_corner = _corner
		_lay_out()


func forget_player() -> void:
	_corner = Vector2.ZERO


func rect_of(cell: Vector2i) -> Rect2:
	var origin := _window.position + world.position
	return Rect2(origin + Vector2(cell) * _cell_size, Vector2.ONE * _cell_size)


func cell_at(point: Vector2) -> Vector2i:
	var cell := Vector2i(((point - rect_of(Vector2i.ZERO).position) / _cell_size).floor())
	return cell if get_visible_cells().has_point(cell) else World.NO_CELL


func get_visible_cells() -> Rect2i:
	return Rect2i(_corner, _get_span()).intersection(Rect2i(Vector2i.ZERO, world.grid_size))


func _corner_for(player: Vector2i) -> Vector2i:
	if flick_size:
		return player - player % flick_size
	var corner := player - Vector2i(_get_span() * 0.5)
	return corner.clamp(Vector2i.ZERO, world.grid_size - _get_span())


func _get_span() -> Vector2i:
	var asked := flick_size if flick_size else zoom_size
	return asked.min(world.grid_size) if asked else world.grid_size


func _lay_out() -> void:
	if not is_inside_tree():
		return
	var to_device := get_viewport().get_final_transform() * get_global_transform_with_canvas()
	var pixel := 1.0 / maxf(to_device.get_scale().x, 0.01)
	var span := Vector2(_get_span()).maxf(1.0)
	var fit := size / span
	_cell_size = maxf(snappedf(minf(minf(fit.x, fit.y), max_cell_size) - pixel / 2.0, pixel), pixel)
	if sprite_size > 0:
		var whole := floorf(_cell_size / (sprite_size * pixel) + 0.001) * sprite_size * pixel
		if whole >= _cell_size * (1.0 - MOST_SHRINKING):
			_cell_size = whole
	_window.size = span * _cell_size
	_window.position = ((size - _window.size) / 2.0).snappedf(pixel)
	world.scale = Vector2.ONE * _cell_size / World.ObjectPlane.CELL
	world.position = (-_last_corner.lerp(_corner, progress) * _cell_size).snappedf(pixel)
	moved.emit()
