extends Control
## Three stars in a row. Those that are earned are solid, and the others are outlines.

const EARNED := preload("../theme/icons/star_earned.svg")
const MISSED := preload("../theme/icons/star_missed.svg")
const MOST := 3

## How many are earned. A fraction shows the last one as it lands.
@export var count := 0.0:
	set(value):
		count = value
		queue_redraw()


## Draws the stars on any canvas item, to fill the width of [param area].
static func paint(item: CanvasItem, area: Rect2, earned: float) -> void:
	var side := area.size.x / MOST
	for index in MOST:
		var center := Vector2(area.position.x + (index + 0.5) * side, area.get_center().y)
		var place := Rect2(center, Vector2.ZERO).grow(side / 2.0)
		var landed := clampf(earned - index, 0.0, 1.0)
		if landed < 1.0:
			item.draw_texture_rect(MISSED, place, false)
		if landed > 0.0:
			var falling := place.grow(side * 0.6 * pow(1.0 - landed, 2.0))
			item.draw_texture_rect(EARNED, falling, false, Color(Color.WHITE, landed))


func _draw() -> void:
	paint(self, Rect2(Vector2.ZERO, size), count)
