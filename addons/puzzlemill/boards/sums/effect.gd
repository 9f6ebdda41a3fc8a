@tool
extends RefCounted
## Something that is shown for a while at a cell. No input ever waits for one.

enum Type { PUSH, UNLOCK, COLLAPSE, BUBBLE, SPARKS, REFUSAL, TARGET, WIN }

var type: Type
var at: Vector2i
var seconds: float
## The event that it shows, if it needs one.
var event: Dictionary
## It is below 0 until the effect begins.
var age: float


func _init(of_type: Type, cell: Vector2i, length: float, cause: Dictionary, delay: float) -> void:
	type = of_type
	at = cell
	seconds = length
	event = cause
	age = -delay


func progress() -> float:
	return clampf(age / seconds, 0.0, 1.0)
