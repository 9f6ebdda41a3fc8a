@tool
@icon("../icons/PuzzleBoardStyle.svg")
class_name PuzzleBoardStyle
extends Resource
## What every board's style has. Each kind extends it with its own colors and textures.
##
## A picture may have any size. One that is not square keeps its proportions.

## How [member backdrop_texture] fills the board.
enum BackdropFit {
	COVER,  ## One copy covers the board, and what overhangs is cut off.
	TILE,  ## It is repeated at its own size.
}

@export_group("Scenery")
## A picture behind the puzzle, over the style's background color.
@export var backdrop_texture: Texture2D
## How [member backdrop_texture] fills the board.
@export var backdrop_fit := BackdropFit.COVER
## The ground, one picture to a cell. Two alternate as on a chessboard, and more take turns.
@export var floor_tiles: Array[Texture2D] = []
## The font of all the board's words and numbers. Without one, the theme's is used.
@export var text_font: Font
## How the style's pictures are scaled. Choose Nearest for pixel art.
@export var look_filter := CanvasItem.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS

@export_group("Tutorial")
## The plate behind the tutorial's words.
@export var lesson_color := Color("fff6dc")
## The tutorial's words.
@export var lesson_text_color := Color("23203a")

@export_group("Solution")
## The time from one move to the next while the solution plays.
@export_range(0.0, 3.0, 0.01, "suffix:s") var solution_step_time := 0.6

@export_group("Common Sounds")
## The volume of all the board's sounds.
@export_range(-60.0, 6.0, 0.1, "suffix:dB") var volume_db := -4.0
## For a refused command. Keep it duller than any other.
@export var refused_sound: AudioStream = preload("sounds/refused.tres")
## For undo, redo and restart.
@export var undo_sound: AudioStream = preload("sounds/undo.tres")
## For a win.
@export var solved_sound: AudioStream = preload("sounds/solved.tres")


## Which of [member floor_tiles] lies in a cell, or null.
func floor_tile_at(cell: Vector2i) -> Texture2D:
	return floor_tiles[posmod(cell.x + cell.y, floor_tiles.size())] if floor_tiles else null
