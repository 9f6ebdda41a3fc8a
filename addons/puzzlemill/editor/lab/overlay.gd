@tool
extends Control
## Lies over a grid, and shows on it a finding's cells, a solution, or the cells that are locked.

const Link := preload("../../controls/link.gd")
const Look := preload("../look.gd")
const Prelude := preload("../../boards/rulebook/prelude.gd")
const SHADOW := Color(0.0, 0.0, 0.0, 0.75)
const FINDING_COLOR := Color("ff7a1a")
const FIRST_COLOR := Color("5ce1ff")
const LAST_COLOR := Color("ffd84d")
## How far apart the passes of a path over one cell are, in cells.
const LANE := 0.13
const LANES: Array[int] = [0, 1, -1, 2, -2]

var ringed: Array[Vector2i] = []:
	set(value):
		ringed = value
		queue_redraw()
var locked: Array[Vector2i] = []:
	set(value):
		locked = value
		queue_redraw()
## The steps of a solution. Each has the cells `walked` and `touched`, and its `command`.
var steps: Array[Dictionary] = []:
	set(value):
		steps = value
		queue_redraw()

## What it lies over: a grid, or else a rulebook's board that shows its whole map, or nothing.
var _view: PuzzleGridView
var _map: PuzzleRulebookBoard
var _moves: Array[Signal] = []
## The colors that a command's `color` stands for, if it has one.
var _colors := PackedColorArray()


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	set_anchors_and_offsets_preset(PRESET_FULL_RECT)
	resized.connect(queue_redraw)


func _draw() -> void:
	if not has_grid():
		return
	for cell in locked:
		_draw_lock(_rect_of(cell))
	if steps.any(func(step: Dictionary) -> bool: return not _cells(step, "walked").is_empty()):
		_draw_path()
	else:
		_draw_badges()
	for cell in ringed:
		draw_rect(_rect_of(cell), Color(FINDING_COLOR, 0.3))
		ring(self, _rect_of(cell).grow(3.0 * Look.get_scale()), FINDING_COLOR)


## Follows a grid or a rulebook's board, and takes the board's colors. Either may be null.
func lie_over(view: PuzzleGridView, board: PuzzleBoard) -> void:
	_view = view
	_map = board if not view and _shows_whole_map(board) else null
	var moves: Array[Signal] = []
	if _view or _map:
		moves.append(_view.moved if _view else _map.state_changed)
	_moves = Link.rewire(_moves, moves, queue_redraw)
	var style := board.get_style() as PuzzleFloodStyle if board else null
	_colors = style.colors if style else PackedColorArray()
	queue_redraw()


## Whether there are cells in sight to draw on.
func has_grid() -> bool:
	if is_instance_valid(_view):
		return _view.is_visible_in_tree()
	return is_instance_valid(_map) and _map.is_visible_in_tree()


## The dark edge shows the ring on a cell of any color.
static func ring(canvas: CanvasItem, cell: Rect2, color: Color) -> void:
	var width := minf(2.5 * Look.get_scale(), cell.size.x / 12.0)
	canvas.draw_rect(cell.grow(-width), SHADOW, false, width * 2.0)
	canvas.draw_rect(cell.grow(-width), color, false, width)


func _shows_whole_map(board: PuzzleBoard) -> bool:
	if board is not PuzzleRulebookBoard or not board.is_active():
		return false
	var prelude := Prelude.new(board.history.level.get_assets())
	return not prelude.has("flickscreen") and not prelude.has("zoomscreen")


func _rect_of(cell: Vector2i) -> Rect2:
	var from_screen := get_global_transform().affine_inverse()
	if _view:
		return from_screen * _view.get_global_transform() * _view.rect_of(cell)
	return from_screen * _map.get_global_transform() * _map.get_cell_rect(cell)


func _cells(step: Dictionary, key: String) -> Array[Vector2i]:
	return step[key]


func _draw_lock(cell: Rect2) -> void:
	draw_rect(cell, Color(0.05, 0.07, 0.15, 0.55))
	var unit := minf(cell.size.x / 10.0, 2.5 * Look.get_scale())
	var middle := cell.get_center()
	draw_arc(middle - Vector2(0.0, unit * 0.6), unit * 1.5, PI, TAU, 10, Color.WHITE, unit * 0.7)
	draw_rect(Rect2(middle - Vector2(2.4, 0.7) * unit, Vector2(4.8, 3.6) * unit), Color.WHITE)


