@tool
extends Control
## The base of the layers that draw the garden, each over the last.

const Garden := preload("garden.gd")
const Paint := preload("../paint.gd")
const Tile := preload("tile.gd")

@export var view: PuzzleGridView
@export var garden: Garden

var _style: PuzzlePipesStyle


func _ready() -> void:
	view.moved.connect(queue_redraw)
	garden.changed.connect(queue_redraw)


func _draw() -> void:
	_style = garden.style
	if _style and garden.grid_size != Vector2i.ZERO:
		_draw_tiles(garden.tiles_in(view.get_visible_cells(1)))


## Virtual. Draws the tiles that are in view.
func _draw_tiles(_tiles: Array[Tile]) -> void:
	pass


## From here on, draws around a cell's center, with a tile as the unit.
func _enter(cell: Vector2i, angle := 0.0, offset := Vector2.ZERO) -> void:
	var rect := view.rect_of(cell)
	draw_set_transform(rect.get_center() + offset * rect.size, angle, rect.size)


func _stamp(texture: Texture2D, side: float, tint := Color.WHITE, at := Vector2.ZERO) -> void:
	if texture:
		draw_texture_rect(
			texture, Rect2(at.x - side / 2.0, at.y - side / 2.0, side, side), false, tint
		)
