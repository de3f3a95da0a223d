"""Names for what the checks find. Each member equals its value as a string."""

from enum import StrEnum


class _Name(StrEnum):
    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class Reason(_Name):
    """Why a play is illegal, in the order in which the rules are tried. Only `OK` is true."""

    OK = "ok"
    IMPOSSIBLE_POSITION = "impossible_position"
    TABLE_TILE_MISSING = "table_tile_missing"
    TILE_NOT_IN_RACK = "tile_not_in_rack"
    NOTHING_PLAYED = "nothing_played"
    INVALID_MELD = "invalid_meld"
    OPENING_TOUCHES_TABLE = "opening_touches_table"
    OPENING_TOO_LOW = "opening_too_low"
    MALFORMED = "malformed"

    def __bool__(self) -> bool:
        return self == "ok"


class Problem(_Name):
    """What is wrong with an invalid meld."""

    TOO_SHORT = "too_short"
    TOO_LONG = "too_long"
    NOT_IN_BOX = "not_in_box"
    MIXED = "mixed"
    REPEATED_COLOR = "repeated_color"
    REPEATED_NUMBER = "repeated_number"
    GAP = "gap"
    OUT_OF_ORDER = "out_of_order"


class MeldKind(_Name):
    """The two kinds of meld."""

    RUN = "run"
    GROUP = "group"


class StepKind(_Name):
    """What a step of a move does, as a player would put it."""

    LAY = "lay"
    ADD = "add"
    SPLIT = "split"
    JOIN = "join"
    MOVE = "move"
    REPLACE = "replace"


class EventKind(_Name):
    """The action behind an event, and so why any tiles were drawn."""

    PLAY = "play"
    DRAW = "draw"
    GIVE_UP = "give_up"
    TIMEOUT = "timeout"
    RESIGN = "resign"
    PAUSE = "pause"
    RESUME = "resume"


class Ending(_Name):
    """How a game ended."""

    OUT = "out"
    BLOCKED = "blocked"
    RESIGNED = "resigned"
