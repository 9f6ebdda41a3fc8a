extends VBoxContainer
## What a sheet shows at the end of a chapter or a campaign: a medal in rays, and what was earned.

const Figure := preload("figure.gd")
const Medal := preload("medal.gd")
const Poster := preload("../widgets/poster.gd")
const Puzzle := preload("../puzzles/puzzle.gd")

const RAYS := 14
const RAY_COLOR := Color(1, 0.93, 0.7, 0.55)
const ARRIVAL_SECONDS := 0.7
const CAMPAIGN_MEDAL_SCALE := 1.3

var _puzzle: Puzzle

@onready var _stage: Control = %Stage
@onready var _medal: Medal = %Medal
@onready var _words: Label = %Words
@onready var _figures: Container = %Figures


func _ready() -> void:
	_stage.draw.connect(_paint_stage)


## Shows what these levels have earned. [param chapter] is from 0, or -1 for the whole campaign.
func show_levels(puzzle: Puzzle, levels: Array[PuzzleSlot], chapter: int, words: String) -> void:
	_puzzle = puzzle
	_words.text = words
	if chapter < 0:
		_medal.show_picture(puzzle.emblem, true)
		_medal.scale = Vector2.ONE * CAMPAIGN_MEDAL_SCALE
	else:
		_medal.show_number(chapter + 1)
	var stars := 0
	var perfect := 0
	var unaided := 0
	for level in levels:
		stars += level.stars
		perfect += int(level.stars == PuzzleStars.MOST)
		unaided += int(level.unaided)
	Figure.add(_figures, Figure.STARS, str(stars), tr("of %d") % (levels.size() * PuzzleStars.MOST))
	Figure.add(_figures, Figure.PERFECT, str(perfect), tr("Perfect"))
	Figure.add(_figures, Figure.UNAIDED, str(unaided), tr("No hints"))


## Lets the medal spring into place.
func arrive() -> void:
	var tween := create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
	tween.tween_property(_medal, ^"scale", _medal.scale, ARRIVAL_SECONDS).from(Vector2.ZERO)


func _paint_stage() -> void:
	Poster.paint(_stage, _puzzle.backdrop)
	var center := _stage.size / 2.0
	var colors := PackedColorArray([RAY_COLOR, Color(RAY_COLOR, 0.0), Color(RAY_COLOR, 0.0)])
	for ray in RAYS:
		var points := PackedVector2Array([center])
		for edge: float in [-0.25, 0.25]:
			points.append(center + Vector2.from_angle((ray + edge) * TAU / RAYS) * center)
		_stage.draw_primitive(points, colors, PackedVector2Array())
