@tool
@icon("../../icons/PuzzleBoardStyle.svg")
class_name PuzzlePipesStyle
extends PuzzleBoardStyle
## The look and sound of a [PuzzlePipesBoard]. A new one starts with the usual look.

## The order of [member colors] and [member petals].
const COLOR_NAMES: PackedStringArray = ["yellow", "red", "blue", "green", "purple", "white"]

@export_group("Colors")
## Yellow, red, blue, green, purple and white.
@export var colors: PackedColorArray = [
	Color("ffcc33"),
	Color("ff545c"),
	Color("3dadff"),
	Color("54eb73"),
	Color("c778ff"),
	Color("f2f7ff"),
]
## The top of the sky.
@export var sky_color := Color("0a0f2c")
## The bottom of the sky.
@export var horizon_color := Color("16405a")
## The ground under the tiles, the plants, and dark text.
@export var ink_color := Color("070d1e")
## A tile.
@export var bed_color := Color("1d2f5a")
## A locked tile.
@export var locked_color := Color("51465c")
## Every tile after a win.
@export var solved_color := Color("0c2e35")
## A pipe without light.
@export var pipe_color := Color("93a2c9")
## Leaves, and the hedge around a garden that does not wrap.
@export var leaf_color := Color("3c9a72")
## Text, the cursor and the edge of a garden that wraps.
@export var text_color := Color("f2f5ff")
## Hints and the nudge.
@export var mark_color := Color("ffb45e")
## Mist or an aurora in the sky.
@export var haze_color := Color.TRANSPARENT
## The tint of [member drift].
@export var drift_color := Color.WHITE
## How many stars there are, as a multiple of the usual.
@export_range(0.0, 4.0) var star_density := 1.0
## How strongly light spills around the pipes.
@export_range(0.0, 1.0) var glow_strength := 0.32

@export_group("Textures")
## A white petal for each color, stalk down. One stands for its color, and five make a flower.
@export var petals: Array[Texture2D] = [
	preload("art/round.svg"),
	preload("art/heart.svg"),
	preload("art/triangle.svg"),
	preload("art/clover.svg"),
	preload("art/spark.svg"),
	preload("art/crescent.svg"),
]
## A white sheet with the columns ╶ ─ └ ┴ ┼ and the rows casing, light and core.
## Each piece has a margin of a quarter of a tile.
@export var pipes: Texture2D = preload("art/pipes.svg")
## A soft white spot, for all light that spills.
@export var glow: Texture2D = preload("art/glow.svg")
## A white tile.
@export var bed: Texture2D = preload("art/bed.svg")
## White leaves under a flower.
@export var leaves: Texture2D = preload("art/leaves.svg")
## The green of a closed flower, stalk down, behind its one petal.
@export var bud: Texture2D = preload("art/bud.svg")
## The white folded petals of a closed flower, which are tinted and drawn behind [member bud].
@export var husk: Texture2D = preload("art/husk.svg")
## The middle of an open flower.
@export var flower_center: Texture2D = preload("art/flower_center.svg")
## A lantern.
@export var lantern: Texture2D = preload("art/lantern.svg")
## White glass, which is tinted and drawn over [member lantern].
@export var lantern_glass: Texture2D = preload("art/lantern_glass.svg")
## A white crystal.
@export var crystal: Texture2D = preload("art/crystal.svg")
## A prism with its inlet on the right.
@export var prism: Texture2D = preload("art/prism.svg")
## An arrow that points left, behind the petal of the color that a device takes.
@export var inlet: Texture2D = preload("art/inlet.svg")
## A dark disc, behind an open flower and the petal of a color that a device sends.
@export var badge: Texture2D = preload("art/badge.svg")
## An upright wall in the middle of a square.
@export var wall: Texture2D = preload("art/wall.svg")
## Marks a locked tile.
@export var padlock: Texture2D = preload("art/padlock.svg")
## Points right, where an edge wraps.
@export var passage: Texture2D = preload("art/passage.svg")
## Points down at the tile of a hint or a nudge.
@export var arrow: Texture2D = preload("art/arrow.svg")
## A white plant for the background.
@export var plant: Texture2D = preload("art/fern.svg")
## A white petal, snowflake or the like, which hangs in the air. It may be empty.
@export var drift: Texture2D

@export_group("Times")
## The time that one move's tween takes.
@export_range(0.0, 2.0, 0.01, "suffix:s") var move_time := 0.18
## The time that light takes to cross a tile. It hurries if it would exceed [member flow_time].
@export_range(0.0, 0.5, 0.01, "suffix:s") var flow_step_time := 0.06
## The longest time that light takes to reach the last tile in view.
@export_range(0.0, 4.0, 0.01, "suffix:s") var flow_time := 1.0
## The time that a flower takes to open.
@export_range(0.0, 2.0, 0.01, "suffix:s") var bloom_time := 0.45
## The time that the garden takes to come alive after a win.
@export_range(0.0, 6.0, 0.01, "suffix:s") var celebration_time := 3.0

@export_group("Sounds")
## For a turn.
@export var turn_sound: AudioStream = preload("turn_sound.tres")
## For a turn that lights more tiles. It rises as the garden fills.
@export var light_sound: AudioStream = preload("light_sound.tres")
## For locking, and at a higher pitch for unlocking.
@export var lock_sound: AudioStream = preload("lock_sound.tres")
## For a nudge that appears.
@export var nudge_sound: AudioStream = preload("nudge_sound.tres")


## The paint for a color's name.
func color_of(color_name: String) -> Color:
	var index := COLOR_NAMES.find(color_name)
	return colors[index] if index >= 0 and index < colors.size() else text_color


## The petal for a color's name, or null.
func petal_of(color_name: String) -> Texture2D:
	var index := COLOR_NAMES.find(color_name)
	return petals[index] if index >= 0 and index < petals.size() else null
