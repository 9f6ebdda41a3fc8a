extends Label
## A label whose letters get smaller when its text would be cut short, or be too tall.

const SMALLEST_FONT := 11

## The greatest height of wrapped text. At 0 it may be any height.
var room := 0.0:
	set(value):
		room = value
		_fit()


func _notification(what: int) -> void:
	if what in [NOTIFICATION_RESIZED, NOTIFICATION_THEME_CHANGED]:
		_fit.call_deferred()


func say(words: String) -> void:
	text = words
	_fit()


func _fit() -> void:
	if not is_inside_tree():
		return
	# The label's own size is overridden, so the theme's is read through the parent.
	var font_size := get_parent_control().get_theme_font_size(&"font_size", theme_type_variation)
	while font_size > SMALLEST_FONT and not _fits(font_size):
		font_size -= 1
	if font_size != get_theme_font_size(&"font_size"):
		add_theme_font_size_override(&"font_size", font_size)


func _fits(font_size: int) -> bool:
	var font := get_theme_font(&"font")
	if autowrap_mode == TextServer.AUTOWRAP_OFF:
		return font.get_string_size(text, horizontal_alignment, -1, font_size).x <= size.x
	var height := font.get_multiline_string_size(text, horizontal_alignment, size.x, font_size).y
	var gaps := roundi(height / font.get_height(font_size)) - 1
	return room == 0.0 or height + gaps * get_theme_constant(&"line_spacing") <= room
