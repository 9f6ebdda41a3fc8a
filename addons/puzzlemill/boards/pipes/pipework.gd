@tool
extends "layer.gd"
## The pipes and the light in them, all from one sheet so that they are drawn in one batch.

enum Row { CASING, LIGHT, CORE }

## The arms of each column of the sheet.
const SHAPES: PackedInt32Array = [0b0001, 0b0101, 0b0011, 0b0111, 0b1111]
## A piece of the sheet, in tiles.
const PIECE := Rect2(-0.75, -0.75, 1.5, 1.5)
## How far a pipe is seen to go on beyond an edge that wraps, in tiles.
const OVERHANG := 0.36

## For a set of arms: its column, and the side to which that column's right arm must point.
var _pieces: Dictionary[int, Vector2i] = {}


func _init() -> void:
	for column in SHAPES.size():
		for side in 4:
			var arms := SHAPES[column] << side
			_pieces[(arms | arms >> 4) & 0b1111] = Vector2i(column, side)


func _draw_tiles(tiles: Array[Tile]) -> void:
	if not _style.pipes:
		return
	for tile in tiles:
		if garden.wraps:
			_draw_overhangs(tile)
		if tile.arms in _pieces:
			_draw_piece(_enter_piece(tile), Row.CASING, _style.pipe_color)
	# Pieces overlap a little, so a casing drawn after its neighbor's light would show as a seam.
	for tile in tiles:
		if tile.light and tile.arms in _pieces:
			_light_tile(tile)


## Turns the drawing to suit a tile's piece, and returns the piece's column.
func _enter_piece(tile: Tile) -> int:
	var piece := _pieces[tile.arms]
	_enter(tile.place, tile.angle + Tile.angle_of(piece.y))
	return piece.x


func _light_tile(tile: Tile) -> void:
	if tile.inlet < 0:
		_draw_light(_enter_piece(tile), tile.light, tile.flow)
	else:
		for side in 4:
			if tile.has_arm(side):
				_enter(tile.place, tile.angle + Tile.angle_of(side))
				_draw_light(0, tile.color_on(side), tile.brightness_on(side))


## Beyond an edge, shows the arm that reaches for this tile from the opposite edge.
func _draw_overhangs(tile: Tile) -> void:
	for side in 4:
		var beyond := tile.place + Vector2i(Tile.SIDES[side])
		if view.has_cell(beyond) or tile.walls & (1 << side):
			continue
		var far := garden.tile_at(view.cell_in((beyond + garden.grid_size) % garden.grid_size))
		var facing := (side + 2) % 4
		if far.has_arm(facing):
			var tip := Rect2(0.5 - OVERHANG, -0.25, OVERHANG, 0.5)
			_enter(beyond, Tile.angle_of(facing))
			_draw_piece(0, Row.CASING, _style.pipe_color.darkened(0.3), tip)
			_draw_light(0, far.color_on(facing), far.brightness_on(facing) * 0.7, tip)


func _draw_light(column: int, color: String, brightness: float, part := PIECE) -> void:
	_draw_piece(column, Row.LIGHT, Color(_style.color_of(color), brightness), part)
	_draw_piece(column, Row.CORE, Color(1.0, 1.0, 1.0, brightness * 0.85), part)


func _draw_piece(column: int, row: Row, tint: Color, part := PIECE) -> void:
	var pixels := _style.pipes.get_size() / Vector2(SHAPES.size(), Row.size()) / PIECE.size
	var corner := Vector2(column, row) * PIECE.size + part.position - PIECE.position
	draw_texture_rect_region(_style.pipes, part, Rect2(corner * pixels, part.size * pixels), tint)
