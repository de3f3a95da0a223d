extends SceneTree
## Puts example.gd on a node for a few frames.


func _initialize() -> void:
	root.add_child(load("res://example.gd").new())
	for frame in 3:
		await process_frame
	quit()
