"""A Rummikub rules engine and exact solver.

>>> check_turn("r3 r4 r5", "r7 k1", "r3 r4 r5 r7", opened=True).message
'r3 r4 r5 r7 is not a run: r6 is missing'
"""

from collections.abc import Sequence as _Sequence

from rummicore._batch import Verdicts, check_turns
from rummicore._core import (
    Meld,
    Move,
    Reading,
    Rules,
    Table,
    Tile,
    Verdict,
    best_move,
    best_moves,
    check_turn,
    is_valid_meld,
    pack_turns,
    parse_tiles,
    partition,
    read_meld,
)
from rummicore._core import __version__ as __version__
from rummicore._draft import Draft
from rummicore._enums import Ending, EventKind, MeldKind, Problem, Reason, StepKind
from rummicore._errors import (
    GameOver,
    IllegalMove,
    InvalidMeld,
    InvalidPosition,
    InvalidRules,
    NotationError,
    NotYourTurn,
    RummicoreError,
    SaveError,
    SearchLimit,
    StaleAction,
    TimeExpired,
    TooLarge,
)
from rummicore._event import Event, TileMove
from rummicore._game import Game
from rummicore._match import Match
from rummicore._result import Result, score_racks
from rummicore._step import Step
from rummicore._view import View

__all__ = [
    "Draft",
    "Ending",
    "Event",
    "EventKind",
    "Game",
    "GameOver",
    "IllegalMove",
    "InvalidMeld",
    "InvalidPosition",
    "InvalidRules",
    "Match",
    "Meld",
    "MeldKind",
    "Move",
    "NotYourTurn",
    "NotationError",
    "Problem",
    "Reading",
    "Reason",
    "Result",
    "Rules",
    "RummicoreError",
    "SaveError",
    "SearchLimit",
    "StaleAction",
    "Step",
    "StepKind",
    "Table",
    "Tile",
    "TileMove",
    "TimeExpired",
    "TooLarge",
    "Verdict",
    "Verdicts",
    "View",
    "best_move",
    "best_moves",
    "check_turn",
    "check_turns",
    "is_valid_meld",
    "pack_turns",
    "parse_tiles",
    "partition",
    "read_meld",
    "score_racks",
]

_Sequence.register(Meld)
_Sequence.register(Table)

# Tracebacks, help() and pickles then name the package, not a private module that may move.
for _name in __all__:
    if globals()[_name].__module__ != __name__:
        globals()[_name].__module__ = __name__
del _name
