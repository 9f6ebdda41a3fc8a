@icon("../icons/PuzzleSafeArea.svg")
class_name PuzzleSafeArea
extends MarginContainer
## Keeps its children clear of a phone's notch and system bars. Give it the whole window.


# Not `_ready`, which a subclass would replace.
func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and OS.has_feature("mobile"):
		get_viewport().size_changed.connect(_follow_display)
		_follow_display()


## Sets the margins from the window's place and the safe area, both in screen pixels.
func keep_inside(safe: Rect2, window: Rect2) -> void:
	var units := get_viewport_rect().size / window.size
	var before := (safe.position - window.position).maxf(0.0) * units
	var after := (window.end - safe.end).maxf(0.0) * units
	add_theme_constant_override(&"margin_left", ceili(before.x))
	add_theme_constant_override(&"margin_top", ceili(before.y))
	add_theme_constant_override(&"margin_right", ceili(after.x))
	add_theme_constant_override(&"margin_bottom", ceili(after.y))


func _follow_display() -> void:
	var window := Rect2(DisplayServer.window_get_position(), DisplayServer.window_get_size())
	keep_inside(DisplayServer.get_display_safe_area(), window)
