@tool
extends CodeEdit
## Edits a text form in the editor's code font, and marks the line that a message names.

const Look := preload("../look.gd")


func _ready() -> void:
	if not is_part_of_edited_scene():
		add_theme_font_override(&"font", Look.get_code_font())
		gutters_draw_line_numbers = true
		auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED


## Shows text, and leaves the caret alone if it is already shown.
func show_text(new_text: String) -> void:
	if text != new_text:
		text = new_text
		clear_undo_history()


func mark_fault(message: String) -> void:
	var place := RegEx.create_from_string(r"\bline (\d+)").search(message)
	var faulty := place.get_string(1).to_int() - 1 if place else -1
	var tint := Color(Look.get_color(&"error_color"), 0.25)
	for line in get_line_count():
		set_line_background_color(line, tint if line == faulty else Color(0, 0, 0, 0))
