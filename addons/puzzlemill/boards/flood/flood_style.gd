@tool
@icon("../../icons/PuzzleBoardStyle.svg")
class_name PuzzleFloodStyle
extends PuzzleBoardStyle
## The look and sound of a [PuzzleFloodBoard]. A new one starts with the usual look.

## How many colors a puzzle can have.
const COLOR_COUNT := 10

@export_group("Liquid")
## The colors 0 to 9. A shorter list repeats.
@export var colors: PackedColorArray = [
	Color("ff5d6c"),
	Color("ffd23f"),
	Color("3d9bff"),
	Color("3fd68c"),
	Color("9558ee"),
	Color("ff9433"),
	Color("86ecf5"),
	Color("ffa8dc"),
	Color("96603f"),
	Color("eeeae0"),
]
## Ten white motifs in a row of squares. Each is repeated on every cell of its color.
@export var patterns: Texture2D = preload("art/patterns.svg")
## How strongly the patterns show on the liquid.
@export_range(0.0, 1.0) var pattern_strength := 0.45
## How bright the highlights are.
@export_range(0.0, 1.0) var gloss := 0.9

@export_group("Colors")
## Behind everything.
@export var background_color := Color("141d42")
## Between the blobs, and behind the counters.
@export var tray_color := Color("090e26")
## The edge of the tray and of the counters.
@export var rim_color := Color("3c4c8f")
## Text, the cursor and the ring around the chosen color.
@export var text_color := Color("f4f6ff")
## Hints.
@export var mark_color := Color.WHITE
## The last move, and the offer to undo.
@export var warning_color := Color("ffc857")

@export_group("Textures")
## A white drop, for the palette, hints and confetti.
@export var drop: Texture2D = preload("art/drop.svg")
## The light and shade over a drop.
@export var sheen: Texture2D = preload("art/sheen.svg")

@export_group("Times")
## The time that one move's tween takes.
@export_range(0.0, 2.0, 0.01, "suffix:s") var move_time := 0.55
## The time that the win takes to unfold.
@export_range(0.0, 5.0, 0.01, "suffix:s") var celebration_time := 2.2

@export_group("Sounds")
## For picking a color. Its pitch rises along the palette.
@export var pick_sound: AudioStream = preload("pick_sound.tres")
## For a fill.
@export var fill_sound: AudioStream = preload("fill_sound.tres")
## For the last blob of a color.
@export var removed_sound: AudioStream = preload("removed_sound.tres")
## For running out of moves.
@export var stuck_sound: AudioStream = preload("stuck_sound.tres")


## The color with this number.
func color_of(color: int) -> Color:
	return colors[color % colors.size()] if colors else Color.WHITE
