@tool
@icon("../../icons/PuzzleBoardStyle.svg")
class_name PuzzleMarketStyle
extends PuzzleBoardStyle
## The look and sound of a [PuzzleMarketBoard]. A new one starts with the usual look.

## The order of [member colors] and [member shapes].
const COLOR_NAMES: PackedStringArray = [
	"red", "orange", "yellow", "green", "blue", "purple", "pink", "brown"
]

@export_group("Colors")
## Red, orange, yellow, green, blue, purple, pink and brown.
@export var colors: PackedColorArray = [
	Color("e8302e"),
	Color("ff8a1e"),
	Color("ffd91f"),
	Color("3cb94b"),
	Color("2f86f0"),
	Color("9150dc"),
	Color("ff8fcb"),
	Color("8f5a32"),
]
## Bubbles, the tray and the awning's pale stripes.
@export var paper_color := Color("fffdf7")
## Outlines, the cursor and text.
@export var ink_color := Color("3b2f4a")
## The body of an animal that has no reward.
@export var plain_color := Color("efe9e1")
## The background when there is no way on.
@export var stuck_color := Color("8d8aa3")
## The background after a win.
@export var solved_color := Color("35c2b0")
## How far the background is faded towards [member paper_color].
@export_range(0.0, 1.0) var background_fade := 0.38

@export_group("Textures")
## A white shape for each color, which the board tints.
@export var shapes: Array[Texture2D] = [
	preload("art/heart.svg"),
	preload("art/triangle.svg"),
	preload("art/star.svg"),
	preload("art/leaf.svg"),
	preload("art/drop.svg"),
	preload("art/moon.svg"),
	preload("art/flower.svg"),
	preload("art/square.svg"),
]
## The species, without eyes. Animals take them in turn.
@export var heads: Array[Texture2D] = [
	preload("art/cat.svg"),
	preload("art/rabbit.svg"),
	preload("art/panda.svg"),
	preload("art/koala.svg"),
	preload("art/sheep.svg"),
	preload("art/dog.svg"),
	preload("art/penguin.svg"),
	preload("art/bear.svg"),
]
## Animated species, in place of [member heads] and the three faces. Each plays
## [code]default[/code], and [code]happy[/code] and [code]sleepy[/code] if it has them.
@export var animal_frames: Array[SpriteFrames] = []
## The eyes of an animal that waits.
@export var waiting_face: Texture2D = preload("art/face_waiting.svg")
## The eyes of an animal that was served.
@export var happy_face: Texture2D = preload("art/face_happy.svg")
## The eyes of an animal when there is no way on.
@export var sleepy_face: Texture2D = preload("art/face_sleepy.svg")
## A white body, which the board paints with the reward.
@export var body: Texture2D = preload("art/body.svg")
## The outline, paws and feet, drawn over [member body].
@export var body_outline: Texture2D = preload("art/body_outline.svg")
## Marks a wish that is met.
@export var tick: Texture2D = preload("art/tick.svg")
## Points down at the animal to tap.
@export var finger: Texture2D = preload("art/finger.svg")
## Takes the current color's place when a move must be taken back.
@export var undo_sign: Texture2D = preload("art/undo.svg")
## Takes the current color's place after a win.
@export var solved_sign: Texture2D = preload("art/medal.svg")

@export_group("Times")
## The time that one move's tween takes.
@export_range(0.0, 2.0, 0.01, "suffix:s") var move_time := 0.3
## The time that an animal takes to bounce away.
@export_range(0.0, 3.0, 0.01, "suffix:s") var leave_time := 0.7
## The time from one step of a hint to the next.
@export_range(0.0, 3.0, 0.01, "suffix:s") var hint_step_time := 0.8
## The time that confetti falls.
@export_range(0.0, 6.0, 0.01, "suffix:s") var celebration_time := 2.8

@export_group("Sounds")
## For a wish that is met. Each color plays it at its own pitch.
@export var give_sound: AudioStream = preload("give_sound.tres")
## For an animal that leaves.
@export var leave_sound: AudioStream = preload("leave_sound.tres")


## The paint for a color's name.
func color_of(color_name: String) -> Color:
	var index := COLOR_NAMES.find(color_name)
	return colors[index] if index >= 0 and index < colors.size() else plain_color


## The shape for a color's name, or null.
func shape_of(color_name: String) -> Texture2D:
	var index := COLOR_NAMES.find(color_name)
	return shapes[index] if index >= 0 and index < shapes.size() else null
