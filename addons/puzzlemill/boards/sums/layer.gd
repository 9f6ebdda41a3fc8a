@tool
extends PuzzleGridLayer
## The base of the layers that draw the world, each over the last.

const Effect := preload("effect.gd")
const Paint := preload("../paint.gd")
const World := preload("world.gd")

const DIRECTIONS := PuzzleStepInput.DIRECTIONS
## The order of the style's `glyphs`.
const GLYPHS := "0123456789+-x/="
## The width of a digit, as a share of its height.
const ADVANCE := 0.58

@export var world: World

var _style: PuzzleSumsStyle:
	get:
		return world.style


func _ready() -> void:
	world.changed.connect(queue_redraw)


func _draw() -> void:
	if not world.floors.is_empty():
		_draw_world()


## Virtual. Draws the layer.
func _draw_world() -> void:
	pass


## Writes digits and signs around a point. A space is half as wide as a digit.
func _write(text: String, center: Vector2, height: float, color: Color) -> void:
	if not _style.glyphs:
		return
	var side := float(_style.glyphs.get_height())
	var pen := center - Vector2(_width_of(text, height) / 2.0, 0.0)
	for letter in text:
		var width := _width_of(letter, height)
		if letter in GLYPHS:
			var rect := Paint.square(pen + Vector2(width / 2.0, 0.0), height)
			var source := Rect2(GLYPHS.find(letter) * side, 0.0, side, side)
			draw_texture_rect_region(_style.glyphs, rect, source, color)
		pen.x += width


func _width_of(text: String, height: float) -> float:
	return (text.length() - text.count(" ") / 2.0) * ADVANCE * height
