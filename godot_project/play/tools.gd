extends GridContainer
## The tool buttons. Their labels follow the text size, and take more rows when they outgrow one.

const FONT_SIZE := 11
const SIDE_FONT_SIZE := 14
const NARROWEST_SIDE_COLUMNS := 2
## The least room on both sides of a label, together.
const PADDING := 2.0
const WORDLESS_ICON_WIDTH := 32


## Lays the buttons out within a width, under the board or at its side.
func fit(width: float, is_at_side: bool, text_scale: float) -> void:
	var font_size := roundi((SIDE_FONT_SIZE if is_at_side else FONT_SIZE) * text_scale)
	var usual := ceili(_count_tools() / 2.0) if is_at_side else _count_tools()
	var room := (width - get_theme_constant(&"h_separation") * (usual - 1)) / usual
	columns = usual
	if _widest_label(font_size) + PADDING > room:
		columns = NARROWEST_SIDE_COLUMNS if is_at_side else ceili(usual / 2.0)
	for tool: Button in get_children():
		tool.add_theme_font_size_override(&"font_size", font_size)


## For players who cannot read: leaves only the pictures, and hides the tools that need words.
func drop_words(hidden_tools: Array[Control]) -> void:
	for tool: Button in get_children():
		tool.visible = tool not in hidden_tools
		tool.accessibility_name = tool.text
		tool.text = ""
		tool.vertical_icon_alignment = VERTICAL_ALIGNMENT_CENTER
		tool.add_theme_constant_override(&"icon_max_width", WORDLESS_ICON_WIDTH)


## The height of all rows but the first.
func get_extra_height() -> float:
	var rows := ceili(float(_count_tools()) / columns)
	var tool: Control = get_child(0)
	return (tool.get_combined_minimum_size().y + get_theme_constant(&"v_separation")) * (rows - 1)


func _count_tools() -> int:
	return get_children().filter(func(tool: Control) -> bool: return tool.visible).size()


func _widest_label(font_size: int) -> float:
	var widest := 0.0
	for tool: Button in get_children():
		var font := tool.get_theme_font(&"font")
		var label := font.get_string_size(tr(tool.text), HORIZONTAL_ALIGNMENT_LEFT, -1, font_size)
		widest = maxf(widest, label.x)
	return widest
