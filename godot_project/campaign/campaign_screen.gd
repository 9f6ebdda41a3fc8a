extends "../app/screen.gd"
## A puzzle's map of levels, which opens at the next one to play.

const ChoiceButton := preload("../widgets/choice_button.gd")
const Map := preload("map.gd")

var _map: Map
var _shown_next := -1
var _words := Words.new()

@onready var _scroll: ScrollContainer = %Scroll
@onready var _count: Label = %Count
@onready var _rail: Control = %Rail
@onready var _chapters: Container = %Chapters


func _ready() -> void:
	_map = puzzle.map.instantiate()
	_map.chosen.connect(_on_chosen)
	_scroll.add_child(_map)
	_scroll.get_v_scroll_bar().value_changed.connect(_on_scrolled.unbind(1))
	_scroll.resized.connect(_on_scrolled)
	_rail.visible = _map.chapter_length > 0
	if _rail.visible:
		for first in range(0, progress.get_campaign(puzzle.group).size(), _map.chapter_length):
			_add_chapter(first)


func refresh() -> void:
	var slots := progress.get_campaign(puzzle.group)
	var next := progress.get_next_in_campaign(puzzle.group)
	_set_heading(tr(puzzle.campaign_title), PuzzleWords.of_solved(slots))
	_count.text = str(progress.get_campaign_stars(puzzle.group))
	_map.show_slots(slots, next.index if next else -1)
	var wanted := next.index if next else slots.size() - 1
	if wanted != _shown_next:
		_shown_next = wanted
		_last_focus = null
		_scroll.modulate.a = 0.0
		_after_layout(_center.bind(wanted))


func _get_main_control() -> Control:
	return _map.get_button(_shown_next)


func _add_chapter(first: int) -> void:
	var button := ChoiceButton.new(str(first + 1))
	button.accessibility_name = _words.of_level(first)
	button.pressed.connect(_on_chapter_pressed.bind(first))
	_chapters.add_child(button)
	_map.side_exit = _chapters.get_child(0)


func _center(index: int) -> void:
	_scroll.modulate.a = 1.0
	_scroll.scroll_vertical = roundi(_map.place_of(index).y - _scroll.size.y / 2.0)
	_on_scrolled()


func _on_scrolled() -> void:
	_map.window = Rect2(Vector2(0, _scroll.scroll_vertical), _scroll.size)
	for button: Button in _chapters.get_children():
		button.set_pressed_no_signal(button.get_index() == _map.get_chapter_in_view())


func _on_chapter_pressed(first: int) -> void:
	var holds_next := _shown_next >= first and _shown_next < first + _map.chapter_length
	var wanted := _shown_next if holds_next else first
	_center(wanted)
	focus(_map.get_button(wanted))


func _on_chosen(slot: PuzzleSlot) -> void:
	if slot.unlocked:
		services.launcher.play(slot)
	else:
		told.emit(tr("Solve an earlier level to open this one."))
