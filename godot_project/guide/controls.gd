extends Resource
## How each device does something. A line is an action, a colon and the way to do it.

const Services := preload("../app/services.gd")

@export_multiline var touch := ""
@export_multiline var mouse := ""
@export_multiline var keyboard := ""
@export_multiline var gamepad := ""


## The lines for one device, translated.
func get_lines(device: Services.Device) -> PackedStringArray:
	var texts: Array[String] = [touch, mouse, keyboard, gamepad]
	return tr(texts[device]).split("\n", false)
