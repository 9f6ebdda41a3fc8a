@tool
extends Node2D
## The objects of a map, kept up to date by states and by events.

const ObjectPlane := preload("plane.gd")
const NodePlane := preload("node_plane.gd")
const PaintedPlane := preload("painted_plane.gd")
const TerrainPlane := preload("terrain_plane.gd")

const NO_CELL := Vector2i(-1, -1)

## The columns and rows.
var grid_size := Vector2i.ZERO
## How far the turn has got, from 0 to 1.
var progress := 1.0:
	set(value):
		progress = value
		for plane in _moving:
			plane.progress = value
			plane.advance()

var _sprites := PuzzleRulebookSprites.new()
var _style: PuzzleRulebookStyle
var _looks: Dictionary[String, Resource] = {}
var _terrains: Dictionary[String, TerrainPlane] = {}
var _players: Array = []
var _layers: Dictionary[String, int] = {}
var _ranks: Dictionary[String, int] = {}
var _planes: Dictionary[String, ObjectPlane] = {}
var _moving: Dictionary[ObjectPlane, bool] = {}
## Where the leaps of the turn on show end, and the events that wait for that.
var _landings: Dictionary[Vector2i, bool] = {}
var _on_landing: Array[Dictionary] = []
## The rows of the state that is on show, or that the turns being played lead to.
var _rows: Array = []


## Empties the map, and takes the looks for the next.
func dress(assets: Dictionary, style: PuzzleRulebookStyle) -> void:
	for plane: Node in get_children():
		plane.free()
	for table: Dictionary in [_looks, _terrains, _layers, _ranks, _planes, _moving]:
		table.clear()
	_on_landing.clear()
	_rows = []
	_sprites = PuzzleRulebookSprites.new(assets)
	_style = style
	_players = assets.get("players", [])
	for object in style.looks:
		_looks[object.to_lower()] = style.looks[object]
	for object: Dictionary in assets.get("objects", []):
		_layers[object["name"]] = object["layer"]
		_ranks[object["name"]] = _ranks.size()
	# A terrain draws the cells that lack it too, so its plane cannot wait for a first copy.
	for written in style.terrains:
		var object := written.to_lower()
		if object in _layers and object not in _terrains:
			_terrains[object] = TerrainPlane.new(style.terrains[written])
			_plane_of(object)


## Shows a state at once. Only the cells that differ from the last are touched.
func show_state(state: Dictionary) -> void:
	settle()
	var rows: Array = state.get("cells", [])
	var width: int = state.get("width", 0)
	grid_size = Vector2i(width, rows.size())
	for terrain: TerrainPlane in _terrains.values():
		terrain.grid_size = grid_size
	for y in rows.size():
		if _rows and is_same(rows[y], _rows[y]):
			continue
		for x in width:
			var before: Array = _rows[y][x] if _rows else []
			var after: Array = rows[y][x]
			if before != after:
				_replace(Vector2i(x, y), before, after)
	_rows = rows


## Notes the state that the turns about to be played lead to.
func expect(state: Dictionary) -> void:
	_rows = state["cells"]


## Makes one turn's changes. What moves is shown at its origin until [member progress] grows.
func play_turn(events: Array[Dictionary]) -> void:
	settle()
	var moving_layers: Dictionary[int, bool] = {}
	for event in events:
		if event["type"] == "moved" and _style.leap_height > 0.0:
			moving_layers[_layers[event["object"]]] = true
			_note_landing(event)
	var at_once: Array[Dictionary] = []
	for event in events:
		var is_change: bool = event["type"] in ["appeared", "vanished"]
		if is_change and event["at"] in _landings and _layers[event["object"]] not in moving_layers:
			_on_landing.append(event)
		else:
			at_once.append(event)
	_apply(at_once)
	progress = 0.0


## Ends all motion.
func settle() -> void:
	_apply(_on_landing)
	_on_landing.clear()
	_landings.clear()
	for plane in _moving:
		plane.settle()
	_moving.clear()


