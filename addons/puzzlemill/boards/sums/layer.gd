@tool
extends Control
## The base of the layers that draw the world, each over the last.

const Effect := preload("effect.gd")
const Paint := preload("../paint.gd")
const World := preload("world.gd")

const DIRECTIONS: Dictionary[String, Vector2i] = {
	"up": Vector2i.UP, "right": Vector2i.RIGHT, "down": Vector2i.DOWN, "left": Vector2i.LEFT
}
## The order of the style's `glyphs`.
const GLYPHS := "0123456789+-x/="
## The width of a digit, as a share of its height.
const ADVANCE := 0.58
const CELL := Rect2(-0.5, -0.5, 1.0, 1.0)

@export var view: PuzzleGridView
@export var world: World

var _style: PuzzleSumsStyle:
	get:
		return world.style


func _ready() -> void:
	view.moved.connect(queue_redraw)
	world.changed.connect(queue_redraw)


func _draw() -> void:
	if not world.floors.is_empty():
		_draw_world()


## Virtual. Draws the layer.
func _draw_world() -> void:
	pass


## The middle of a cell, or of a place between cells, in the view.
func _point_of(place: Vector2) -> Vector2:
	return view.rect_of(Vector2i.ZERO).get_center() + place * view.get_cell_size()


## From here on, draws around a place, with a cell as the unit.
func _enter(place: Vector2, zoom := Vector2.ONE, angle := 0.0) -> void:
	draw_set_transform(_point_of(place), angle, zoom * view.get_cell_size())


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
