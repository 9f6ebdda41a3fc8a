@tool
extends "plane.gd"
## Shows each copy of an object as a node: an animated sprite, or a designer's scene.

const Actor := preload("../actor.gd")

const LISTENER := &"show_event"
## How much larger a copy looks for each cell of height, so that a leap up the map shows too.
const SWELL := 0.5

var _look: Resource
var _nodes: Dictionary[Vector2i, Node2D] = {}


## The look is [SpriteFrames] or a [PackedScene].
func _init(look: Resource) -> void:
	_look = look


func move(from: Vector2i, to: Vector2i) -> void:
	# The node goes along, with whatever it is playing.
	if from in _nodes and to not in _nodes:
		_nodes[to] = _nodes[from]
		_nodes.erase(from)
	super(from, to)


func tell(cell: Vector2i, event: Dictionary) -> void:
	var shown := _nodes[cell].get_child(0) if cell in _nodes else null
	if shown and shown.has_method(LISTENER) and not Engine.is_editor_hint():
		shown.call(LISTENER, event)


func advance() -> void:
	for cell in _get_moving():
		_place(cell)


func _update(cell: Vector2i) -> void:
	if cell in cells:
		if cell not in _nodes:
			_nodes[cell] = Node2D.new()
			_nodes[cell].add_child(_make())
			add_child(_nodes[cell])
		_place(cell)
		if _look is SpriteFrames:
			_play(cell)
	elif cell in _nodes:
		_nodes[cell].hide()
		_nodes[cell].queue_free()
		_nodes.erase(cell)


func _make() -> Node:
	var scene := _look as PackedScene
	if scene:
		return scene.instantiate() if scene.can_instantiate() else Node2D.new()
	var sprite := Actor.new()
	sprite.sprite_frames = _look
	return sprite


func _place(cell: Vector2i) -> void:
	_nodes[cell].position = (place_of(cell) + Vector2(0.5, 0.5)) * CELL
	_nodes[cell].scale = Vector2.ONE * (1.0 + SWELL * height_of(cell))


func _play(cell: Vector2i) -> void:
	var actor: Actor = _nodes[cell].get_child(0)
	if cell in origins and origins[cell] != cell:
		actor.walk(PuzzleStepInput.step_along(cell - origins[cell]))
	else:
		actor.stand()
	var picture := actor.get_picture()
	if picture:
		actor.scale = Vector2.ONE * CELL / picture.get_width()
		actor.position.y = (CELL - picture.get_height() * actor.scale.y) / 2.0
