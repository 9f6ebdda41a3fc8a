extends VBoxContainer
## Cards to leaf through on the sheet, and perhaps a last page of controls.

## A card has come to the front.
signal shown(card: Card)

const Card := preload("card.gd")
const Controls := preload("controls.gd")
const ControlsTable := preload("controls_table.gd")
const Demo := preload("demo.gd")
const Puzzle := preload("../puzzles/puzzle.gd")
const Services := preload("../app/services.gd")

const ICON_NEXT := preload("../theme/icons/next.svg")
## Every page is this high at the normal text size, so that the buttons stay under the finger.
const HEIGHT := 360.0
## The height that the sheet and the buttons take from the window.
const TRIM := 236.0
## In the order of `Services.Device`.
const DEVICE_PICTURES: Array[Texture2D] = [
	preload("art/touch.svg"),
	preload("art/mouse.svg"),
	preload("art/keyboard.svg"),
	preload("art/gamepad.svg"),
]

var _services: Services
var _puzzle: Puzzle
var _cards: Array[Card] = []
var _count := 0
var _page := 0

@onready var _demo: Demo = %Demo
@onready var _device: TextureRect = %Device
@onready var _heading: Label = %Heading
@onready var _text: Label = %Text
@onready var _table: ControlsTable = %Table
@onready var _body: Control = %Body
@onready var _previous: Button = %Previous
@onready var _counter: Label = %Counter
@onready var _next: Button = %Next


func open(services: Services, puzzle: Puzzle, cards: Array[Card], lists_controls: bool) -> void:
	_services = services
	# The sheet keeps its content when it closes, and a demonstration would play on unseen.
	services.sheet.hidden.connect(_demo.play.bind(null))
	_puzzle = puzzle
	_cards = cards
	_count = cards.size() + int(lists_controls)
	var board := puzzle.create_board()
	board.reduced_motion = services.preferences.is_on(&"reduced_motion")
	_demo.set_board(board)
	var frame: Control = %Frame
	var sheet: StyleBoxFlat = get_theme_stylebox(&"panel", &"Sheet")
	frame.self_modulate = sheet.bg_color
	_next.icon = ICON_NEXT if puzzle.is_wordless else null
	_previous.visible = _count > 1
	_counter.visible = _count > 1
	var height := HEIGHT * services.preferences.get_text_scale()
	_body.custom_minimum_size.y = minf(height, get_viewport_rect().size.y - TRIM)
	services.device_changed.connect(_show_device)
	_show_device()
	_turn(0)
	_next.grab_focus(services.is_pointing)


func _turn(by: int) -> void:
	_page += by
	if _page == _count:
		_services.sheet.close()
		return
	var card := _cards[_page] if _page < _cards.size() else null
	_demo.visible = card != null
	_demo.play(card)
	_device.visible = card == null
	_text.visible = card != null
	_text.text = card.text if card else ""
	_heading.text = card.title if card else tr("Controls")
	_table.list(_services, _controls_of(card))
	_counter.text = "%d / %d" % [_page + 1, _count]
	_next.accessibility_name = tr("Got it") if _page == _count - 1 else tr("Next")
	_next.text = "" if _puzzle.is_wordless else _next.accessibility_name
	_previous.disabled = _page == 0
	if _previous.disabled and _previous.has_focus():
		_next.grab_focus(_services.is_pointing)
	if card:
		shown.emit(card)


func _show_device() -> void:
	_device.texture = DEVICE_PICTURES[_services.device]


## A card's own controls, or with null all that the puzzle has.
func _controls_of(card: Card) -> Array[Controls]:
	if card:
		return [card.controls]
	var all: Array[Controls] = [_puzzle.guide.controls]
	for other in _cards:
		all.append(other.controls)
	all.append(ControlsTable.TOOLS)
	return all
