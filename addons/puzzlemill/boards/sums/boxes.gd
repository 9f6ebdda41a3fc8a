@tool
extends "layer.gd"
## The boxes and locks, with those that have just been used up.

## The share of an equation's time after which its boxes run together.
const MERGE := 0.78


func _draw_world() -> void:
	# Until an equation has collapsed, its boxes stand in for what the state has in their cells.
	var taken: Dictionary[Vector2i, bool] = {}
	for effect in world.playing(Effect.Type.COLLAPSE):
		_draw_equation(effect, taken)
	var seen := view.get_visible_cells(1)
	for cell in world.objects:
		if seen.has_point(cell) and cell not in taken:
			var object := world.objects[cell]
			var type: String = object["type"]
			_enter(_place_of(cell), 0.0, Vector2.ONE * _swell_of(cell))
			_draw_object(type, str(object.get("value", object.get("sign"))))
	for effect in world.playing(Effect.Type.UNLOCK):
		var left := 1.0 - ease(effect.progress(), 3.0)
		var number := str(effect.event["value"])
		if effect.age < 0.0:
			_enter(_place_of(effect.at))
			_draw_object("number", number)
		_enter(effect.at, effect.progress() * 0.9, Vector2.ONE * left)
		_draw_object("lock", number)


func _draw_equation(effect: Effect, taken: Dictionary[Vector2i, bool]) -> void:
	var merge := smoothstep(MERGE, 1.0, effect.progress())
	for index: int in [0, 2, 1]:
		var cell: Vector2i = effect.event["cells"][index]
		var part: String = ["left", "sign", "right"][index]
		if cell not in taken:
			taken[cell] = true
			_enter(_place_of(cell).lerp(effect.at, merge), 0.0, Vector2.ONE * (1.0 - merge * 0.3))
			_draw_object("sign" if part == "sign" else "number", str(effect.event[part]))


func _draw_object(type: String, text: String) -> void:
	match type:
		"number":
			Paint.picture(self, _style.number, CELL)
			_write(text, Vector2(0.0, -0.07), 0.66 if len(text) == 1 else 0.58, _style.ink_color)
		"sign":
			Paint.picture(self, _style.sign, CELL)
			_write(text, Vector2(0.0, -0.06), 0.72, _style.paper_color)
		"lock":
			Paint.picture(self, _style.lock, CELL)
			_write(text, Vector2(0.0, 0.1), 0.52, _style.paper_color)


## Where the box that belongs in a cell is drawn, while it slides or shakes.
func _place_of(cell: Vector2i) -> Vector2:
	var place := Vector2(cell)
	for push in world.playing(Effect.Type.PUSH):
		var way := DIRECTIONS[push.event["direction"]]
		if cell - way in push.event["pushed"]:
			place -= Vector2(way) * (1.0 - push.progress())
	for refusal in world.playing(Effect.Type.REFUSAL):
		if refusal.at == cell:
			place.x += sin(refusal.progress() * TAU * 3.0) * 0.08 * (1.0 - refusal.progress())
	return place


func _swell_of(cell: Vector2i) -> float:
	for sparks in world.playing(Effect.Type.SPARKS):
		if sparks.at == cell:
			return 1.0 + sin(minf(sparks.progress() * 2.0, 1.0) * PI) * 0.25
	return 1.0
