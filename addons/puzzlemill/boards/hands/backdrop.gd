@tool
extends Control
## A sunburst behind the cards, which turns gold after a win.

const Paint := preload("../paint.gd")
const Table := preload("table.gd")

const RAYS := 36

@export var table: Table


func _ready() -> void:
	table.changed.connect(queue_redraw)


func _draw() -> void:
	var style := table.style
	if not style:
		return
	draw_rect(Rect2(Vector2.ZERO, size), style.table_color)
	Paint.backdrop(self, style)
	var middle := size / 2.0
	var reach := middle.length() * 1.05
	var glow := smoothstep(0.0, 0.5, table.triumph)
	if style.backdrop_texture and glow == 0.0:
		return
	var near := Color(style.gold_color, lerpf(0.09, 0.75, glow))
	var far := Color(style.gold_color, lerpf(0.01, 0.08, glow))
	for ray in RAYS:
		var left := middle + Vector2.UP.rotated((ray - 0.25) * TAU / RAYS) * reach
		var right := middle + Vector2.UP.rotated((ray + 0.25) * TAU / RAYS) * reach
		draw_polygon([middle, left, right], [near, far, far])
		draw_polyline_colors([left, middle, right], [far, near, far], 0.5, true)
