@tool
extends Timer
## Waits for edits to pause before work on them begins.

## A timer with exactly no time left says that it has stopped, a frame before it times out.
var is_waiting := false


func _init() -> void:
	one_shot = true
	timeout.connect(drop)


func begin() -> void:
	is_waiting = true
	start()


func drop() -> void:
	is_waiting = false
	stop()
