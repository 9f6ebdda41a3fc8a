@tool
extends Control
## Draws over the map: a hint, the cursor, and the cells that a script has marked.

const Paint := preload("../paint.gd")
const Screen := preload("screen.gd")

const SHADE := Color(0.0, 0.0, 0.0, 0.75)

var color := Color.WHITE
var hint: PuzzleHint:
	set(value):
		hint = value
		queue_redraw()
var cursor := Screen.World.NO_CELL:
	set(value):
		cursor = value
		queue_redraw()
var cells: Array[Vector2i] = []:
	set(value):
		cells = value
		queue_redraw()

@onready var _screen: Screen = get_parent()


func _ready() -> void:
	_screen.moved.connect(queue_redraw)


func _draw() -> void:
	for cell in cells:
		_outline(cell, color)
	_outline(cursor, Color.WHITE)
	if not hint:
		return
	for cell: Vector2i in hint.cells:
		_outline(cell, color)
	var player := _screen.world.get_player_cell()
	match hint.command.get("type"):
		"move":
			_arrow(player, PuzzleStepInput.DIRECTIONS[hint.command["direction"]])
		"action":
			_ring(player)
		"tap":
			var at: Vector2i = hint.command["at"]
			_ring(at)


func _outline(cell: Vector2i, ink: Color) -> void:
	if _screen.get_visible_cells().has_point(cell):
		var rect := _screen.rect_of(cell)
		var width := clampi(roundi(rect.size.x * 0.07), 1, 4)
		var radius := rect.size.x * 0.12
		Paint.panel(self, rect.grow(1.0), radius + 1.0, Color(ink, 0.0), SHADE, width + 2)
		Paint.panel(self, rect, radius, Color(ink, 0.12), ink, width)


func _ring(cell: Vector2i) -> void:
	var rect := _screen.rect_of(cell)
	var radius := maxf(rect.size.x * 0.3, 7.0)
	draw_circle(rect.get_center(), radius, SHADE, false, 6.0, true)
	draw_circle(rect.get_center(), radius, color, false, 3.0, true)


## With no player on the map, the arrow stands in the middle.
func _arrow(cell: Vector2i, direction: Vector2) -> void:
	var rect := _screen.rect_of(cell)
	var from := size / 2.0 if cell == Screen.World.NO_CELL else rect.get_center()
	var ahead := direction * maxf(rect.size.x, 24.0)
	var aside := ahead.orthogonal() * 0.24
	var base := from + ahead * 0.5
	var points := PackedVector2Array([base + aside, base + ahead * 0.34, base - aside])
	draw_colored_polygon(points, color)
	draw_polyline(points + points.slice(0, 1), SHADE, 1.5, true)
