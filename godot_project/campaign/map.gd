extends Control
## The base of the campaign maps. It places a button on each level and draws only what is in view.
##
## A map overrides [method _draw_scenery] and [method _draw_level].

signal chosen(slot: PuzzleSlot)

const Words := preload("../app/words.gd")

const DISC := preload("art/disc.svg")
const GLOW := preload("../theme/glow.svg")
const LOCK := preload("res://addons/puzzlemill/parts/art/lock.svg")
const HOVER_SCALE := 1.06

## The distance from one level to the next in a row, and from row to row.
@export var pitch := Vector2(80, 100)
## The size of a level's button.
@export var level_size := Vector2(72, 72)
## The room beside the rows, and from the top and bottom to the middle of the nearest row.
@export var edge := Vector2(12, 80)
## The most levels in a row.
@export var most_columns := 1
## Whether every other row runs backwards, so that the levels make one path.
@export var winds := false
## How many levels make a chapter that the player can jump to, or 0.
@export var chapter_length := 0
## The light behind the level to play next.
@export var halo_color := Color(1, 1, 1, 0.6)
## The theme's variation for the levels' buttons, which show only the focus.
@export var button_look := &"MapButton"

var slots: Array[PuzzleSlot] = []
## The level to play next, or -1.
var next_index := -1
## Where left and right lead on a map that is one level wide.
var side_exit: Control
## The part of the map that is in view.
var window := Rect2():
	set(value):
		window = value
		queue_redraw()

var _words := Words.new()


func _ready() -> void:
	resized.connect(_arrange)


func _draw() -> void:
	if slots.is_empty():
		return
	_draw_scenery()
	if next_index >= 0:
		_picture(GLOW, place_of(next_index), level_size.y * 2.4, halo_color)
	for index in get_levels_in_view():
		var zoom := HOVER_SCALE if get_button(index).is_hovered() else 1.0
		draw_set_transform(place_of(index), 0.0, Vector2.ONE * zoom)
		_draw_level(slots[index])
	draw_set_transform(Vector2.ZERO)


func show_slots(shown: Array[PuzzleSlot], next: int) -> void:
	slots = shown
	next_index = next
	for index in range(get_child_count(), slots.size()):
		_add_button(index)
	for slot in slots:
		get_button(slot.index).accessibility_name = _words.of_level(slot.index)
		get_button(slot.index).accessibility_description = PuzzleWords.of_standing(slot)
	_arrange()


func get_button(index: int) -> Button:
	return get_child(index)


## The middle of a level.
func place_of(index: int) -> Vector2:
	var columns := get_columns()
	var row := floori(float(index) / columns)
	var column := index % columns
	if winds and row % 2 == 1:
		column = columns - 1 - column
	return Vector2(size.x / 2.0 + (column - (columns - 1) / 2.0) * pitch.x, edge.y + row * pitch.y)


func get_columns() -> int:
	return clampi(floori((size.x - 2.0 * edge.x) / maxf(pitch.x, 1.0)), 1, most_columns)


func get_rows() -> int:
	return ceili(float(slots.size()) / get_columns())


## The levels in view, and a row more at each end.
func get_levels_in_view() -> Array[int]:
	var near: Array[int] = []
	for index in slots.size():
		if absf(place_of(index).y - window.get_center().y) < window.size.y / 2.0 + pitch.y * 1.5:
			near.append(index)
	return near


func get_chapter_in_view() -> int:
	var near := get_levels_in_view()
	return floori((near[0] + near[-1]) / 2.0 / chapter_length + 0.01) if near else 0


## Virtual. Draws what lies behind the levels in [member window].
func _draw_scenery() -> void:
	pass


## Virtual. Draws one level around the origin.
func _draw_level(_slot: PuzzleSlot) -> void:
	pass


func _picture(texture: Texture2D, center: Vector2, width: float, tint := Color.WHITE) -> void:
	var extent := texture.get_size() * width / texture.get_width()
	draw_texture_rect(texture, Rect2(center - extent / 2.0, extent), false, tint)


func _text(text: String, center: Vector2, font_size: int, color: Color) -> void:
	var font := get_theme_font(&"font", &"Title")
	var width := font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x
	var start := center + Vector2(-width / 2.0, font_size * 0.36)
	draw_string(font, start, text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size, color)


func _number(slot: PuzzleSlot, center: Vector2, font_size: int, color: Color) -> void:
	_text(str(slot.index + 1), center, font_size, color)


func _stars(slot: PuzzleSlot, center: Vector2, width := 48.0) -> void:
	if slot.stars > 0:
		var row := Rect2(center.x - width / 2.0, center.y, width, 0.0)
		var plate := row.grow_individual(3.0, width / 6.0 + 2.0, 3.0, width / 6.0 + 2.0)
		draw_style_box(get_theme_stylebox(&"panel", &"Plate"), plate)
		PuzzleStars.paint(self, row, slot.stars)
		if slot.unaided:
			var mark := Rect2(plate.end.x - 1.0, plate.position.y, 0.0, 0.0).grow(width / 5.0)
			draw_texture_rect(PuzzleStars.icon_of(self, &"unaided"), mark, false)


## Fills the window with a gradient from top to bottom.
func _wash(top: Color, bottom: Color) -> void:
	var area := window.grow(1.0)
	var corners := PackedVector2Array()
	for corner: Vector2 in [Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN]:
		corners.append(area.position + area.size * corner)
	draw_polygon(corners, [top, top, bottom, bottom])


## Random numbers that are the same each time that a part of the map is drawn.
func _random_for(part: int) -> RandomNumberGenerator:
	var random := RandomNumberGenerator.new()
	random.seed = hash(part)
	return random


func _add_button(index: int) -> void:
	var button := Button.new()
	button.theme_type_variation = button_look
	button.mouse_filter = MOUSE_FILTER_PASS
	button.size = level_size
	button.pressed.connect(func() -> void: chosen.emit(slots[index]))
	button.mouse_entered.connect(queue_redraw)
	button.mouse_exited.connect(queue_redraw)
	add_child(button)


func _arrange() -> void:
	custom_minimum_size.y = 2.0 * edge.y + (get_rows() - 1) * pitch.y
	for index in slots.size():
		var button := get_button(index)
		button.position = place_of(index) - level_size / 2.0
		if side_exit:
			button.focus_neighbor_left = button.get_path_to(side_exit)
			button.focus_neighbor_right = button.focus_neighbor_left
	queue_redraw()
