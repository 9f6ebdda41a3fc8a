@tool
extends "layer.gd"
## What stands on the pipes: flowers, lanterns, crystals, prisms, walls and padlocks.

const PETALS := 5
## How much darker a bud is than its open flower.
const HUSK_SHADE := 0.52


func _draw_tiles(tiles: Array[Tile]) -> void:
	for tile in tiles:
		if tile.role == "flower":
			_draw_flower(tile)
		elif tile.role == "lantern":
			_draw_lantern(tile)
		elif tile.inlet >= 0:
			_draw_device(tile)
	for tile in tiles:
		if tile.walls:
			_draw_walls(tile)
	for tile in tiles:
		if tile.is_locked and garden.triumph == 0.0:
			_enter(tile.place)
			_stamp(_style.padlock, 0.36, Color.WHITE, Vector2(0.3, -0.3))


func _draw_flower(tile: Tile) -> void:
	var opened := ease(tile.bloom, 0.4) if tile.is_open else 0.0
	var spread := opened * (1.0 + 0.16 * smoothstep(0.0, 0.6, garden.triumph))
	var at := Vector2(tile.place) + _lean(tile) * 0.1
	_enter(at, PI / 2.0 * ((tile.cell.x + tile.cell.y) % 2))
	_stamp(_style.badge, 0.66 * spread, Color(1.0, 1.0, 1.0, 0.7))
	_stamp(_style.leaves, 0.86 * spread, _style.leaf_color)
	if opened < 1.0:
		_draw_bud(tile, at, 1.0 - opened)
	if opened > 0.0:
		var sway := opened - 1.0 + smoothstep(0.0, 1.0, garden.triumph) * TAU / PETALS
		for petal in PETALS:
			_enter(at, sway + TAU * petal / PETALS)
			_draw_petal(tile.color, 0.33 * spread, Vector2(0.0, -0.22 * spread))
		_stamp(_style.flower_center, 0.21 * spread)


## The bud grows from the end of its pipe, but the petal on it stays upright.
func _draw_bud(tile: Tile, at: Vector2, share: float) -> void:
	_enter(at, _lean(tile).angle() + PI / 2.0)
	_stamp(_style.husk, 0.8 * share, _style.color_of(tile.color).darkened(HUSK_SHADE))
	_stamp(_style.bud, 0.8 * share)
	_enter(at + _lean(tile) * 0.03)
	_draw_petal(tile.color, 0.33 * share)


func _draw_lantern(tile: Tile) -> void:
	_enter(Vector2(tile.place) + _lean(tile) * 0.06)
	_stamp(_style.lantern, 0.74)
	_stamp(_style.lantern_glass, 0.74, _style.color_of(tile.color))
	_stamp(_style.petal_of(tile.color), 0.3, _style.ink_color, Vector2(0.0, 0.05))


## The way away from a tile's arms. What stands on it leans that way, so that they stay in sight.
func _lean(tile: Tile) -> Vector2:
	var lean := Vector2.ZERO
	for side in 4:
		if tile.has_arm(side):
			lean -= Tile.SIDES[side]
	return lean.rotated(tile.angle)


func _draw_device(tile: Tile) -> void:
	var tint := Color.WHITE
	for side in 4:
		if tile.role == "crystal" and tile.has_arm(side) and side != tile.inlet:
			tint = _style.color_of(tile.color_on(side)).lightened(0.25)
	var dimness := 0.3 * (1.0 - tile.flow if tile.light else 1.0)
	_enter(tile.place, tile.angle + Tile.angle_of(tile.inlet))
	_stamp(_style.crystal if tile.role == "crystal" else _style.prism, 0.86, tint.darkened(dimness))
	_stamp(_style.inlet, 0.52, Color.WHITE, Vector2(0.25, 0.0))
	for side in 4:
		if tile.has_arm(side):
			# The petals move with the tile but stay upright, so that their shapes can be read.
			_enter(Vector2(tile.place) + Tile.SIDES[side].rotated(tile.angle) * 0.31)
			if side != tile.inlet:
				_stamp(_style.badge, 0.38)
			_draw_petal(tile.color_on(side), 0.3)


## Each tile draws the walls on its right and below it, and those on the garden's other two edges.
func _draw_walls(tile: Tile) -> void:
	for side in 4:
		var beyond := tile.place + Vector2i(Tile.SIDES[side])
		if tile.walls & (1 << side) and (side in [0, 3] or not view.has_cell(beyond)):
			_enter(tile.place, Tile.angle_of(side))
			_stamp(_style.wall, 1.0, Color.WHITE, Vector2(0.5, 0.0))


func _draw_petal(color: String, side: float, at := Vector2.ZERO) -> void:
	_stamp(_style.petal_of(color), side, _style.color_of(color), at)
