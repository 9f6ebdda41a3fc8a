@tool
extends VBoxContainer
## What the lab finds in a level as it is edited. A click shows a finding on the board.

## A finding is shown by playing it, so the page must bring its player into sight.
signal play_needed
## A finding is shown on a grid that the player's board does not have.
signal grid_needed
signal variations_requested(level: PuzzleLevel)

const DraftEditor := preload("../level/draft_editor.gd")
const Look := preload("../look.gd")
const Overlay := preload("overlay.gd")
const Pause := preload("../controls/pause.gd")
const Player := preload("../level/player.gd")

@export var player: Player
@export var draft_editor: DraftEditor

## The last that has ended, if it is of the level as it stands.
var analysis: PuzzleAnalysis

## The findings as they are listed: those that spoil the level first, since few rows are in sight.
var _listed: Array[PuzzleFinding] = []
var _level: PuzzleLevel
var _pack: PuzzlePack
var _index := 0

@onready var list: ItemList = %List
@onready var _summary: Label = %Summary
@onready var _solution: Button = %Solution
@onready var _more: Button = %More
@onready var _lab: PuzzleLab = %Lab
@onready var _pause: Pause = %Pause


## Drops the last findings, and works on this level's once the edits pause. With a pack, the level
## is compared with those before its index there.
func examine(level: PuzzleLevel, pack: PuzzlePack = null, index := 0) -> void:
	_level = level
	_pack = pack
	_index = index
	_lab.cancel()
	_pause.drop()
	_show(null)
	if level:
		_pause.begin()


func is_busy() -> bool:
	return _pause.is_waiting or _lab.is_busy()


## Rings a finding's cells, and plays the win that shows it if there is one.
func show_finding(index: int) -> void:
	var finding := _listed[index]
	# A spare piece is shown by the same solution as ever, which says nothing new.
	var is_played := not finding.commands.is_empty() and finding.code != &"spare_piece"
	if is_played:
		play_needed.emit()
		player.play_commands(finding.commands, finding.text)
	elif finding.cells:
		_bring_a_grid_into_sight()
		player.skip_messages()
	for overlay in _get_overlays():
		overlay.ringed = _to_grid(finding.cells)


func _get_overlays() -> Array[Overlay]:
	return [player.overlay, draft_editor.grid.overlay]


func _bring_a_grid_into_sight() -> void:
	if not draft_editor.is_visible_in_tree() and not player.overlay.has_grid():
		grid_needed.emit()


func _to_grid(cells: Array[Vector2i]) -> Array[Vector2i]:
	var draft := PuzzleDraft.from_level(_level) if cells else null
	var placed: Array[Vector2i] = []
	for cell in cells:
		placed.append(draft.get_cell_of(cell))
	return placed


func _show(new_analysis: PuzzleAnalysis) -> void:
	analysis = new_analysis
	var is_solved := analysis != null and analysis.status == &"solved"
	_solution.disabled = not is_solved
	_more.disabled = not is_solved or not PuzzleDraft.create(_level.kind).has_pieces()
	_summary.text = analysis.shape_text if is_solved else ""
	_summary.tooltip_text = Look.wrap_tooltip(_summary.text)
	list.clear()
	_listed = []
	for overlay in _get_overlays():
		overlay.ringed = []
	_lay_solution()
	if not analysis:
		_add_remark("Looking for faults…" if _level else "", &"Time")
		return
	for is_bad: bool in [true, false]:
		for finding in analysis.findings:
			if finding.is_bad == is_bad:
				_listed.append(finding)
	for finding in _listed:
		var icon := Look.get_icon(&"StatusWarning" if finding.is_bad else &"NodeInfo")
		var row := list.add_item(finding.text, icon)
		list.set_item_tooltip(row, Look.wrap_tooltip(finding.text + "\nClick to see it."))
		if finding.is_bad:
			list.set_item_custom_fg_color(row, Look.get_color(&"warning_color"))
	if analysis.findings.is_empty() and is_solved:
		_add_remark("No findings.", &"StatusSuccess")
	if analysis.unchecked:
		var codes := ", ".join(analysis.unchecked).replace("_", " ")
		_add_remark("Too large to check in full for: %s." % codes, &"Time")


func _add_remark(text: String, icon: StringName) -> void:
	if text:
		list.set_item_custom_fg_color(
			list.add_item(text, Look.get_icon(icon), false), Look.get_ink(0.65)
		)


func _lay_solution() -> void:
	var steps: Array[Dictionary] = []
	for index in analysis.trail.size() if analysis and _solution.button_pressed else 0:
		var step := analysis.trail[index]
		var walked: Array[Vector2i] = step.walked
		var touched: Array[Vector2i] = step.touched
		steps.append(
			{
				"command": analysis.commands[index],
				"walked": _to_grid(walked),
				"touched": _to_grid(touched)
			}
		)
	for overlay in _get_overlays():
		overlay.steps = steps
	if steps:
		player.skip_messages()


func _on_solution_toggled(is_on: bool) -> void:
	_lay_solution()
	if is_on:
		_bring_a_grid_into_sight()


func _on_item_clicked(index: int) -> void:
	if index < _listed.size():
		show_finding(index)


func _on_more_pressed() -> void:
	variations_requested.emit(_level)


func _on_pause_timeout() -> void:
	_lab.request_analysis_in_pack(_level, _pack, _index)
