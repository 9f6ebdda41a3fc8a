@tool
extends EditorPlugin
## Puts the workspace and the inspector into the editor, and ties them to its scenes and its files.

const Catalog := preload("../boards/base/catalog.gd")
const Document := preload("documents/document.gd")
const FormatSaver := preload("documents/format_saver.gd")
const Inspector := preload("inspector/inspector.gd")
const Look := preload("look.gd")
const Workspace := preload("workspace.gd")
const NAME := "Puzzles"
const RECOVERY_FILE := "puzzlemill_workspace.json"

var _workspace: Workspace
var _inspector: Inspector
var _format_saver := FormatSaver.new()
## The scene that was being edited when each built-in resource was opened, by instance ID.
var _scenes_of_hosts: Dictionary[int, int] = {}


func _enter_tree() -> void:
	_add_board_settings()
	_format_saver.register()
	# Godot drops every scripted saver just after this signal.
	var file_system := EditorInterface.get_resource_filesystem()
	file_system.script_classes_updated.connect(_format_saver.register, CONNECT_DEFERRED)
	_inspector = Inspector.new()
	_inspector.open_requested.connect(_open)
	add_inspector_plugin(_inspector)
	var scene: PackedScene = load(_get_folder().path_join("workspace.tscn"))
	_workspace = Look.instantiate(scene)
	var settings_folder := EditorInterface.get_editor_paths().get_project_settings_dir()
	_workspace.recovery_path = settings_folder.path_join(RECOVERY_FILE)
	_workspace.hide()
	EditorInterface.get_editor_main_screen().add_child(_workspace)
	_workspace.saver.change_host = _change_host
	_workspace.revised.connect(_on_revised, CONNECT_DEFERRED)
	_workspace.file_saved.connect(_on_file_saved)
	EditorInterface.get_file_system_dock().files_moved.connect(_workspace.note_move)
	for change: Signal in [get_undo_redo().history_changed, get_undo_redo().version_changed]:
		change.connect(_workspace.follow_resources, CONNECT_DEFERRED)
	resource_saved.connect(_workspace.reload_stale_files.unbind(1))
	GDExtensionManager.extensions_reloaded.connect(_on_library_reloaded, CONNECT_DEFERRED)


func _exit_tree() -> void:
	GDExtensionManager.extensions_reloaded.disconnect(_on_library_reloaded)
	EditorInterface.get_resource_filesystem().script_classes_updated.disconnect(
		_format_saver.register
	)
	_format_saver.unregister()
	remove_inspector_plugin(_inspector)
	_inspector = null
	if is_instance_valid(_workspace):
		_workspace.queue_free()


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN and is_instance_valid(_workspace):
		_workspace.reload_stale_files()


func _get_plugin_name() -> String:
	return NAME


func _get_plugin_icon() -> Texture2D:
	# Not `load`: in a new project the plugin can start before anything is imported.
	var svg := FileAccess.get_file_as_string(_get_folder().path_join("puzzles.svg"))
	var is_light := Look.get_ink().get_luminance() < 0.5
	var colors := {Color("e0e0e0"): Color("5a5a5a")} if is_light else {}
	return DPITexture.create_from_string(svg, Look.get_scale(), 1.0, colors)


func _has_main_screen() -> bool:
	return true


func _make_visible(visible: bool) -> void:
	if is_instance_valid(_workspace):
		_workspace.visible = visible


func _handles(object: Object) -> bool:
	var is_ours := object is PuzzleLevel or object is PuzzlePack
	return is_ours and not (object as Resource).is_built_in()


func _edit(object: Object) -> void:
	if object:
		_workspace.open_resource(object as Resource)


# Godot asks again after saving, so this must list only what saving will mend. The rest come back
# from the recovery file.
func _get_unsaved_status(for_scene: String) -> String:
	var paths := PackedStringArray()
	for document in _workspace.get_unsaved():
		if for_scene.is_empty() and document.can_save_quietly():
			paths.append(document.path)
	return "Save changes to these puzzle files?\n\n" + "\n".join(paths) if paths else ""


func _save_external_data() -> void:
	var left := _workspace.save_all()
	for document in left:
		if document.path:
			var message := "Not saved: %s. Open its tab in Puzzles and press Save." % document.path
			EditorInterface.get_editor_toaster().push_toast(message, EditorToaster.SEVERITY_WARNING)
	if left:
		_workspace.back_up()


func _get_folder() -> String:
	var script: Script = get_script()
	return script.resource_path.get_base_dir()


## The file that a built-in resource is in, or an empty string before that is saved.
func _get_owner_path(host: Resource) -> String:
	return host.resource_path.get_slice("::", 0)


func _is_in_scene(host: Resource) -> bool:
	return _get_owner_path(host).get_extension() not in ["tres", "res"]


## Lists each kind's board in the project settings. Only a changed one is stored.
func _add_board_settings() -> void:
	for kind in PuzzleSettings.get_kinds():
		var setting := Catalog.SETTING + kind
		if not ProjectSettings.has_setting(setting):
			ProjectSettings.set_setting(setting, "")
		ProjectSettings.set_initial_value(setting, "")
		ProjectSettings.set_as_basic(setting, true)
		ProjectSettings.add_property_info(
			{
				"name": setting,
				"type": TYPE_STRING,
				"hint": PROPERTY_HINT_FILE,
				"hint_string": "*.tscn"
			}
		)


func _open(resource: Resource) -> void:
	var scene := EditorInterface.get_edited_scene_root()
	if scene:
		_scenes_of_hosts[resource.get_instance_id()] = scene.get_instance_id()
	EditorInterface.set_main_screen_editor(NAME)
	_workspace.open_resource(resource)


func _change_host(host: Resource, change: Callable) -> bool:
	var owner_path := _get_owner_path(host)
	if not _is_in_scene(host):
		var holder := ResourceLoader.get_cached_ref(owner_path)
		if holder:
			change.call()
		return holder != null and ResourceSaver.save(holder) == OK
	var scene := EditorInterface.get_edited_scene_root()
	if not scene or scene.get_instance_id() != _scenes_of_hosts.get(host.get_instance_id()):
		return false
	if owner_path and owner_path != scene.scene_file_path:
		return false
	change.call()
	EditorInterface.mark_scene_as_unsaved()
	return true


# A level that is built into a scene follows at once, and the scene is what is unsaved.
func _on_revised(document: Document) -> void:
	if document.host and _is_in_scene(document.host):
		_workspace.saver.save_quietly(document)


func _on_file_saved(path: String) -> void:
	if path.begins_with("res://"):
		EditorInterface.get_resource_filesystem().update_file(path)


func _on_library_reloaded() -> void:
	_add_board_settings()
	_workspace.recover()
