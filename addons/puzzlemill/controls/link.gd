@tool
extends RefCounted
## Ties a control to a board: the one that it names, or else the only one in its scene.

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
	if is_instance_valid(named):
		return named
	var scene := control.owner if control.owner else control.get_parent()
	# A toolbar may be a scene of its own, inside the one with the board.
	while scene and scene is not PuzzleBoard:
		var boards := scene.find_children("*", "PuzzleBoard", true, false)
		if boards:
			return boards[0] if boards.size() == 1 else null
		scene = scene.owner
	return scene


## Keeps a control's warning true while boards come and go in the editor.
static func watch_boards(control: Control) -> void:
	var watcher := BoardWatcher.new()
	watcher.noticed.connect(control.update_configuration_warnings, CONNECT_DEFERRED)
	control.add_child(watcher, false, Node.INTERNAL_MODE_BACK)


## Moves a handler from the signals in `before` to those in `after`, which it returns.
static func rewire(before: Array[Signal], after: Array[Signal], handler: Callable) -> Array[Signal]:
	for old in before:
		if is_instance_id_valid(old.get_object_id()):
			old.disconnect(handler)
	for new in after:
		new.connect(handler)
	return after
