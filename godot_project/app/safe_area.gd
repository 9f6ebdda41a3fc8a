extends PuzzleSafeArea
## The safe area, which also lets a tablet be turned and keeps a phone upright.

## A screen whose shorter side has at least this many inches is a tablet's.
const TABLET_INCHES := 3.75


func _ready() -> void:
	if OS.has_feature("mobile"):
		var inches := Vector2(DisplayServer.screen_get_size()) / DisplayServer.screen_get_dpi()
		DisplayServer.screen_set_orientation(orientation_for(inches))


## On iOS the project allows every way, since an app can only narrow what it has declared.
static func orientation_for(inches: Vector2) -> DisplayServer.ScreenOrientation:
	var is_tablet := minf(inches.x, inches.y) >= TABLET_INCHES
	return DisplayServer.SCREEN_SENSOR if is_tablet else DisplayServer.SCREEN_PORTRAIT
