extends RefCounted


## Every file under a folder whose name matches a pattern, sorted.
static func find(folder, pattern):
	var found = []
	for file in DirAccess.get_files_at(folder):
		if file.match(pattern):
			found.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		found += find(folder.path_join(inner), pattern)
	return found


## Removes a folder of files, if it is there.
static func remove(folder):
	if DirAccess.dir_exists_absolute(folder):
		for file in DirAccess.get_files_at(folder):
			DirAccess.remove_absolute(folder.path_join(file))
		DirAccess.remove_absolute(folder)
