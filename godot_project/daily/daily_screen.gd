extends "../app/screen.gd"
## The streak, a strip of one week, and the chosen day's puzzles.

const Day := preload("day.gd")
const Poster := preload("../widgets/poster.gd")
const Tile := preload("../widgets/tile.gd")

const DAY := preload("day.tscn")
const TILE := preload("../widgets/tile.tscn")
const ICON_PLAY := preload("../theme/icons/play.svg")
const ICON_WON := preload("../theme/icons/check.svg")
const ICON_LOCKED := preload("../theme/icons/lock.svg")
const WEEK := 7
const COLD_FLAME := Color(1, 1, 1, 0.4)

## The chosen day. While it is empty, the screen follows today.
var _date := ""
var _dailies: Array[PuzzleSlot] = []
var _words := Words.new()

@onready var _layout: BoxContainer = %Layout
@onready var _poster: Poster = %Poster
@onready var _flame: Control = %Flame
@onready var _days: Label = %Days
@onready var _caption: Label = %Caption
@onready var _best: Label = %Best
@onready var _period: Label = %Period
@onready var _later: Button = %Later
@onready var _week: Container = %Week
@onready var _slots: Container = %Slots
@onready var _note: Label = %Note


func _ready() -> void:
	_poster.puzzle = puzzle
	_note.text = puzzle.daily_note
	_note.visible = not puzzle.daily_note.is_empty()
	for index in WEEK:
		var day: Day = DAY.instantiate()
		day.pressed.connect(func() -> void: _choose(day.date))
		_week.add_child(day)
	for index in progress.get_dailies(puzzle.kind).size():
		var tile: Tile = TILE.instantiate()
		tile.pressed.connect(_on_tile_pressed.bind(index))
		_slots.add_child(tile)
	for slot in progress.get_dailies(puzzle.kind):
		if slot.unlocked and slot.stars == 0:
			progress.prepare(slot)
			break


func refresh() -> void:
	var today := progress.get_today()
	var date := _date if _date else today
	var week := progress.get_week(date)
	_set_heading(tr("Daily"), tr(puzzle.title))
	_show_streak()
	_period.text = _words.of_month(date)
	_later.disabled = today <= week[-1]
	for day: Day in _week.get_children():
		var shown := week[day.get_index()]
		day.show_day(shown, progress.get_dailies(puzzle.kind, shown), shown == today)
		day.set_pressed_no_signal(shown == date)
	_dailies = progress.get_dailies(puzzle.kind, date)
	for tile: Tile in _slots.get_children():
		_show_slot(tile, _dailies[tile.get_index()])


func _get_main_control() -> Control:
	return _slots.get_child(0)


func _lay_out(is_wide: bool) -> void:
	_layout.vertical = not is_wide


func _show_streak() -> void:
	var streak := progress.get_streak(puzzle.kind)
	_days.text = str(streak)
	_flame.modulate = Color.WHITE if streak > 0 else COLD_FLAME
	_caption.text = tr_n("day in a row", "days in a row", streak)
	_best.text = tr("Best: %d") % progress.get_best_streak(puzzle.kind)


func _show_slot(tile: Tile, slot: PuzzleSlot) -> void:
	tile.symbol = ICON_WON if slot.stars > 0 else (ICON_PLAY if slot.unlocked else ICON_LOCKED)
	var title := _words.of_name(slot.name) if _dailies.size() > 1 else _words.of_date(slot.date)
	tile.show_words(title, _words.of_standing(slot))
	tile.show_stars(slot.stars)
	tile.set_accented(slot.unlocked and slot.stars == 0 and _dailies.size() == 1)


func _choose(date: String) -> void:
	_date = "" if date == progress.get_today() else date
	refresh()


func _turn(weeks: int) -> void:
	var today := progress.get_today()
	var date := progress.add_days(_date if _date else today, weeks * WEEK)
	_choose(date if date < today else today)


func _on_tile_pressed(index: int) -> void:
	if _dailies[index].unlocked:
		services.launcher.play(_dailies[index])
	else:
		told.emit(tr("This puzzle is not open yet."))
