@tool
extends Timer
## Watches what a board in the edited scene shows, and holds a game for it to draw.
##
## It polls, because the inspector, its undo and a reloaded file all change resources silently.

## The level or the style is not as it was.
signal outdated

const INTERVAL := 0.25

## Never the designer's own history, which an edit of its level does not restart.
var game := CommandHistory.new()

var _get_resources: Callable
var _fingerprint := 0


## The callable gives the resources to watch. Some may be null.
func _init(get_resources: Callable) -> void:
	_get_resources = get_resources
	wait_time = INTERVAL
	add_child(game)
	timeout.connect(_poll)


func _ready() -> void:
	start()


func _poll() -> void:
	var values := []
	for resource: Resource in _get_resources.call():
		values.append(resource)
		if resource:
			for property in resource.get_property_list():
				var property_name: String = property["name"]
				if property["usage"] & PROPERTY_USAGE_STORAGE:
					values.append(resource.get(property_name))
	if values.hash() != _fingerprint:
		_fingerprint = values.hash()
		outdated.emit()
