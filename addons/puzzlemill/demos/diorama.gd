extends Node3D
## Shows a rulebook in 3D. Each object is a copy of the child of Models that has its name.

const SECONDS_PER_CELL := 0.07

@export var rulebook: PuzzlePack

var _index := -1
## For each object, its node in each cell.
var _pieces: Dictionary[String, Dictionary] = {}
var _tween: Tween

@onready var _history: CommandHistory = %CommandHistory
@onready var _board: PuzzleRulebookBoard = %Board
@onready var _camera: Camera3D = %Camera


func _ready() -> void:
	get_viewport().size_changed.connect(_aim_camera)
	_start_next()


func _start_next() -> void:
	_index = (_index + 1) % rulebook.get_level_count()
	_history.start(rulebook.get_level(_index))
	_board.grab_focus()


## A new level, an undo and a restart have no events, and are built from the state.
func _rebuild() -> void:
	_finish_motion()
	for piece in %Pieces.get_children():
		piece.free()
	_pieces.clear()
	var state := _history.get_state()
	for y: int in state["height"]:
		for x: int in state["width"]:
			for object: String in state["cells"][y][x]:
				_add(object, Vector2i(x, y))
	_aim_camera()


func _play_turn(events: Array[Dictionary]) -> void:
	_finish_motion()
	for event in events:
		var object: String = event.get("object", "")
		var at: Vector2i = event.get("at", event.get("from", Vector2i.ZERO))
		match event["type"]:
			"appeared":
				_add(object, at)
			"vanished":
				_take(object, at).free()
			"moved":
				var to: Vector2i = event["to"]
				_put(object, to, _take(object, at))
	_slide_all()


func _add(object: String, cell: Vector2i) -> void:
	var model := %Models.get_node_or_null(object.to_pascal_case())
	var piece: Node3D = model.duplicate() if model else Node3D.new()
	piece.position = _place_of(cell)
	%Pieces.add_child(piece)
	_put(object, cell, piece)


func _put(object: String, cell: Vector2i, piece: Node3D) -> void:
	_pieces.get_or_add(object, {})[cell] = piece


func _take(object: String, cell: Vector2i) -> Node3D:
	var piece: Node3D = _pieces[object].get(cell)
	_pieces[object].erase(cell)
	return piece


func _slide_all() -> void:
	_tween = null
	for object in _pieces:
		for cell: Vector2i in _pieces[object]:
			var piece: Node3D = _pieces[object][cell]
			var distance := piece.position.distance_to(_place_of(cell))
			if distance > 0.0:
				_tween = _tween if _tween else create_tween().set_parallel()
				var seconds := SECONDS_PER_CELL * (distance + 1.0)
				_tween.tween_property(piece, ^"position", _place_of(cell), seconds)


func _finish_motion() -> void:
	if _tween and _tween.is_valid():
		_tween.custom_step(INF)


func _aim_camera() -> void:
	var state := _history.get_state()
	var last: Vector2i = Vector2i.ZERO
	last.x = state["width"] - 1
	last.y = state["height"] - 1
	var aspect := get_viewport().get_visible_rect().size.aspect()
	var distance := 2.0 * maxf((last.x + 1) / aspect, last.y + 2)
	_camera.position = _place_of(last) / 2.0 + _camera.basis.z * distance - _camera.basis.y * 0.6


static func _place_of(cell: Vector2i) -> Vector3:
	return Vector3(cell.x, 0.0, cell.y)
