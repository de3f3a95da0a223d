class_name RummiReading
extends RummiAnswer
## How a meld reads, from [method Rummi.read_meld].

## Whether the tiles are a run or a group. If not, [member RummiAnswer.message] says why.
var valid: bool
## [code]run[/code] or [code]group[/code], or empty.
var kind: StringName
## Empty, or what is wrong: [code]too_short[/code], [code]too_long[/code], [code]not_in_box[/code],
## [code]mixed[/code], [code]repeated_color[/code], [code]repeated_number[/code], [code]gap[/code]
## or [code]out_of_order[/code].
var problem: StringName
## The sum of the numbers of [member faces].
var points: int
## What each tile of a valid meld stands for.
var faces: PackedByteArray
