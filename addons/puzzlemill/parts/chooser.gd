@tool
@icon("../icons/PuzzlePart.svg")
@abstract class_name PuzzleChooser
extends PuzzlePart
## The base of the parts in which the player picks a puzzle.
##
## Page Up, Page Down and the gamepad's shoulder buttons turn its pages.

## The player has picked a puzzle that is open.
signal chosen(slot: PuzzleSlot)
## The player has pressed a puzzle that is locked.
signal refused(slot: PuzzleSlot)

const Pager := preload("pieces/pager.gd")
const Tile := preload("pieces/tile.gd")

## The name of the campaign or schedule to show, or of a kind that has dailies of its own. It may
## stay empty if the progress has only one.
@export var group := "":
	set(value):
		group = value
		_queue_refresh()
## Has the progress play the puzzle that is picked. Turn it off to do that yourself.
@export var starts_play := true

var _pager: Pager = _inner.get_node("%Pager")


func _init() -> void:
	super()
	_pager.turned.connect(_turn)


func _get_configuration_warnings() -> PackedStringArray:
	var found := Link.find_progress(self, progress)
	return _get_warnings_about(found) if found else super()


## Virtual. The button that should have the focus when the part opens, or null.
func get_main_control() -> Control:
	return null


## Virtual. Goes to the page before, or after.
@abstract func _turn(by: int) -> void


## The names that the progress has for [member group].
func _get_groups(of: PuzzleProgress) -> Array:
	return of.schedules.keys()


func _get_warnings_about(found: PuzzleProgress) -> PackedStringArray:
	var names := _get_groups(found)
	if group in names or group in PuzzleSettings.get_kinds() or (not group and names.size() == 1):
		return []
	return ["Set Group to the name of one of the progress's Schedules, or of a kind."]


func _get_group() -> String:
	var names := _get_groups(_progress)
	return names[0] if not group and names.size() == 1 else group


func _get_signals() -> Array[Signal]:
	return [_progress.changed, _progress.day_changed]


func _choose(slot: PuzzleSlot) -> void:
	if not slot:
		return
	if not slot.unlocked:
		refused.emit(slot)
		return
	if starts_play:
		_progress.play(slot)
	chosen.emit(slot)


## A button for one slot: an instance of the designer's scene, or else the usual tile.
func _make_card(scene: PackedScene) -> BaseButton:
	var card: BaseButton = scene.instantiate() if scene else Tile.new()
	card.pressed.connect(_on_card_pressed.bind(card))
	return card


func _on_card_pressed(card: BaseButton) -> void:
	if card.has_meta(&"slot"):
		var slot: PuzzleSlot = card.get_meta(&"slot")
		_choose(slot)


static func _show_on_card(card: Control, slot: PuzzleSlot) -> void:
	card.set_meta(&"slot", slot)
	card.accessibility_name = PuzzleWords.of_slot(slot)
	card.accessibility_description = PuzzleWords.of_standing(slot)
	if card.has_method(&"show_slot"):
		card.call(&"show_slot", slot)


static func _get_card_warnings(scene: PackedScene) -> PackedStringArray:
	var root := scene.instantiate() if scene else null
	var is_fit := not root or (root is BaseButton and root.has_method(&"show_slot"))
	if root:
		root.free()
	return [] if is_fit else ["The root of Card Scene must be a button with a show_slot(slot)."]


## Frees children or adds new ones, until there are so many.
static func _keep_children(parent: Node, count: int, make: Callable) -> void:
	while parent.get_child_count() > count:
		var extra := parent.get_child(-1)
		parent.remove_child(extra)
		extra.queue_free()
	while parent.get_child_count() < count:
		var child: Node = make.call()
		parent.add_child(child)
