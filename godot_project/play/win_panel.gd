extends VBoxContainer
## The stars of a win and the ways on. It leaves the solved board in view.

signal leave_pressed
signal again_pressed
signal next_pressed
signal star_landed(index: int)

const Stars := preload("../widgets/stars.gd")
const Words := preload("../app/words.gd")

const FIRST_STAR_SECONDS := 0.45
const STAR_SECONDS := 0.22

var _tween: Tween

@onready var next: Button = %Next
@onready var _result: BoxContainer = %Result
@onready var _stars: Stars = %Stars
@onready var _cheer: Label = %Cheer
@onready var _detail: Label = %Detail


func show_result(stars: int, detail: String, has_next: bool) -> void:
	if _tween:
		_tween.kill()
	_stars.count = stars
	_stars.accessibility_name = Words.new().of_stars(stars)
	_cheer.text = tr("Perfect!") if stars == Stars.MOST else tr("Solved!")
	_detail.text = detail
	next.text = tr("Next") if has_next else tr("Done")


## Lets the stars on show land one after another. The buttons work meanwhile.
func drop_stars() -> void:
	var earned := int(_stars.count)
	_stars.count = 0.0
	_tween = create_tween()
	_tween.tween_interval(FIRST_STAR_SECONDS)
	for index in earned:
		_tween.tween_property(_stars, ^"count", index + 1.0, STAR_SECONDS)
		_tween.tween_callback(star_landed.emit.bind(index))


## Puts the stars above the words, or beside them.
func set_upright(is_upright: bool) -> void:
	_result.vertical = is_upright
	_stars.custom_minimum_size = Vector2(204, 76) if is_upright else Vector2(132, 48)
	add_theme_constant_override(&"separation", 20 if is_upright else 4)
