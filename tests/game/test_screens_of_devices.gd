extends "res://tests/support/test_case.gd"
## How the game takes to the screens of Macs, tablets and phones.

const Retina = preload("res://godot_project/boot/retina.gd")
const SafeArea = preload("res://godot_project/app/safe_area.gd")
const WINDOW = Vector2i(1280, 800)


func test_a_retina_window_doubles_as_far_as_its_screen_allows():
	var imac = Rect2i(0, 50, 4480, 2470)
	check_equal(Retina.enlarged(WINDOW, 2.0, imac), Rect2i(960, 485, 2560, 1600))
	var laptop = Rect2i(0, 50, 2560, 1500)
	check_equal(Retina.enlarged(WINDOW, 2.0, laptop), Rect2i(200, 125, 2160, 1350))


func test_an_ordinary_screen_keeps_the_windows_size():
	for screen in [Rect2i(0, 25, 3840, 2135), Rect2i(0, 25, 1280, 775)]:
		check_equal(Retina.enlarged(WINDOW, 1.0, screen).size, WINDOW)


func test_a_tablet_turns_and_a_phone_stays_upright():
	var ipad_mini = Vector2(2266, 1488) / 326
	check_equal(SafeArea.orientation_for(ipad_mini), DisplayServer.SCREEN_SENSOR)
	var largest_iphone = Vector2(2868, 1320) / 460
	check_equal(SafeArea.orientation_for(largest_iphone), DisplayServer.SCREEN_PORTRAIT)
