extends VBoxContainer
## One statistic: a picture and a number, with words under them.

const SCENE_PATH := "res://godot_project/records/figure.tscn"
const GOLD := Color("ffd05a")

const SOLVED := preload("res://addons/puzzlemill/parts/art/check.svg")
const STARS := preload("../theme/icons/star.svg")
const PERFECT := preload("../theme/icons/gem.svg")
const UNAIDED := preload("../theme/icons/crown.svg")
const STREAK := preload("../theme/icons/spark.svg")


## Adds a figure to a container. With no picture it is smaller.
static func add(to: Container, symbol: Texture2D, count: String, caption: String) -> void:
	var scene: PackedScene = load(SCENE_PATH)
	var figure: Control = scene.instantiate()
	var picture: TextureRect = figure.get_node("%Symbol")
	var number: Label = figure.get_node("%Count")
	var words: Label = figure.get_node("%Caption")
	picture.texture = symbol
	picture.visible = symbol != null
	picture.modulate = GOLD
	number.text = count
	number.theme_type_variation = &"Title" if symbol else &"Heading"
	words.text = caption
	to.add_child(figure)
