extends TextureRect
## A medal with a picture or a number on it.

const GOLD := preload("medal.svg")
const LOCKED := preload("medal_locked.svg")
const LOCKED_TINT := Color(1, 1, 1, 0.45)
## The share of the medal that stays clear on each side of a plain icon, and of a puzzle's emblem.
const ICON_INSET := 0.29
const EMBLEM_INSET := 0.2

@onready var _symbol: TextureRect = %Symbol
@onready var _number: Label = %Number


func show_picture(picture: Texture2D, is_emblem: bool, is_earned := true) -> void:
	var inset := EMBLEM_INSET if is_emblem else ICON_INSET
	texture = GOLD if is_earned else LOCKED
	_symbol.texture = picture
	_symbol.modulate = Color.WHITE if is_earned else LOCKED_TINT
	for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
		_symbol.set_anchor(side, inset if side < SIDE_RIGHT else 1.0 - inset, true)


func show_number(number: int) -> void:
	_number.text = str(number)
