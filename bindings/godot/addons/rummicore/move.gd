class_name RummiMove
extends RummiAnswer
## The best play, from [method Rummi.best_move]. Its value is promised, not which of equals it is.

## Whether there is a play. If not, and the call did not fail, nothing can be played.
var found: bool
## Whether the play is proved best. It is not if the search spent its budget.
var optimal: bool
## The table after the play, for [method RummiGame.play].
var table: Array[PackedByteArray]
## The tiles that it takes from the rack, sorted.
var played: PackedByteArray
## How many old melds still stand with exactly their tiles.
var kept: int
## The play as a few steps that a person can follow.
var steps: Array[RummiStep]


func _init(fields: Dictionary = {}) -> void:
	for step: Dictionary in fields.get("steps", []):
		steps.append(RummiStep.new(step))
	fields.erase("steps")
	super(fields)
