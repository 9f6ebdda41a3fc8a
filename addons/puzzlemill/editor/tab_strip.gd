@tool
extends HBoxContainer
## The workspace's tabs. The first, which generates, stays in sight while the others scroll.

const Look := preload("look.gd")
const Tabs := preload("tabs.gd")

@export var tabs: Tabs

var pinned := TabBar.new()
var others := TabBar.new()


func _init() -> void:
	add_child(pinned)
	add_child(others)


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	add_theme_constant_override(&"separation", 0)
	for bar: TabBar in [pinned, others]:
		bar.deselect_enabled = true
		bar.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
		bar.add_theme_constant_override(&"icon_max_width", roundi(16.0 * Look.get_scale()))
		bar.tab_selected.connect(_on_selected.bind(bar))
	pinned.clip_tabs = false
	others.size_flags_horizontal = SIZE_EXPAND_FILL
	others.tab_close_display_policy = TabBar.CLOSE_BUTTON_SHOW_ALWAYS
	others.tab_close_pressed.connect(func(tab: int) -> void: tabs.ask_to_close(tab + 1))
	tabs.pages_changed.connect(_update)
	tabs.tab_changed.connect(_update.unbind(1))


func _draw() -> void:
	var backdrop := get_theme_stylebox(&"tabbar_background", &"TabContainer")
	draw_style_box(backdrop, Rect2(Vector2.ZERO, size))


func _update() -> void:
	var pages := tabs.get_pages()
	for bar: TabBar in [pinned, others]:
		bar.set_block_signals(true)
	pinned.tab_count = 1
	pinned.set_tab_title(0, pages[0].get_label())
	others.tab_count = pages.size() - 1
	for tab in others.tab_count:
		var document := pages[tab + 1].document
		others.set_tab_title(tab, pages[tab + 1].get_label())
		others.set_tab_tooltip(tab, document.get_whereabouts() if document else "")
		others.set_tab_icon(tab, PuzzleBoard.get_icon(document.kind) if document else null)
	pinned.current_tab = 0 if tabs.current_tab == 0 else -1
	others.current_tab = clampi(tabs.current_tab - 1, -1, others.tab_count - 1)
	if others.current_tab >= 0:
		others.ensure_tab_visible(others.current_tab)
	for bar: TabBar in [pinned, others]:
		bar.set_block_signals(false)


func _on_selected(tab: int, bar: TabBar) -> void:
	if tab >= 0:
		tabs.current_tab = tab + int(bar == others)
	# A click on the current tab has deselected it.
	_update.call_deferred()
