extends RefCounted
## Finds each kind's board and icon by their paths.

const FOLDER := "res://addons/puzzlemill/boards/{kind}/"


## The kinds that have a board.
static func kinds() -> PackedStringArray:
	var found := PackedStringArray()
	for kind in PuzzleSettings.get_kinds():
		if ResourceLoader.exists(_path(kind, "{kind}_board.tscn")):
			found.append(kind)
	return found


static func instantiate(kind: String) -> PuzzleBoard:
	var scene: PackedScene = load(_path(kind, "{kind}_board.tscn"))
	return scene.instantiate()


## The level that the kind's board teaches with, or null.
static func tutorial(kind: String) -> PuzzleLevel:
	var board := instantiate(kind)
	var level := board.get_tutorial_level()
	board.free()
	return level


static func icon(kind: String) -> Texture2D:
	var path := _path(kind, "icon.svg")
	return load(path) if ResourceLoader.exists(path) else null


static func _path(kind: String, file: String) -> String:
	return (FOLDER + file).format({"kind": kind})
