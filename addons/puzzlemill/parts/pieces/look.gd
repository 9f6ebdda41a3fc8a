@tool
extends RefCounted
## The parts' usual look: a theme made from two colors, for whatever the designer's leaves open.

const ACCENT := Color("ffd05a")
const DARK := Color("2b2148")
const LIGHT := Color("fffdf7")
## How much of the text's color is in a button, in each of its states.
const TINTS: Dictionary[StringName, float] = {
	&"normal": 0.13, &"hover": 0.21, &"pressed": 0.3, &"hover_pressed": 0.3, &"disabled": 0.05
}
const FONT_SIZES: Dictionary[StringName, int] = {
	&"PuzzleTitle": 26,
	&"PuzzleCheer": 19,
	&"PuzzleHeading": 18,
	&"PuzzleFigure": 15,
	&"PuzzleNote": 13,
	&"PuzzleDetail": 12,
}

var made := Theme.new()

var _ink: Color
var _accent: Color


func _init(ink: Color, accent := ACCENT) -> void:
	_ink = ink
	_accent = accent
	made.set_color(&"accent", &"PuzzlePart", accent)
	_add_labels()
	_add_panels()
	_add_button(&"PuzzleIconButton", 15, 26)
	_add_button(&"PuzzleToolButton", 12, 14)
	_add_button(&"PuzzleLevelButton", 24, 16)
	_add_button(&"PuzzleDayButton", 15, 10)
	_add_button(&"PuzzleSlotButton", 17, 16)
	_add_button(&"PuzzleTab", 16, 22)
	_add_button(&"PuzzleMainButton", 19, 16)
	_fill(&"PuzzleMainButton", [&"normal", &"hover", &"pressed", &"hover_pressed"], accent)
	for type: StringName in [&"PuzzleTab", &"PuzzleDayButton"]:
		_fill(type, [&"pressed", &"hover_pressed"], ink)
	made.set_constant(&"h_separation", &"PuzzleToolButton", 0)
	for state in TINTS:
		var tool := made.get_stylebox(state, &"PuzzleToolButton")
		tool.set_content_margin_all(6.0)
		tool.content_margin_top = 11.0
		tool.content_margin_bottom = 1.0
		for type: StringName in [&"PuzzleMainButton", &"PuzzleSlotButton"]:
			made.get_stylebox(state, type).content_margin_left = 16.0
			made.get_stylebox(state, type).content_margin_right = 16.0


## Light or dark, whichever can be read on a color.
static func ink_on(fill: Color) -> Color:
	return DARK if fill.get_luminance() > 0.55 else LIGHT


static func box(fill: Color, radius: int, margin := Vector2(10, 8)) -> StyleBoxFlat:
	var shape := StyleBoxFlat.new()
	shape.bg_color = fill
	shape.set_corner_radius_all(radius)
	shape.content_margin_left = margin.x
	shape.content_margin_right = margin.x
	shape.content_margin_top = margin.y
	shape.content_margin_bottom = margin.y
	return shape


## The theme for a control's inner nodes. Being nearer, it would win over the themes above, so
## whatever those set is taken out of it.
func beneath(control: Control) -> Theme:
	for above in _get_themes(control):
		for type in made.get_type_list():
			_give_way(above, type)
	return made


static func _get_themes(node: Node) -> Array[Theme]:
	var themes: Array[Theme] = [ThemeDB.get_project_theme()]
	while node is Control or node is Window:
		themes.append(node.get(&"theme"))
		node = node.get_parent()
	return themes.filter(is_instance_valid)


func _give_way(above: Theme, type: StringName) -> void:
	var base := made.get_type_variation_base(type)
	if above.get_type_variation_base(type) not in [&"", base]:
		made.remove_type(type)
		return
	for data_type: Theme.DataType in Theme.DATA_TYPE_MAX:
		var taken := above.get_theme_item_list(data_type, type)
		# A heading stays larger than a plain label, and a goal stays marked.
		if base in [&"Button", &"Label"] and data_type != Theme.DATA_TYPE_FONT_SIZE:
			taken += above.get_theme_item_list(data_type, base)
		for item in made.get_theme_item_list(data_type, type):
			if item in taken:
				made.clear_theme_item(data_type, item, type)


func _add_labels() -> void:
	for type in FONT_SIZES:
		made.set_type_variation(type, &"Label")
		made.set_font_size(&"font_size", type, FONT_SIZES[type])
		made.set_constant(&"line_spacing", type, -1)
	made.set_color(&"font_color", &"PuzzleDetail", Color(_ink, 0.8))
	made.set_color(&"font_color", &"PuzzleCheer", _accent if ink_on(_ink) == DARK else _ink)


func _add_panels() -> void:
	var reached := box(Color(_accent, 0.2), 9, Vector2(5, 1))
	reached.border_color = _accent
	reached.set_border_width_all(1)
	var panels: Dictionary[StringName, StyleBox] = {
		&"PuzzleWell": box(Color(_ink, 0.05), 22, Vector2(10, 8)),
		&"PuzzleChip": box(Color(_ink, 0.1), 16, Vector2(12, 4)),
		&"PuzzleGoal": box(Color(_ink, 0.08), 9, Vector2(5, 1)),
		&"PuzzleReachedGoal": reached,
	}
	for type in panels:
		made.set_type_variation(type, &"PanelContainer")
		made.set_stylebox(&"panel", type, panels[type])
	made.set_type_variation(&"PuzzleLedge", &"HSeparator")
	made.set_stylebox(&"separator", &"PuzzleLedge", box(Color(_accent, 0.8), 0, Vector2(0, 1.5)))


func _add_button(type: StringName, font_size: int, radius: int) -> void:
	made.set_type_variation(type, &"Button")
	made.set_font_size(&"font_size", type, font_size)
	made.set_constant(&"icon_max_width", type, 22)
	made.set_constant(&"h_separation", type, 8)
	for state in TINTS:
		made.set_stylebox(state, type, box(Color(_ink, TINTS[state]), radius))
		_set_ink(type, state, Color(_ink, 0.3) if state == &"disabled" else _ink)
	var frame := box(Color(_ink, 0.0), radius + 3)
	frame.border_color = _ink
	frame.set_border_width_all(2)
	frame.set_expand_margin_all(3.0)
	made.set_stylebox(&"focus", type, frame)


func _fill(type: StringName, states: Array[StringName], color: Color) -> void:
	for state in states:
		var shape: StyleBoxFlat = made.get_stylebox(state, type)
		shape.bg_color = color.lightened(0.2) if state == &"hover" else color
		_set_ink(type, state, ink_on(color))


func _set_ink(type: StringName, state: StringName, color: Color) -> void:
	made.set_color("icon_%s_color" % state, type, color)
	if state == &"normal":
		for item: StringName in [&"font_color", &"font_focus_color", &"icon_focus_color"]:
			made.set_color(item, type, color)
	else:
		made.set_color("font_%s_color" % state, type, color)
