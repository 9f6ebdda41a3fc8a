extends Button
## One of a row of buttons, of which one stays pressed.


func _init(words := "", height := 44.0) -> void:
	text = words
	theme_type_variation = &"ChoiceButton"
	toggle_mode = true
	mouse_filter = MOUSE_FILTER_PASS
	custom_minimum_size.y = height
	size_flags_horizontal = SIZE_EXPAND_FILL
