@tool
extends "../page.gd"
## One puzzle: played, edited as a grid or edited as text, above the solver's verdict.

## The "Add to Pack" menu is about to open, and wants its items.
signal pack_menu_opening(menu: PopupMenu)
## The solver has found the goal of a puzzle that was edited.
signal goal_found
signal variations_requested(level: PuzzleLevel, label: String)

enum Mode { PLAY, GRID, TEXT }

const DraftEditor := preload("draft_editor.gd")
const Findings := preload("../lab/findings.gd")
const LevelDocument := preload("../documents/level_document.gd")
const Picture := preload("../controls/picture.gd")
const Player := preload("player.gd")
const TextEditor := preload("../controls/text_editor.gd")
const Verdict := preload("verdict.gd")

var mode := Mode.PLAY

## The puzzle that was last judged and last played, so that a new title restarts neither.
var _judged := "-"
var _played := "-"

@onready var _puzzle := document as LevelDocument
@onready var _mode_buttons: Array[Button] = [%PlayMode, %GridMode, %TextMode]
@onready var _title: LineEdit = %Title
@onready var _to_pack: MenuButton = %ToPack
@onready var _player: Player = %Player
@onready var _editors: Control = %Editors
@onready var _draft_editor: DraftEditor = %DraftEditor
@onready var _text: TextEditor = %Text
@onready var _side: Control = %Side
@onready var _preview: Picture = %Preview
@onready var _problem: Status = %Problem
@onready var _verdict: Verdict = %Verdict
@onready var _findings: Findings = %Findings


func _ready() -> void:
	_to_pack.get_popup().index_pressed.connect(_on_pack_menu_pressed)


func set_mode(new_mode: Mode) -> void:
	mode = new_mode
	invalidate()
	_focus_mode.call_deferred()


func recover() -> void:
	_judged = "-"
	_played = "-"
	super()


func _refresh() -> void:
	var level := _puzzle.to_level()
	var is_known := _puzzle.kind in PuzzleSettings.get_kinds()
	var has_grid := is_known and PuzzleDraft.create(_puzzle.kind).has_pieces()
	if mode == Mode.GRID and not has_grid:
		mode = Mode.TEXT
	_mode_buttons[Mode.GRID].visible = has_grid
	for index in _mode_buttons.size():
		_mode_buttons[index].set_pressed_no_signal(index == mode)
	if _title.text != _puzzle.get_title():
		_title.text = _puzzle.get_title()
	_to_pack.disabled = level == null
	var problem := _puzzle.get_problem() if _puzzle.get_puzzle() else ""
	_problem.complain(problem)
	if _judged != _puzzle.get_puzzle():
		_judged = _puzzle.get_puzzle()
		_draft_editor.grid.differences = []
		_verdict.judge(level)
		_examine(level)
	_show_mode(level, problem)


## A level from a pack may be the twin of an earlier one there.
func _examine(level: PuzzleLevel) -> void:
	var pack := _puzzle.place.get_pack() if _puzzle.place and level else null
	_findings.examine(level, pack, _puzzle.place.find_in(pack) if pack else 0)


func _show_mode(level: PuzzleLevel, problem: String) -> void:
	_player.visible = mode == Mode.PLAY
	_editors.visible = mode != Mode.PLAY
	_draft_editor.visible = mode == Mode.GRID
	_text.visible = mode == Mode.TEXT
	if mode == Mode.PLAY:
		if _played != _puzzle.get_puzzle():
			_played = _puzzle.get_puzzle()
			_player.play(level)
		return
	if mode == Mode.GRID:
		_draft_editor.show_draft(_puzzle.to_draft())
	else:
		_text.show_text(_puzzle.to_text())
		_text.mark_fault(problem)
	_side.visible = mode == Mode.TEXT or not _draft_editor.grid.art.is_on_board()
	# The last valid puzzle stays in sight, faded.
	_preview.modulate.a = 1.0 if level else 0.3
	if level and _side.visible:
		_preview.show_level(level)


func _focus_mode() -> void:
	var target: Control = [_player.frame.board, _draft_editor.grid, _text][mode]
	if target and target.is_visible_in_tree() and target.focus_mode != FOCUS_NONE:
		target.grab_focus(true)


func _on_title_changed(title: String) -> void:
	_puzzle.edit("Set Puzzle Title", {"title": title}, true)


func _on_draft_edited(action: String, draft: PuzzleDraft, merges: bool) -> void:
	_puzzle.edit_draft(action, draft, merges)


func _on_text_changed() -> void:
	if _text.text != _puzzle.to_text():
		_puzzle.edit_text(_text.text)


func _on_solved(level: PuzzleLevel, solution: PuzzleSolution) -> void:
	_puzzle.note_solution(level, solution)
	if _puzzle.is_edited and level.goal == 0:
		goal_found.emit()


func _on_ambiguous(cells: Array[Vector2i]) -> void:
	var draft := _puzzle.to_draft()
	if draft and _judged == _puzzle.get_puzzle():
		_draft_editor.show_differences(cells, draft)


## Each item holds the callable that does what it says.
func _on_pack_menu_pressed(index: int) -> void:
	var action: Callable = _to_pack.get_popup().get_item_metadata(index)
	action.call()


func _on_variations_requested(level: PuzzleLevel) -> void:
	variations_requested.emit(level, document.get_label())


func _on_pack_menu_opening() -> void:
	pack_menu_opening.emit(_to_pack.get_popup())
