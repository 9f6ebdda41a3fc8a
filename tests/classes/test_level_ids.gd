extends "res://tests/support/test_case.gd"
## Ids, notes, tags and unknown keys, and packs of version 2.

const OWN_KEYS = '{"kind":"flood","id":"one","tags":["a"],"by":"Ana","puzzle":{"cells":[[0,1]]}}'

var scratch = DirAccess.create_temp("puzzlemill_ids")


func flood(text):
	return PuzzleLevel.from_text("flood", text)


func pack_of(texts):
	var pack = PuzzlePack.create("flood")
	pack.set_format_version(2)
	for text in texts:
		check(pack.add_level(flood(text), null), pack.get_error_message())
	return pack


func ids(pack):
	return range(pack.get_level_count()).map(func(index): return pack.get_level(index).id)


func saved_and_loaded(resource):
	var path = scratch.get_current_dir().path_join("saved.tres")
	check_equal(ResourceSaver.save(resource, path), OK)
	return ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)


func test_a_released_level_keeps_its_id_when_first_edited():
	var path = "res://tests/classes/frozen/1/flood_level.tres"
	var generated = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	check_equal(generated.id, generated.share_code)
	for level in [generated, flood("0120")]:
		var id = level.id
		check(id and '"id"' not in saved_and_loaded(level).to_text("json"), "no id is needed yet")
		level.source = "012"
		check_equal([saved_and_loaded(level).id, flood(level.to_text("json")).id], [id, id])
		level.id = ""
		check_equal(level.id, flood("012").id)


func test_labels_and_unknown_keys_survive_each_way_of_saving():
	var level = flood(OWN_KEYS)
	level.notes = "First\nSecond"
	level.source = "012"
	var pack = pack_of([])
	pack.add_level(level, null)
	for copy in [saved_and_loaded(level), saved_and_loaded(pack).get_level(0), level.duplicate()]:
		check_equal([copy.id, copy.notes, copy.has_tag("A")], ["one", "First\nSecond", true])
		check_contains(copy.to_text("json"), '"by":"Ana"')


func test_a_resource_keeps_properties_that_it_does_not_know():
	for resource in [flood("01"), pack_of(["01"])]:
		resource.set("from_a_later_release", [1, Vector2i.ONE])
		var twice = saved_and_loaded(saved_and_loaded(resource))
		check_equal(twice.get("from_a_later_release"), [1, Vector2i.ONE])


func test_one_resource_that_is_filled_again_and_again_gives_separate_levels():
	var pack = pack_of([])
	var level = flood("01")
	for source in ["01", "012", "0120"]:
		level.source = source
		pack.add_level(level, null)
	check_equal(ids(pack), ids(pack_of(["01", "012", "0120"])))


func test_levels_are_labelled_found_copied_and_replaced():
	var pack = pack_of(["01", "012"])
	check(pack.label_level(1, {"id": "two", "tags": PackedStringArray(["b", "a"]), "notes": "N"}))
	check(not pack.label_level(0, {"id": "two"}) and not pack.label_level(0, {"tilte": ""}))
	check_contains(pack.get_error_message(), "tilte")
	check(pack.replace_level(1, flood("0120"), null) and pack.copy_level(0, pack, 1))
	check_equal([pack.find_level("two"), pack.find_level("none")], [2, -1])
	check_equal(Array(pack.get_indices_with_tag("A")), [0, 2])
	check_equal([Array(pack.get_tags()), pack.get_level(2).notes], [["a", "b"], "N"])
	check_equal([pack.get_difficulty(0), pack.get_indices_in_band(0).size()], [-1.0, 0])

	var rebuilt = pack_of(["02", "03", "04"])
	check(rebuilt.take_ids_from(pack) and not rebuilt.take_ids_from(null))
	check_equal(ids(rebuilt), ids(pack))


func test_a_pack_has_version_1_until_asked():
	var pack = PuzzlePack.create("flood")
	check(not pack.add_level(flood("01"), null) and not pack.set_format_version(3))
	check_equal(JSON.parse_string(pack.to_text()).levels, 0.0)
	pack = PuzzlePack.from_text(pack_of(["01"]).to_text())
	check_equal(pack.get_format_version(), 2)
	check(pack.set_format_version(1) and pack.to_text().count("\n") == 2)


func test_a_large_pack_of_version_2_gives_any_level_at_once():
	var text = pack_of([]).to_text().trim_suffix("end pack\n")
	for number in 3000:
		text += "level n%d\nnotes: %s\nboard:\n  01\nend level\n" % [number, "x".repeat(60)]
	var pack = PuzzlePack.from_text(text + "end pack")
	check_equal([pack.get_level_count(), pack.get_level(2999).id], [3000, "n2999"])
	check_contains(PuzzlePack.from_text(text).get_error_message(), "cut short")


func test_a_slot_gives_its_levels_title_and_tags():
	var pack = pack_of(["01"])
	pack.label_level(0, {"title": "Pond", "tags": ["small"]})
	var progress = PuzzleProgress.new()
	progress.folder = scratch.get_current_dir()
	progress.campaigns["main"] = pack
	var slot = adopt(progress).get_campaign("main")[0]
	check_equal([slot.title, Array(slot.tags), slot.difficulty], ["Pond", ["small"], -1.0])
