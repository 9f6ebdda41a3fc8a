extends SceneTree
## Loads all source. project.godot makes the typed-GDScript warnings errors there.

const Files = preload("../support/files.gd")


func _initialize():
	var paths = []
	for folder in ["res://addons/puzzlemill", "res://godot_project"]:
		for pattern in ["*.gd", "*.tscn", "*.tres", "*.gdshader"]:
			paths += Files.find(folder, pattern)
	var broken = paths.filter(func(path): return load(path) == null)
	print("%d files checked, %d broken %s" % [paths.size(), broken.size(), broken])
	quit(1 if broken else 0)
