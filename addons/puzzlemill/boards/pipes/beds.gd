@tool
extends "layer.gd"
## The ground: the tiles, and a hedge around them or the signs that the edges wrap.


func _draw_tiles(tiles: Array[Tile]) -> void:
	var side := view.get_cell_size()
	var ground := view.get_grid_rect().grow(side * 0.09)
	var hedge := 0 if garden.wraps else maxi(roundi(side * 0.05), 2)
	Paint.panel(self, ground, side * 0.22, _style.ink_color, _style.leaf_color, hedge)
	var grown := minf(garden.triumph * 2.0, 1.0)
	for tile in tiles:
		var rect := view.rect_of(tile.cell)
		var color := _style.locked_color if tile.is_locked else _style.bed_color
		if not _style.floor_tiles:
			Paint.picture(self, _style.bed, rect, color.lerp(_style.solved_color, grown))
			continue
		Paint.cover(self, _style.floor_tile_at(tile.cell), rect)
		if tile.is_locked:
			Paint.picture(self, _style.bed, rect, Color(color, 0.7 * (1.0 - grown)))
	if garden.wraps:
		for tile in tiles:
			_draw_passages(tile)


func _draw_passages(tile: Tile) -> void:
	for side in 4:
		var beyond := tile.place + Vector2i(Tile.SIDES[side])
		if not view.has_cell(beyond) and not tile.walls & (1 << side):
			_enter(tile.place, Tile.angle_of(side))
			# A broken line instead of the hedge, open where a pipe would cross.
			for y: float in [-0.42, 0.22]:
				draw_rect(Rect2(0.54, y, 0.05, 0.2), Color(_style.text_color, 0.55))
			_stamp(_style.passage, 0.3, Color(_style.text_color, 0.55), Vector2(0.72, 0.0))
