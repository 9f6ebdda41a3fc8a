extends "../app/screen.gd"
## One puzzle's ways to play.

const FreeChoices := preload("../free_play/free_choices.gd")
const Launcher := preload("../app/launcher.gd")
const Poster := preload("../widgets/poster.gd")
const Teacher := preload("../guide/teacher.gd")
const Tile := preload("../widgets/tile.gd")

const STAR := preload("res://addons/puzzlemill/parts/art/star_earned.svg")
const ICON_PLAY := preload("res://addons/puzzlemill/parts/art/play.svg")
const ICON_DICE := preload("../theme/icons/dice.svg")
const FLAME := preload("res://addons/puzzlemill/parts/art/flame.svg")

var _words := Words.new()

@onready var _layout: BoxContainer = %Layout
@onready var _poster: Poster = %Poster
@onready var _rules: Label = %Rules
@onready var _play: Button = %Play
@onready var _campaign: Tile = %Campaign
@onready var _daily: Tile = %Daily
@onready var _shelf: Tile = %Shelf
@onready var _world: Tile = %World
@onready var _free_play: Tile = %FreePlay
@onready var _tutorial: Tile = %Tutorial


func _ready() -> void:
	_poster.puzzle = puzzle
	_rules.text = puzzle.guide.get_rules()
	_shelf.visible = not progress.get_shelf(puzzle.group).is_empty()
	_world.visible = not puzzle.world_path.is_empty()


func refresh() -> void:
	_set_heading(tr(puzzle.title), tr(puzzle.tagline))
	var next := progress.get_next_in_campaign(puzzle.group)
	_play.visible = next != null
	if next:
		_play.text = tr("Learn to play") if _is_newcomer() else _words.of_level(next.index)
	_campaign.show_words(
		tr(puzzle.campaign_title), PuzzleWords.of_solved(progress.get_campaign(puzzle.group))
	)
	_campaign.show_tally(STAR, progress.get_campaign_stars(puzzle.group))
	var dailies := progress.get_dailies(puzzle.group)
	var standing := (
		PuzzleWords.of_solved(dailies)
		if dailies.size() > 1
		else PuzzleWords.of_standing(dailies[0])
	)
	_daily.show_words(
		tr("Daily"), "%s · %s" % [PuzzleWords.of_date(progress.get_today()), standing]
	)
	_daily.show_tally(FLAME, progress.get_streak(puzzle.group))
	_shelf.show_words(tr("Monthly shelf"), PuzzleWords.of_solved(progress.get_shelf(puzzle.group)))
	var world := progress.get_slot(Launcher.WORLD + puzzle.group)
	var world_detail := tr("One long walk through every idea")
	var is_visited := world.started or world.stars > 0
	_world.show_words(
		tr("The big world"), PuzzleWords.of_standing(world) if is_visited else world_detail
	)
	_free_play.show_words(tr("Free play"), tr("Endless puzzles, made your way"))
	_tutorial.show_words(tr("Tutorial"), tr("Learn by playing"))


func _get_main_control() -> Control:
	return _play if _play.visible else _campaign


func _lay_out(is_wide: bool) -> void:
	_layout.vertical = not is_wide
	_rules.visible = is_wide


func _is_newcomer() -> bool:
	var has_learned := progress.get_slot(Launcher.TUTORIAL + puzzle.group).stars > 0
	var first: PuzzleSlot = progress.get_campaign(puzzle.group)[0]
	return not (has_learned or first.started or progress.get_campaign_stars(puzzle.group) > 0)


func _on_play_pressed() -> void:
	if _is_newcomer():
		_on_tutorial_pressed()
	else:
		services.launcher.play(progress.get_next_in_campaign(puzzle.group))


func _on_tutorial_pressed() -> void:
	services.launcher.play_tutorial(puzzle)


func _on_free_play_pressed() -> void:
	if not puzzle.examples:
		open(&"free_play")
		return
	var sheet := services.sheet
	var launcher := services.launcher
	var begun := progress.get_slot(Launcher.FREE + puzzle.group)
	sheet.open(tr("Free play"), tr("Each puzzle is made anew. How hard should it be?"))
	if begun.started:
		sheet.add_action(tr("Continue"), ICON_PLAY, launcher.play.bind(begun))
	for difficulty in FreeChoices.DIFFICULTIES:
		var begin := launcher.play_example.bind(puzzle, difficulty)
		sheet.add_action(_words.of_name(difficulty), ICON_DICE, begin)


func _on_world_pressed() -> void:
	services.launcher.play_world(puzzle)


func _on_help_pressed() -> void:
	Teacher.new(services, puzzle).show_all()
