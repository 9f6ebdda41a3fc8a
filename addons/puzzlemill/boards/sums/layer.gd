@tool
extends PuzzleGridLayer
## The base of the layers that draw the world, each over the last.

const Effect := preload("effect.gd")
const Paint := preload("../paint.gd")
const World := preload("world.gd")

const DIRECTIONS := PuzzleStepInput.DIRECTIONS
## The order of the style's `glyphs`.
const GLYPHS := "0123456789+-x/="
const USUAL_GLYPHS := preload("art/glyphs.svg")
## The width of a digit, as a share of its height.
const ADVANCE := 0.58

@export var world: World

## The transform in use.
var _pen := Transform2D()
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


func _enter(place: Vector2, angle := 0.0, zoom := Vector2.ONE) -> void:
	_move_pen(Transform2D(angle, zoom * view.get_cell_size(), 0.0, _point_of(place)))


func _move_pen(pen: Transform2D) -> void:
	_pen = pen
	draw_set_transform_matrix(pen)


## Writes digits and signs around a point. A space is half as wide as a digit.
func _write(text: String, center: Vector2, height: float, color: Color) -> void:
	var has_own_sheet := _style.glyphs != null and _style.glyphs != USUAL_GLYPHS
	var at := center - Vector2(_width_of(text, height) / 2.0, 0.0)
	for letter in text:
		var width := _width_of(letter, height)
		var rect := Paint.square(at + Vector2(width / 2.0, 0.0), height)
		if _style.text_font and not has_own_sheet:
			Paint.letter(self, _style.text_font, PuzzleWords.of_value(letter), rect, color, _pen)
		elif _style.glyphs and letter in GLYPHS:
			Paint.frame(self, _style.glyphs, GLYPHS.find(letter), GLYPHS.length(), rect, color)
		at.x += width


func _width_of(text: String, height: float) -> float:
	return (text.length() - text.count(" ") / 2.0) * ADVANCE * height
