@tool
class_name PuzzleSokobanStyle
extends PuzzleBoardStyle
## The looks and sounds of the Sokoban board.

## The two colors of the checkered floor.
@export var floor_colors := PackedColorArray([Color("efe3cc"), Color("e7d9bd")])
## A wall's cell.
@export var wall: Texture2D = preload("art/wall.svg")
## The mark on a goal.
@export var goal: Texture2D = preload("art/goal.svg")
## A box that is not on a goal.
@export var box: Texture2D = preload("art/box.svg")
## A box on a goal.
@export var box_home: Texture2D = preload("art/box_home.svg")
## The keeper, looking right.
@export var keeper: Texture2D = preload("art/keeper.svg")
## A hint, pointing right.
@export var arrow: Texture2D = preload("art/arrow.svg")
## The time that one step takes.
@export_range(0.0, 1.0, 0.01, "suffix:s") var move_time := 0.12
## For a push. It is pitched up for a push onto a goal.
@export var push_sound: AudioStream
