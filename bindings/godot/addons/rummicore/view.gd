class_name RummiView
extends RummiAnswer
## A [RummiGame] as one seat sees it at one moment: no seed, no pool and no other rack.

## Whose view it is, or -1 for a spectator's.
var seat := -1
## Whose turn it is.
var current := -1
## How many events there have been.
var revision: int
## The melds, in the order in which they were laid.
var table: Array[PackedByteArray]
## The seat's tiles, in the order in which it got them.
var rack: PackedByteArray
## How many tiles are left to draw.
var pool_size: int
## How many tiles each seat holds.
var rack_sizes: PackedInt32Array
## Who has opened, by seat.
var opened: Array[bool]
## Who has resigned, by seat.
var resigned: Array[bool]
## The seconds left for the turn. [constant @GDScript.INF] with no clock, or once the game is over.
var time_left := INF
## Whether the clock is paused.
var paused: bool
## Whether the game has ended.
var is_over: bool
## [code]out[/code], [code]blocked[/code] or [code]resigned[/code]. Empty until the game is over.
var ending: StringName
## The winning seat. -1 until the game is over.
var winner := -1
## The scores by seat. Zeros until the game is over.
var scores: PackedInt32Array
