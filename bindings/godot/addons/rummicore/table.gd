class_name RummiTable
extends RummiAnswer
## Tiles that [method Rummi.parse] has read. They need not form melds.

## The tiles, row by row.
var rows: Array[PackedByteArray]
