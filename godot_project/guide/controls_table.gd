extends GridContainer
## Lists controls for the device in use, and follows a change of device.

const Controls := preload("controls.gd")
const Services := preload("../app/services.gd")

## Those of the tools, which are the same in every puzzle.
const TOOLS := preload("tool_controls.tres")

var _services: Services
var _all: Array[Controls] = []


func _init() -> void:
	columns = 2
	mouse_filter = MOUSE_FILTER_IGNORE
	add_theme_constant_override(&"v_separation", 3)


func list(services: Services, all: Array[Controls]) -> void:
	if not _services:
		services.device_changed.connect(_fill)
	_services = services
	_all = all
	_fill()


func _fill() -> void:
	for label in get_children():
		remove_child(label)
		label.queue_free()
	for controls in _all:
		for line in controls.get_lines(_services.device) if controls else PackedStringArray():
			_add_label(line.get_slice(": ", 0), false)
			_add_label(line.get_slice(": ", 1), true)
	visible = get_child_count() > 0


func _add_label(text: String, is_bright: bool) -> void:
	var label := Label.new()
	label.text = text
	label.theme_type_variation = &"Way" if is_bright else &"Detail"
	label.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	label.size_flags_horizontal = SIZE_EXPAND_FILL
	label.size_flags_vertical = SIZE_SHRINK_BEGIN
	add_child(label)
