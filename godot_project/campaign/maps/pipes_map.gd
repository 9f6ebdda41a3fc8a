extends "../map.gd"
## The Journey: a vine that climbs through six gardens. Light rises in it, and won levels bloom.

const Gardens := preload("gardens.gd")

const LEAF := preload("../art/leaf.svg")
const LIGHT := Color("ffd966")
const CURVE_STEPS := 10
const PETALS := 5
## The width of the map for each plant beside the vine, and for each firefly.
const PLANT_ROOM := 170.0
const FIREFLY_ROOM := 70.0


func place_of(index: int) -> Vector2:
	return _vine_at(index)


func _draw_scenery() -> void:
	var top := _level_at(window.position.y)
	var bottom := _level_at(window.end.y)
	_wash(Gardens.color_at(top, &"sky_color"), Gardens.color_at(bottom, &"horizon_color"))
	for index in range(ceili(top) + 1, floori(bottom) - 3, -1):
		_draw_plants(index)
	var near := get_levels_in_view()
	for index in near:
		_draw_leaves(index)
	if near:
		_draw_vine(near[0] - 2, near[-1])
	for index in near:
		if index % Gardens.LEVELS_EACH == 0:
			_draw_sign(index)


func _draw_level(slot: PuzzleSlot) -> void:
	var garden := Gardens.of_level(slot.index)
	var leaf := Gardens.color_at(slot.index, &"leaf_color")
	if slot.stars > 0:
		_draw_flower(slot, garden)
		_picture(DISC, Vector2.ZERO, 36.0, garden.ink_color)
		_picture(DISC, Vector2.ZERO, 32.0, Color("fff3cf"))
		_number(slot, Vector2.ZERO, 15, garden.ink_color)
		_stars(slot, Vector2(0, 33), 42.0)
	elif slot.unlocked:
		var is_next := slot.index == next_index
		_picture(GLOW, Vector2.ZERO, 90.0, Color(LIGHT, 0.55))
		_picture(DISC, Vector2.ZERO, 62.0 if is_next else 54.0, LIGHT)
		_picture(DISC, Vector2.ZERO, 55.0 if is_next else 47.0, garden.ink_color)
		if is_next:
			_picture(DISC, Vector2.ZERO, 50.0, LIGHT)
		_number(slot, Vector2.ZERO, 21, garden.ink_color if is_next else garden.text_color)
	else:
		_picture(DISC, Vector2.ZERO, 46.0, leaf.darkened(0.2))
		_picture(DISC, Vector2.ZERO, 40.0, garden.ink_color)
		_picture(LOCK, Vector2(0, -9), 13.0, Color(garden.text_color, 0.5))
		_number(slot, Vector2(0, 7), 14, Color(garden.text_color, 0.7))


func _vine_at(level: float) -> Vector2:
	var sway := (sin(level * 0.95 + 0.9) + 0.3 * sin(level * 0.37)) * minf(size.x * 0.22, 120.0)
	return Vector2(size.x / 2.0 + sway, custom_minimum_size.y - edge.y - level * pitch.y)


func _level_at(y: float) -> float:
	return (custom_minimum_size.y - edge.y - y) / pitch.y


func _draw_vine(first: int, last: int) -> void:
	var points := PackedVector2Array()
	var greens := PackedColorArray()
	var lit := PackedVector2Array()
	for step in range(first * CURVE_STEPS, last * CURVE_STEPS + 1):
		var level := float(step) / CURVE_STEPS
		points.append(_vine_at(level))
		greens.append(Gardens.color_at(level, &"leaf_color"))
		if next_index < 0 or level <= next_index:
			lit.append(points[-1])
	draw_polyline(points, Gardens.of_level(last).ink_color, 15.0, true)
	draw_polyline_colors(points, greens, 9.0, true)
	if lit.size() > 1:
		draw_polyline(lit, Color(LIGHT, 0.14), 26.0, true)
		draw_polyline(lit, LIGHT, 4.0, true)


func _draw_leaves(index: int) -> void:
	var green := Gardens.color_at(index, &"leaf_color")
	for side: float in [-1.0, 1.0]:
		var level := index - 0.5 + side * 0.1
		var along := (_vine_at(level + 0.1) - _vine_at(level)).angle()
		draw_set_transform(_vine_at(level), along + PI / 2.0 + side * 1.15)
		_picture(LEAF, Vector2(0, -19), 38.0, green.darkened(0.12 + side * 0.12))
	draw_set_transform(Vector2.ZERO)


func _draw_flower(slot: PuzzleSlot, garden: PuzzlePipesStyle) -> void:
	var variety := slot.index % garden.colors.size()
	_picture(GLOW, Vector2.ZERO, 130.0, Color(garden.colors[variety], 0.45))
	for petal in PETALS:
		draw_set_transform(place_of(slot.index), TAU * petal / PETALS)
		_picture(garden.petals[variety], Vector2(0, -21), 36.0, garden.colors[variety])
	draw_set_transform(place_of(slot.index))


func _draw_plants(index: int) -> void:
	var random := _random_for(index)
	var y := _vine_at(index).y
	for i in ceili(size.x / FIREFLY_ROOM):
		var at := Vector2(random.randf() * size.x, y + random.randf() * pitch.y)
		_picture(GLOW, at, random.randf_range(4.0, 13.0), Color(LIGHT, random.randf() * 0.9))
	for i in ceili(size.x / PLANT_ROOM):
		# Near a border, the plants of both gardens mingle.
		var garden := Gardens.of_level(index + (random.randf() - 0.5) * Gardens.FADE_LEVELS)
		var inward := pow(random.randf(), 2.0) * maxf(size.x / 2.0 - 230.0, 16.0)
		var at := Vector2(inward if i % 2 == 0 else size.x - inward, y + random.randf() * 40.0)
		var shade := garden.ink_color.lerp(garden.leaf_color, random.randf_range(0.1, 0.4))
		_picture(garden.plant, at, random.randf_range(100.0, 150.0), shade)


func _draw_sign(index: int) -> void:
	var garden := Gardens.of_level(index)
	var title := tr(garden.resource_name)
	var width := get_theme_font(&"font", &"Title").get_string_size(title, 0, -1, 15).x
	var at := place_of(index)
	var center := at + Vector2(signf(size.x / 2.0 - at.x) * (width / 2.0 + 56.0), 0.0)
	var plate := Rect2(center, Vector2.ZERO).grow_individual(width / 2.0, 0, width / 2.0, 0)
	draw_style_box(get_theme_stylebox(&"panel", &"Plate"), plate.grow(15.0))
	_text(title, center, 15, garden.text_color)
