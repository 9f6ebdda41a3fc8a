extends Button
## A button that is as tall as the container inside it needs.


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		var content: Control = get_child(0)
		content.minimum_size_changed.connect(_fit.bind(content))
		_fit(content)


func _fit(content: Control) -> void:
	custom_minimum_size.y = content.get_combined_minimum_size().y
