@tool
extends Node
## The tiles as they look at this moment. It runs one clock for all turns and all flowing light.
##
## Only the tiles that are asked for are unpacked, since most of a large garden is out of view.

## Everything that draws tiles should do so again.
signal changed

const Tile := preload("tile.gd")

## Says in which place each tile is shown.
@export var view: PuzzleGridView

var style: PuzzlePipesStyle
var wraps := false
var grid_size := Vector2i.ZERO
## From 0 to 1 after a win.
var triumph := 0.0:
	set(value):
		triumph = value
		changed.emit()

var _rows: Array = []
var _tiles: Dictionary[Vector2i, Tile] = {}
var _clock := 0.0
var _busy_until := 0.0
## The angle that a tile had left to turn, and when.
var _turns: Dictionary[Vector2i, Vector2] = {}
## When the light reaches a tile, and the time that it takes to cross it.
var _arrivals: Dictionary[Vector2i, Vector2] = {}
var _seen: Array[Tile] = []
var _seen_cells := Rect2i()
var _seen_shift := Vector2i.ZERO


func _process(delta: float) -> void:
	_clock += delta
	if _clock >= _busy_until:
		_rest()
	else:
		_pose()


## Shows a state at once.
func read(state: Dictionary) -> void:
	_rest()
	_rows = state.get("tiles", [])
	wraps = state.get("wrap", false)
	var width: int = state.get("width", 0)
	grid_size = Vector2i(width, _rows.size())
	_tiles = {}
	_seen = []
	_seen_cells = Rect2i()
	changed.emit()


## Shows a state after a clockwise turn, letting new light flow through the cells that are in view.
func flow_to(state: Dictionary, turned: Vector2i, angle: float, cells: Rect2i) -> void:
	tiles_in(cells)
	_turns[turned] = Vector2(tile_at(turned).angle - angle, _clock)
	var reached: Array[Tile] = []
	var nearest := INF
	var farthest := 0.0
	for old in _move_on(state):
		var tile := tile_at(old.cell)
		if tile.light and tile.light != old.light:
			reached.append(tile)
			nearest = minf(nearest, tile.distance)
			farthest = maxf(farthest, tile.distance)
	var step := minf(style.flow_step_time, style.flow_time / maxf(farthest - nearest, 1.0))
	_busy_until = maxf(_busy_until, _clock + style.move_time)
	for tile in reached:
		var arrival := _clock + style.move_time * 0.6 + (tile.distance - nearest) * step
		_arrivals[tile.cell] = Vector2(arrival, step * 2.0)
		_busy_until = maxf(_busy_until, arrival + step * 2.0 + style.bloom_time)
	set_process(true)
	_pose()


## Takes a state in which nothing has moved, and lets the tweens run on.
func update(state: Dictionary) -> void:
	_move_on(state)
	_pose()


## Lets a tile spring back from the start of a turn.
func rattle(cell: Vector2i) -> void:
	_turns[cell] = Vector2(0.3, _clock)
	_busy_until = maxf(_busy_until, _clock + style.move_time)
	set_process(true)


func tile_at(cell: Vector2i) -> Tile:
	var fields: Dictionary = _rows[cell.y][cell.x]
	var tile: Tile = _tiles.get(cell)
	# States share what a move left alone, so most tiles need no unpacking again.
	if not tile or not is_same(tile.origin, fields):
		tile = Tile.new(cell, fields)
		tile.place = view.place_of(cell)
		_tiles[cell] = tile
	return tile


## The tiles that are shown in these places.
func tiles_in(cells: Rect2i) -> Array[Tile]:
	cells = cells.intersection(Rect2i(Vector2i.ZERO, grid_size))
	if cells != _seen_cells or view.wrap_shift != _seen_shift:
		_seen_cells = cells
		_seen_shift = view.wrap_shift
		_seen = []
		for y in range(cells.position.y, cells.end.y):
			for x in range(cells.position.x, cells.end.x):
				var place := Vector2i(x, y)
				_seen.append(tile_at(view.cell_in(place) if _seen_shift else place))
				_seen[-1].place = place
	return _seen


## Takes the state after a move, and gives the tiles in view that it has replaced.
func _move_on(state: Dictionary) -> Array[Tile]:
	var before := _rows
	var replaced: Array[Tile] = []
	_rows = state["tiles"]
	for row in _seen_cells.size.y:
		var y := posmod(_seen_cells.position.y + row - _seen_shift.y, grid_size.y)
		if is_same(before[y], _rows[y]):
			continue
		for index in range(row * _seen_cells.size.x, (row + 1) * _seen_cells.size.x):
			var old := _seen[index]
			_seen[index] = tile_at(old.cell)
			if _seen[index] != old:
				replaced.append(old)
	return replaced


func _pose() -> void:
	for cell in _turns:
		var turn := _turns[cell]
		tile_at(cell).angle = turn.x * pow(1.0 - _progress(turn.y, style.move_time), 2.0)
	for cell in _arrivals:
		var arrival := _arrivals[cell]
		tile_at(cell).flow = _progress(arrival.x, arrival.y)
		tile_at(cell).bloom = _progress(arrival.x + arrival.y / 2.0, style.bloom_time)
	changed.emit()


func _progress(start: float, seconds: float) -> float:
	return clampf((_clock - start) / maxf(seconds, 0.001), 0.0, 1.0)


func _rest() -> void:
	_clock = INF
	_pose()
	_turns.clear()
	_arrivals.clear()
	_clock = 0.0
	_busy_until = 0.0
	set_process(false)
