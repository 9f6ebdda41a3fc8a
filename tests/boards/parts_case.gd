extends "../support/board_case.gd"
## The base of tests that look inside a board.

var _latest


func board_for(level, size = Vector2(344, 440)):
	_latest = super(level, size)
	# Containers would sort only at the end of the frame.
	_latest.propagate_notification(Container.NOTIFICATION_SORT_CHILDREN)
	return _latest


## One of the latest board's own nodes.
func part(part_name):
	return _latest.find_child(part_name, true, false)
