extends HBoxContainer
## The top of a screen: a back button, a title, and whatever the screen adds.

signal back_pressed

@onready var _title: Label = %Title
@onready var _subtitle: Label = %Subtitle


func _ready() -> void:
	# The D-pad would otherwise leave the row for a nearer button below it.
	var back: Control = %Back
	for child in get_children():
		var button := child as Button
		if button and button != back:
			back.focus_neighbor_right = back.get_path_to(button)
			button.focus_neighbor_left = button.get_path_to(back)


func show_words(title: String, subtitle: String) -> void:
	_title.text = title
	_subtitle.text = subtitle
	_subtitle.visible = not subtitle.is_empty()


func _on_back_pressed() -> void:
	back_pressed.emit()
