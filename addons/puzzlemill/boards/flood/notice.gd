@tool
extends HBoxContainer
## A plate over the liquid, which says that there is no way on and offers to undo.

const Paint := preload("../paint.gd")

const MARGIN := 12.0

var _style: PuzzleFloodStyle

@onready var _problem: Label = %Problem
@onready var _offer: Label = %Offer


func _ready() -> void:
	sort_children.connect(queue_redraw)


func _draw() -> void:
	if _style:
		var plate := Rect2(Vector2.ZERO, size).grow(MARGIN)
		Paint.panel(self, plate, 24.0, _style.tray_color, _style.warning_color, 2)
		Paint.panel(self, _offer.get_rect(), 14.0, _style.warning_color)


## An empty problem hides the plate.
func tell(style: PuzzleFloodStyle, problem: String) -> void:
	_style = style
	visible = not problem.is_empty()
	_problem.text = problem
	_problem.self_modulate = style.text_color
	_offer.text = tr("Undo")
	_offer.self_modulate = style.tray_color
	queue_redraw()


func covers(global_point: Vector2) -> bool:
	return visible and get_global_rect().grow(MARGIN).has_point(global_point)
