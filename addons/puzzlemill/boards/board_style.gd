@tool
@icon("../icons/PuzzleBoardStyle.svg")
class_name PuzzleBoardStyle
extends Resource
## What every board's style has. Each kind extends it with its own colors and textures.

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
