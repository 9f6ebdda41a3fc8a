@tool
@icon("../../icons/PuzzleBoardStyle.svg")
class_name PuzzleSumsStyle
extends PuzzleBoardStyle
## The look and sound of a [PuzzleSumsBoard]. A new one starts with the usual look.

@export_group("Colors")
## Solid rock, and the plate that offers to undo.
@export var background_color := Color("14263a")
## Half of the floor.
@export var floor_color := Color("f8ecd0")
## The other half, as on a chessboard.
@export var other_floor_color := Color("efdfba")
## Digits on boxes and in equations, and shadows.
@export var ink_color := Color("22284a")
## Signs, digits on locks, text, and the bubble of an equation.
@export var paper_color := Color("ffffff")
## Hints, and the end of a walk.
@export var hint_color := Color("00b39b")
## Refusals, the cells of a lost position, and the offer to undo.
@export var warning_color := Color("ff7043")
## Sparks, confetti and the floor after a win.
@export var party_colors: PackedColorArray = [
	Color("ff8a80"), Color("ffc845"), Color("7fe0a0"), Color("72c6ff"), Color("c3a0ff")
]

@export_group("Textures")
## Fifteen white squares in a row: the digits 0 to 9, then + − × ÷ and =. A
## [member PuzzleBoardStyle.text_font] replaces the usual sheet, but not one of your own.
@export var glyphs: Texture2D = preload("art/glyphs.svg")
## A number box, without its digits.
@export var number: Texture2D = preload("art/number.svg")
## A sign box, without its sign.
@export var sign: Texture2D = preload("art/sign.svg")
## A lock, without its digits.
@export var lock: Texture2D = preload("art/lock.svg")
## Floor that the robot crosses and boxes do not.
@export var blocker: Texture2D = preload("art/blocker.svg")
## A checkpoint.
@export var flag: Texture2D = preload("art/flag.svg")
## The way out.
@export var exit: Texture2D = preload("art/exit.svg")
## A wall that touches the floor.
@export var wall: Texture2D = preload("art/wall.svg")
## White pebbles, strewn thinly over solid rock.
@export var rock: Texture2D = preload("art/rock.svg")
## A white star, for sparks and confetti.
@export var star: Texture2D = preload("art/star.svg")
## A white arrow that points right, for hints.
@export var arrow: Texture2D = preload("art/arrow.svg")
## The robot facing down.
@export var robot_front: Texture2D = preload("art/robot_front.svg")
## The robot facing up.
@export var robot_back: Texture2D = preload("art/robot_back.svg")
## The robot facing right. It is mirrored to face left.
@export var robot_side: Texture2D = preload("art/robot_side.svg")
## The robot after a win.
@export var robot_happy: Texture2D = preload("art/robot_happy.svg")
## An animated character, in place of the four pictures of the robot. It walks with [code]up[/code],
## [code]right[/code], [code]down[/code] and [code]left[/code], or else [code]move[/code]. It stands
## with [code]idle_up[/code] and so on, or else [code]default[/code], and plays [code]win[/code]. A
## missing left is a mirrored right.
@export var robot_frames: SpriteFrames

@export_group("Times")
## The time that one move's tween takes.
@export_range(0.0, 2.0, 0.01, "suffix:s") var move_time := 0.12
## The time that an equation is shown before it collapses.
@export_range(0.0, 3.0, 0.01, "suffix:s") var equation_time := 0.7
## The time that sparks, an opening lock and a refusal take.
@export_range(0.0, 2.0, 0.01, "suffix:s") var spark_time := 0.5
## The time that the win takes to unfold.
@export_range(0.0, 5.0, 0.01, "suffix:s") var celebration_time := 2.2

@export_group("Sounds")
## For a step, or a whole walk.
@export var step_sound: AudioStream = preload("step_sound.tres")
## For a push.
@export var push_sound: AudioStream = preload("push_sound.tres")
## For an equation.
@export var equation_sound: AudioStream = preload("equation_sound.tres")
## For a lock that opens.
@export var lock_sound: AudioStream = preload("lock_sound.tres")
## For a lock that meets the robot or the wrong box.
@export var wrong_key_sound: AudioStream = preload("wrong_key_sound.tres")
## For a box that meets a blocker or a flag.
@export var blocker_sound: AudioStream = preload("blocker_sound.tres")
## For stepping on a flag.
@export var checkpoint_sound: AudioStream = preload("checkpoint_sound.tres")


## One of [member party_colors], which repeat.
func party_color(index: int) -> Color:
	return party_colors[posmod(index, party_colors.size())] if party_colors else Color.WHITE
