extends RefCounted
## What each kind's board has on show, read from the nodes that draw it, beside what a state says.


## Two values that are equal if the board shows its history's position.
static func and_wanted(board):
	var state = board.history.get_state()
	var part = func(part_name): return board.find_child(part_name, true, false)
	match board.history.level.kind:
		"market":
			return _market(part.call("Tray"), part.call("Crowd"), state)
		"pipes":
			return _by_cell(state.tiles, _tile_on_show.bind(part.call("Garden")), _tile_in_state)
		"hands":
			return _hands(part.call("Table"), state)
		"flood":
			var color = func(it): return -1 if it == null else it
			return _by_cell(state.cells, part.call("Liquid").color_at, color)
		"sums":
			var world = part.call("World")
			var robot = Vector2i(part.call("Robot")._place)
			return [[robot, world.objects.values()], [state.player, state.objects]]
		"rulebook":
			return _by_cell(state.cells, part.call("World").get_objects, func(it): return it)
	return ["nothing, until tests/support/shown.gd knows this kind", state]


static func _by_cell(rows, shown_at, wanted_of):
	var shown = []
	var wanted = []
	for y in rows.size():
		for x in rows[y].size():
			shown.append(shown_at.call(Vector2i(x, y)))
			wanted.append(wanted_of.call(rows[y][x]))
	return [shown, wanted]


static func _tile_on_show(cell, garden):
	var tile = garden.tile_at(cell)
	return [tile.arms, tile.light, tile.is_locked, tile.angle, tile.flow]


static func _tile_in_state(tile):
	return [tile.arms, tile.light if tile.light else "", tile.locked, 0.0, 1.0]


static func _market(tray, crowd, state):
	var shown = crowd.animals.map(func(it): return [it.wishes, it.met, it.is_gone])
	var wanted = state.animals.map(func(it): return [it.wishes, it.met, it.gone])
	return [[tray.queue, shown], [state.queue, wanted]]


static func _hands(table, state):
	var card = func(it): return Vector2i(table.SUITS.findn(it.suit), it.rank)
	var cards = _by_cell(state.cards, table.card_at, card)
	var links = []
	for y in state.height:
		for x in state.width:
			for partner in table.partners_of(Vector2i(x, y)):
				links.append([Vector2i(x, y), partner])
	var wanted = state.links + state.links.map(func(link): return [link[1], link[0]])
	links.sort()
	wanted.sort()
	var groups = table.pieces.map(func(piece): return piece.group)
	return [[cards[0], links, groups], [cards[1], wanted, state.groups]]
