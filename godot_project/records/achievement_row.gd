extends "entry.gd"
## One achievement: its medal, its words, and its date or how far the player has come.

const Medal := preload("medal.gd")

@onready var _medal: Medal = %Medal
@onready var _title: Label = %Title
@onready var _description: Label = %Description
@onready var _bar: ProgressBar = %Bar
@onready var _status: Label = %Status


func show_achievement(achievement: PuzzleAchievement, progress: PuzzleProgress) -> void:
	var date := progress.get_achievement_date(achievement.id)
	var reached := progress.get_achievement_progress(achievement.id)
	var target := achievement.target
	# A campaign's achievement counts whole campaigns, and a player counts its levels.
	if achievement.statistic == "campaigns" and achievement.group:
		reached = progress.get_statistics(achievement.group).campaign_levels
		target = progress.get_campaign(achievement.group).size()
	_medal.show_picture(achievement.icon as Texture2D, achievement.group != "", date != "")
	_title.text = achievement.title
	_description.text = achievement.description
	_bar.visible = date.is_empty()
	_bar.max_value = target
	_bar.value = reached
	_status.text = "%d / %d" % [mini(reached, target), target]
	if date:
		_status.text = tr("Earned on %s") % PuzzleWords.of_date(date)
		_status.add_theme_color_override(&"font_color", get_theme_color(&"font_color", &"Cheer"))
	accessibility_name = tr(achievement.title)
	accessibility_description = "%s %s" % [tr(achievement.description), _status.text]
