@tool
extends HBoxContainer
## The name of a page, between arrows to the pages before and after.

signal turned(by: int)

const Pad := preload("pad.gd")

@onready var _earlier: Button = $Earlier
@onready var _later: Button = $Later
@onready var _period: Label = $Period


func _ready() -> void:
	_earlier.pressed.connect(turned.emit.bind(-1))
	_later.pressed.connect(turned.emit.bind(1))
	Pad.bind(_earlier, KEY_PAGEUP, JOY_BUTTON_LEFT_SHOULDER)
	Pad.bind(_later, KEY_PAGEDOWN, JOY_BUTTON_RIGHT_SHOULDER)


func show_page(words: String, has_earlier: bool, has_later: bool) -> void:
	_period.text = words
	_earlier.disabled = not has_earlier
	_later.disabled = not has_later
	_earlier.visible = has_earlier or has_later
	_later.visible = _earlier.visible
	Pad.name_button(_earlier, tr("Previous page"))
	Pad.name_button(_later, tr("Next page"))
