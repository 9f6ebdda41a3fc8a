@tool
@abstract
extends Node2D
## Every copy of one object on the map. A subclass draws them.

## The side of a cell, in this node's coordinates.
const CELL := 64.0
## How far a blocked object leans, in cells.
const LEAN := 0.14

## The cells that hold the object.
var cells: Dictionary[Vector2i, bool] = {}
## For each copy that is on its way to a cell, where it set out from.
var origins: Dictionary[Vector2i, Vector2i] = {}
## How far the turn has got, from 0 to 1.
var progress := 1.0
## How high a copy rises that passes over a cell, in cells.
var leap_height := 0.0

var _leans: Dictionary[Vector2i, Vector2i] = {}


func add(cell: Vector2i) -> void:
	cells[cell] = true
	_update(cell)


func remove(cell: Vector2i) -> void:
	cells.erase(cell)
	origins.erase(cell)
	_leans.erase(cell)
	_update(cell)


func move(from: Vector2i, to: Vector2i) -> void:
	remove(from)
	add(to)


## Has the copy in a cell come there from another.
func glide(cell: Vector2i, origin: Vector2i) -> void:
	origins[cell] = origin
	_update(cell)


func lean(cell: Vector2i, direction: Vector2i) -> void:
	if cell in cells:
		_leans[cell] = direction
		_update(cell)


## Ends all motion.
func settle() -> void:
	var moving := _get_moving()
	origins.clear()
	_leans.clear()
	for cell in moving:
		_update(cell)


## Where the copy that belongs in a cell is drawn, in cells.
func place_of(cell: Vector2i) -> Vector2:
	if cell in origins:
		return Vector2(origins[cell]).lerp(Vector2(cell), progress) + Vector2.UP * height_of(cell)
	if cell in _leans:
		return Vector2(cell) + Vector2(_leans[cell]) * LEAN * sin(progress * PI)
	return Vector2(cell)


## How far above the ground the copy that belongs in a cell is, in cells.
func height_of(cell: Vector2i) -> float:
	var origin: Vector2i = origins.get(cell, cell)
	return leap_height * sin(progress * PI) if origin.distance_squared_to(cell) > 1 else 0.0


## Takes an event that concerns the copy in a cell.
func tell(_cell: Vector2i, _event: Dictionary) -> void:
	pass


## Follows a change of [member progress].
@abstract func advance() -> void

## A cell has gained or lost its copy, or that has begun or ended its motion.
@abstract func _update(cell: Vector2i) -> void


func _get_moving() -> Array[Vector2i]:
	return origins.merged(_leans).keys()
