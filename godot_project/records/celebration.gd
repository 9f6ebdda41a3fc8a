extends Node
## Celebrates the end of a chapter or a campaign, and tells of each new achievement.

## A short message for the player, with a picture.
signal told(text: String, symbol: Texture2D)

const Ending := preload("ending.gd")
const Services := preload("../app/services.gd")
const Shower := preload("shower.gd")

const ENDING := preload("ending.tscn")
const ICON_NEXT := preload("../theme/icons/next.svg")
const ICON_TROPHY := preload("../theme/icons/trophy.svg")
## The board's own celebration and the stars come first.
const WAIT_SECONDS := 1.6
const CHAPTER_STARS := 28
const CAMPAIGN_STARS := 90

var _services: Services
## The level whose win has ended something that is yet to be celebrated, or null.
var _due: PuzzleSlot
var _is_campaign := false
var _unlocked: Array[PuzzleAchievement] = []
var _timer := Timer.new()

@onready var _shower: Shower = %Shower


func _ready() -> void:
	_timer.wait_time = WAIT_SECONDS
	_timer.timeout.connect(_celebrate)
	add_child(_timer)


func set_up(services: Services) -> void:
	_services = services
	services.progress.chapter_ended.connect(_on_ended.bind(false))
	services.progress.campaign_ended.connect(_on_ended.bind(true))
	services.progress.achievement_unlocked.connect(_on_achievement_unlocked)


## Celebrates now what is due, as when the player moves on early. It waits for any open sheet.
func hurry() -> void:
	_celebrate.call_deferred()


func _celebrate() -> void:
	if not _due or _services.sheet.visible:
		return
	var puzzle := _services.puzzle_of(_due.group)
	var chapter := -1 if _is_campaign else _due.chapter
	var levels := _services.progress.get_campaign(_due.name)
	var title := tr("Every level is solved!")
	var words := tr("You have finished %s. The dailies go on, with a new puzzle every day.")
	words = words % tr(puzzle.campaign_title)
	if not _is_campaign:
		var ended := _services.progress.get_statistics(_due.group).chapters
		var counts := {"ended": ended, "all": levels[-1].chapter + 1}
		title = tr("Chapter %d complete!") % (chapter + 1)
		words = (
			"%s · %s" % [tr(puzzle.campaign_title), tr("{ended} of {all} chapters").format(counts)]
		)
		levels = levels.filter(func(level: PuzzleSlot) -> bool: return level.chapter == chapter)
	_due = null
	_timer.stop()
	var is_wordless := puzzle.is_wordless
	var ending: Ending = ENDING.instantiate()
	_services.sheet.open(title)
	# It comes unasked, just when a tap may be on its way to Next.
	_services.sheet.closes_from_outside = false
	_services.sheet.add_content(ending)
	_services.sheet.add_action(
		"" if is_wordless else tr("Continue"), ICON_NEXT if is_wordless else null, Callable()
	)
	_services.sheet.accent_first_action()
	ending.show_levels(puzzle, levels, chapter, words)
	_services.sounds.play_fanfare()
	if not _services.preferences.is_on(&"reduced_motion"):
		ending.arrive()
		_shower.drop(CAMPAIGN_STARS if _is_campaign else CHAPTER_STARS)


func _tell_unlocked() -> void:
	var text := tr("Achievement earned: %s") % tr(_unlocked[0].title)
	if _unlocked.size() > 1:
		text = tr("%d achievements earned") % _unlocked.size()
	_unlocked.clear()
	told.emit(text, ICON_TROPHY)


func _on_ended(slot: PuzzleSlot, is_campaign: bool) -> void:
	_due = slot
	_is_campaign = is_campaign
	_timer.start()


# Several come at once after an import or an update, and they share one message.
func _on_achievement_unlocked(achievement: PuzzleAchievement) -> void:
	if _unlocked.is_empty():
		_tell_unlocked.call_deferred()
	_unlocked.append(achievement)
