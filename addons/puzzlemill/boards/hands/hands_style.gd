@tool
@icon("../../icons/PuzzleBoardStyle.svg")
class_name PuzzleHandsStyle
extends PuzzleBoardStyle
## The look and sound of a [PuzzleHandsBoard]. A new one starts with the usual look.

@export_group("Suits")
## The colors of the suits A to E.
@export var suit_colors: PackedColorArray = [
	Color("ff7a6b"), Color("62b8ff"), Color("5fdc9c"), Color("c9a0ff"), Color("f7f3e8")
]
## A white shape for each suit, with room for a rank in its middle.
@export var suit_shapes: Array[Texture2D] = [
	preload("art/sun.svg"),
	preload("art/gem.svg"),
	preload("art/peak.svg"),
	preload("art/cross.svg"),
	preload("art/shield.svg"),
]
## What the tutorial and the legend call each suit: its color and its shape.
@export var suit_names: PackedStringArray = [
	"red sun", "blue gem", "green peak", "purple cross", "white shield"
]

@export_group("Colors")
## The table.
@export var table_color := Color("0a1c22")
## Ranks, plates and the ground under the cards.
@export var ink_color := Color("061015")
## A card on its own.
@export var card_color := Color("25454f")
## Linked cards that are not a hand.
@export var group_color := Color("3b6b78")
## Hands, links and ornaments.
@export var gold_color := Color("e2b24c")
## Text and the cursor.
@export var text_color := Color("f7f0dc")
## Hints.
@export var mark_color := Color("6ff7ff")
## A link to cut, the mark between two cards that are not together, and five that make no hand.
@export var warning_color := Color("ff4f6d")

@export_group("Textures")
## The white numerals 1 to 9, in a row of squares. A [member PuzzleBoardStyle.text_font] replaces
## the usual sheet, but not one of your own.
@export var ranks: Texture2D = preload("art/ranks.svg")
## A white card, which fills its cell.
@export var card: Texture2D = preload("art/card.svg")
## For the names of hands and the legend, in place of [member PuzzleBoardStyle.text_font].
@export var font: Font

@export_group("Times")
## The time that one move's tween takes.
@export_range(0.0, 2.0, 0.01, "suffix:s") var move_time := 0.3
## The time that a new hand takes to turn gold and show its name.
@export_range(0.0, 4.0, 0.01, "suffix:s") var hand_time := 1.2
## The length of the celebration.
@export_range(0.0, 10.0, 0.1, "suffix:s") var celebration_time := 2.6

@export_group("Sounds")
## For a link. It rises as the group grows.
@export var link_sound: AudioStream = preload("link_sound.tres")
## For a cut, and at other pitches for a mark.
@export var cut_sound: AudioStream = preload("cut_sound.tres")
## For a new hand.
@export var hand_sound: AudioStream = preload("hand_sound.tres")


## The color of a suit, from 0 to 4.
func color_of(suit: int) -> Color:
	return suit_colors[suit] if suit < suit_colors.size() else text_color


## The shape of a suit, or null.
func shape_of(suit: int) -> Texture2D:
	return suit_shapes[suit] if suit < suit_shapes.size() else null


## The translated name of a suit.
func name_of(suit: int) -> String:
	return tr(suit_names[suit]) if suit < suit_names.size() else "ABCDE"[suit]


## [member font], or else [member PuzzleBoardStyle.text_font], or else the engine's own.
func get_font() -> Font:
	if font:
		return font
	return text_font if text_font else ThemeDB.fallback_font
