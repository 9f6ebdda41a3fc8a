extends SceneTree
## Prints the loudness, peak, low share and seam of every piece, win and effect.
##
## Arguments after `--`: --only=TEXT for the paths that hold it, and --out=FOLDER to keep WAV files.

const Files = preload("../support/files.gd")
const Meter = preload("../support/meter.gd")
const Renderer = preload("res://godot_project/music/renderer.gd")
const Score = preload("res://godot_project/music/score.gd")

var options = {"only": "res", "out": ""}


func _initialize():
	for argument in OS.get_cmdline_user_args():
		options[argument.get_slice("=", 0).trim_prefix("--")] = argument.get_slice("=", 1)
	print("seconds    LUFS loudest  peak dB  < 200 Hz  seam  render ms")
	for folder in ["res://godot_project", "res://addons/puzzlemill/boards"]:
		for path in Files.find(folder, "*.tres"):
			if options.only in path and (load(path) is Score or load(path) is PuzzleSound):
				_measure(path)
	quit()


func _measure(path):
	var sound = load(path)
	var start = Time.get_ticks_msec()
	if sound is Score:
		sound = Renderer.new().render(sound)
	else:
		sound.synthesize()
	var took = Time.get_ticks_msec() - start
	var meter = Meter.new(sound)
	var loudness = meter.loudness()
	var count = sound.loop_end - sound.loop_begin if sound.loop_mode else meter.frames.size()
	var row = [float(count) / meter.rate, loudness.whole, loudness.loudest, meter.peak_db()]
	row += [meter.low_share() * 100.0, meter.seam() if sound.loop_mode else "", took, path]
	print("%7.1f %7.1f %7.1f %8.1f %8.2f%% %5s %10d  %s" % row)
	if options.out:
		sound.save_to_wav(options.out.path_join("_".join(path.get_basename().split("/").slice(-2))))
