extends Resource
## One page of How to play: an idea in words, and a small level that plays itself to show it.

const Controls := preload("controls.gd")

## Its name in the saves, once it has been seen. It is shown unasked with the first level that has
## a mechanic or a tag of this name; see [method PuzzleLevel.get_mechanics].
@export var id := ""
## For an idea that is no mechanic: the level of the campaign, counted from 1, that brings it up.
@export var first_level := 0
@export var title := ""
@export_multiline var text := ""
## The controls that come with it, if any.
@export var controls: Controls

@export_group("Demonstration")
@export var level: PuzzleLevel:
	get:
		return pack.get_level(pack.find_level(level_id)) if pack else level
## Where to find the level instead, so that several cards can share a rulebook's rules.
@export var pack: PuzzlePack
@export var level_id := ""
## The commands to play. One may be refused, to show that, and the type `restart` restarts.
@export var commands: Array[Dictionary] = []
@export_range(0.1, 3.0, 0.05, "suffix:s") var step_time := 1.0
