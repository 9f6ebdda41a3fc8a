extends VBoxContainer
## Today's daily of each puzzle, the streak, and the results to copy.

## The player has pressed a puzzle whose dailies are all won.
signal calendar_requested(puzzle: Puzzle)
signal told(text: String)

const DailyButton := preload("daily_button.gd")
const Puzzle := preload("../puzzles/puzzle.gd")
const Services := preload("../app/services.gd")
const Sharing := preload("../daily/sharing.gd")

const DAILY_BUTTON := preload("daily_button.tscn")
## More would be too small for a finger on a phone.
const MOST_COLUMNS := 6
const NARROW_GAP := 6
const WIDE_GAP := 9

var _services: Services
var _results := ""

@onready var _date: Label = %Date
@onready var _streak: Control = %Streak
@onready var _days: Label = %Days
@onready var _copy: Button = %Copy
@onready var _dailies: GridContainer = %Dailies


func set_up(services: Services) -> void:
	_services = services
	_dailies.columns = mini(services.puzzles.size(), MOST_COLUMNS)
	for puzzle in services.puzzles:
		var button: DailyButton = DAILY_BUTTON.instantiate()
		button.name = puzzle.group
		button.puzzle = puzzle
		button.pressed.connect(_on_daily_pressed.bind(button))
		_dailies.add_child(button)


func refresh() -> void:
	var progress := _services.progress
	var streak := progress.get_statistics().streak
	_date.text = PuzzleWords.of_date(progress.get_today())
	_days.text = str(streak)
	_streak.visible = streak > 0
	_streak.accessibility_name = PuzzleWords.of_streak(streak)
	_results = Sharing.of_day(progress, _services.puzzles)
	_copy.visible = not _results.is_empty()
	for button: DailyButton in _dailies.get_children():
		button.show_progress(progress)


func set_wide(is_wide: bool) -> void:
	_dailies.add_theme_constant_override(&"h_separation", WIDE_GAP if is_wide else NARROW_GAP)
	for button: DailyButton in _dailies.get_children():
		button.set_worded(is_wide)


func _on_daily_pressed(button: DailyButton) -> void:
	if button.due:
		_services.launcher.play(button.due)
	else:
		calendar_requested.emit(button.puzzle)


func _on_copy_pressed() -> void:
	told.emit(Sharing.copy(_results))
