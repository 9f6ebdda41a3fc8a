extends SceneTree
## What `cargo xtask play` shows with no display: each kind, through the three classes.


func _initialize():
	var generator = PuzzleGenerator.new()
	var history = CommandHistory.new()
	var solver = Solver.new()
	solver.history = history
	var all_won = true
	for kind in PuzzleSettings.get_kinds():
		generator.settings = PuzzleSettings.preset(kind, "easy")
		var level = generator.generate(42)
		history.start(level)
		print("\n== %s, easy, seed 42 (%s)\n\n%s" % [kind, level.share_code, history.get_text()])
		print("First hint: ", solver.hint().reason.text)

		var solution = solver.solve(level)
		for command in solution.commands:
			history.execute(command)
		all_won = all_won and history.is_solved()
		print("Played %d moves. Solved: %s\n" % [history.get_move_count(), history.is_solved()])
		print(history.get_text())

		history.undo()
		print("After one undo. Solved: %s\n\n%s" % [history.is_solved(), history.get_text()])
	for node in [generator, history, solver]:
		node.free()
	quit(0 if all_won else 1)
