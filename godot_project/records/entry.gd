extends PanelContainer
## A panel that takes the focus, so that keys and gamepads can scroll to it.


func _notification(what: int) -> void:
	if what in [NOTIFICATION_FOCUS_ENTER, NOTIFICATION_FOCUS_EXIT]:
		queue_redraw()
	elif what == NOTIFICATION_DRAW and has_focus(true):
		draw_style_box(get_theme_stylebox(&"focus", &"Button"), Rect2(Vector2.ZERO, size))
