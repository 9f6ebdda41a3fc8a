extends "../app/screen.gd"
## The streak on the puzzle's poster, beside a calendar: a week on a phone, and otherwise a month.

const Poster := preload("../widgets/poster.gd")
const Sharing := preload("sharing.gd")

const COLD_FLAME := Color(1, 1, 1, 0.4)

@onready var _layout: BoxContainer = %Layout
@onready var _poster: Poster = %Poster
@onready var _flame: Control = %Flame
@onready var _days: Label = %Days
@onready var _caption: Label = %Caption
@onready var _best: Label = %Best
@onready var _calendar: PuzzleCalendar = %Calendar
@onready var _note: Label = %Note


func _ready() -> void:
	_poster.puzzle = puzzle
	_note.text = puzzle.daily_note
	_note.visible = not puzzle.daily_note.is_empty()
	_calendar.group = puzzle.group
	_calendar.progress = progress
	_calendar.chosen.connect(services.launcher.play)
	_calendar.refused.connect(
		func(_slot: PuzzleSlot) -> void: told.emit(tr("This puzzle is not open yet."))
	)


func refresh() -> void:
	var streak := progress.get_streak(puzzle.group)
	_set_heading(tr("Daily"), tr(puzzle.title))
	_days.text = str(streak)
	_flame.modulate = Color.WHITE if streak > 0 else COLD_FLAME
	_caption.text = tr_n("day in a row", "days in a row", streak)
	_best.text = tr("Best: %d") % progress.get_best_streak(puzzle.group)
	_calendar.refresh()


func _get_main_control() -> Control:
	return _calendar.get_main_control()


func _lay_out(is_wide: bool) -> void:
	_layout.vertical = not is_wide
	_calendar.span = PuzzleCalendar.Span.MONTH if is_wide else PuzzleCalendar.Span.WEEK
	_calendar.day_height = 42.0 if is_wide else 54.0


func _on_share_pressed() -> void:
	var results := Sharing.of_day(progress, [puzzle], _calendar.get_date())
	told.emit(Sharing.copy(results) if results else tr("Solve this day’s puzzle to share it."))
