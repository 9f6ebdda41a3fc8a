@tool
extends MarginContainer
## Centers its children in a column that stops growing on a wide screen.

## The column's greatest width, with its margins.
@export var max_width := 560.0:
	set(value):
		max_width = value
		queue_sort()


func _notification(what: int) -> void:
	if what != NOTIFICATION_SORT_CHILDREN or size.x <= max_width:
		return
	var inset := floorf((size.x - max_width) / 2.0)
	var inside := Rect2(Vector2.ZERO, size).grow_individual(
		-inset - get_theme_constant(&"margin_left"),
		-get_theme_constant(&"margin_top"),
		-inset - get_theme_constant(&"margin_right"),
		-get_theme_constant(&"margin_bottom")
	)
	for child: Control in get_children():
		fit_child_in_rect(child, inside)
