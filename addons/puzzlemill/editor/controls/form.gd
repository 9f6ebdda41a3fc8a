@tool
extends GridContainer
## A labelled field for each of some values, described as by [method PuzzleSettings.describe].

## The designer changed a field.
signal value_changed(field: String, value: Variant)

const Look := preload("../look.gd")

var _fields: Array[Dictionary] = []
var _editors: Dictionary[String, Control] = {}


func _init() -> void:
	columns = 2


## A field's help, range and default, for a tooltip.
static func explain(field: Dictionary) -> String:
	var limits := ""
	if field.has("min"):
		limits = "From %s to %s. " % [_to_words(field.min), _to_words(field.max)]
	var default := "Default: %s." % _to_words(field.default) if str(field.default) else ""
	return Look.wrap_tooltip(
		"%s\n%s%s\nName in code: %s" % [field.help, limits, default, field.name]
	)


## Shows these fields, each at its `value` or else its `default`. The controls are kept if only
## values differ, so that the one in use keeps the focus.
func show_fields(fields: Array[Dictionary]) -> void:
	var bare: Array[Dictionary] = fields.duplicate(true)
	for field in bare:
		field.erase("value")
	if bare != _fields:
		_fields = bare
		_rebuild()
	for field in fields:
		set_value(str(field.name), field.get("value", field.default))


## Shows a value, without [signal value_changed].
func set_value(field: String, value: Variant) -> void:
	var editor: Control = _editors.get(field)
	if editor is SpinBox:
		var number: float = value
		(editor as SpinBox).set_value_no_signal(number)
	elif editor is OptionButton:
		var choices: Array = editor.get_meta(&"choices")
		(editor as OptionButton).select(choices.find(value))
	elif editor is CheckBox:
		(editor as CheckBox).set_pressed_no_signal(is_same(value, true))
	elif editor is LineEdit and (editor as LineEdit).text != str(value):
		(editor as LineEdit).text = str(value)


func get_values() -> Dictionary:
	var values := {}
	for field in _editors:
		values[field] = _get_value(field)
	return values


## The control of a field, or null.
func get_editor(field: String) -> Control:
	return _editors.get(field)


static func _to_words(value: Variant) -> String:
	if value is bool:
		return "on" if value else "off"
	return str(value).trim_suffix(".0")


func _rebuild() -> void:
	for child in get_children():
		remove_child(child)
		child.queue_free()
	_editors.clear()
	for field in _fields:
		var field_name: String = field.name
		var label := Label.new()
		label.text = field_name.capitalize()
		label.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
		label.mouse_filter = MOUSE_FILTER_PASS
		label.size_flags_horizontal = SIZE_EXPAND_FILL
		var editor := _make_editor(field, _announce.bind(field_name).unbind(1))
		editor.accessibility_name = label.text
		editor.custom_minimum_size.x = 112.0 * Look.get_scale()
		_editors[field_name] = editor
		for control: Control in [label, editor]:
			control.tooltip_text = explain(field)
			add_child(control)


func _make_editor(field: Dictionary, on_change: Callable) -> Control:
	match field.type:
		"bool":
			var box := CheckBox.new()
			box.text = "On"
			box.toggled.connect(on_change)
			return box
		"choice":
			var menu := OptionButton.new()
			for choice: String in field.choices:
				menu.add_item(choice.capitalize() if choice.length() > 1 else choice)
			menu.set_meta(&"choices", field.choices)
			menu.fit_to_longest_item = false
			menu.clip_text = true
			menu.item_selected.connect(on_change)
			return menu
		"int", "float":
			var spin := SpinBox.new()
			spin.step = 1.0 if field.type == "int" else 0.001
			spin.custom_arrow_step = 1.0 if field.type == "int" else 0.05
			spin.rounded = field.type == "int"
			spin.min_value = field.get("min", 0.0)
			spin.max_value = field.get("max", 1.0)
			spin.select_all_on_focus = true
			spin.value_changed.connect(on_change)
			return spin
	var line := LineEdit.new()
	line.text_changed.connect(on_change)
	return line


func _get_value(field: String) -> Variant:
	var editor := _editors[field]
	if editor is SpinBox:
		var spin := editor as SpinBox
		if spin.rounded:
			return roundi(spin.value)
		return spin.value
	if editor is OptionButton:
		return editor.get_meta(&"choices")[(editor as OptionButton).selected]
	if editor is CheckBox:
		return (editor as CheckBox).button_pressed
	return (editor as LineEdit).text


func _announce(field: String) -> void:
	value_changed.emit(field, _get_value(field))
