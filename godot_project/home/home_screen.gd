extends "../app/screen.gd"
## Today's dailies, and the puzzles side by side or one above the other.

const Card := preload("card.gd")
const Today := preload("today.gd")

const CARD := preload("card.tscn")
## The height of the cards and the dailies together, in a wide window.
const WIDE_HEIGHT := 520.0
## In a lower window the cards are short, so that all of them are in view.
const TALL := 780.0
const CARD_GAP := 9
const SHORT_CARD_GAP := 6
const SPIN_SECONDS := 1.2

var _spin: Tween

@onready var _logo: Label = %Logo
@onready var _scroll: Control = %Scroll
@onready var _today: Today = %Today
@onready var _cards: BoxContainer = %Cards
@onready var _pinwheel: Control = %Pinwheel
@onready var _quit: Button = %Quit


func _ready() -> void:
	_today.set_up(services)
	_today.told.connect(told.emit)
	_today.calendar_requested.connect(func(of: Puzzle) -> void: requested.emit(&"daily", of))
	for offered in services.puzzles:
		var card: Card = CARD.instantiate()
		card.name = offered.group
		card.puzzle = offered
		card.pressed.connect(requested.emit.bind(&"hub", offered))
		_cards.add_child(card)


func refresh() -> void:
	_today.refresh()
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
	var is_short := not is_wide and get_viewport_rect().size.y < TALL
	_cards.vertical = not is_wide
	_cards.add_theme_constant_override(&"separation", SHORT_CARD_GAP if is_short else CARD_GAP)
	_scroll.size_flags_vertical = SIZE_FILL if is_wide else SIZE_EXPAND_FILL
	_scroll.custom_minimum_size.y = WIDE_HEIGHT if is_wide else 0.0
	_today.get_parent().move_child(_today, 1 if is_wide else 0)
	_today.set_wide(is_wide)
	# A narrow window has no room for it, and Back offers to quit too.
	_quit.visible = OS.has_feature("pc") and is_wide
	# The logo is a picture in all but form, so it ignores the text size.
	_logo.add_theme_font_size_override(&"font_size", 56 if is_wide else 27)
	_pinwheel.custom_minimum_size = Vector2.ONE * (76.0 if is_wide else 34.0)
	for card: Card in _cards.get_children():
		card.is_short = is_short
		card.set_upright(is_wide)
		card.show_progress(progress)
