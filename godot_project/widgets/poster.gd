extends Control
## A puzzle's emblem on its backdrop, in a panel with round corners.

const Puzzle := preload("../puzzles/puzzle.gd")

## For a button that is painted so, under the mouse.
const HOVER_TINT := Color(1.15, 1.15, 1.15)
const RADIUS := 18.0
const CORNER_STEPS := 8
## A poster that is wider than this for its height puts its words beside the emblem.
const FLAT_ASPECT := 1.5

var puzzle: Puzzle:
	set(value):
		puzzle = value
		_emblem.texture = puzzle.emblem
		queue_redraw()

@onready var _stack: BoxContainer = $Margin/Stack
@onready var _emblem: TextureRect = $Margin/Stack/Emblem


## Fills any control with a square picture, which keeps its shape. A flat control shows its top,
## or else the strip that lies a share [param down] of the way to its bottom.
static func paint(control: Control, square: Texture2D, tint := Color.WHITE, down := 0.0) -> void:
	var whole := Rect2(Vector2.ZERO, control.size)
	var inner := whole.grow(-RADIUS)
	if not square or not inner.has_area():
		return
	var side := maxf(whole.size.x, whole.size.y)
	var points := PackedVector2Array()
	var uvs := PackedVector2Array()
	var corners: Array[Vector2] = [Vector2.ONE, Vector2.DOWN, Vector2.ZERO, Vector2.RIGHT]
	for corner in corners.size():
		for step in CORNER_STEPS + 1:
			var outward := Vector2.from_angle((corner + float(step) / CORNER_STEPS) * PI / 2.0)
			var point := inner.position + inner.size * corners[corner] + outward * RADIUS
			points.append(point)
			uvs.append((point + (Vector2(side, side) - whole.size) * Vector2(0.5, down)) / side)
	control.draw_colored_polygon(points, tint, uvs, square)
	control.draw_style_box(control.get_theme_stylebox(&"rim", &"Poster"), whole)


func _ready() -> void:
	resized.connect(func() -> void: _stack.vertical = size.x < size.y * FLAT_ASPECT)


func _draw() -> void:
	if puzzle:
		paint(self, puzzle.backdrop)
