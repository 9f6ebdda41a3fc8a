@tool
extends PuzzleGridLayer
## Hands the cells to liquid.gdshader, and runs the spread and the win.

const SHADER := preload("liquid.gdshader")
## The extra weight of a cell, by how many of its four neighbors are in its blob.
const PLUMPNESS: Array[float] = [0.75, 0.3, 0.0, 0.0, 0.0]
## The red of a texel that is a hole.
const HOLE := 0.0

var _shading := ShaderMaterial.new()
var _image: Image
var _texture: ImageTexture
var _hinted: Array[Vector2i] = []
var _spread: Tween
var _bloom: Tween


func _ready() -> void:
	_shading.shader = SHADER
	# Not `material`, or the editor would save the level's textures into the scene.
	RenderingServer.canvas_item_set_material(get_canvas_item(), _shading.get_rid())


func _draw() -> void:
	if not _image:
		return
	var side := view.get_cell_size()
	var grid := view.get_grid_rect()
	var rect := grid.grow(side / 2.0).intersection(Rect2(Vector2.ZERO, size))
	var first := (rect.position - grid.position) / side
	_put(Vector4(first.x, first.y, rect.size.x / side, rect.size.y / side), &"window")
	draw_rect(rect, Color.WHITE)


func restyle(style: PuzzleFloodStyle, palette: Array[int]) -> void:
	_put(PackedColorArray(range(style.COLOR_COUNT).map(style.color_of)), &"colors")
	_put(PackedColorArray(palette.map(style.color_of)), &"ribbons")
	_put(maxi(palette.size(), 1), &"ribbon_count")
	_put(not style.floor_tiles.is_empty(), &"has_floor")
	for key: StringName in [
		&"patterns", &"pattern_strength", &"gloss", &"tray_color", &"rim_color", &"mark_color"
	]:
		_put(style.get(key), key)


## Shows a state at once.
func read(state: Dictionary) -> void:
	if _spread:
		_spread.kill()
	_put(-1.0, &"front")
	_put(_texture, &"old_cells")
	_hinted = []
	_image = _encode(state) if state else null
	_texture = ImageTexture.create_from_image(_image) if state else null
	_put(_texture, &"cells")
	queue_redraw()


## Uncovers the last state that was read, outwards from a point in cells.
func spread(source: Vector2, cells: Array, seconds: float) -> void:
	if seconds <= 0.0:
		return
	var reach := 0.0
	for cell: Vector2i in cells:
		reach = maxf(reach, source.distance_to(Vector2(cell) + Vector2(0.5, 0.5)))
	_put(source, &"source")
	_put(0.0, &"front")
	_spread = create_tween().set_trans(Tween.TRANS_SINE).set_ease(Tween.EASE_OUT)
	_spread.tween_method(_put.bind(&"front"), 0.0, reach + 1.5, seconds)
	_spread.tween_callback(_put.bind(-1.0, &"front"))


func is_spreading() -> bool:
	return _spread != null and _spread.is_running()


func set_solved(is_solved: bool, seconds := 0.0, delay := 0.0) -> void:
	if _bloom:
		_bloom.kill()
	_put(1.0 if is_solved and seconds <= 0.0 else 0.0, &"triumph")
	if is_solved and seconds > 0.0:
		_bloom = create_tween()
		_bloom.tween_method(_put.bind(&"triumph"), 0.0, 1.0, seconds).set_delay(delay)


func set_drained(is_drained: bool) -> void:
	_put(is_drained, &"is_drained")


## Outlines these cells and dims the rest.
func point_out(cells: Array[Vector2i]) -> void:
	_put(not cells.is_empty(), &"has_hint")
	if _image:
		for cell in _hinted:
			_image.set_pixelv(cell, Color(_image.get_pixelv(cell), 0.0))
		_hinted = cells.filter(view.has_cell)
		for cell in _hinted:
			_image.set_pixelv(cell, Color(_image.get_pixelv(cell), 1.0))
		_texture.update(_image)


## The color that shows on a cell, or -1 for a hole.
func color_at(cell: Vector2i) -> int:
	var texel := _image.get_pixelv(cell)
	return -1 if texel.r == HOLE else int(texel.g)


## The one of these cells that is nearest to their center.
func middle_of(cells: Array[Vector2i]) -> Vector2i:
	var center := Vector2.ZERO
	for cell in cells:
		center += Vector2(cell) / cells.size()
	var nearest := PuzzleGridView.NO_CELL
	var least := INF
	for cell in cells:
		if center.distance_to(cell) < least:
			least = center.distance_to(cell)
			nearest = cell
	return nearest


func _encode(state: Dictionary) -> Image:
	var width: int = state["width"]
	var height: int = state["height"]
	var image := Image.create_empty(width, height, false, Image.FORMAT_RGBAF)
	var rows: Array = state["blobs"]
	for y in height:
		var blobs: Array = rows[y]
		var colors: Array = state["cells"][y]
		for x in width:
			var blob: Variant = blobs[x]
			var alike := 1 if x > 0 and blobs[x - 1] == blob else 0
			alike += 1 if x + 1 < width and blobs[x + 1] == blob else 0
			alike += 1 if y > 0 and rows[y - 1][x] == blob else 0
			alike += 1 if y + 1 < height and rows[y + 1][x] == blob else 0
			var texel := Color(HOLE, 0.0, PLUMPNESS[alike], 0.0)
			if blob != null:
				texel.r = blob + 1
				texel.g = colors[x]
			image.set_pixel(x, y, texel)
	return image


func _put(value: Variant, uniform: StringName) -> void:
	_shading.set_shader_parameter(uniform, value)
