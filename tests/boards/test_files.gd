extends "../support/test_case.gd"

const FOLDER = "user://test_files/"
const PACK = "res://tests/classes/fixtures/mini.puzzlepack"


func _exit_tree():
	for file in DirAccess.get_files_at(FOLDER):
		DirAccess.remove_absolute(FOLDER + file)
	DirAccess.remove_absolute(FOLDER)


func _enter_tree():
	DirAccess.make_dir_recursive_absolute(FOLDER)


func write(file, text):
	FileAccess.open(FOLDER + file, FileAccess.WRITE).store_string(text)
	return FOLDER + file


func test_both_load_with_their_types_and_on_a_thread():
	check_equal(ResourceLoader.load(PACK, "PuzzlePack").get_level_count(), 7)
	check("puzzle" in ResourceLoader.get_recognized_extensions_for_type("PuzzleLevel"))
	check("puzzlepack" not in ResourceLoader.get_recognized_extensions_for_type("Texture2D"))
	var level = generate("flood")
	for path in [
		write("json.puzzle", level.to_text("json")),
		write("TEXT.PUZZLE", "kind: flood\n" + level.to_text()),
	]:
		ResourceLoader.load_threaded_request(path)
		check_equal(ResourceLoader.load_threaded_get(path).to_text(), level.to_text())


func test_a_bad_file_gives_line_column_and_cause():
	var level = load(write("bad.puzzle", "kind: market\nqueue: red\nanimal: mauve"))
	check(not level.is_valid())
	for part in ["bad.puzzle", "line 3", "column 9", "mauve"]:
		check_contains(level.get_error_message(), part)
	var lines = FileAccess.get_file_as_string(PACK).split("\n")
	lines[2] = "{oops"
	var pack = load(write("bad.puzzlepack", "\n".join(lines)))
	for part in ["bad.puzzlepack", "line 3", "column"]:
		check_contains(pack.get_error_message(), part)


func test_a_file_cannot_bring_a_script():
	var code = "extends Resource\nfunc _init() -> void: Engine.set_meta('ran', true)"
	var disguised = '[gd_resource type="Resource" format=3]\n[sub_resource type="GDScript" id="s"]\n'
	disguised += 'script/source = "%s"\n[resource]\nscript = SubResource("s")\n' % code
	for file in ["disguised.puzzle", "disguised.puzzlepack"]:
		var loaded = load(write(file, disguised))
		check(not loaded.is_valid() and loaded.get_script() == null)
	check(not Engine.has_meta("ran"))
	load(write("honest.tres", disguised))
	check(Engine.has_meta("ran"), "the same text does run as a .tres")
	Engine.remove_meta("ran")
