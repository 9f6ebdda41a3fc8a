@tool
extends ColorRect
## A plain color behind a board, with the style's picture over it.

const Paint := preload("paint.gd")

var _style: PuzzleBoardStyle


func _draw() -> void:
	if _style:
		Paint.backdrop(self, _style)


func paint(style: PuzzleBoardStyle, fill: Color) -> void:
	_style = style
	color = fill
	queue_redraw()
