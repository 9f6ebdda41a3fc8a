extends "../support/test_case.gd"
## The binding's modules use one another in one direction only.

const Files = preload("../support/files.gd")
const SOURCE = "res://rust/godot/src/"


## For each module, the others that it names.
func uses_in(sources):
	var path = RegEx.create_from_string("\\bcrate::(\\w+|\\{|\\*)")
	var uses = {}
	for file in sources:
		var module = file.get_slice("/", 0).trim_suffix(".rs")
		for found in path.search_all(sources[file]):
			if found.get_string(1) != module:
				uses.get_or_add(module, []).append(found.get_string(1))
	return uses


func circles_in(uses):
	var circling = []
	for module in uses:
		var reached = uses[module].duplicate()
		var next = 0
		while next < reached.size():
			reached += uses.get(reached[next], []).filter(func(it): return it not in reached)
			next += 1
		if module in reached:
			circling.append(module)
	return circling


func test_the_binding_has_no_circle_of_imports():
	var sources = {}
	for path in Files.find(SOURCE, "*.rs"):
		sources[path.trim_prefix(SOURCE)] = FileAccess.get_file_as_string(path)
	var uses = uses_in(sources)
	check("level" in uses.history, "the imports were found")
	check_equal(circles_in(uses), [])
	for module in uses:
		for used in uses[module]:
			check(used + ".rs" in sources or used + "/mod.rs" in sources, used + " is a module")


func test_a_circle_is_caught():
	var sources = {"a.rs": "use crate::b::B;", "b/c.rs": "crate::a::f()", "d.rs": "use crate::a;"}
	check_equal(circles_in(uses_in(sources)), ["a", "b"])
