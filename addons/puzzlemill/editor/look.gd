@tool
extends RefCounted
## The editor's scale, icons and colors, with stand-ins for when the panels run outside it.

const TOOLTIP_COLUMNS := 72
const FALLBACK_COLORS: Dictionary[StringName, Color] = {
	&"accent_color": Color.CORNFLOWER_BLUE,
	&"success_color": Color.LIGHT_GREEN,
	&"warning_color": Color.KHAKI,
	&"error_color": Color.SALMON,
}


static func get_scale() -> float:
	return EditorInterface.get_editor_scale() if Engine.is_editor_hint() else 1.0


static func get_icon(icon_name: StringName) -> Texture2D:
	var theme := _get_theme()
	var has_icon := theme.has_icon(icon_name, &"EditorIcons")
	return theme.get_icon(icon_name, &"EditorIcons") if has_icon else null


## The color of text, which is also faded for lines and backgrounds.
static func get_ink(alpha := 1.0) -> Color:
	return Color(_get_theme().get_color(&"font_color", &"Label"), alpha)


static func get_color(color_name: StringName) -> Color:
	if Engine.is_editor_hint():
		return _get_theme().get_color(color_name, &"Editor")
	return FALLBACK_COLORS[color_name]


static func get_code_font() -> Font:
	return _get_theme().get_font(&"source", &"EditorFonts")


## Instantiates a scene with its minimum sizes at the editor's scale.
static func instantiate(scene: PackedScene) -> Node:
	var root := scene.instantiate()
	for node: Node in root.find_children("*", "Control", true, false) + [root]:
		(node as Control).custom_minimum_size *= get_scale()
	return root


## Breaks text into lines, which a tooltip does not do by itself.
static func wrap_tooltip(text: String) -> String:
	var line := RegEx.create_from_string("(.{1,%d})(?: +|\\n|$)" % TOOLTIP_COLUMNS)
	return line.sub(text, "$1\n", true).strip_edges()


## One of the library's messages, which are clauses, as a sentence.
static func to_sentence(clause: String) -> String:
	var ending := "" if clause.is_empty() or clause.right(1) in ".?!" else "."
	var starts_with_path := "/" in clause.get_slice(" ", 0) or "." in clause.get_slice(" ", 0)
	return (clause if starts_with_path else clause.left(1).to_upper() + clause.substr(1)) + ending


## Cuts out the middle of a long name, since names often differ only at their ends.
static func shorten(words: String, length: int) -> String:
	var kept := floori(length / 2.0)
	return words if words.length() <= length else words.left(kept) + "…" + words.right(kept - 1)


## "1 level" or "2 levels".
static func count(number: int, noun: String) -> String:
	return "%d %s%s" % [number, noun, "" if number == 1 else "s"]


static func _get_theme() -> Theme:
	if Engine.is_editor_hint():
		return EditorInterface.get_editor_theme()
	return ThemeDB.get_default_theme()
