extends "../support/test_case.gd"
## The base of the workspace's tests.

const Inject = preload("../support/inject.gd")
const WORKSPACE = preload("res://addons/puzzlemill/editor/workspace.tscn")
const Status = preload("res://addons/puzzlemill/editor/controls/status.gd")
const MARKET = "queue: pink\nanimal: pink -> blue\nanimal: blue"

var workspace
## The current page's.
var undo:
	get:
		return page().undo_redo
var scratch = DirAccess.create_temp("puzzlemill_editor")

var _window_size


func _enter_tree():
	_window_size = get_window().content_scale_size
	get_window().content_scale_size = Vector2i(1100, 700)


func _exit_tree():
	get_window().content_scale_size = _window_size


func open_workspace(recovery_path = ""):
	workspace = WORKSPACE.instantiate()
	workspace.recovery_path = recovery_path
	adopt(workspace).size = Vector2(1100, 700)


func page():
	return workspace.tabs.get_current_page()


## The node at a path of unique names, such as "Player/Step", in the current page.
func part(path):
	return page().get_node("%" + path.replace("/", "/%"))


func press(path):
	await frames(2)
	Inject.click(part(path))


func complaint():
	return workspace.get_node("%Status").text


func path_of(file_name):
	return scratch.get_current_dir().path_join(file_name)


func write(file_name, contents):
	var file = FileAccess.open(path_of(file_name), FileAccess.WRITE)
	file.store_buffer(contents.to_utf8_buffer() if contents is String else contents)
	file.close()
	return path_of(file_name)


func open_text(kind, text, file_name = "test.puzzle"):
	workspace.open_file(write(file_name, "kind: %s\n%s" % [kind, text]))
	return page().document


func type_text(text):
	page().set_mode(page().Mode.TEXT)
	part("Text").text = text
	part("Text").text_changed.emit()


## Waits for the background solver, and gives all that it says.
func verdict():
	await frames(2)
	await until(func(): return not part("Verdict").is_busy(), "the verdict")
	return (part("Verdict/Solvable").text + " " + part("Verdict/Unique").text).strip_edges()


## Answers the file dialog that is open.
func pick(picker, path):
	check(picker.dialog.visible, "the file dialog is open")
	picker.dialog.hide()
	picker.dialog.file_selected.emit(path)
	await frames(2)


func close_page():
	workspace.get_node("%Strip").others.tab_close_pressed.emit(workspace.tabs.current_tab - 1)


## Presses a key with Ctrl, or with Command on a Mac.
func press_command(keycode, with_shift = false):
	for is_pressed in [true, false]:
		var event = InputEventKey.new()
		event.keycode = keycode
		event.command_or_control_autoremap = true
		event.shift_pressed = with_shift
		event.pressed = is_pressed
		Inject.send(event)
