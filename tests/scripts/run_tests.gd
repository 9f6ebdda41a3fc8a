extends SceneTree
## Runs each `test_` method of each tests/**/test_*.gd whose path or name holds the argument.

const Files = preload("../support/files.gd")

var passed = 0
var failed = 0


func _initialize():
	await process_frame
	var filter = "".join(OS.get_cmdline_user_args())
	for path in Files.find("res://tests", "test_*.gd"):
		var script = load(path)
		if not script or not script.can_instantiate():
			_report(path, ["the script does not load"])
			continue
		for method in script.get_script_method_list():
			var title = "%s: %s" % [path.trim_prefix("res://tests/"), method.name]
			if method.name.begins_with("test_") and (filter.is_empty() or filter in title):
				_report(title, await _run(script, method.name))
	if passed + failed == 0:
		_report(filter, ["no test has this in its name"])
	# The mixer lets go of a sound a moment after it stops, and until then it counts as a leak.
	await create_timer(0.25).timeout
	print("godot: %d passed, %d failed" % [passed, failed])
	quit(1 if failed else 0)


func _run(script, method):
	var test = script.new()
	root.add_child(test)
	await test.call(method)
	var failures = test.failures if test.checks else ["it checked nothing"]
	paused = false
	Engine.time_scale = 1.0
	test.queue_free()
	await process_frame
	return failures


func _report(title, failures):
	print("ok     " if failures.is_empty() else "FAILED ", title)
	for failure in failures:
		print("         ", failure)
	passed += int(failures.is_empty())
	failed += int(not failures.is_empty())
