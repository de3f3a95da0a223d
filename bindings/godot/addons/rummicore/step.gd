class_name RummiStep
extends RummiAnswer
## One step of a [RummiMove]. [member RummiAnswer.message] says it in English.
##
## Whatever its [member kind], a step lifts neighbouring tiles and puts them down together. In a
## place, [code]x[/code] is the row and [code]y[/code] the index in it. Rows are numbered at the
## start, without any empty ones, and keep their numbers: one that is emptied stays, and a step may
## name a row past the last, which then exists with all before it.

## [code]lay[/code], [code]add[/code], [code]split[/code], [code]join[/code], [code]move[/code] or
## [code]replace[/code].
var kind: StringName
## The tiles, from left to right.
var tiles: PackedByteArray
## Where the first of them lies. Row -1 is the rack.
var source: Vector2i
## The place that the first of them is to have, read once they have been lifted.
var target: Vector2i
