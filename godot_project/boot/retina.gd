extends RefCounted
## Godot sizes a window in pixels, so on a Retina screen it opens at half the size that is meant.

## The most of the screen that the window takes, which leaves room for its title bar.
const LARGEST_SHARE := 0.9


## Leaves alone a window that the player or the editor has sized.
static func enlarge(window: Window) -> void:
	var width: int = ProjectSettings.get_setting("display/window/size/window_width_override")
	var height: int = ProjectSettings.get_setting("display/window/size/window_height_override")
	if window.size != Vector2i(width, height) or Engine.is_embedded_in_editor():
		return
	var screen := DisplayServer.screen_get_usable_rect(window.current_screen)
	var rect := enlarged(window.size, DisplayServer.screen_get_max_scale(), screen)
	window.size = rect.size
	window.position = rect.position


## A window's place in the middle of a screen that has [param scale] pixels to a point.
static func enlarged(size: Vector2i, scale: float, screen: Rect2i) -> Rect2i:
	var room := Vector2(screen.size) * LARGEST_SHARE / Vector2(size)
	var larger := Vector2(size) * clampf(minf(room.x, room.y), 1.0, scale)
	return Rect2i(Vector2(screen.get_center()) - larger / 2.0, larger.round())
