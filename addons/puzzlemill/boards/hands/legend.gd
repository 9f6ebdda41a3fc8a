@tool
extends "layer.gd"
## The hands that count, with examples. It opens over the cards, and stands beside them, facing
## the suits, where there is room.

const WIDTH := 210.0
const ROW := 72.0
const PADDING := 14.0

var is_open := false:
	set(value):
		is_open = value
		queue_redraw()


func _draw_table(_side: float) -> void:
	var hands := Words.hands(table.has_rainbows)
	var row := minf(ROW * _text_scale, (size.y - PADDING * 4.0) / hands.size())
	var extent := Vector2(_width(), row * hands.size() + PADDING * 2.0)
	var spare := (size.x - view.get_grid_rect().size.x) / 2.0
	var middle := size / 2.0
	if is_open:
		draw_rect(Rect2(Vector2.ZERO, size), Color(_style.ink_color, 0.8))
		_draw_hands(hands, _draw_panel(middle, extent + Vector2(40.0, 0.0)))
	elif spare > _width() + PADDING * 4.0:
		var aside := Vector2(middle.x - spare / 2.0, 0.0)
		middle.y = minf(size.y - view.size.y / 2.0, size.y - extent.y / 2.0 - PADDING)
		_draw_suits(_draw_panel(middle - aside, extent))
		_draw_hands(hands, _draw_panel(middle + aside, extent))


## Returns the room inside.
func _draw_panel(middle: Vector2, extent: Vector2) -> Rect2:
	var rect := Rect2(middle - extent / 2.0, extent)
	Deco.plate(self, rect, 16.0, _style.ink_color, _style.gold_color)
	Deco.outline(self, Deco.octagon(rect.grow(-5.0), 13.0), Color(_style.gold_color, 0.35), 0.5)
	return rect.grow(-PADDING)


func _draw_hands(hands: PackedStringArray, room: Rect2) -> void:
	var row := room.size.y / hands.size()
	for index in hands.size():
		var hand := hands[index]
		var top := Vector2(room.get_center().x, room.position.y + row * index)
		var down := Vector2(0.0, row)
		_write(PuzzleWords.of_value(hand).to_upper(), top + down * 0.14, 13, _style.gold_color)
		_write(Words.meaning_of(hand), top + down * 0.36, 11, _style.text_color)
		var example: String = Words.EXAMPLES[hand]
		var at := top + down * 0.7 - Vector2(row * 0.88, 0.0)
		for card in example.split(" "):
			var face := Vector2i(Table.SUITS.find(card[0]), card[1].to_int())
			Deco.emblem(self, _style, face, Paint.square(at, row * 0.42))
			at.x += row * 0.44


func _draw_suits(room: Rect2) -> void:
	var row := room.size.y / Table.SUITS.length()
	for suit in Table.SUITS.length():
		var at := Vector2(room.get_center().x, room.position.y + row * (suit + 0.34))
		Deco.emblem(self, _style, Vector2i(suit, 0), Paint.square(at, row * 0.52))
		at.y += row * 0.43
		_write(_style.name_of(suit).to_upper(), at, 12, _style.gold_color)


func _write(line: String, at: Vector2, height: int, color: Color) -> void:
	var scaled := roundi(height * minf(_text_scale, maxf(size.y / (ROW * 5.0), 1.0)))
	Deco.text(self, _style.get_font(), line, at, scaled, _width() - PADDING * 2.0, color)


func _width() -> float:
	return minf(WIDTH * maxf(_text_scale, 1.0), size.x - PADDING * 4.0)
