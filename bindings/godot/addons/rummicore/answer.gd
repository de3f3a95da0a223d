class_name RummiAnswer
extends RefCounted
## What a call gives back: its result, or why there is none.
##
## A call that fails changes nothing, and leaves the other fields at their defaults.

## Empty, or why the call failed: [code]wrong_type[/code], [code]bad_value[/code],
## [code]bad_tile[/code], [code]bad_notation[/code], [code]bad_snapshot[/code],
## [code]too_large[/code], [code]invalid_rules[/code], [code]invalid_players[/code],
## [code]invalid_position[/code], [code]search_limit[/code], [code]no_game[/code],
## [code]no_such_seat[/code], [code]game_over[/code], [code]stale_action[/code],
## [code]not_your_turn[/code], [code]time_expired[/code] or [code]illegal_move[/code].
var error: StringName
## The failure or the verdict in English, for a player. The wording may change between releases.
var message: String


func _init(fields: Dictionary = {}) -> void:
	for key: String in fields:
		var held: Variant = get(key)
		if held is Array:
			# Only assign() turns a plain array into a typed one.
			held.assign(fields[key])
		else:
			set(key, fields[key])
