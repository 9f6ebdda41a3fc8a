@tool
extends "plane.gd"
## Draws an object as a texture. The map is cut into patches, so that a move redraws only a few.

const PATCH := 8

var _texture: Texture2D
var _patches: Dictionary[Vector2i, Node2D] = {}


## With no texture nothing is drawn.
func _init(texture: Texture2D) -> void:
	_texture = texture


func _draw() -> void:
	if _texture:
		for cell in _get_moving():
			_paint(self, place_of(cell))


func advance() -> void:
	queue_redraw()


func _update(cell: Vector2i) -> void:
	if not _texture:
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
	on.draw_texture_rect(_texture, Rect2(place * CELL, Vector2(CELL, CELL)), false)
