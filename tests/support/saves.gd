extends RefCounted
## Scratch save folders for the game's tests and screenshots.

const Files = preload("files.gd")

const PUZZLES = "res://godot_project/puzzles"
## Thursday 15 April 2027.
const NOON = 1807790400


static func new_folder():
	return OS.get_temp_dir().path_join("puzzlemill-%d-%d" % [OS.get_process_id(), randi()])


## The saves of a player who has seen every card and turned the music off, which is slow to render.
static func settle_in(folder):
	var progress = PuzzleProgress.new()
	progress.folder = folder
	progress.set_value("music", 0)
	for path in Files.find(PUZZLES, "*.tres"):
		var ids = load(path).guide.cards.map(func(card): return card.id)
		progress.set_value("seen/" + load(path).group, ids)
	progress.flush()
	progress.free()


## A save that is being replaced is for a moment only its good copy, so those are taken too.
static func copy(from, to):
	for pattern in ["*.json", "*.good"]:
		for path in Files.find(from, pattern):
			var twin = to + path.trim_prefix(from)
			DirAccess.make_dir_recursive_absolute(twin.get_base_dir())
			DirAccess.copy_absolute(path, twin)


static func remove(folder):
	if not DirAccess.dir_exists_absolute(folder):
		return
	for inner in DirAccess.get_directories_at(folder):
		remove(folder.path_join(inner))
	for file in DirAccess.get_files_at(folder):
		DirAccess.remove_absolute(folder.path_join(file))
	DirAccess.remove_absolute(folder)