func is_moving() -> bool:
	return not _moving.is_empty()


func is_leaping() -> bool:
	return not _landings.is_empty()


## The cell of the player that the screen follows, which is the first column by column.
func get_player_cell() -> Vector2i:
	var first := NO_CELL
	for object: String in _players:
		if object in _planes:
			for cell in _planes[object].cells:
				if first == NO_CELL or cell < first:
					first = cell
	return first


## The names of what is on show in a cell, lowest first.
func get_objects(cell: Vector2i) -> Array[String]:
	var found: Array[String] = []
	for object in _ranks:
		if object in _planes and cell in _planes[object].cells:
			found.append(object)
	return found


func _note_landing(move: Dictionary) -> void:
	var way: Vector2i = move["to"] - move["from"]
	if way.length_squared() > 1 and (way.x == 0 or way.y == 0):
		_landings[move["to"]] = true


func _apply(events: Array[Dictionary]) -> void:
	# A rule may swap an object for another as it moves, as when a player turns to face the way.
	var orphans: Dictionary[Vector3i, Vector2i] = {}
	for event in events:
		if "object" not in event:
			continue
		var object: String = event["object"]
		var plane := _plane_of(object)
		var at: Vector2i = event["to"] if "to" in event else event["at"]
		var slot := Vector3i(at.x, at.y, _layers[object])
		match event["type"]:
			"moved":
				var from: Vector2i = event["from"]
				var origin: Vector2i = plane.origins.get(from, from)
				plane.move(from, at)
				# The ground would leave a hole, and what jumps across the map has no path.
				if _layers[object] > 0 and (origin.x == at.x or origin.y == at.y):
					_glide(plane, at, origin)
			"vanished":
				if at in plane.origins:
					orphans[slot] = plane.origins[at]
				plane.remove(at)
			"appeared":
				plane.add(at)
				if slot in orphans:
					_glide(plane, at, orphans[slot])
			"blocked" when object in _players and events[0].get("number") == 0:
				plane.lean(at, PuzzleStepInput.DIRECTIONS[event["direction"]])
				_moving[plane] = true
		plane.tell(at, event)


func _replace(cell: Vector2i, before: Array, after: Array) -> void:
	for object: String in before:
		if object not in after:
			_plane_of(object).remove(cell)
	for object: String in after:
		if object not in before:
			_plane_of(object).add(cell)


func _glide(plane: ObjectPlane, cell: Vector2i, origin: Vector2i) -> void:
	plane.glide(cell, origin)
	_moving[plane] = true


func _plane_of(object: String) -> ObjectPlane:
	if object not in _planes:
		var is_below := func(other: String) -> bool: return _depth_of(other) < _depth_of(object)
		var index := _planes.keys().filter(is_below).size()
		_planes[object] = _make_plane(object)
		add_child(_planes[object])
		move_child(_planes[object], index)
	return _planes[object]


## Objects are drawn in the order of their layers, but terrain lies straight on the ground.
func _depth_of(object: String) -> Vector2i:
	var tier := 0 if _layers[object] == 0 else 1 if object in _terrains else 2
	return Vector2i(tier, _ranks[object])


## The object that floor tiles stand in for: Background, or the first of those that it names.
func _get_ground() -> String:
	return "background" if "background" in _layers else _layers.find_key(0)


func _make_plane(object: String) -> ObjectPlane:
	var plane: ObjectPlane
	if object in _terrains:
		plane = _terrains[object]
	elif object in _looks:
		var look := _looks[object]
		if look is SpriteFrames or look is PackedScene:
			plane = NodePlane.new(look)
		else:
			plane = PaintedPlane.new(look as Texture2D)
	elif _style.floor_tiles and object == _get_ground():
		plane = PaintedPlane.new(null, _style)
	else:
		var is_clear := _sprites.get_image(object).is_invisible()
		plane = PaintedPlane.new(null if is_clear else _sprites.get_texture(object))
		plane.texture_filter = TEXTURE_FILTER_NEAREST
	plane.leap_height = _style.leap_height
	return plane
