@tool
extends RefCounted
## The shape of a group of linked cards, in cells.

## Polygon clipping is coarse at a scale of one.
const SCALE := 100.0
const GAP := 0.065
const CUT := 0.17

## The group in the state that this was made from.
var group: Dictionary
var cells: Array[Vector2i] = []
## The kind of hand, or an empty string.
var hand := ""
## Whether it has as many cards as a hand, and yet is none.
var is_failed := false
var outline := PackedVector2Array()
var inlay := PackedVector2Array()
var bounds := Rect2i()
## Where the name goes, and whether it stands upright because the piece is one card wide.
var name_at := Vector2.ZERO
var is_upright := false


func _init(source: Dictionary, hand_size: int) -> void:
	group = source
	var members: Array = group["cells"]
	cells.assign(members)
	hand = group["hand"] if group["hand"] else ""
	is_failed = not hand and cells.size() == hand_size
	bounds = Rect2i(cells[0], Vector2i.ONE)
	for cell in cells:
		bounds = bounds.merge(Rect2i(cell, Vector2i.ONE))
	var whole := _union()
	outline = _inset(whole, GAP)
	inlay = _inset(whole, GAP + 0.05)
	_place_name()


func _union() -> PackedVector2Array:
	var whole := _square(cells[0])
	var waiting := cells.slice(1)
	while waiting:
		var cell: Vector2i = waiting.pop_front()
		var merged := Geometry2D.merge_polygons(whole, _square(cell))
		if merged.size() == 1:
			whole = merged[0]
		else:
			waiting.append(cell)
	return whole


func _square(cell: Vector2i) -> PackedVector2Array:
	var rect := Rect2(Vector2(cell) * SCALE, Vector2.ONE * SCALE).grow(0.25)
	var across := Vector2(rect.size.x, 0.0)
	return [rect.position, rect.position + across, rect.end, rect.end - across]


## Shrinking too far and growing back with square joints cuts the corners off.
func _inset(whole: PackedVector2Array, by: float) -> PackedVector2Array:
	var core := Geometry2D.offset_polygon(whole, -(by + CUT) * SCALE, Geometry2D.JOIN_MITER)[0]
	var grown := Geometry2D.offset_polygon(core, CUT * SCALE, Geometry2D.JOIN_SQUARE)[0]
	return Transform2D.IDENTITY.scaled(Vector2.ONE / SCALE) * grown


## Under two cards side by side, so that no two names meet, and clear of links if it can be.
func _place_name() -> void:
	is_upright = bounds.size.x == 1
	name_at = Rect2(bounds).get_center() + Vector2(0.38, 0.0)
	var least := INF
	for cell in cells:
		if cell + Vector2i.RIGHT not in cells:
			continue
		var at := Vector2(cell) + Vector2(1.0, 0.88)
		var cost := float(cell + Vector2i.DOWN in cells) + float(cell + Vector2i.ONE in cells)
		cost += absf(at.x - Rect2(bounds).get_center().x) * 0.1
		if cost < least:
			least = cost
			name_at = at
