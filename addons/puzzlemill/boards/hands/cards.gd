@tool
extends "layer.gd"
## Draws the frame, the cards, their links and marks, and the gold and the names of hands.

const Piece := preload("piece.gd")

## The side of a suit's shape, in cells: on an open card, and in a hand.
const EMBLEM := 0.86
const GILDED_EMBLEM := 0.7
## Smaller cards have no room for a line inside a hand's edge.
const INLAY_SIDE := 48.0
## How much darker than the warning color a group is that makes no hand.
const FAILED_SHADE := 0.55


func _draw_table(side: float) -> void:
	var grid := view.get_grid_rect()
	var to_view := Transform2D(0.0, Vector2.ONE * side, 0.0, grid.position)
	var seen := view.get_visible_cells(1)
	var pieces := table.pieces.filter(func(p: Piece) -> bool: return seen.intersects(p.bounds))
	var cells: Array[Vector2i] = []
	for y in range(seen.position.y, seen.end.y):
		for x in range(seen.position.x, seen.end.x):
			cells.append(Vector2i(x, y))
	Deco.plate(self, grid.grow(side * 0.16), side * 0.24, _style.ink_color, _style.gold_color)
	var dim := Color(_style.gold_color, 0.35)
	Deco.outline(self, Deco.octagon(grid.grow(side * 0.07), side * 0.19), dim, 0.5)
	for cell in cells:
		if _style.floor_tiles:
			Paint.cover(self, _style.floor_tile_at(cell), view.rect_of(cell))
		elif not table.piece_at(cell):
			Paint.picture(self, _style.card, view.rect_of(cell), _style.card_color)
	for piece: Piece in pieces:
		_draw_piece(piece, to_view)
	for cell in cells:
		_draw_links(cell, side)
	for cell in cells:
		var swell := sin(table.progress_of(&"touch", cell) * PI) + _wave_at(Vector2(cell))
		var refusal := table.progress_of(&"refusal", cell)
		var shake := Vector2(sin(refusal * TAU * 2.0) * (1.0 - refusal) * side * 0.12, 0.0)
		var gilding := _gilding_of(table.piece_at(cell))
		var share := lerpf(EMBLEM, GILDED_EMBLEM, gilding) * (1.0 + swell * 0.16)
		var rect := Paint.square(_point_of(cell) + shake, side * share)
		Deco.emblem(self, _style, table.card_at(cell), rect, gilding)
	for mark: Array in table.marks:
		var from: Vector2i = mark[0]
		var to: Vector2i = mark[1]
		if seen.has_point(from) and table.triumph == 0.0:
			_draw_mark(from, to, side)
	for piece: Piece in pieces:
		if piece.hand or piece.is_failed:
			_draw_name(piece, to_view * piece.name_at, side)


func _draw_piece(piece: Piece, to_view: Transform2D) -> void:
	var gilding := _gilding_of(piece)
	var fill := _style.group_color.lerp(_style.gold_color, gilding)
	if piece.is_failed:
		fill = _style.warning_color.darkened(FAILED_SHADE)
	var colors := PackedColorArray()
	for point in piece.outline:
		var depth := (point.y - piece.bounds.position.y) / piece.bounds.size.y
		var shade := fill.lightened(0.3 * gilding).lerp(fill.darkened(0.16 * gilding), depth)
		colors.append(shade.lightened(_wave_at(point) * 0.7))
	var points := to_view * piece.outline
	draw_polygon(points, colors)
	Deco.outline(self, points, fill.lightened(0.35), 0.6)
	if piece.hand and view.get_cell_size() >= INLAY_SIDE:
		Deco.outline(self, to_view * piece.inlay, Color(fill.darkened(0.5), 0.5 * gilding), 0.4)


func _draw_links(cell: Vector2i, side: float) -> void:
	for partner in table.partners_of(cell):
		if partner > cell:
			var gilding := _gilding_of(table.piece_at(cell))
			var color := _style.gold_color.lightened(0.2).darkened(0.5 * gilding)
			draw_line(_point_of(cell), _point_of(partner), color, side * lerpf(0.2, 0.1, gilding))


## A pointed bar along the edge that the two cards share.
func _draw_mark(from: Vector2i, to: Vector2i, side: float) -> void:
	var across := Vector2(to - from) * maxf(side * 0.055, 2.0)
	var along := Vector2(to - from).orthogonal() * side * 0.42
	var at := _point_of(Vector2(from + to) / 2.0)
	var bar := PackedVector2Array()
	for way: float in [1.0, -1.0]:
		for corner: Vector2 in [along * 0.8 - across, along, along * 0.8 + across]:
			bar.append(at + corner * way)
	Deco.outline(self, bar, _style.ink_color, 3.0)
	draw_colored_polygon(bar, _style.warning_color)
	Deco.outline(self, bar, _style.warning_color.lightened(0.35), 0.6)


## The name comes in large, so that it can be read on the smallest cards, and then settles.
func _draw_name(piece: Piece, at: Vector2, side: float) -> void:
	var progress := table.progress_of(&"hand", piece.cells[0])
	var swell := smoothstep(0.0, 0.12, progress) - smoothstep(0.75, 1.0, progress)
	var height := clampi(roundi(side * 0.19), 8, roundi(maxf(13.0 * _text_scale, 8.0)))
	var zoom := lerpf(1.0, 17.0 * _text_scale / height, swell)
	var font := _style.get_font()
	var line := (PuzzleWords.of_value(piece.hand) if piece.hand else tr("No hand")).to_upper()
	var width := font.get_string_size(line, HORIZONTAL_ALIGNMENT_LEFT, -1, height).x
	var extent := Vector2(minf(width, side * 1.7) + height * 0.8, height + 1.0) * zoom
	var half := (Vector2(extent.y, extent.x) if piece.is_upright else extent) / 2.0
	var center := at.lerp(at.clamp(half, size - half), swell)
	var room := extent.x - height * 0.75 * zoom
	var tint := _style.gold_color if piece.hand else _style.warning_color
	var fill := tint.darkened(0.78)
	draw_set_transform(center, -PI / 2.0 if piece.is_upright else 0.0)
	Deco.plate(self, Rect2(-extent / 2.0, extent), extent.y * 0.3, fill, fill.lerp(tint, swell))
	Deco.text(self, font, line, Vector2.ZERO, roundi(height * zoom), room, tint.lightened(0.5))
	draw_set_transform(Vector2.ZERO)


func _gilding_of(piece: Piece) -> float:
	if not piece or not piece.hand:
		return 0.0
	return smoothstep(0.0, 0.2, table.progress_of(&"hand", piece.cells[0]))


## A ring of light spreads from the middle during the celebration.
func _wave_at(point: Vector2) -> float:
	var middle := Vector2(table.grid_size) / 2.0
	var distance := point.distance_to(middle) / middle.length()
	return smoothstep(0.4, 0.0, absf(lerpf(-0.4, 2.0, table.triumph) - distance))
