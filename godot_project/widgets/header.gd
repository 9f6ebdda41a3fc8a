extends HBoxContainer
## The top of a screen: a back button, a title, and whatever the screen adds.

signal back_pressed

const FittedLabel := preload("fitted_label.gd")

@onready var _title: FittedLabel = %Title
@onready var _subtitle: FittedLabel = %Subtitle


func _ready() -> void:
	# The D-pad would otherwise leave the row for a nearer button below it.
	var before: Control = %Back
	for child in get_children():
		var button := child as Button
		if button and button != before:
			before.focus_neighbor_right = before.get_path_to(button)
			button.focus_neighbor_left = button.get_path_to(before)
			before = button


func show_words(title: String, subtitle: String) -> void:
	_title.say(title)
	_subtitle.say(subtitle)
	_subtitle.visible = not subtitle.is_empty()


func _on_back_pressed() -> void:
	back_pressed.emit()
