extends Resource
## How each device does something. A line is an action, a colon and the way to do it.

@export_multiline var touch := ""
@export_multiline var mouse := ""
@export_multiline var keyboard := ""
@export_multiline var gamepad := ""


## The lines for a `Services.Device`, translated.
func get_lines(device: int) -> PackedStringArray:
	var texts: Array[String] = [touch, mouse, keyboard, gamepad]
	return tr(texts[device]).split("\n", false)
