extends PuzzleSafeArea
## The safe area, which also lets a tablet be turned.

## A screen whose shorter side has at least this many inches is a tablet's.
const TABLET_INCHES := 3.75


func _ready() -> void:
	if not OS.has_feature("mobile"):
		return
	var screen := DisplayServer.screen_get_size()
	if mini(screen.x, screen.y) >= TABLET_INCHES * DisplayServer.screen_get_dpi():
		DisplayServer.screen_set_orientation(DisplayServer.SCREEN_SENSOR)
