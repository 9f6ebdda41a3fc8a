@tool
extends Button
## A level or a day: its number, with its stars or a padlock beneath.

const Paint := preload("../../boards/paint.gd")

const PADLOCK := preload("../art/lock.svg")
const LOCKED_ALPHA := 0.4

var number := 0
var stars := 0
var is_open := true
var is_unaided := false
var is_started := false
## Today, or the level to play next.
var is_ringed := false
## A day is too small for three stars or a padlock.
var is_day := false


func _init() -> void:
	theme_type_variation = &"PuzzleLevelButton"
	mouse_filter = MOUSE_FILTER_PASS
	custom_minimum_size = Vector2(36, 40)


func _draw() -> void:
	var ink := get_theme_color(&"font_pressed_color" if button_pressed else &"font_color")
	var font_size := get_theme_font_size(&"font_size")
	var side := minf(size.x, size.y)
	var mark_side := side * (0.36 if is_day else 0.25)
	var has_mark := stars > 0 or not is_day
	var lift := mark_side * 0.55 if has_mark else 0.0
	var start := Vector2(0.0, size.y / 2.0 - lift + font_size * 0.36)
	var font := get_theme_font(&"font")
	draw_string(font, start, str(number), HORIZONTAL_ALIGNMENT_CENTER, size.x, font_size, ink)
	var below := Vector2(size.x / 2.0, start.y + mark_side * (0.62 if is_day else 0.9))
	if has_mark and is_open:
		var most := 1 if is_day else PuzzleStars.MOST
		PuzzleStars.paint(self, Paint.square(below, mark_side * most), stars, most)
	elif has_mark:
		Paint.picture(self, PADLOCK, Paint.square(below, mark_side), ink)
	_draw_badges(side, ink)


func show_slot(slot: PuzzleSlot) -> void:
	tooltip_text = slot.title
	is_unaided = slot.unaided
	is_started = slot.started
	show_number(slot.index + 1, slot.stars, slot.unlocked)


func show_number(shown: int, earned: int, is_unlocked: bool) -> void:
	number = shown
	stars = earned
	is_open = is_unlocked
	self_modulate.a = 1.0 if is_open else LOCKED_ALPHA
	queue_redraw()


func _draw_badges(side: float, ink: Color) -> void:
	if is_ringed:
		var plate := get_theme_stylebox(&"normal") as StyleBoxFlat
		var radius := plate.corner_radius_top_left if plate else 0
		var accent := get_theme_color(&"accent", &"PuzzlePart")
		Paint.panel(self, Rect2(Vector2.ZERO, size), radius, Color(accent, 0.0), accent, 2)
	if is_unaided:
		var corner := Paint.square(Vector2(size.x - side * 0.15, side * 0.13), side * 0.28)
		Paint.picture(self, PuzzleStars.icon_of(self, &"unaided"), corner)
	if is_started:
		draw_circle(Vector2.ONE * side * 0.18, side * 0.05, ink, true, -1.0, true)
