extends "../map.gd"
## A winding channel, which fills with liquid as levels are won.

const LOOK: PuzzleFloodStyle = preload("res://addons/puzzlemill/boards/flood/flood_style.tres")
const BUBBLE_ROOM := 90.0
const COLORS := 5
const POOL_LEVELS := 3.0
const STEPS := 24
const WAVE := 9.0


func place_of(index: int) -> Vector2:
	var place := super(index)
	return place + Vector2(0.0, sin(place.x / 52.0) * WAVE)


func _draw_scenery() -> void:
	_wash(LOOK.background_color.lerp(LOOK.rim_color, 0.45), LOOK.background_color)
	var near := get_levels_in_view()
	for index in near:
		var random := _random_for(index)
		for i in ceili(size.x / BUBBLE_ROOM / get_columns()):
			var at := Vector2(random.randf() * size.x, place_of(index).y + random.randf() * pitch.y)
			draw_circle(at, random.randf_range(2.0, 8.0), Color(1, 1, 1, 0.12), false, 1.0, true)
	for index in near:
		_draw_stretch(index, 74.0, LOOK.rim_color)
	for index in near:
		_draw_stretch(index, 68.0, LOOK.tray_color)
	for index in near:
		if slots[index].stars > 0:
			_draw_stretch(index, 40.0, _color_of(index).darkened(0.18))


func _draw_level(slot: PuzzleSlot) -> void:
	if not slot.unlocked:
		_picture(DISC, Vector2.ZERO, 46.0, LOOK.background_color.lerp(LOOK.rim_color, 0.4))
		_picture(LOCK, Vector2(0, -10), 14.0, Color(LOOK.text_color, 0.5))
		_number(slot, Vector2(0, 7), 15, Color(LOOK.text_color, 0.7))
		return
	if slot.index == next_index:
		_picture(DISC, Vector2.ZERO, 68.0, LOOK.text_color)
	var is_poured := slot.stars > 0 or slot.index == next_index
	_picture(DISC, Vector2.ZERO, 60.0, _color_of(slot.index))
	if is_poured:
		_picture(LOOK.sheen, Vector2.ZERO, 60.0)
	else:
		_picture(DISC, Vector2.ZERO, 50.0, LOOK.tray_color)
	_number(slot, Vector2.ZERO, 22, LOOK.tray_color if is_poured else LOOK.text_color)
	_stars(slot, Vector2(0, 29), 48.0)


func _color_of(index: int) -> Color:
	return LOOK.colors[floori(index / POOL_LEVELS) % COLORS]


## Draws the channel from a level to the next.
func _draw_stretch(index: int, width: float, color: Color) -> void:
	var around: Array[Vector2] = []
	for offset in range(-1, 3):
		around.append(place_of(clampi(index + offset, 0, slots.size() - 1)))
	for step in STEPS + 1:
		var at := around[1].cubic_interpolate(around[2], around[0], around[3], float(step) / STEPS)
		_picture(DISC, at, width, color)
