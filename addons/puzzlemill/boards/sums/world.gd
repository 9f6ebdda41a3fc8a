@tool
extends Node
## What the layers draw: the latest state, and the effects that are still playing over it.

signal changed

const Effect := preload("effect.gd")

var style: PuzzleSumsStyle
var player := Vector2i.ZERO
## `plain`, `blocker`, `flag` or `exit`, for each cell that is not a wall.
var floors: Dictionary[Vector2i, String] = {}
## The walls that touch a floor, including those beyond the edge. The rest is solid rock.
var walls: Dictionary[Vector2i, bool] = {}
var objects: Dictionary[Vector2i, Dictionary] = {}
var is_won := false

var _routes := []
var _floor_rows := []
var _effects: Array[Effect] = []


func _process(delta: float) -> void:
	for effect in _effects:
		effect.age += delta
	_keep(func(effect: Effect) -> bool: return effect.age < effect.seconds)
	set_process(not _effects.is_empty())
	changed.emit()


func read(state: Dictionary) -> void:
	player = state.get("player", Vector2i.ZERO)
	_routes = state.get("routes", [])
	objects.clear()
	for object: Dictionary in state.get("objects", []):
		objects[object["at"]] = object
	var rows: Array = state.get("floor", [])
	if rows != _floor_rows:
		_read_floor(rows)
	changed.emit()


## The direction of the last step of the walk to a cell, or an empty string.
func last_step_to(cell: Vector2i) -> String:
	var step: Variant = _routes[cell.y][cell.x] if cell in floors else null
	return step if step else ""


## Starts an effect, unless it takes no time.
func play(type: Effect.Type, at: Vector2i, seconds: float, event := {}, delay := 0.0) -> void:
	if seconds > 0.0:
		_effects.append(Effect.new(type, at, seconds, event, delay))
		set_process(true)
		changed.emit()


func playing(type: Effect.Type) -> Array[Effect]:
	return _effects.filter(func(effect: Effect) -> bool: return effect.type == type)


## How far the latest effect of a type has come. It is 1 if there is none.
func progress(type: Effect.Type) -> float:
	var found := playing(type)
	return found[-1].progress() if found else 1.0


func end(type: Effect.Type) -> void:
	_keep(func(effect: Effect) -> bool: return effect.type != type)


func end_all() -> void:
	_effects.clear()


func _keep(is_kept: Callable) -> void:
	_effects = _effects.filter(is_kept)


func _read_floor(rows: Array) -> void:
	_floor_rows = rows
	floors.clear()
	walls.clear()
	for y in rows.size():
		for x in len(rows[y]):
			if rows[y][x]:
				floors[Vector2i(x, y)] = rows[y][x]
	for cell in floors:
		for dy: int in [-1, 0, 1]:
			for dx: int in [-1, 0, 1]:
				if cell + Vector2i(dx, dy) not in floors:
					walls[cell + Vector2i(dx, dy)] = true
