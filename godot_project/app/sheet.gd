extends ColorRect
## A panel in front of everything: a question, a menu, a notice or a progress bar.

const ICON_REMOVE := preload("../theme/icons/trash.svg")
const ACTION_SIZE := Vector2(48, 48)
## The height of the title and the margins around the part that scrolls.
const TRIM := 150.0

## Whether the focus is taken without showing, as it is after a tap.
var hides_focus := true
## Whether a tap beside the panel closes it. Opening the sheet turns this on.
var closes_from_outside := true

var _on_dismissed := Callable()
var _is_notice := false
var _extras: Array[Node] = []

@onready var _title: Label = %Title
@onready var _text: Label = %Text
@onready var _bar: ProgressBar = %Bar
@onready var _actions: Container = %Actions
@onready var _scroll: ScrollContainer = %Scroll
@onready var _content: Control = %Content
@onready var _panel: Control = %Panel
@onready var _close: Button = %Close


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT and not _bar.visible:
		if closes_from_outside and not _panel.get_global_rect().has_point(click.global_position):
			dismiss()


## Shows plain text and no actions. [param on_dismissed] is called if the player backs out.
func open(title: String, text := "", on_dismissed := Callable()) -> void:
	_title.text = title
	_text.text = text
	_text.visible = not text.is_empty()
	_on_dismissed = on_dismissed
	_is_notice = false
	closes_from_outside = true
	_bar.indeterminate = false
	_bar.hide()
	for part: Node in _extras + _actions.get_children():
		part.get_parent().remove_child(part)
		part.queue_free()
	_extras.clear()
	accessibility_name = title
	show()
	_close.grab_focus(hides_focus)


## Shows something that the player must see. A notice that is still up is added to, not replaced.
func announce(title: String, text: String) -> void:
	if visible and _is_notice:
		if text not in _text.text:
			_text.text += "\n\n" + text
		return
	dismiss()
	open(title, text)
	add_action(tr("OK"), null, Callable())
	_is_notice = true


## Announces a failure: any advice in the player's language, and then the exact cause.
func complain(title: String, advice: String, cause: String) -> void:
	announce(title, ("%s\n\n%s" % [advice, tr("Details: %s") % cause]).strip_edges())


## Adds a control under the text. It goes when the sheet is next opened.
func add_content(content: Control) -> void:
	_extras.append(content)
	_text.add_sibling(content)


## Adds a button that closes the sheet and calls [param action], and one beside it for any
## [param removal]. The first button takes the focus.
func add_action(text: String, icon: Texture2D, action: Callable, removal := Callable()) -> void:
	var row := HBoxContainer.new()
	_actions.add_child(row)
	var button := _add_button(row, icon, action)
	button.text = text
	button.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	button.size_flags_horizontal = SIZE_EXPAND_FILL
	if row.get_index() == 0:
		button.grab_focus(hides_focus)
	if text.is_empty():
		button.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
		button.accessibility_name = tr("Continue")
	elif icon:
		button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	if removal:
		_add_button(row, ICON_REMOVE, removal).accessibility_name = tr("Remove %s") % text


## Makes the first button gold, as the way on.
func accent_first_action() -> void:
	var button: Button = _actions.get_child(0).get_child(0)
	button.theme_type_variation = &"AccentButton"


## Shows a bar that is filled from 0 to 1. Below 0, it shows only that work goes on.
func show_progress(share: float) -> void:
	_bar.show()
	_bar.indeterminate = share < 0.0
	_bar.value = share


func close() -> void:
	_bar.indeterminate = false
	hide()


## Closes the sheet as Back does.
func dismiss() -> void:
	if visible:
		close()
		if _on_dismissed:
			_on_dismissed.call()


func _add_button(row: Container, icon: Texture2D, action: Callable) -> Button:
	var button := Button.new()
	button.icon = icon
	button.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	button.custom_minimum_size = ACTION_SIZE
	button.mouse_filter = MOUSE_FILTER_PASS
	button.pressed.connect(close)
	if action:
		button.pressed.connect(action, CONNECT_DEFERRED)
	row.add_child(button)
	return button


func _fit() -> void:
	if is_node_ready():
		_scroll.custom_minimum_size.y = minf(_content.get_combined_minimum_size().y, size.y - TRIM)
