@tool
extends HBoxContainer
## A plate over a board, which says that there is no way on and offers to undo.

const Paint := preload("paint.gd")

const MARGIN := 12.0

var _fill: Color
var _accent: Color

@onready var _problem: Label = %Problem
@onready var _offer: Label = %Offer


func _ready() -> void:
	sort_children.connect(queue_redraw)


func _draw() -> void:
	Paint.panel(self, Rect2(Vector2.ZERO, size).grow(MARGIN), 24.0, _fill, _accent, 2)
	Paint.panel(self, _offer.get_rect(), 14.0, _accent)


## An empty problem hides the plate.
func tell(problem: String, fill: Color, ink: Color, accent: Color) -> void:
	_fill = fill
	_accent = accent
	visible = not problem.is_empty()
	_problem.text = problem
	_problem.self_modulate = ink
	_offer.text = tr("Undo")
	_offer.self_modulate = fill
	queue_redraw()


func covers(global_point: Vector2) -> bool:
	return visible and get_global_rect().grow(MARGIN).has_point(global_point)
