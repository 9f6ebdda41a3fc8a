extends RefCounted
## Opens How to play, and shows a mechanic's card the first time that a level holds it.

const Card := preload("card.gd")
const Launcher := preload("../app/launcher.gd")
const Pages := preload("pages.gd")
const Puzzle := preload("../puzzles/puzzle.gd")
const Services := preload("../app/services.gd")

## The saves list the cards that were seen under this, and the puzzle's group.
const SEEN := "seen/"
const PAGES := preload("pages.tscn")

var _services: Services
var _puzzle: Puzzle


func _init(services: Services, puzzle: Puzzle) -> void:
	_services = services
	_puzzle = puzzle


func show_all() -> void:
	_open(tr("How to play")).open(_services, _puzzle, _puzzle.guide.cards, true)


## Shows the cards of the game in play that have not been seen, once no other sheet is up.
func introduce() -> void:
	var progress := _services.progress
	var slot := progress.get_current()
	if not slot or progress.history.is_solved():
		return
	if _services.sheet.visible:
		if not _services.sheet.hidden.is_connected(introduce):
			_services.sheet.hidden.connect(introduce, CONNECT_ONE_SHOT | CONNECT_DEFERRED)
		return
	var cards: Array[Card] = []
	var is_tutorial := Launcher.is_in(Launcher.TUTORIAL, slot)
	for card in _puzzle.guide.get_cards_for(progress.history.level, slot, is_tutorial):
		if card.id not in _get_seen():
			cards.append(card)
	if cards:
		var pages := _open(tr("How to play") if is_tutorial else tr("Something new"))
		pages.shown.connect(_on_card_shown)
		pages.open(_services, _puzzle, cards, false)


func _get_seen() -> Array:
	return type_convert(_services.progress.get_value(SEEN + _puzzle.group, []), TYPE_ARRAY)


func _open(title: String) -> Pages:
	var pages: Pages = PAGES.instantiate()
	_services.sheet.open(title)
	_services.sheet.add_content(pages)
	return pages


func _on_card_shown(card: Card) -> void:
	_services.progress.set_value(SEEN + _puzzle.group, _get_seen() + [card.id])
