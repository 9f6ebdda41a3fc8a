@tool
extends RefCounted
## Ties a control to a board or a progress: the one that it names, or else its scene's only one.

const WARNING := "Assign a board to Board. It may stay empty in a scene with exactly one board."


class BoardWatcher:
	extends Node

	signal noticed

	func _ready() -> void:
		get_tree().node_added.connect(_notice)
		get_tree().node_removed.connect(_notice)

	func _notice(node: Node) -> void:
		if node is PuzzleBoard:
			noticed.emit()


static func find_board(control: Control, named: PuzzleBoard) -> PuzzleBoard:
	return named if is_instance_valid(named) else _find_only(control, "PuzzleBoard", PuzzleBoard)


static func find_progress(control: Control, named: PuzzleProgress) -> PuzzleProgress:
	if is_instance_valid(named):
		return named
	return _find_only(control, "PuzzleProgress", PuzzleProgress)


## Keeps a control's warning true while boards come and go in the editor.
static func watch_boards(control: Control) -> void:
	var watcher := BoardWatcher.new()
	watcher.noticed.connect(control.update_configuration_warnings, CONNECT_DEFERRED)
	control.add_child(watcher, false, Node.INTERNAL_MODE_BACK)


## Keeps a control's warnings true while the inspector silently changes what they are about.
static func watch_warnings(control: Control) -> void:
	var timer := Timer.new()
	var known: Array[PackedStringArray] = [PackedStringArray()]
	timer.autostart = true
	timer.timeout.connect(
		func() -> void:
			var now: PackedStringArray = control.call(&"_get_configuration_warnings")
			if now != known[0]:
				known[0] = now
				control.update_configuration_warnings()
	)
	control.add_child(timer, false, Node.INTERNAL_MODE_BACK)


## Moves a handler from the signals in `before` to those in `after`, which it returns.
static func rewire(before: Array[Signal], after: Array[Signal], handler: Callable) -> Array[Signal]:
	for old in before:
		if is_instance_id_valid(old.get_object_id()):
			old.disconnect(handler)
	for new in after:
		new.connect(handler)
	return after


static func _find_only(control: Control, type_name: String, type: Variant) -> Node:
	var scene := control.owner if control.owner else control.get_parent()
	# A toolbar may be a scene of its own, inside the one with the board.
	while scene and not is_instance_of(scene, type):
		var found := scene.find_children("*", type_name, true, false)
		if found:
			return found[0] if found.size() == 1 else null
		scene = scene.owner
	return scene
