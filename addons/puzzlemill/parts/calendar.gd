@tool
@icon("../icons/PuzzleCalendar.svg")
class_name PuzzleCalendar
extends PuzzleChooser
## The dailies: the streak, a month or a week of days, and the chosen day's puzzles.
##
## It opens on today, moves on at midnight, and prepares today's puzzle in the background.

## How many days are on a page.
enum Span {
	MONTH,  ## A month, in up to six rows.
	WEEK,  ## One row.
}

const SlotButton := preload("pieces/slot_button.gd")

## The part's own nodes.
const SCENE := preload("calendar.tscn")
## The days of a week.
const WEEK := 7

## How many days are on a page.
@export var span := Span.MONTH:
	set(value):
		span = value
		_queue_refresh()
## Whether the streak and the best streak stand above the days.
@export var shows_streak := true:
	set(value):
		shows_streak = value
		_streak.visible = value
## The height of a day's button.
@export_range(32.0, 128.0, 1.0, "suffix:px") var day_height := 42.0:
	set(value):
		day_height = value
		_queue_refresh()

## The chosen day. While it is empty, the calendar follows today.
var _date := ""
var _dates := PackedStringArray()
var _prepared_id := ""
var _streak: Control = _inner.get_node("%Streak")
var _weekdays: Control = _inner.get_node("%Weekdays")
var _days: Control = _inner.get_node("%Days")
var _slots: Control = _inner.get_node("%Slots")


## The chosen day, like [code]2026-12-25[/code].
func get_date() -> String:
	return _date if _date or not _progress else _progress.get_today()


## Turns to a day and chooses it. An empty date is today.
func show_date(date: String) -> void:
	_date = "" if _progress and date == _progress.get_today() else date
	refresh()


## The button of the chosen day's first puzzle, or null.
func get_main_control() -> Control:
	return _slots.get_child(0) if _slots.get_child_count() > 0 else null


func _get_scene() -> PackedScene:
	return SCENE


func _show_progress() -> void:
	if not _get_group():
		return
	var today := _progress.get_today()
	var date := get_date()
	_dates = _get_dates(date)
	_lay_out_days(_dates.size())
	for tile: Tile in _days.get_children():
		_show_day(tile, _dates[tile.get_index()], today)
	var own := Array(_dates).filter(_is_on_page)
	var first: String = own[0]
	var has_earlier := first > _progress.get_first_date(_get_group())
	var has_later: bool = own[-1] < today
	_pager.show_page(PuzzleWords.of_month(date), has_earlier, has_later)
	_show_slots(_get_dailies(date))
	_show_streak(_progress.get_streak(_get_group()), _progress.get_best_streak(_get_group()))


func _show_sample() -> void:
	_lay_out_days(WEEK if span == Span.WEEK else WEEK * 4)
	for tile: Tile in _days.get_children():
		tile.show_number(tile.get_index() + 1, int(tile.get_index() < 3), tile.get_index() <= 3)
	_pager.show_page(PuzzleWords.of_month("2027-02-01"), true, false)
	_keep_children(_slots, 1, SlotButton.new)
	get_main_control().set(&"text", PuzzleWords.of_date("2027-02-04"))
	_show_streak(3, 3)


func _turn(by: int) -> void:
	var date := _progress.add_days(get_date(), by * WEEK)
	if span == Span.MONTH:
		date = _progress.add_months(get_date(), by)
	show_date(date if date < _progress.get_today() else "")


func _get_dailies(date: String) -> Array[PuzzleSlot]:
	return _progress.get_dailies(_get_group(), date)


## The whole weeks that make up the page of a date.
func _get_dates(date: String) -> PackedStringArray:
	if span == Span.WEEK:
		return _progress.get_week(date)
	var dates := _progress.get_week(_progress.get_month(date)[0])
	while _is_on_page(_progress.add_days(dates[-1], 1)):
		dates += _progress.get_week(_progress.add_days(dates[-1], 1))
	return dates


func _is_on_page(date: String) -> bool:
	return span == Span.WEEK or date.left(-2) == get_date().left(-2)


func _lay_out_days(count: int) -> void:
	_keep_children(_weekdays, WEEK, _make_weekday)
	_keep_children(_days, count, _make_day)
	for label: Label in _weekdays.get_children():
		label.text = PuzzleWords.WEEKDAY_TEXTS[label.get_index()]
	for tile: Tile in _days.get_children():
		tile.custom_minimum_size.y = day_height


func _make_weekday() -> Label:
	var label := Label.new()
	label.theme_type_variation = &"PuzzleDetail"
	label.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	label.size_flags_horizontal = SIZE_EXPAND_FILL
	label.clip_text = true
	return label


func _make_day() -> Tile:
	var tile := Tile.new()
	tile.is_day = true
	tile.toggle_mode = true
	tile.theme_type_variation = &"PuzzleDayButton"
	tile.size_flags_horizontal = SIZE_EXPAND_FILL
	tile.pressed.connect(func() -> void: show_date(_dates[tile.get_index()]))
	return tile


func _make_slot_button() -> SlotButton:
	var button := SlotButton.new()
	button.pressed.connect(_on_card_pressed.bind(button))
	return button


func _show_day(tile: Tile, date: String, today: String) -> void:
	var slots := _get_dailies(date)
	var is_open := slots.any(func(slot: PuzzleSlot) -> bool: return slot.unlocked)
	var is_won := slots.any(func(slot: PuzzleSlot) -> bool: return slot.stars > 0)
	# A day of another month keeps its place in the grid.
	tile.modulate.a = 1.0 if _is_on_page(date) else 0.0
	tile.disabled = not _is_on_page(date)
	tile.focus_mode = FOCUS_NONE if tile.disabled else FOCUS_ALL
	tile.is_ringed = date == today
	tile.set_pressed_no_signal(date == get_date())
	tile.show_number(date.right(2).to_int(), int(is_won), is_open)
	tile.accessibility_name = tr("Today") if date == today else PuzzleWords.of_date(date)
	tile.accessibility_description = PuzzleWords.of_solved(slots) if is_open else tr("Locked")


func _show_slots(slots: Array[PuzzleSlot]) -> void:
	_keep_children(_slots, slots.size(), _make_slot_button)
	var due := slots.find_custom(func(it: PuzzleSlot) -> bool: return it.unlocked and not it.stars)
	for button: SlotButton in _slots.get_children():
		var slot := slots[button.get_index()]
		_show_on_card(button, slot)
		button.text = PuzzleWords.of_name(slot.name)
		if slots.size() == 1:
			button.text = PuzzleWords.of_date(slot.date)
		var is_due := button.get_index() == due
		button.theme_type_variation = &"PuzzleMainButton" if is_due else &"PuzzleSlotButton"
	if due >= 0 and not _date and slots[due].id != _prepared_id:
		_prepared_id = slots[due].id
		_progress.prepare(slots[due])


func _show_streak(days: int, best: int) -> void:
	var flame: Control = _inner.get_node("%Flame")
	var run: Label = _inner.get_node("%Run")
	var record: Label = _inner.get_node("%Best")
	flame.modulate.a = 1.0 if days > 0 else Tile.LOCKED_ALPHA
	run.text = PuzzleWords.of_streak(days)
	record.text = tr("Best: %d") % best
