extends "res://tests/support/test_case.gd"
## Godot prints an error for each argument of a wrong type, so the soak has a process of its own.

const TYPE_ERRORS = ["function call failed", "Error calling method from 'callv'"]


func test_random_calls_never_panic_or_leak():
	var output = []
	var arguments = ["--headless", "--path", ProjectSettings.globalize_path("res://")]
	arguments += ["--script", "tests/scripts/soak.gd"]
	# Otherwise glibc keeps the blocks that one large search has freed, which looks like a leak.
	OS.set_environment("MALLOC_MMAP_THRESHOLD_", "131072")
	check_equal(OS.execute(OS.get_executable_path(), arguments, output, true), 0)
	OS.unset_environment("MALLOC_MMAP_THRESHOLD_")
	var report = {}
	var faults = {}
	for line in output[0].split("\n"):
		if line.begins_with("soak: "):
			report = JSON.parse_string(line.trim_prefix("soak: "))
		elif "panic" in line or "leaked" in line:
			faults[line] = true
		elif "ERROR:" in line and not TYPE_ERRORS.any(func(allowed): return allowed in line):
			faults[line] = true
	check_equal(faults.keys().slice(0, 10), [])
	if check(report, "the soak ran to its end"):
		check_equal(report.calls, 100_000)
		check(report.successes > 1000, "calls must get past their first check")
		check_equal(report.objects[-1], report.objects[0])
		# The allocator keeps a few megabytes for each thread that has run at once.
		check(report.megabytes[-1] <= report.megabytes[3] + 16, "memory grew: %s" % [report])
