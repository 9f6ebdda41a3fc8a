@tool
@icon("../icons/PuzzleStars.svg")
class_name PuzzleStars
extends Control
## A row of stars, of which some are earned, and the mark of a win with no hint.
##
## Set [member count], or set [member progress] to show the best result of the level in play. A
## theme may replace the icons [code]earned[/code], [code]missed[/code] and [code]unaided[/code] of
## the type [code]PuzzleStars[/code].

const Link := preload("../controls/link.gd")
const Paint := preload("../boards/paint.gd")

## The stars that a puzzle can earn.
const MOST := 3
## The usual pictures.
const ICONS: Dictionary[StringName, Texture2D] = {
	&"earned": preload("art/star_earned.svg"),
	&"missed": preload("art/star_missed.svg"),
	&"unaided": preload("art/unaided.svg"),
}
## The least side of a star.
const LEAST_SIDE := 12.0

## If this is set, [member count] and [member unaided] follow its current slot.
@export var progress: PuzzleProgress:
	set(value):
		progress = value
		_follow_progress()
## How many are earned. A fraction shows the last one as it lands.
@export_range(0.0, 3.0) var count := 0.0:
	set(value):
		count = value
		queue_redraw()
		queue_accessibility_update()
## How many there are.
@export_range(1, 3) var max_count := MOST:
	set(value):
		max_count = maxi(value, 1)
		update_minimum_size()
		queue_redraw()
## Adds the mark of a win with no hint.
@export var unaided := false:
	set(value):
		unaided = value
		queue_redraw()

var _signals: Array[Signal] = []


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_READY:
			_follow_progress()
		NOTIFICATION_ACCESSIBILITY_UPDATE when not accessibility_name:
			var words := PuzzleWords.of_stars(int(count))
			DisplayServer.accessibility_update_set_name(get_accessibility_element(), words)


func _draw() -> void:
	var area := Paint.fit(Vector2(max_count, 1.0), Rect2(Vector2.ZERO, size))
	paint(self, area, count, max_count)
	if unaided:
		var corner := Vector2(area.end.x - area.size.y * 0.1, area.position.y + area.size.y * 0.1)
		Paint.picture(self, icon_of(self, &"unaided"), Paint.square(corner, area.size.y * 0.66))


func _get_minimum_size() -> Vector2:
	return Vector2(max_count, 1.0) * LEAST_SIDE


## The picture [code]earned[/code], [code]missed[/code] or [code]unaided[/code], as a control's
## theme has it.
static func icon_of(control: Control, icon: StringName) -> Texture2D:
	if control.has_theme_icon(icon, &"PuzzleStars"):
		return control.get_theme_icon(icon, &"PuzzleStars")
	return ICONS[icon]


## Draws stars on any control, from its [code]_draw[/code], to fill the width of [param area].
static func paint(on: Control, area: Rect2, earned: float, out_of := MOST) -> void:
	var side := area.size.x / out_of
	for index in out_of:
		var center := Vector2(area.position.x + (index + 0.5) * side, area.get_center().y)
		var landed := clampf(earned - index, 0.0, 1.0)
		if landed < 1.0:
			Paint.picture(on, icon_of(on, &"missed"), Paint.square(center, side))
		if landed > 0.0:
			var falling := Paint.square(center, side * (1.0 + 1.2 * pow(1.0 - landed, 2.0)))
			Paint.picture(on, icon_of(on, &"earned"), falling, Color(Color.WHITE, landed))


func _follow_progress() -> void:
	if not is_node_ready() or Engine.is_editor_hint():
		return
	var wanted: Array[Signal] = []
	if progress:
		wanted = [progress.changed]
		# The scene may not have given the progress its folder yet.
		_show_best.call_deferred()
	_signals = Link.rewire(_signals, wanted, _show_best)


func _show_best() -> void:
	var slot := progress.get_current() if is_instance_valid(progress) else null
	count = slot.stars if slot else 0
	unaided = slot != null and slot.unaided
