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
## While this is true, the board's `history` is [member game].
var is_drawing := false

var _board: PuzzleBoard
var _fingerprint := 0


func _init(board: PuzzleBoard) -> void:
	_board = board
	wait_time = INTERVAL
	add_child(game)
	timeout.connect(_poll)


func _ready() -> void:
	start()


## Has the board show its history's level, or else its tutorial level.
func draw_sample() -> void:
	var level := _get_level() if _get_level() else _board.get_tutorial_level()
	game.level = null if _board.get_error_message() else level
	is_drawing = true
	_board._show_state(game.get_state() if _board.is_active() else {})
	is_drawing = false


func _get_level() -> PuzzleLevel:
	return _board.history.level if _board.history else null


func _poll() -> void:
	var values := []
	for resource: Resource in [_get_level(), _board.get_style()]:
		values.append(resource)
		if resource:
			for property in resource.get_property_list():
				var property_name: String = property["name"]
				if property["usage"] & PROPERTY_USAGE_STORAGE:
					values.append(resource.get(property_name))
	if values.hash() != _fingerprint:
		_fingerprint = values.hash()
		outdated.emit()
