extends "../app/screen.gd"
## The player's statistics, personal bests and achievements.

const AchievementRow := preload("achievement_row.gd")
const Figure := preload("figure.gd")
const PuzzleRow := preload("puzzle_row.gd")

const ACHIEVEMENT_ROW := preload("achievement_row.tscn")
const PUZZLE_ROW := preload("puzzle_row.tscn")
const ICON_CHAPTER := preload("../theme/icons/map.svg")
const ICON_DAILY := preload("res://addons/puzzlemill/parts/art/calendar.svg")
const ICON_DAY := preload("../theme/icons/next.svg")
const WIDE_COLUMNS := 3

@onready var _statistics_tab: Button = %StatisticsTab
@onready var _achievements_tab: Button = %AchievementsTab
@onready var _scroll: ScrollContainer = %Scroll
@onready var _statistics: Control = %Statistics
@onready var _summary: BoxContainer = %Summary
@onready var _totals: GridContainer = %Totals
@onready var _bests: GridContainer = %Bests
@onready var _puzzles: GridContainer = %Puzzles
@onready var _achievements: GridContainer = %Achievements


# Nothing can be won while this screen is open, so it is filled once.
func _ready() -> void:
	_show_statistics(progress.get_statistics())
	for offered in services.puzzles:
		var row: PuzzleRow = PUZZLE_ROW.instantiate()
		_puzzles.add_child(row)
		row.show_puzzle(offered, progress)
	var earned := progress.achievements.filter(_is_earned)
	for achievement: PuzzleAchievement in earned + progress.achievements.filter(_is_locked):
		var row: AchievementRow = ACHIEVEMENT_ROW.instantiate()
		row.name = achievement.id
		_achievements.add_child(row)
		row.show_achievement(achievement, progress)
	var counts := {"earned": earned.size(), "all": progress.achievements.size()}
	_set_heading(tr("Your records"), tr("{earned} of {all} achievements").format(counts))
	_show_page(false)


func _get_main_control() -> Control:
	return _statistics_tab


func _lay_out(is_wide: bool) -> void:
	_summary.vertical = not is_wide
	for grid: GridContainer in [_puzzles, _achievements]:
		grid.columns = WIDE_COLUMNS if is_wide else 1


func _show_statistics(all: PuzzleStatistics) -> void:
	Figure.add(_totals, Figure.SOLVED, str(all.solved), tr("Solved"))
	Figure.add(_totals, Figure.STARS, str(all.stars), tr("Stars"))
	Figure.add(_totals, Figure.PERFECT, str(all.perfect), tr("Perfect"))
	Figure.add(_totals, Figure.UNAIDED, str(all.unaided), tr("No hints"))
	Figure.add(_totals, ICON_DAILY, str(all.dailies), tr("Dailies"))
	Figure.add(_totals, ICON_CHAPTER, str(all.chapters), tr("Chapters"))
	Figure.add(_bests, Figure.STREAK, str(all.best_streak), tr("Days in a row"))
	Figure.add(_bests, ICON_DAY, str(all.best_day), tr("Solved in one day"))
	Figure.add(_bests, ICON_DAILY, str(all.best_sweep), tr("Dailies of one day"))
	Figure.add(_bests, Figure.PERFECT, str(all.longest_perfect), tr("Moves in longest perfect win"))


func _show_page(shows_achievements: bool) -> void:
	_statistics.visible = not shows_achievements
	_achievements.visible = shows_achievements
	_statistics_tab.set_pressed_no_signal(not shows_achievements)
	_achievements_tab.set_pressed_no_signal(shows_achievements)
	_scroll.scroll_vertical = 0


func _is_earned(achievement: PuzzleAchievement) -> bool:
	return progress.get_achievement_date(achievement.id) != ""


func _is_locked(achievement: PuzzleAchievement) -> bool:
	return not _is_earned(achievement)
