extends "../map.gd"
## Streets of stalls. A shut stall is locked, and the keeper of a won one is happy.

const LOOK: PuzzleMarketStyle = preload("res://addons/puzzlemill/boards/market/market_style.tres")
const AWNING := preload("../art/awning.svg")
const AWNING_STRIPES := preload("../art/awning_stripes.svg")
const COUNTER := preload("../art/counter.svg")
const SHUTTER := preload("../art/shutter.svg")
const STALL := preload("../art/stall.svg")
const SKY := Color("ffe9cf")
const DUSK := Color("ffd3dc")
const STREET := Color("e3b9a6")
const FLAG_PITCH := 22.0
const FLAGS_PER_SWAG := 8
const COBBLE_PITCH := 30.0


func _draw_scenery() -> void:
	_wash(SKY, DUSK)
	for index in get_levels_in_view():
		if index % get_columns() == 0:
			_draw_bunting(place_of(index).y - 76.0 - (22.0 if index == 0 else 0.0), index)
			_draw_street(place_of(index).y + 44.0)


func _draw_level(slot: PuzzleSlot) -> void:
	var color := LOOK.colors[slot.index * 3 % LOOK.colors.size()]
	_picture(STALL, Vector2.ZERO, 100.0)
	if slot.unlocked:
		_picture(LOOK.heads[slot.index % LOOK.heads.size()], Vector2(0, -5), 62.0)
		_picture(LOOK.happy_face if slot.stars > 0 else LOOK.waiting_face, Vector2(0, -5), 62.0)
	else:
		_picture(SHUTTER, Vector2.ZERO, 100.0)
		_picture(LOCK, Vector2(0, -2), 26.0, LOOK.ink_color)
		color = color.lerp(LOOK.stuck_color, 0.6)
	_picture(COUNTER, Vector2.ZERO, 100.0)
	_picture(AWNING, Vector2.ZERO, 100.0, color)
	_picture(AWNING_STRIPES, Vector2.ZERO, 100.0)
	_number(slot, Vector2(0, 42), 17, LOOK.ink_color)
	_stars(slot, Vector2(0, -54), 54.0)
	if slot.index == next_index:
		_picture(LOOK.finger, Vector2(0, -62), 52.0)


func _draw_street(y: float) -> void:
	draw_rect(Rect2(0.0, y, size.x, 30.0), STREET)
	draw_rect(Rect2(0.0, y + 30.0, size.x, 3.0), STREET.darkened(0.15))
	for i in ceili(size.x / COBBLE_PITCH) * 2:
		var at := Vector2(i * COBBLE_PITCH / 2.0, y + 5.0 + i % 2 * 13.0)
		draw_texture_rect(DISC, Rect2(at, Vector2(20, 8)), false, STREET.lightened(0.3))


func _draw_bunting(y: float, first_color: int) -> void:
	var cord := PackedVector2Array()
	for i in ceili(size.x / FLAG_PITCH) + 1:
		cord.append(Vector2(i * FLAG_PITCH, y + absf(sin(PI * i / FLAGS_PER_SWAG)) * 14.0))
	for i in cord.size() - 1:
		var tip := cord[i].lerp(cord[i + 1], 0.5) + Vector2(0, 14)
		var flag := PackedVector2Array([cord[i], tip, cord[i + 1]])
		var color := LOOK.colors[(first_color + i) % (LOOK.colors.size() - 1)].lerp(SKY, 0.35)
		draw_colored_polygon(flag, color)
		draw_polyline(flag, color, 0.5, true)
	draw_polyline(cord, Color(LOOK.ink_color, 0.4), 0.8, true)