## Each pass over a cell has a lane, so that a way back does not hide the way there.
func _draw_path() -> void:
	var side := _rect_of(Vector2i.ZERO).size.x
	var width := clampf(side / 14.0, 1.5, 4.0 * Look.get_scale())
	var points := PackedVector2Array()
	var tints := PackedColorArray()
	var deeds: Array[int] = []
	var passes: Dictionary[Vector2i, int] = {}
	for index in steps.size():
		var along := index / maxf(steps.size() - 1.0, 1.0)
		for cell in _cells(steps[index], "walked"):
			var earlier: int = passes.get(cell, 0)
			passes[cell] = earlier + 1
			var lane := Vector2.ONE * LANES[earlier % LANES.size()] * LANE * side
			points.append(_rect_of(cell).get_center() + lane)
			tints.append(FIRST_COLOR.lerp(LAST_COLOR, along))
		if _cells(steps[index], "touched") and points:
			deeds.append(points.size() - 1)
	# A longer hop is a second player, or a jump, and gets no line.
	var hops := range(1, points.size()).filter(
		func(end: int) -> bool: return points[end].distance_to(points[end - 1]) < side * 1.5
	)
	for end: int in hops:
		draw_line(points[end - 1], points[end], SHADOW, width * 2.0, true)
	for end: int in hops:
		draw_line(points[end - 1], points[end], tints[end], width, true)
		var way := (points[end] - points[end - 1]).normalized() * width * 2.0
		var tip := points[end - 1].lerp(points[end], 0.5) + way
		var wings := [tip - way * 1.6 + way.orthogonal(), tip - way * 1.6 - way.orthogonal()]
		if way:
			draw_colored_polygon(PackedVector2Array([tip] + wings), tints[end])
	for index in deeds:
		draw_circle(points[index], width * 2.0, SHADOW, true, -1.0, true)
		draw_circle(points[index], width * 1.4, tints[index], true, -1.0, true)
	if points:
		_draw_badge(points[0], "1", FIRST_COLOR, side)
		_draw_badge(points[-1], str(steps.size()), LAST_COLOR, side)


## A link between two cells is a line. Any other move is its number, or its turns, on its cell.
func _draw_badges() -> void:
	var crowds: Dictionary[Vector2i, int] = {}
	for index in steps.size():
		var command: Dictionary = steps[index].command
		var cells := _cells(steps[index], "touched")
		if cells.is_empty():
			continue
		var cell := _rect_of(cells[0])
		if command.has("to") and cells.size() > 1:
			var end := _rect_of(cells[1]).get_center()
			draw_line(cell.get_center(), end, SHADOW, cell.size.x / 6.0, true)
			draw_line(cell.get_center(), end, FIRST_COLOR, cell.size.x / 11.0, true)
			continue
		var earlier: int = crowds.get(cells[0], 0)
		crowds[cells[0]] = earlier + 1
		var color: int = command.get("color", -1)
		var text := "+%s" % command.turns if command.has("turns") else str(index + 1)
		var at := cell.get_center() + Vector2(earlier * 2.0 * _radius(cell.size.x), 0.0)
		var fill := _colors[color] if color >= 0 and color < _colors.size() else FIRST_COLOR
		_draw_badge(at, text, fill, cell.size.x)


func _radius(side: float) -> float:
	return clampf(side * 0.3, 7.0 * Look.get_scale(), 11.0 * Look.get_scale())


func _draw_badge(at: Vector2, text: String, color: Color, side: float) -> void:
	var radius := _radius(side)
	var font := ThemeDB.fallback_font
	var font_size := roundi(radius * (1.35 if text.length() < 2 else 1.1))
	var corner := at + Vector2(-2.0 * radius, font_size * 0.36)
	draw_circle(at, radius + 1.5, Color.BLACK, true, -1.0, true)
	draw_circle(at, radius, color, true, -1.0, true)
	draw_string(
		font, corner, text, HORIZONTAL_ALIGNMENT_CENTER, 4.0 * radius, font_size, Color.BLACK
	)
