"""A Rummikub rules engine and exact solver.

>>> check_turn("r3 r4 r5", "r7 k1", "r3 r4 r5 r7", opened=True).message
'r3 r4 r5 r7 is not a run: r6 is missing'
"""

from collections.abc import Sequence as _Sequence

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
from rummicore._errors import (
    BotError,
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

# These modules need enum, typing, dataclasses and json, which take several times as long to import
# as all the rest. Each group loads when one of its names, or a later group's, is first used.
_DEFERRED = [
    ["_enums"],
    ["_batch", "_draft", "_event", "_game", "_match", "_result", "_step", "_view"],
    ["_simulate", "_simulation"],
]
TYPE_CHECKING = False
if TYPE_CHECKING:
    from rummicore import bots as bots
    from rummicore._batch import Verdicts, check_turns
    from rummicore._draft import Draft
    from rummicore._enums import Ending, EventKind, MeldKind, Problem, Reason, StepKind
    from rummicore._event import Event, TileMove
    from rummicore._game import Game
    from rummicore._match import Match
    from rummicore._result import Result, score_racks
    from rummicore._simulate import simulate
    from rummicore._simulation import Simulation
    from rummicore._step import Step
    from rummicore._view import View

__all__ = [
    "BotError",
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
    "Simulation",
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
    "simulate",
]

_Sequence.register(Meld)
_Sequence.register(Table)


def _publish(namespace: dict[str, object]) -> None:
    for name in namespace.keys() & __all__:
        # Tracebacks, help() and pickles then name the package, not a module that may move.
        if namespace[name].__module__ != __name__:
            namespace[name].__module__ = __name__
        globals()[name] = namespace[name]


_publish(globals())

# A type checker that saw `__getattr__` would take any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name == "bots":
            return __import__(f"{__name__}.bots", fromlist=["*"])
        if name in __all__:
            for group in _DEFERRED:
                for module in group:
                    _publish(vars(__import__(f"{__name__}.{module}", fromlist=["*"])))
                if name in globals():
                    return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__, "bots"})


del TYPE_CHECKING
