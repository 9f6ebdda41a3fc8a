@tool
extends Button
## One level of a book: its picture, its verdict, and how that differs from the earlier one.

const Look := preload("../look.gd")
const Paint := preload("../../boards/paint.gd")
const SIZE := Vector2(120, 112)
const MARGIN := 4.0
const FONT_SIZE := 12.0

var is_picture_stale := true
var verdict := ""
## What the rules' change did to the level, as a verb such as "broke", or an empty string.
var change := ""

var _number: int
var _picture: ImageTexture
var _detail := ""
var _color := &""


func _init(number := 0) -> void:
	_number = number
	custom_minimum_size = SIZE * Look.get_scale()
	toggle_mode = true
	theme_type_variation = &"FlatButton"
	texture_filter = TEXTURE_FILTER_NEAREST
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED


func _draw() -> void:
	var font := get_theme_default_font()
	var font_size := roundi(FONT_SIZE * Look.get_scale())
	var room := Rect2(Vector2.ZERO, size).grow(-MARGIN * Look.get_scale())
	room.size.y -= font.get_height(font_size) * 2.0
	Paint.picture(self, _picture, room)
	var ink := Look.get_color(_color) if _color else Look.get_ink(0.6)
	var at := Vector2(0.0, room.end.y + font.get_ascent(font_size) + 2.0)
	for words: String in ["%d: %s" % [_number, verdict], _detail]:
		draw_string(font, at, words, HORIZONTAL_ALIGNMENT_CENTER, size.x, font_size, ink)
		at.y += font.get_height(font_size)
	if button_pressed:
		var frame := Rect2(Vector2.ZERO, size).grow(-1.0)
		draw_rect(frame, Look.get_color(&"accent_color"), false, Look.get_scale())


func show_picture(image: Image) -> void:
	_picture = ImageTexture.create_from_image(image)
	queue_redraw()


## Either may be null: the first while it is being looked for, and the other if there was none.
func show_verdict(now: PuzzleSolution, before: PuzzleSolution) -> void:
	change = ""
	_detail = ""
	tooltip_text = ""
	if not now:
		_say("Solving…", &"")
	elif now.is_solved():
		_say(("" if now.optimal else "≤ ") + Look.count(now.moves, "move"), &"success_color")
		tooltip_text = "The shortest solution" if now.optimal else "There may be a shorter solution"
	elif now.status == &"unsolvable":
		_say("Not solvable", &"error_color")
	else:
		_say("Unknown", &"warning_color")
		tooltip_text = PuzzleWords.of(now.reason) if now.reason else "The search ran out of budget"
	if now and before:
		_compare(now, before)
	accessibility_name = "Level %d: %s. %s" % [_number, verdict, _detail]
	queue_redraw()


func _say(words: String, color: StringName) -> void:
	verdict = words
	_color = color


## Only what is proven counts as a change.
func _compare(now: PuzzleSolution, before: PuzzleSolution) -> void:
	if before.is_solved() and now.status == &"unsolvable":
		change = "broke"
		_detail = "Broken: was %d" % before.moves
	elif before.status == &"unsolvable" and now.is_solved():
		change = "mended"
		_detail = "Mended"
	elif before.is_solved() and now.is_solved():
		if now.moves < before.moves and before.optimal:
			change = "shortened"
			_detail = "Shorter: was %d" % before.moves
		elif now.moves > before.moves and now.optimal:
			change = "lengthened"
			_detail = "Longer: was %d" % before.moves
		_color = &"warning_color" if change else _color
