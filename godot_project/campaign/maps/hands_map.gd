extends "../map.gd"
## Levels dealt as cards, five to a hand, under a sunburst. Won cards turn gold and link up.

const Deco := preload("deco.gd")

const LOOK := Deco.LOOK
const HAND := 5
const HAND_GAP := 28.0
const RAYS := 30


func get_columns() -> int:
	return most_columns if size.x >= most_columns * pitch.x + 3.0 * HAND_GAP else HAND


func place_of(index: int) -> Vector2:
	var place := super(index)
	if get_columns() > HAND:
		place.x += signf(place.x - size.x / 2.0) * HAND_GAP / 2.0
	return place


func _draw_scenery() -> void:
	_wash(LOOK.table_color.lerp(LOOK.card_color, 0.3), LOOK.table_color)
	var source := Vector2(window.get_center().x, window.end.y)
	for ray in RAYS:
		var fan := PackedVector2Array([source])
		for side: float in [0.25, 0.75]:
			fan.append(
				source + Vector2.from_angle(-PI * (ray + side) / RAYS) * window.size.length()
			)
		draw_colored_polygon(fan, Color(LOOK.gold_color, 0.04))
	for index in get_levels_in_view():
		if index % HAND == 0:
			_draw_hand(index, mini(index + HAND, slots.size()) - 1)


func _draw_level(slot: PuzzleSlot) -> void:
	var card := Rect2(-level_size / 2.0, level_size)
	var suit := slot.index % LOOK.suit_shapes.size()
	if not slot.unlocked:
		Deco.plaque(self, card, LOOK.ink_color, Color(LOOK.gold_color, 0.45))
		_picture(LOCK, Vector2(0, -13), 20.0, Color(LOOK.gold_color, 0.6))
		_number(slot, Vector2(0, 16), 19, Color(LOOK.text_color, 0.6))
		return
	var is_won := slot.stars > 0
	if slot.index == next_index:
		Deco.plaque(self, card.grow(2.0), LOOK.text_color)
	else:
		Deco.plaque(self, card, LOOK.gold_color if is_won else LOOK.card_color)
	var is_light := is_won or slot.index == next_index
	_picture(LOOK.suit_shapes[suit], Vector2(0, -18), 28.0, LOOK.suit_colors[suit])
	_number(slot, Vector2(0, 13), 21, LOOK.ink_color if is_light else LOOK.text_color)
	_stars(slot, Vector2(0, 36), 42.0)


func _draw_hand(first: int, last: int) -> void:
	var middle := place_of(first).lerp(place_of(last), 0.5) + Vector2(0, pitch.y / 2.0)
	var reach := (place_of(last).x - place_of(first).x + level_size.x) / 2.0
	var faint := Color(LOOK.gold_color, 0.5)
	Deco.diamond(self, middle, 4.0, LOOK.gold_color)
	for side: float in [-1.0, 1.0]:
		draw_line(middle + Vector2(side * 12.0, 0), middle + Vector2(side * reach, 0), faint, 1.0)
	for index in range(first, last):
		if slots[index].stars > 0 and slots[index + 1].stars > 0:
			draw_line(place_of(index), place_of(index + 1), LOOK.gold_color, 12.0)
