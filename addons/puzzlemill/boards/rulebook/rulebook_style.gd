@tool
@icon("../../icons/PuzzleBoardStyle.svg")
class_name PuzzleRulebookStyle
extends PuzzleBoardStyle
## Dresses a [PuzzleRulebookBoard]. Whatever it does not name keeps the rulebook's own look and
## sound.

@export_group("Looks")
## A look for each object, by its name. A [Texture2D] or [SpriteFrames] is as wide as the cell and
## stands on its lower edge. Frames walk with [code]up[/code], [code]right[/code], [code]down[/code]
## and [code]left[/code], or else [code]move[/code], and stand with [code]idle_up[/code] and so on,
## or else [code]default[/code]. A [PackedScene] with a 2D root is centered on a cell of 64 pixels,
## and its [code]show_event(event)[/code] is called if it has one. Null hides it.
@export var looks: Dictionary[String, Resource] = {}
## Objects to draw as one shape with joined edges, such as walls or water, under all but the ground.
## Each has a sheet of 4 by 4 corner tiles, which takes the place of its look.
@export var terrains: Dictionary[String, Texture2D] = {}
## The color around the map. While it is clear, the rulebook's [code]background_color[/code] is
## used.
@export var background_color := Color.TRANSPARENT
## The color of messages. While it is clear, the rulebook's [code]text_color[/code] is used.
@export var text_color := Color.TRANSPARENT
## The color of hints and of the cursor.
@export var hint_color := Color("ffd166")
## The largest that a cell is drawn.
@export_range(16.0, 512.0, 1.0, "suffix:px") var max_cell_size := 96.0

@export_group("Leaps")
## Above 0, what passes over a cell in one turn leaps this high, and changes its goal as it lands.
@export_range(0.0, 2.0, 0.05, "suffix:cells") var leap_height := 0.0
## The time of a turn with a leap.
@export_range(0.0, 1.0, 0.01, "suffix:s") var leap_time := 0.3

@export_group("Sounds")
## A sound for each name: [code]sfx0[/code], [code]undo[/code], [code]endlevel[/code], or a line of
## SOUNDS without its seed. An object's [code]move[/code], [code]cantmove[/code],
## [code]create[/code] and [code]destroy[/code], as in [code]crate move[/code], need no such line.
## Null silences it.
@export var sounds: Dictionary[String, AudioStream] = {}

@export_group("Times")
## The time of one step. In a chain of turns it is the rulebook's [code]again_interval[/code].
@export_range(0.0, 1.0, 0.01, "suffix:s") var move_time := 0.1
