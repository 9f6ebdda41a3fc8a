@tool
extends Button
## One of a day's puzzles: its name, and its stars at the far end.

const Paint := preload("../../boards/paint.gd")

const ICON_LOCKED := preload("../art/lock.svg")
const ICON_PLAY := preload("../art/play.svg")
const ICON_WON := preload("../art/check.svg")
const STAR_SIDE := 20.0
const MARGIN := 16.0

var _stars := 0
var _is_unaided := false


func _init() -> void:
	theme_type_variation = &"PuzzleSlotButton"
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	mouse_filter = MOUSE_FILTER_PASS
	alignment = HORIZONTAL_ALIGNMENT_LEFT
	custom_minimum_size.y = 50.0
	icon = ICON_PLAY


func _draw() -> void:
	var width := STAR_SIDE * PuzzleStars.MOST
	var row := Rect2(size.x - MARGIN - width, 0.0, width, size.y)
	PuzzleStars.paint(self, row, _stars)
	if _is_unaided:
		var mark := Paint.square(Vector2(row.position.x - STAR_SIDE * 0.7, size.y / 2.0), STAR_SIDE)
		Paint.picture(self, PuzzleStars.icon_of(self, &"unaided"), mark)


func show_slot(slot: PuzzleSlot) -> void:
	icon = ICON_WON if slot.stars > 0 else (ICON_PLAY if slot.unlocked else ICON_LOCKED)
	_stars = slot.stars
	_is_unaided = slot.unaided
	queue_redraw()
