@tool
extends RefCounted
## Something that is said of one line of a book.

enum Weight { ERROR, WARNING, REMARK }

const Look := preload("../look.gd")
const ICONS: Array[StringName] = [&"StatusError", &"StatusWarning", &"NodeInfo"]

var weight: Weight
var message: String
## From 1.
var line: int
var column: int


func _init(its_weight: Weight, clause: String, its_line: int, its_column := 1) -> void:
	weight = its_weight
	message = Look.to_sentence(clause)
	line = its_line
	column = its_column


func get_icon() -> Texture2D:
	return Look.get_icon(ICONS[weight])


## The background of its line.
func get_tint() -> Color:
	if weight == Weight.REMARK:
		return Color(0, 0, 0, 0)
	return Color(
		Look.get_color(&"error_color" if weight == Weight.ERROR else &"warning_color"), 0.2
	)
