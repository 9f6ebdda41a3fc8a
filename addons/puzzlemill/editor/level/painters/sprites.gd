@tool
extends "plain.gd"
## Draws marks with the sprites of a level's own assets.

var _sprites: PuzzleRulebookSprites
## By the objects of a cell.
var _textures: Dictionary[Array, Texture2D] = {}


func _init(assets: Dictionary) -> void:
	_sprites = PuzzleRulebookSprites.new(assets)
	backdrop = _sprites.background_color
	filter = CanvasItem.TEXTURE_FILTER_NEAREST


func draw_mark(on: CanvasItem, rect: Rect2, mark: Dictionary) -> void:
	var objects: Array = mark.get("objects", [])
	if objects.is_empty():
		super(on, rect, mark)
		return
	if objects not in _textures:
		_textures[objects] = ImageTexture.create_from_image(_sprites.get_cell_image(objects))
	# Whole pixels leave no seams between cells.
	var corner := rect.position.round()
	on.draw_texture_rect(_textures[objects], Rect2(corner, rect.end.round() - corner), false)
