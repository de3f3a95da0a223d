class_name RummiEvent
extends RummiAnswer
## What an action of a [RummiGame] did. It is safe to show to every player.

## [code]play[/code], [code]draw[/code], [code]give_up[/code], [code]timeout[/code],
## [code]resign[/code], [code]pause[/code] or [code]resume[/code]. Empty if nothing happened.
var kind: StringName
## Who acted or ran out of time. For a pause or resume, whose clock it is.
var seat := -1
## The game's revision after the event.
var revision: int
## When it happened, in milliseconds of [member RummiGame.clock].
var time: int
## How many tiles were drawn. They are the last so many of that seat's [member RummiView.rack].
var drawn: int
## The tiles laid from the rack, sorted.
var played: PackedByteArray
## The table after the event.
var table: Array[PackedByteArray]
## For each tile of [member table], row by row, where it was before: [code]x[/code] is the row, or
## -1 for the rack, and [code]y[/code] the index in that row.
var origins: Array[Vector2i]
