@tool
extends PuzzleGridLayer
## The base of the layers that draw the garden, each over the last.

const Garden := preload("garden.gd")
const Paint := preload("../paint.gd")
const Tile := preload("tile.gd")

@export var garden: Garden

var _style: PuzzlePipesStyle


func _ready() -> void:
	garden.changed.connect(queue_redraw)


func _draw() -> void:
	_style = garden.style
	if _style and garden.grid_size != Vector2i.ZERO:
		_draw_tiles(garden.tiles_in(view.get_visible_cells(1)))


## Virtual. Draws the tiles that are in view.
func _draw_tiles(_tiles: Array[Tile]) -> void:
	pass
