extends Button
## One puzzle on the shelf, in a frame with cut corners. It turns gold when it is won.

const Deco := preload("../campaign/maps/deco.gd")

const LOOK := Deco.LOOK

var slot: PuzzleSlot

@onready var _suit: TextureRect = %Suit
@onready var _number: Label = %Number
@onready var _stars: PuzzleStars = %Stars
@onready var _lock: Control = %Lock


func _draw() -> void:
	var fill := LOOK.gold_color if slot.stars > 0 else LOOK.card_color
	Deco.plaque(self, Rect2(Vector2.ZERO, size), fill.lightened(0.15 if is_hovered() else 0.0))
	if slot.started:
		Deco.diamond(self, Vector2(size.x - 17.0, 17.0), 5.0, LOOK.text_color)


func show_slot(shown: PuzzleSlot) -> void:
	slot = shown
	var suit := slot.index % LOOK.suit_shapes.size()
	_suit.texture = LOOK.suit_shapes[suit]
	_suit.self_modulate = LOOK.suit_colors[suit]
	_number.text = str(slot.index + 1)
	_number.self_modulate = LOOK.ink_color if slot.stars > 0 else LOOK.text_color
	_stars.count = slot.stars
	_stars.unaided = slot.unaided
	_stars.visible = slot.unlocked
	_lock.visible = not slot.unlocked
	queue_redraw()
