@tool
extends PuzzleGridLayer
## The base of the parts that draw the table through the view.

const Deco := preload("deco.gd")
const Paint := preload("../paint.gd")
const Table := preload("table.gd")
const Words := preload("words.gd")

@export var table: Table

var _text_scale := 1.0
var _style: PuzzleHandsStyle:
	get:
		return table.style


func _ready() -> void:
	table.changed.connect(queue_redraw)


func _draw() -> void:
	if table.grid_size != Vector2i.ZERO:
		_draw_table(view.get_cell_size())


func set_text_scale(text_scale: float) -> void:
	_text_scale = text_scale
	queue_redraw()


## Virtual. Draws the layer, with cells of this side.
func _draw_table(_side: float) -> void:
	pass
