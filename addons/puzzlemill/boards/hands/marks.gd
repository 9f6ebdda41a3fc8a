@tool
extends "layer.gd"
## Marks a hint's cards, the card in hand, and the links that wait to be cut.

## The two cards that a hint links or parts, or none.
var pair: Array[Vector2i] = []
## The hint's other cards.
var others: Array[Vector2i] = []
## The one of the two that the hint's reason speaks of.
var subject := PuzzleGridView.NO_CELL
var is_cut_hinted := false
## The card that the next link starts from.
var held := PuzzleGridView.NO_CELL:
	set(value):
		held = value
		queue_redraw()
## The card that waits for a direction to cut or mark in.
var cutting := PuzzleGridView.NO_CELL:
	set(value):
		cutting = value
		queue_redraw()


## Takes a hint to move, or null.
func show_hint(hint: PuzzleHint) -> void:
	pair = []
	others = []
	subject = PuzzleGridView.NO_CELL
	if hint:
		subject = hint.reason.args.get("at", subject)
		pair.assign([hint.command["from"], hint.command["to"]])
		others.assign(hint.cells.filter(func(cell: Vector2i) -> bool: return cell not in pair))
		is_cut_hinted = hint.command["type"] != "link"
	queue_redraw()


func _draw_table(side: float) -> void:
	var width := clampf(side * 0.05, 1.8, 3.0)
	for cell in others:
		var points := Deco.octagon(view.rect_of(cell).grow(-side * 0.06), side * 0.2)
		for i in range(1, points.size(), 2):
			_draw_bracket(points, i, width * 0.8)
	if pair:
		var both := view.rect_of(pair[0]).merge(view.rect_of(pair[1]))
		var ring := Deco.octagon(both.grow(-side * 0.02), side * 0.14)
		Deco.outline(self, ring, _style.ink_color, width + 3.0)
		Deco.outline(self, ring, _style.mark_color, width)
		if view.has_cell(subject):
			_draw_subject(side, width)
		_draw_sign(both.get_center(), side, is_cut_hinted)
	if view.has_cell(held):
		for direction in Table.DIRECTIONS:
			if view.has_cell(held + direction):
				_draw_arrow(_point_of(held), Vector2(direction) * side, _style.text_color)
	if view.has_cell(cutting):
		for direction in Table.DIRECTIONS:
			if cutting + direction in table.partners_of(cutting):
				_draw_sign(_point_of(Vector2(cutting) + direction / 2.0), side, true)
			elif view.has_cell(cutting + direction):
				_draw_arrow(_point_of(cutting), Vector2(direction) * side, _style.warning_color)


## A heavy frame, and a diamond on the side away from its partner.
func _draw_subject(side: float, width: float) -> void:
	var frame := Deco.octagon(view.rect_of(subject).grow(-side * 0.04), side * 0.14)
	Deco.outline(self, frame, _style.ink_color, width * 2.0 + 3.0)
	Deco.outline(self, frame, _style.mark_color, width * 2.0)
	var away := Vector2(2 * subject - pair[0] - pair[1])
	var at := _point_of(subject) + away * side * 0.46
	var diamond := PackedVector2Array()
	for direction in Table.DIRECTIONS:
		diamond.append(at + Vector2(direction) * maxf(side * 0.15, 6.0))
	draw_colored_polygon(diamond, _style.mark_color)
	Deco.outline(self, diamond, _style.ink_color, 1.5)


## One cut corner of an octagon, with a little of the sides that meet it.
func _draw_bracket(points: PackedVector2Array, first: int, width: float) -> void:
	var start := points[first]
	var end := points[(first + 1) % 8]
	var bracket := PackedVector2Array(
		[start.lerp(points[first - 1], 0.2), start, end, end.lerp(points[(first + 2) % 8], 0.2)]
	)
	draw_polyline(bracket, _style.ink_color, width + 2.0, true)
	draw_polyline(bracket, _style.mark_color, width, true)


## A plus to link, or a cross to cut.
func _draw_sign(at: Vector2, side: float, is_cut: bool) -> void:
	var radius := maxf(side * 0.15, 6.0)
	var arm := Vector2.from_angle(PI / 4.0 if is_cut else 0.0) * radius * 0.65
	draw_circle(at, radius + 1.0, _style.ink_color, true, -1.0, true)
	draw_circle(at, radius, _style.warning_color if is_cut else _style.mark_color, true, -1.0, true)
	for reach: Vector2 in [arm, arm.orthogonal()]:
		draw_line(at - reach, at + reach, _style.ink_color, radius * 0.25, true)


func _draw_arrow(from: Vector2, step: Vector2, color: Color) -> void:
	var base := from + step * 0.5
	var tip := step.normalized() * maxf(step.length() * 0.16, 8.0)
	var wing := tip.orthogonal() * 0.9
	var points := PackedVector2Array([base + wing, base + tip, base - wing])
	draw_colored_polygon(points, color)
	Deco.outline(self, points, _style.ink_color, 1.0)
