extends Resource
## How the game presents one puzzle.

const Choice := preload("../free_play/choice.gd")
const Examples := preload("../free_play/examples.gd")
const Guide := preload("../guide/guide.gd")
const Score := preload("../music/score.gd")

## The kind's name in the add-on.
@export var kind := ""
## The name of its campaign, dailies and slots in saves. Left empty, it is the kind's.
@export var group := "":
	get:
		return group if group else kind

@export_group("Words")
## The name that players see.
@export var title := ""
## One short line for the home screen.
@export var tagline := ""
## Its rules, mechanics and controls.
@export var guide: Guide
## The name of its campaign.
@export var campaign_title := ""
## A line under its dailies, if any.
@export var daily_note := ""
## Whether its players may be too young to read, so that the buttons by the board have no words.
@export var is_wordless := false

@export_group("Looks")
## The color behind its screens.
@export var tint := Color.BLACK
## A picture with a clear background.
@export var emblem: Texture2D
## A square picture behind the emblem. It is cropped from the top.
@export var backdrop: Texture2D
## Its board's style, if that is not the kind's usual one.
@export var style: PuzzleBoardStyle
## The map of its campaign, which extends campaign/map.gd.
@export var map: PackedScene

@export_group("Sound")
## The piece that plays on all its screens.
@export var music: Score
## The phrase for a win. Without one, the board's style decides.
@export var win_sound: Score

@export_group("Levels")
## Its campaign.
@export_file("*.puzzlepack", "*.rulebook") var campaign_path := ""
## The lengths of its campaign's chapters. The last one repeats.
@export var chapters := PackedInt32Array([10])
## Its dailies and its shelf, if they are not the kind's.
@export var schedule: PuzzleSchedule
## A pack that begins with its tutorial, if that is not the board's.
@export var lessons: PuzzlePack
## One large designed level, if any.
@export_file("*.puzzle") var world_path := ""
## What free play varies, if the kind's generator does not make this puzzle.
@export var examples: Examples
## What free play offers besides the difficulty.
@export var free_choices: Array[Choice] = []
## A pattern for the generator's settings that mean nothing to a player. Free play hides them.
@export var hidden_settings := ""


func create_board() -> PuzzleBoard:
	var board := PuzzleBoard.create(kind)
	board.style = style
	return board


func get_tutorial_level() -> PuzzleLevel:
	if lessons:
		return lessons.get_level(0)
	var board := create_board()
	var level := board.get_tutorial_level()
	board.free()
	return level
