extends MarginContainer
## The strip under the board: a message, or the stars and the way on after a win.

signal next_pressed

@onready var _message: Label = %Message
@onready var _win: Control = %Win
@onready var _stars: Control = %Stars
@onready var _onward: Button = %Onward


func _ready() -> void:
	_onward.pressed.connect(next_pressed.emit)


func show_message(text: String) -> void:
	_message.text = text
	_message.show()
	_win.hide()


## Puts a hint's reason into words.
func show_hint(hint: PuzzleHint) -> void:
	if not hint.reason:
		show_message(hint.error_message)
		return
	var words := {}
	for key: String in hint.reason.args:
		var value: Variant = hint.reason.args[key]
		words[key] = tr(str(value)) if value is String else value
	var template := tr(hint.reason.template)
	var is_english := template == hint.reason.template
	var text := hint.reason.text if is_english else template.format(words)
	if hint.status == &"lost":
		var steps := hint.undo_steps
		text += " " + tr_n("Undo %d move.", "Undo %d moves.", steps) % steps
	show_message(text)


func show_win(stars: int) -> void:
	_message.hide()
	_win.show()
	_stars.accessibility_name = tr_n("%d star", "%d stars", stars) % stars
	for star: TextureRect in _stars.get_children():
		var is_earned := star.get_index() < stars
		star.texture = get_theme_icon(&"earned" if is_earned else &"missed", &"Stars")
	_onward.grab_focus(true)
