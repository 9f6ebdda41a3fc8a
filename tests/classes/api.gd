extends RefCounted


static func native_classes():
	var is_public = func(type):
		var is_ours = ClassDB.class_get_api_type(type) == ClassDB.API_EXTENSION
		return is_ours and not ClassDB.is_parent_class(type, "ResourceFormatLoader")
	var found = Array(ClassDB.get_class_list()).filter(is_public)
	found.sort()
	return found


## The type of a property, an argument or a result, as GDScript writes it.
static func type_of(info):
	if info.type == TYPE_NIL:
		return "Variant" if info.usage & PROPERTY_USAGE_NIL_IS_VARIANT else "void"
	if info.type == TYPE_OBJECT:
		return String(info.class_name)
	var is_typed = info.hint in [PROPERTY_HINT_ARRAY_TYPE, PROPERTY_HINT_DICTIONARY_TYPE]
	var inner = "[%s]" % info.hint_string.replace(";", ", ") if is_typed else ""
	return type_string(info.type) + inner
