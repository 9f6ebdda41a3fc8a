@tool
extends Node
## Rates levels in the background, and then puts them into a pack in one edit.

signal progressed(done: int, total: int)
## [param indices] are where the levels went.
signal finished(indices: PackedInt32Array, refusals: PackedStringArray)

const Appraiser := preload("../appraiser.gd")
const PackDocument := preload("../documents/pack_document.gd")
const Place := preload("place.gd")

var document: PackDocument

var _jobs: Array[Job] = []
var _rated := 0
var _appraiser := Appraiser.new()


func _init() -> void:
	add_child(_appraiser)
	_appraiser.appraised.connect(_on_appraised)


## Adds levels at the end.
func add(levels: Array[PuzzleLevel]) -> void:
	for level in levels:
		_jobs.append(Job.new(level))
	_start()


## Puts a level in the place of another. [param then] is told why that failed, or an empty string.
func replace(place: Place, level: PuzzleLevel, then := Callable()) -> void:
	_jobs.append(Job.new(level, place, then))
	_start()


func is_busy() -> bool:
	return not _jobs.is_empty()


func cancel() -> void:
	_appraiser.cancel()
	_jobs = []
	_rated = 0


## Rates everything again, since ratings do not survive a reload of the library.
func recover() -> void:
	_rated = 0
	_advance()


func _start() -> void:
	if not _appraiser.is_busy():
		_advance()


func _advance() -> void:
	if _rated < _jobs.size():
		progressed.emit(_rated, _jobs.size())
		_appraiser.appraise(_jobs[_rated].level)
	elif is_busy():
		_finish()


func _finish() -> void:
	var jobs := _jobs
	var indices := PackedInt32Array()
	var refusals := PackedStringArray()
	cancel()
	for number in jobs.size():
		var job := jobs[number]
		var index := -1 if job.cause else _put(job, document.get_pack())
		if index >= 0:
			indices.append(index)
		else:
			var label := job.level.title if job.level.title else "Puzzle %d" % (number + 1)
			refusals.append("%s: %s" % [label, job.cause])
	document.commit("Replace in Pack" if jobs[0].place else "Add to Pack")
	finished.emit(indices, refusals)
	for job in jobs:
		if job.then.is_valid():
			job.then.call(job.cause)


## Gives the level's index, or -1 and a cause.
func _put(job: Job, pack: PuzzlePack) -> int:
	var index := job.place.find_in(pack) if job.place else pack.get_level_count()
	if index < 0:
		job.cause = "it is no longer in the pack"
	elif (
		_replace(job, pack, index) if job.place else pack.insert_level(index, job.level, job.rating)
	):
		return index
	else:
		job.cause = pack.get_error_message()
	return -1


## The labels may have changed on the pack's page since the level was taken out.
func _replace(job: Job, pack: PuzzlePack, index: int) -> bool:
	var present := pack.get_level(index)
	var title := job.level.title
	job.level.title = present.title if title == job.place.title else title
	job.level.notes = present.notes
	job.level.tags = present.tags
	var is_replaced := pack.replace_level(index, job.level, job.rating)
	if is_replaced:
		job.place.note(pack, index)
		job.place.title = title
	return is_replaced


func _on_appraised(rating: PuzzleRating, cause: String) -> void:
	_jobs[_rated].rating = rating
	_jobs[_rated].cause = cause
	_rated += 1
	_advance()


class Job:
	var level: PuzzleLevel
	## Null for a level that is added.
	var place: Place
	var then: Callable
	var rating: PuzzleRating
	var cause := ""

	func _init(new_level: PuzzleLevel, new_place: Place = null, callback := Callable()) -> void:
		level = new_level
		place = new_place
		then = callback
