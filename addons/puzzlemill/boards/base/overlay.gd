@tool
extends Label
## What lies over every board: an error, the frame of the focus, and a screen reader's news.

const Paint := preload("../paint.gd")

## Whether to show that keys or a gamepad have brought the focus here.
var has_frame := false:
	set(value):
		if value != has_frame:
			has_frame = value
			queue_redraw()

var _announcer := Control.new()


func _init() -> void:
	set_anchors_and_offsets_preset(PRESET_FULL_RECT)
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	vertical_alignment = VERTICAL_ALIGNMENT_CENTER
	autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	clip_text = true
	add_theme_color_override(&"font_color", Color.WHITE)
	add_theme_color_override(&"font_outline_color", Color.BLACK)
	add_theme_constant_override(&"outline_size", 6)
	_announcer.mouse_filter = MOUSE_FILTER_IGNORE
	_announcer.accessibility_live = DisplayServer.LIVE_POLITE
	add_child(_announcer)


func _draw() -> void:
	if has_frame:
		var rect := Rect2(Vector2.ZERO, size).grow(-2.0)
		Paint.panel(self, rect, 16.0, Color.TRANSPARENT, Color(0.0, 0.0, 0.0, 0.6), 5)
		Paint.panel(self, rect.grow(-1.0), 15.0, Color.TRANSPARENT, Color.WHITE, 3)


func hide_frame() -> void:
	has_frame = false


func announce(words: String) -> void:
	_announcer.accessibility_name = words
