extends "suite.gd"
## Compiles the add-on and the demo again, with the editor's warnings and untyped code as errors.

const WARNINGS := "debug/gdscript/warnings/"
const WARN := 1
const FAIL := 2


func test_scripts() -> void:
	var paths := []
	for folder: String in ["res://", "res://addons/rummicore"]:
		for file in DirAccess.get_files_at(folder):
			if file.ends_with(".gd"):
				paths.append(folder.path_join(file))
	var scripts := paths.map(func(path: String) -> GDScript: return load(path))
	for setting in ProjectSettings.get_property_list():
		var level: Variant = ProjectSettings.get_setting(setting.name)
		if setting.name.begins_with(WARNINGS) and level is int and level == WARN:
			ProjectSettings.set_setting(setting.name, FAIL)
	ProjectSettings.set_setting(WARNINGS + "untyped_declaration", FAIL)
	# The first is how Godot spares add-ons before 4.6, and the second from then on.
	ProjectSettings.set_setting(WARNINGS + "exclude_addons", false)
	ProjectSettings.set_setting(WARNINGS + "directory_rules", {})
	await process_frame
	await process_frame
	for script: GDScript in scripts:
		same(script.reload(true), OK, script.resource_path)
