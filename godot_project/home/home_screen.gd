extends "../app/screen.gd"
## The five puzzles, side by side or one above the other.

const Card := preload("card.gd")

const CARD := preload("card.tscn")
const SPIN_SECONDS := 1.2

var _spin: Tween

@onready var _cards: BoxContainer = %Cards
@onready var _pinwheel: Control = %Pinwheel
@onready var _quit: Button = %Quit


func _ready() -> void:
	_quit.visible = OS.has_feature("pc")
	for offered in services.puzzles:
		var card: Card = CARD.instantiate()
		card.name = offered.kind
		card.puzzle = offered
		card.pressed.connect(requested.emit.bind(&"hub", offered))
		_cards.add_child(card)


func refresh() -> void:
	for card: Card in _cards.get_children():
		card.show_progress(progress)
	if _spin:
		_spin.kill()
	if not services.preferences.is_on(&"reduced_motion"):
		_spin = create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
		_spin.tween_property(_pinwheel, ^"rotation", TAU, SPIN_SECONDS).from(0.0)


func _get_main_control() -> Control:
	return _cards.get_child(0)


func _lay_out(is_wide: bool) -> void:
	_cards.vertical = not is_wide
	for card: Card in _cards.get_children():
		card.set_upright(is_wide)
