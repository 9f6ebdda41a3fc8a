extends SceneTree
## Writes the add-on's translation template: `godot --headless --script tests/boards/write_pot.gd`.

const Texts = preload("texts.gd")


func _initialize():
	FileAccess.open(Texts.POT, FileAccess.WRITE).store_string(Texts.to_pot())
	quit()
