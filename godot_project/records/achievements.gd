extends Resource
## The game's achievements. PuzzleProgress decides when each is unlocked.

const Puzzle := preload("../puzzles/puzzle.gd")

## What is said of the achievement for each puzzle's campaign.
@export var campaign_description := ""
## Those that belong to no one puzzle, in the order that players see.
@export var general: Array[PuzzleAchievement] = []


## The general ones, and one for each puzzle's campaign, whose id is like `campaign_pipes`.
func get_all(puzzles: Array[Puzzle]) -> Array[PuzzleAchievement]:
	var all: Array[PuzzleAchievement] = general.duplicate()
	for puzzle in puzzles:
		var achievement := PuzzleAchievement.new()
		achievement.id = "campaign_" + puzzle.group
		achievement.title = puzzle.campaign_title
		achievement.description = campaign_description
		achievement.icon = puzzle.emblem
		achievement.statistic = "campaigns"
		achievement.group = puzzle.group
		all.append(achievement)
	return all
