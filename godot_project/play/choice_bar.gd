extends HBoxContainer
## A row of buttons, of which one is down.

signal chosen(choice: String)

## The size of each button, before it stretches.
@export var button_size := Vector2(44, 44)

var _group := ButtonGroup.new()


## Adds a button that shows the icon, or else the choice's name.
func add_choice(choice: String, icon: Texture2D = null) -> void:
	var button := Button.new()
	button.name = choice
	button.theme_type_variation = &"ChoiceButton"
	button.toggle_mode = true
	button.button_group = _group
	button.custom_minimum_size = button_size
	button.size_flags_horizontal = SIZE_EXPAND_FILL
	button.accessibility_name = tr(choice.capitalize())
	if icon:
		button.icon = icon
		button.expand_icon = true
		button.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
		button.tooltip_text = choice.capitalize()
	else:
		button.text = choice.capitalize()
	button.pressed.connect(chosen.emit.bind(choice))
	add_child(button)


func select(choice: String) -> void:
	for button: Button in get_children():
		button.set_pressed_no_signal(button.name == choice)
