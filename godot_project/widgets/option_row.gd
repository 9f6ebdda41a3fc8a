extends PanelContainer
## One setting, as a switch or as a stepper that every device can work.
##
## It takes a description like those of [method PuzzleSettings.describe], with a `title`, perhaps a
## `step`, and for a choice `labels`: each choice with its words. All words are already translated.

signal changed(value: Variant)

const ICON_PREVIOUS := preload("res://addons/puzzlemill/parts/art/back.svg")
const ICON_NEXT := preload("res://addons/puzzlemill/parts/art/forward.svg")
const FLOAT_STEP := 0.05

var _option := {}
var _labels := {}
var _value: Variant

@onready var _title: Label = %Title
@onready var _help: Label = %Help
@onready var _switch: CheckButton = %Switch
@onready var _stepper: Control = %Stepper
@onready var _field: LineEdit = %Field
@onready var _choice: Label = %Choice
@onready var _less: Button = %Less
@onready var _more: Button = %More


func show_option(option: Dictionary, value: Variant) -> void:
	_option = option
	_labels = option.get("labels", {})
	_title.text = option["title"]
	_help.text = option.get("help", "")
	_help.visible = not _help.text.is_empty()
	_switch.visible = option["type"] == "bool"
	_stepper.visible = not _switch.visible
	_choice.visible = not _labels.is_empty()
	_field.visible = not _choice.visible
	if _labels:
		_less.icon = ICON_PREVIOUS
		_more.icon = ICON_NEXT
	for control: Control in [_switch, _field]:
		control.accessibility_name = _title.text
		control.accessibility_description = _help.text
	_less.accessibility_name = "%s: %s" % [_title.text, tr("Less")]
	_more.accessibility_name = "%s: %s" % [_title.text, tr("More")]
	show_value(value)


func show_value(value: Variant) -> void:
	_value = value
	_switch.set_pressed_no_signal(is_same(value, true))
	_field.text = str(value)
	_choice.text = _labels.get(value, "")


func _choose(value: Variant) -> void:
	show_value(value)
	changed.emit(value)


func _choose_number(number: Variant) -> void:
	_choose(clamp(number, _option["min"], _option["max"]))


func _step(direction: int) -> void:
	if _labels:
		var choices := _labels.keys()
		_choose(choices[posmod(choices.find(_value) + direction, choices.size())])
	elif _option["type"] == "float":
		var share: float = _value
		_choose_number(roundi((share + direction * FLOAT_STEP) * 100.0) / 100.0)
	else:
		# A number in the thousands steps by its second digit, or a gamepad would never get there.
		var step: int = _option.get("step", 10 ** maxi(str(_value).length() - 2, 0))
		_choose_number(_value + direction * step)


func _on_editing_toggled(is_editing: bool) -> void:
	var typed := _field.text.strip_edges().replace(",", ".")
	if is_editing or typed == str(_value):
		return
	if _option["type"] == "int" and typed.is_valid_int() and typed.length() < _field.max_length:
		_choose_number(typed.to_int())
	elif _option["type"] == "float" and typed.is_valid_float():
		_choose_number(typed.to_float())
	else:
		show_value(_value)
