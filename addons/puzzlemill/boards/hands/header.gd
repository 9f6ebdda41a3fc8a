@tool
extends HBoxContainer
## The count of hands, a message, and the plate that opens the legend.

const Caption := preload("../caption.gd")
const Deco := preload("deco.gd")
const Table := preload("table.gd")
const Words := preload("words.gd")

const MAX_WIDTH := 520.0
const MARGIN := 8.0

var _style: PuzzleHandsStyle
var _is_won := false
var _text_scale := 1.0

@onready var counter: Label = %Counter
@onready var message: Caption = %Message
@onready var opener: Label = %Opener


func _ready() -> void:
	sort_children.connect(queue_redraw)


func _draw() -> void:
	if _style:
		# After a win the sunburst is too bright to read against.
		for label: Label in [counter, opener, message] if _is_won else [counter, opener]:
			var rect := label.get_rect().grow(2.0 if label == message else -2.0)
			Deco.plate(self, rect, 8.0, _style.ink_color, _style.gold_color)


func fit(width: float) -> void:
	custom_minimum_size.x = minf(width - MARGIN * 2.0, MAX_WIDTH * _text_scale)


func set_text_scale(text_scale: float) -> void:
	var parts: Control = owner
	_text_scale = text_scale
	fit(parts.size.x)


## Without a `text`, the message lists the hands.
func read(table: Table, text: String, is_won: bool) -> void:
	visible = table.total_hands > 0
	_style = table.style
	_is_won = is_won
	var counts := {"made": table.hands_made, "total": table.total_hands}
	counter.text = "{made} / {total}".format(counts)
	counter.accessibility_name = tr("{made} of {total} hands are made.").format(counts)
	opener.text = tr("Hands")
	message.say(text if text else _list_hands(table.has_rainbows))
	message.self_modulate = Color(_style.text_color, 1.0 if text else 0.8)
	counter.self_modulate = _style.gold_color.lightened(0.4)
	opener.self_modulate = counter.self_modulate
	queue_redraw()


func _list_hands(has_rainbows: bool) -> String:
	var names := PackedStringArray(Array(Words.hands(has_rainbows)).map(PuzzleWords.of_value))
	var half := ceili(names.size() / 2.0)
	return " · ".join(names.slice(0, half)) + "\n" + " · ".join(names.slice(half))
