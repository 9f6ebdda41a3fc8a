@tool
extends HFlowContainer
## The counts of moves and colors.

const Paint := preload("../paint.gd")

var _style: PuzzleFloodStyle

@onready var _moves: Label = %Moves
@onready var _colors: Label = %Colors


func _ready() -> void:
	sort_children.connect(queue_redraw)


func _draw() -> void:
	if _style:
		for label: Label in [_moves, _colors]:
			var rect := label.get_rect()
			Paint.panel(self, rect, rect.size.y / 2.0, _style.tray_color, _style.rim_color, 1)


func get_summary() -> String:
	return "%s. %s." % [_moves.text, _colors.text]


## With no limit, it counts the moves made.
func read(style: PuzzleFloodStyle, state: Dictionary, moves_made: int, is_won: bool) -> void:
	_style = style
	var left: int = -1 if state["moves_left"] == null else state["moves_left"]
	if left < 0:
		_moves.text = tr_n("%d move made", "%d moves made", moves_made) % moves_made
	else:
		_moves.text = tr_n("%d move left", "%d moves left", left) % left
	var colors := len(state["colors_left"])
	_colors.text = tr_n("%d color left", "%d colors left", colors) % colors
	var is_low := left in [0, 1] and not is_won
	_moves.self_modulate = style.warning_color if is_low else style.text_color
	_colors.self_modulate = style.text_color
	queue_redraw()
