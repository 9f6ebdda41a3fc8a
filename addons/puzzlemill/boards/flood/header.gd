@tool
extends HBoxContainer
## The counts of moves and colors, on one line so that the puzzle under them never moves.

const Caption := preload("../caption.gd")
const Paint := preload("../paint.gd")

## The width of a count at a text scale of 1, and the room beside and between the two.
const WIDTH := 140.0
const GAPS := 16.0

var _style: PuzzleFloodStyle
var _text_scale := 1.0

@onready var _moves: Caption = %Moves
@onready var _colors: Caption = %Colors


func _ready() -> void:
	sort_children.connect(queue_redraw)
	var parts: Control = owner
	parts.resized.connect(_fit)


func _draw() -> void:
	if _style:
		for label: Label in [_moves, _colors]:
			var rect := label.get_rect()
			Paint.panel(self, rect, rect.size.y / 2.0, _style.tray_color, _style.rim_color, 1)


func set_text_scale(text_scale: float) -> void:
	_text_scale = text_scale
	_fit()


func get_summary() -> String:
	return "%s. %s." % [_moves.text, _colors.text]


## With no limit, it counts the moves made.
func read(style: PuzzleFloodStyle, state: Dictionary, moves_made: int, is_won: bool) -> void:
	_style = style
	var left: int = -1 if state["moves_left"] == null else state["moves_left"]
	if left < 0:
		_moves.say(tr_n("%d move made", "%d moves made", moves_made) % moves_made)
	else:
		_moves.say(tr_n("%d move left", "%d moves left", left) % left)
	var colors := len(state["colors_left"])
	_colors.say(tr_n("%d color left", "%d colors left", colors) % colors)
	var is_low := left in [0, 1] and not is_won
	_moves.self_modulate = style.warning_color if is_low else style.text_color
	_colors.self_modulate = style.text_color
	queue_redraw()


func _fit() -> void:
	var parts: Control = owner
	for label: Label in [_moves, _colors]:
		label.custom_minimum_size.x = clampf((parts.size.x - GAPS) / 2.0, 0.0, WIDTH * _text_scale)
