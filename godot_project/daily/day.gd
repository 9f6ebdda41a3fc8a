extends "../widgets/content_button.gd"
## One day of the week strip.

const Words := preload("../app/words.gd")

const WON := preload("../theme/icons/star_earned.svg")
const OPEN := preload("../theme/icons/star_missed.svg")
const LOCKED := preload("../theme/icons/lock.svg")
const LOCKED_ALPHA := 0.45

var date := ""

var _words := Words.new()

@onready var _weekday: Label = %Weekday
@onready var _number: Label = %Number
@onready var _mark: TextureRect = %Mark


func show_day(day: String, slots: Array[PuzzleSlot], is_today: bool) -> void:
	date = day
	var is_open := slots.any(func(slot: PuzzleSlot) -> bool: return slot.unlocked)
	var is_won := slots.any(func(slot: PuzzleSlot) -> bool: return slot.stars > 0)
	_weekday.text = tr("Today") if is_today else _words.of_weekday(get_index())
	_number.text = str(day.get_slice("-", 2).to_int())
	_mark.texture = WON if is_won else (OPEN if is_open else LOCKED)
	var content: Control = get_child(0)
	content.modulate.a = 1.0 if is_open else LOCKED_ALPHA
	accessibility_name = "%s, %s" % [_weekday.text, _words.of_date(day)]
	accessibility_description = _words.of_solved(slots) if is_open else tr("Locked")
