extends "../map.gd"
## Lily pads across a pond. A frog waits on the next one, and each chapter has its own scenery.

const FROG := preload("../../frogs/art/frog.svg")
const PAD := preload("../../frogs/art/lily_pad.svg")
const REEDS := preload("../../frogs/art/reeds.svg")
## What swims between the rows of each chapter.
const SIGHTS: Array[Texture2D] = [
	preload("../../frogs/art/turtle_right.svg"),
	preload("../../frogs/art/stone.svg"),
	preload("../../frogs/art/fly.svg"),
	preload("../../frogs/art/lotus.svg"),
	preload("../../frogs/art/toad.svg"),
]

const SHALLOWS := Color("3dbccd")
const DEEPS := Color("1b8fa8")
const GRASS := Color("78c257")
const FOAM := Color("d2f7f2")
const INK := Color("173f3a")
const SUNKEN := Color(0.6, 0.85, 1.0, 0.45)
const DOTS := 9
const SWAY := 9.0
## The distance from one bulge of the bank to the next.
const BULGE := 56.0


func place_of(index: int) -> Vector2:
	return super(index) + Vector2(0.0, SWAY if index % 2 == 0 else -SWAY)


func _draw_scenery() -> void:
	_wash(_water_at(window.position.y), _water_at(window.end.y))
	_draw_bank(0.0, 1.0)
	_draw_bank(size.x, -1.0)
	for index in get_levels_in_view():
		_draw_sight(index)
		if index + 1 < slots.size():
			_draw_leap(index)


func _draw_level(slot: PuzzleSlot) -> void:
	if not slot.unlocked:
		_picture(PAD, Vector2(0, -4), 60.0, SUNKEN)
		_picture(LOCK, Vector2(0, -9), 13.0, Color(FOAM, 0.8))
		_number(slot, Vector2(0, 8), 15, FOAM)
		return
	_picture(PAD, Vector2(0, -4), 74.0)
	if slot.index == next_index:
		_picture(FROG, Vector2(0, -36), 56.0)
	_number(slot, Vector2(0, 4), 24, INK)
	_number(slot, Vector2(0, 2), 24, Color.WHITE)
	_stars(slot, Vector2(0, 30), 48.0)


func _water_at(y: float) -> Color:
	return SHALLOWS.lerp(DEEPS, clampf(y / size.y, 0.0, 1.0))


## Draws the bank at one side. `inward` is the sign of the way to the water.
func _draw_bank(x: float, inward: float) -> void:
	var room := (size.x - get_columns() * pitch.x) / 2.0
	var reach := maxf(room * 0.55, 10.0)
	var bulges := range(floori(window.position.y / BULGE) - 2, ceili(window.end.y / BULGE) + 2)
	for rim: float in [3.0, 0.0]:
		var color := FOAM if rim else GRASS
		var inland := Vector2(inward * maxf(reach - BULGE, 0.0), window.size.y)
		draw_rect(Rect2(Vector2(x, window.position.y), inland).abs(), color)
		for bulge: int in bulges:
			var depth := reach - BULGE + _random_for(bulge + int(x)).randf_range(-3.0, 6.0)
			_picture(DISC, Vector2(x + inward * depth, bulge * BULGE), (BULGE + rim) * 2.0, color)
	for bulge: int in bulges:
		if _random_for(bulge - int(x)).randf() < 0.4:
			_picture(REEDS, Vector2(x + inward * (reach - 8.0), bulge * BULGE), 44.0)


## Draws a ripple or a sight of the chapter under a level, clear of where the path turns.
func _draw_sight(index: int) -> void:
	var column := index % get_columns()
	if column == get_columns() - 1:
		return
	var random := _random_for(index)
	var at := (place_of(index) + place_of(index + 1)) / 2.0
	at += Vector2(random.randf_range(-8.0, 8.0), pitch.y * 0.5)
	if (column + floori(float(index) / get_columns())) % 3 == 0:
		_picture(SIGHTS[slots[index].chapter % SIGHTS.size()], at, 42.0)
		return
	draw_set_transform(at, 0.0, Vector2(1.0, 0.4))
	for radius: float in [8.0, random.randf_range(15.0, 22.0)]:
		draw_circle(Vector2.ZERO, radius, Color(FOAM, 0.25), false, 2.0, true)
	draw_set_transform(Vector2.ZERO)


## Draws the dotted arc from a level to the next, which is bright once it has been leapt.
func _draw_leap(index: int) -> void:
	var from := place_of(index)
	var to := place_of(index + 1)
	var is_turn := is_equal_approx(from.x, to.x)
	var bow := Vector2(signf(from.x - size.x / 2.0) * 14.0, 0.0) if is_turn else Vector2(0, -44)
	var color := Color(FOAM, 1.0 if slots[index].stars > 0 else 0.35)
	for dot in range(2, DOTS - 1):
		var share := float(dot) / DOTS
		_picture(DISC, from.lerp(to, share) + bow * sin(share * PI), 5.0, color)
