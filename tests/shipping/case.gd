extends "../support/test_case.gd"
## A test that is a game's main scene or autoload, since an exported game takes no `--script`.


func _ready():
	await frames()
	await run()
	for failure in failures:
		print("FAILED ", failure)
	print("%s: %d passed, %d failed" % [name, checks - failures.size(), failures.size()])
	for child in get_children():
		child.queue_free()
	# The mixer lets go of a sound a moment after it stops, and until then it counts as a leak.
	await get_tree().create_timer(0.25).timeout
	get_tree().quit(1 if failures or not checks else 0)


func run():
	pass


func solution_of(level):
	return adopt(Solver.new()).solve(level).commands
