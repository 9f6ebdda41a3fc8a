@tool
extends Control
## Colors on their way between the queue and the animals.

const ARC_HEIGHT := 30.0


## Flies a tinted shape between two rectangles. The tween ends when it lands.
func fly(
	shape: Texture2D, color: Color, from: Rect2, to: Rect2, delay: float, seconds: float
) -> Tween:
	var token := Sprite2D.new()
	token.texture = shape
	token.modulate = color
	token.hide()
	add_child(token)
	var move := func(t: float) -> void:
		var side := lerpf(from.size.x, to.size.x, t)
		token.show()
		token.scale = Vector2.ONE * side / (shape.get_width() if shape else 1)
		token.position = from.get_center().lerp(to.get_center(), t)
		token.position.y -= sin(t * PI) * ARC_HEIGHT
	var tween := token.create_tween().set_trans(Tween.TRANS_SINE)
	tween.tween_method(move, 0.0, 1.0, seconds).set_delay(delay)
	tween.tween_callback(token.queue_free)
	return tween


func clear() -> void:
	for token in get_children():
		token.free()
