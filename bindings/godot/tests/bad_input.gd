extends "suite.gd"
## Whatever a script passes, the extension answers, and keeps no memory.


func test_wrong_types_are_named() -> void:
	refused(Rummi.check_turn(null, "", "", true), &"wrong_type", "before")
	refused(Rummi.check_turn("", 7, "", true), &"wrong_type", "rack")
	refused(Rummi.check_turn("", "", [1, 2, 3], true), &"wrong_type", "row")
	refused(Rummi.read_meld([1.0, 2.0, 3.0]), &"wrong_type", "not float")
	refused(Rummi.best_move("", "k1", true, null, false, Rummi.Goal.TILES, -1), &"bad_value")
	refused(Rummi.best_move("r1 r2", "k1", true), &"invalid_position")


func test_bad_tiles_are_refused() -> void:
	for number: int in [-1, 0, 27, 32, 254, 256, 257, 1 << 40]:
		refused(Rummi.read_meld([1, number, 3]), &"bad_tile")
		refused(Rummi.check_turn([[1, number]], "", "", true), &"bad_tile")


func test_limits() -> void:
	var many := PackedByteArray()
	many.resize(1024)
	many.fill(1)
	same(Rummi.check_turn("", many, "", true).reason, &"impossible_position")
	for count: int in [1025, 2048, 2049, 1000000]:
		many.resize(count)
		many.fill(1)
		refused(Rummi.check_turn("", many, "", true), &"too_large")
		refused(Rummi.check_turn([many], "", "", true), &"too_large")
	refused(Rummi.parse(" ".repeat(70000)), &"too_large")


func test_every_damaged_save_is_refused() -> void:
	var game := RummiGame.new()
	game.deal(3, 1)
	var saved := game.save_bytes()
	for index in saved.size():
		var damaged := saved.duplicate()
		damaged[index] ^= 1 << index % 8
		refused(game.load_bytes(damaged), &"bad_snapshot")
		refused(game.load_bytes(saved.slice(0, index)), &"bad_snapshot")
	saved.resize(100000)
	refused(game.load_bytes(saved), &"bad_snapshot")
	game.free()


func test_any_value_in_any_place_is_answered_without_a_leak() -> void:
	var calls := _sound_calls()
	var methods := ClassDB.class_get_method_list(&"RummiNative", true)
	same(calls.size(), methods.size(), "each native method needs a call here")
	var loop := []
	loop.append(loop)
	var oddities := _oddities() + [[loop]]
	_call_with(oddities, calls)
	var before := OS.get_static_memory_usage()
	_call_with(oddities, calls)
	var grown := OS.get_static_memory_usage() - before
	same(grown, 0, "bytes leaked")
	loop.clear()


func _sound_calls() -> Dictionary:
	var rules := RummiRules.new()
	var racks := ["r9 k1", "b2"]
	var start := [rules, 1, 0, "r3-8", racks, [true, true], 0, "k5"]
	var saved: PackedByteArray = _call(&"game_arrange", start).snapshot
	return {
		&"rules_classic": [],
		&"rules_xp": [],
		&"rules_check": [rules],
		&"table_parse": ["r1-3"],
		&"table_format": [[[1, 2]]],
		&"meld_read": [rules, "r1-3"],
		&"turn_check": [rules, "r1-3", "r4", "r1-4", true],
		&"move_find": [rules, "r3-8", "r6", true, 0, true, 0],
		&"game_deal": [rules, 1, 0, 2, -1],
		&"game_arrange": start,
		&"game_rules": [saved],
		&"game_view": [saved, 0, 0],
		&"game_play": [saved, 0, 0, -1, "r3-9"],
		&"game_draw": [saved, 0, 0, -1],
		&"game_give_up": [saved, 0, 0, -1, "r3-7"],
		&"game_resign": [saved, 0, 0, -1],
		&"game_tick": [saved, 70000, "r3-7"],
		&"game_pause": [saved, 0],
		&"game_resume": [saved, 0],
	}


# A value of each of Godot's types, the ends of each range, and all of them inside arrays.
func _oddities() -> Array:
	var gone := Node.new()
	var values := [gone, self, NAN, -1, 9, 1 << 31, 1 << 32, 1 << 63, ~(1 << 63), "조커 %s%n", &"J"]
	values += [PackedByteArray([0, 254]), PackedStringArray(["r1", "?"]), {"numbers": 5}]
	for type in TYPE_MAX:
		values.append(type_convert(null, type))
	var all := values.duplicate()
	for value: Variant in values:
		all += [[value], [[value]], [value, value]]
	gone.free()
	return all


func _call_with(oddities: Array, calls: Dictionary) -> void:
	for method: StringName in calls:
		var sound: Array = calls[method]
		same(_call(method, sound).get("error"), null, method)
		same(_call(method, sound + [0]).get("error"), &"bad_value", method)
		for place in sound.size():
			same(_call(method, sound.slice(0, place)).get("error"), &"bad_value", method)
			for odd: Variant in oddities:
				var arguments := sound.duplicate()
				arguments[place] = odd
				var answer := _call(method, arguments)
				var error: StringName = answer.get("error", &"")
				check(error != &"internal_error" and (error == &"" or answer.message != ""), answer)


func _call(method: StringName, arguments: Array) -> Dictionary:
	return ClassDB.callv(&"class_call_static", [&"RummiNative", method] + arguments)
