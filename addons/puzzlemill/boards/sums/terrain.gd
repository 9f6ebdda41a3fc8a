@tool
extends "layer.gd"
## The floor, the walls around it and the rock beyond.

## The cells that the colors of a win spread over.
const WAVE_REACH := 40.0


func _draw_world() -> void:
	# Not the view's visible cells, since walls and rock go on beyond the grid.
	var side := view.get_cell_size()
	var first := Vector2i((-view.get_grid_rect().position / side).floor())
	var last := first + Vector2i((size / side).ceil())
	var cells: Array[Vector2i] = []
	for y in range(first.y, last.y + 1):
		for x in range(first.x, last.x + 1):
			cells.append(Vector2i(x, y))
	# Like is drawn with like, so that the renderer can batch it.
	var open := cells.filter(func(cell: Vector2i) -> bool: return cell in world.floors)
	for cell: Vector2i in open:
		_draw_floor(cell)
	for cell in cells:
		if cell in world.walls:
			Paint.figure(self, _style.wall, view.rect_of(cell))
	for cell in cells:
		var is_rock := cell not in world.floors and cell not in world.walls
		if hash(cell) % 7 == 0 and is_rock and not _style.backdrop_texture:
			Paint.picture(self, _style.rock, view.rect_of(cell), Color(_style.paper_color, 0.04))
	var pictures := {"blocker": _style.blocker, "flag": _style.flag, "exit": _style.exit}
	for cell: Vector2i in open:
		var picture: Texture2D = pictures.get(world.floors[cell])
		Paint.picture(self, picture, view.rect_of(cell))


func _draw_floor(cell: Vector2i) -> void:
	var rect := view.rect_of(cell)
	var color := _style.floor_color if (cell.x + cell.y) % 2 == 0 else _style.other_floor_color
	draw_rect(rect, color)
	Paint.cover(self, _style.floor_tile_at(cell), rect)
	if world.is_won:
		var way := (cell - world.player).abs()
		var front := ease(world.progress(Effect.Type.WIN), 1.5) * WAVE_REACH
		var share := clampf(front - way.x - way.y, 0.0, 0.8)
		draw_rect(rect, Color(_style.party_color(way.x + way.y), share))
	var shade := Color(_style.ink_color, 0.16)
	if cell + Vector2i.UP in world.walls:
		draw_rect(Rect2(rect.position, rect.size * Vector2(1.0, 0.16)), shade)
	if cell + Vector2i.LEFT in world.walls:
		draw_rect(Rect2(rect.position, rect.size * Vector2(0.07, 1.0)), shade)
