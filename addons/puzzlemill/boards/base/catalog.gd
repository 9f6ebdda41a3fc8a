@tool
extends RefCounted
## Finds each kind's board and icon, without loading any that is not asked for.

const FOLDER := "res://addons/puzzlemill/boards/"
## The project setting that names the scene of another board for a kind.
const SETTING := "puzzlemill/boards/"


static func has_board(kind: String) -> bool:
	return ResourceLoader.exists(scene_of(kind))


static func create(kind: String) -> PuzzleBoard:
	if not has_board(kind):
		return null
	var scene := load(scene_of(kind)) as PackedScene
	var root := scene.instantiate() if scene else null
	if root is PuzzleBoard:
		return root
	push_warning("Puzzlemill: %s is not the scene of a PuzzleBoard." % scene_of(kind))
	if root:
		root.free()
	return null


static func scene_of(kind: String) -> String:
	kind = kind.to_lower()
	var chosen: String = ProjectSettings.get_setting(SETTING + kind, "")
	return ResourceUID.ensure_path(chosen) if chosen else FOLDER + "%s/%s_board.tscn" % [kind, kind]


static func icon_of(kind: String) -> Texture2D:
	for folder: String in [scene_of(kind).get_base_dir(), FOLDER + kind.to_lower()]:
		if ResourceLoader.exists(folder.path_join("icon.svg")):
			return load(folder.path_join("icon.svg"))
	return null
