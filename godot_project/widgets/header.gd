extends HBoxContainer
## The top of a screen: a back button, a title, and whatever the screen adds.

signal back_pressed

@onready var _title: Label = %Title
@onready var _subtitle: Label = %Subtitle


func show_words(title: String, subtitle: String) -> void:
	_title.text = title
	_subtitle.text = subtitle
	_subtitle.visible = not subtitle.is_empty()


func _on_back_pressed() -> void:
	back_pressed.emit()
