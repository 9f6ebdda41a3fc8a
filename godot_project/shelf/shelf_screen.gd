extends "../app/screen.gd"
## A month's puzzles, in a row for each difficulty.

const ShelfRow := preload("shelf_row.gd")

const ROW := preload("shelf_row.tscn")

var _months_back := 0
var _words := Words.new()

@onready var _period: Label = %Period
@onready var _later: Button = %Later
@onready var _rows: Container = %Rows


func refresh() -> void:
	var date := progress.add_months(progress.get_today(), -_months_back)
	_set_heading(tr("Monthly shelf"), tr(puzzle.title))
	_period.text = _words.of_month(date)
	_later.disabled = _months_back == 0
	var rows: Dictionary[String, Array] = {}
	for slot in progress.get_shelf(puzzle.kind, date):
		rows[slot.name] = rows.get(slot.name, []) + [slot]
	for row_name in rows:
		var slots: Array[PuzzleSlot] = []
		slots.assign(rows[row_name])
		_get_row(row_name).show_slots(slots)


func _get_main_control() -> Control:
	var row: ShelfRow = _rows.get_child(0)
	return row.get_first_card()


func _get_row(row_name: String) -> ShelfRow:
	if not _rows.has_node(row_name):
		var row: ShelfRow = ROW.instantiate()
		row.name = row_name
		row.chosen.connect(_on_chosen)
		_rows.add_child(row)
	return _rows.get_node(row_name)


func _turn(months: int) -> void:
	_months_back = maxi(_months_back - months, 0)
	refresh()


func _on_chosen(slot: PuzzleSlot) -> void:
	if slot.unlocked:
		services.launcher.play(slot)
	else:
		told.emit(tr("This puzzle is not open yet."))
