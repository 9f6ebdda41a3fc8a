extends MarginContainer
## Plays the levels in levels.xsb, and then generated ones. The add-on's controls do the rest.

var _levels := PuzzleLevel.list_from_file("res://levels.xsb", "sokoban")

@onready var _generator: PuzzleGenerator = $PuzzleGenerator
@onready var _history: CommandHistory = $CommandHistory
@onready var _board: PuzzleBoard = %Board
@onready var _title: Label = %Title
@onready var _moves: Label = %Moves


func _ready() -> void:
	_generator.settings = PuzzleSettings.preset("sokoban", "medium")
	_on_next_pressed()


func _on_next_pressed() -> void:
	_board.grab_focus()
	if _levels.is_empty():
		_generator.request_next()
	else:
		var level: PuzzleLevel = _levels.pop_front()
		_history.start(level)


func _on_history_changed() -> void:
	var level := _history.level
	_title.text = level.title if level.title else level.share_code
	_moves.text = tr("Moves: %d") % _history.get_move_count()
