extends "res://tests/support/test_case.gd"
## Every link and picture in the manual leads somewhere, and nothing in docs/ is left unlinked.

const Files = preload("res://tests/support/files.gd")

var link = RegEx.create_from_string(r'(?:\]\(|src=")([^)"\s]+)')
var heading = RegEx.create_from_string(r"(?m)^#+ (.*)$")
var punctuation = RegEx.create_from_string(r"[^\w\- ]")


## Where the links of all pages lead, as `[page, path, anchor]`.
func links():
	var found = []
	for page in ["res://README.md", "res://CONTRIBUTING.md"] + Files.find("res://docs", "*.md"):
		for each in link.search_all(FileAccess.get_file_as_string(page)):
			var parts = (each.strings[1] + "#").split("#")
			if not parts[0].begins_with("http"):
				var path = page.get_base_dir().path_join(parts[0]) if parts[0] else page
				found.append([page, path.simplify_path(), parts[1]])
	return found


## The names that GitHub gives to a page's headings.
func anchors(page):
	return heading.search_all(FileAccess.get_file_as_string(page)).map(
		func(it): return punctuation.sub(it.strings[1].to_lower(), "", true).replace(" ", "-")
	)


func test_every_link_leads_somewhere():
	var all = links()
	check(all.size() > 100, "the links were found")
	for each in all:
		var exists = FileAccess.file_exists(each[1]) or DirAccess.dir_exists_absolute(each[1])
		check(exists and (not each[2] or each[2] in anchors(each[1])), "%s links to %s#%s" % each)


func test_every_page_and_picture_is_linked():
	var linked = links().map(func(each): return each[1])
	for file in Files.find("res://docs", "*.md") + Files.find("res://docs/images", "*"):
		check(file in linked, file + " is linked")
