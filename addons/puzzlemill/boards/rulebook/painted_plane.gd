@tool
extends "plane.gd"
## Draws an object as a texture. The map is cut into patches, so that a move redraws only a few.

const Paint := preload("../paint.gd")

const PATCH := 8

var _texture: Texture2D
var _flooring: PuzzleBoardStyle
var _patches: Dictionary[Vector2i, Node2D] = {}


## It draws the texture, or else the floor tiles of a style, or else nothing.
func _init(texture: Texture2D, flooring: PuzzleBoardStyle = null) -> void:
	_texture = texture
	_flooring = flooring


func _draw() -> void:
	for cell in _get_moving():
		_paint(self, place_of(cell))


func advance() -> void:
	queue_redraw()


func _update(cell: Vector2i) -> void:
	if not _texture and not _flooring:
		return
	var corner := cell - cell % PATCH
	if corner not in _patches:
		_patches[corner] = Node2D.new()
		_patches[corner].show_behind_parent = true
		_patches[corner].draw.connect(_draw_patch.bind(corner))
		add_child(_patches[corner])
	_patches[corner].queue_redraw()
	queue_redraw()


func _draw_patch(corner: Vector2i) -> void:
	for y in PATCH:
		for x in PATCH:
			var cell := corner + Vector2i(x, y)
			if cell in cells and cell not in origins and cell not in _leans:
				_paint(_patches[corner], cell)


func _paint(on: CanvasItem, place: Vector2) -> void:
	var rect := Rect2(place * CELL, Vector2(CELL, CELL))
	if _flooring:
		Paint.cover(on, _flooring.floor_tile_at(Vector2i(place)), rect)
	else:
		Paint.figure(on, _texture, rect)
