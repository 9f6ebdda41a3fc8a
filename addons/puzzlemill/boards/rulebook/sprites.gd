@tool
@icon("../../icons/PuzzleRulebookBoard.svg")
class_name PuzzleRulebookSprites
extends RefCounted
## A rulebook's own sprites as images, each made when it is first asked for.
##
## [codeblock]
## var sprites := PuzzleRulebookSprites.new(level.get_assets())
## var thumbnail := sprites.get_map_image(level.get_start_state())
## [/codeblock]

## The pixels along a sprite's side.
var sprite_size := 1
## The color behind the map.
var background_color := Color.BLACK

var _objects: Dictionary[String, Dictionary] = {}
var _images: Dictionary[String, Image] = {}
var _textures: Dictionary[String, Texture2D] = {}


func _init(assets := {}) -> void:
	if "objects" not in assets:
		return
	sprite_size = assets["prelude"]["sprite_size"]
	background_color = Color.from_string(str(assets["prelude"]["background_color"]), Color.BLACK)
	for object: Dictionary in assets["objects"]:
		_objects[object["name"]] = object


## The sprite of an object, by its name in lower case. An unknown name gives a clear image.
func get_image(object: String) -> Image:
	if object not in _images:
		_images[object] = _paint(_objects[object]) if object in _objects else _blank(Vector2i.ONE)
	return _images[object]


## [method get_image] as a texture. Draw it with [constant CanvasItem.TEXTURE_FILTER_NEAREST].
func get_texture(object: String) -> Texture2D:
	if object not in _textures:
		_textures[object] = ImageTexture.create_from_image(get_image(object))
	return _textures[object]


## One cell that holds these objects, lowest first, on [member background_color].
func get_cell_image(objects: Array) -> Image:
	var image := _blank(Vector2i.ONE)
	image.fill(background_color)
	for object: String in objects:
		image.blend_rect(get_image(object), Rect2i(0, 0, sprite_size, sprite_size), Vector2i.ZERO)
	return image


## The whole map of a state, with [member sprite_size] pixels to a cell.
func get_map_image(state: Dictionary) -> Image:
	var rows: Array = state.get("cells", [])
	var width: int = state.get("width", 1)
	var image := _blank(Vector2i(width, maxi(rows.size(), 1)))
	var cells: Dictionary[Array, Image] = {}
	for y in rows.size():
		for x in width:
			var objects: Array = rows[y][x]
			if objects not in cells:
				cells[objects] = get_cell_image(objects)
			image.blit_rect(
				cells[objects], Rect2i(0, 0, sprite_size, sprite_size), Vector2i(x, y) * sprite_size
			)
	return image


func _blank(cells: Vector2i) -> Image:
	return Image.create_empty(
		cells.x * sprite_size, cells.y * sprite_size, false, Image.FORMAT_RGBA8
	)


func _paint(object: Dictionary) -> Image:
	var image := _blank(Vector2i.ONE)
	var colors: Array[Color] = []
	for color: String in object["colors"]:
		colors.append(Color.from_string(color, Color.MAGENTA))
	var rows: Array = object["sprite"]
	if rows.is_empty() and colors:
		image.fill(colors[0])
	for y in mini(rows.size(), sprite_size):
		var row: String = rows[y]
		for x in mini(row.length(), sprite_size):
			if row[x].is_valid_int() and row[x].to_int() < colors.size():
				image.set_pixel(x, y, colors[row[x].to_int()])
	return image
