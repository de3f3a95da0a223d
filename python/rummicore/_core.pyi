from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, Self, SupportsIndex, TypeAlias, final, overload

from rummicore._clock import Clock
from rummicore._enums import MeldKind, Problem, Reason
from rummicore._step import Step
from rummicore._types import (
    EventFields,
    MeldLike,
    Place,
    PositionLike,
    ResultFields,
    TableLike,
    TileLike,
    TilesLike,
    TurnLike,
)

__version__: str

@final
class Rules:
    """A rule sheet. `Rules()` is the Korean one, and keywords change it: `Rules(jokers=0)`.

    Raises InvalidRules, which names the field, for values that make no game.
    """
    def __new__(
        cls,
        *,
        numbers: int = 13,
        colors: int = 4,
        copies: int = 2,
        jokers: int = 2,
        min_meld: int = 3,
        max_players: int = 4,
        rack_size: int = 14,
        opening_points: int = 30,
        opening_ends_turn: bool = True,
        strict_order: bool = False,
        joker_penalty: int = 30,
        turn_seconds: float | None = 60,
        timeout_draw: int = 3,
        failed_turn_draw: int = 3,
    ) -> Self: ...
    @staticmethod
    def classic() -> Rules:
        """The English rule sheet: one tile is drawn when time runs out."""
    @staticmethod
    def xp() -> Rules:
        """The box of 160 tiles, for up to six players."""
    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> Rules:
        """The reverse of `to_dict`. Missing fields take their defaults; unknown ones are InvalidRules."""
    def to_dict(self) -> dict[str, Any]:
        """Every field, as values that JSON can hold."""
    def replace(self, **fields: float | None) -> Rules:
        """A copy with some fields changed: `Rules.xp().replace(turn_seconds=None)`."""
    def __replace__(self, **fields: float | None) -> Rules: ...
    @property
    def numbers(self) -> int:
        """Tiles run from 1 to this."""
    @property
    def colors(self) -> int:
        """How many colours the box has: the first so many of `k b o r g m w c`."""
    @property
    def copies(self) -> int:
        """Copies of each numbered tile."""
    @property
    def jokers(self) -> int:
        """Jokers in the box."""
    @property
    def min_meld(self) -> int:
        """The shortest meld."""
    @property
    def max_players(self) -> int:
        """The most players; the fewest is 2."""
    @property
    def rack_size(self) -> int:
        """Tiles dealt to each player."""
    @property
    def opening_points(self) -> int:
        """The least value of a player's first play."""
    @property
    def opening_ends_turn(self) -> bool:
        """If False, the opener may play once more on the same clock."""
    @property
    def strict_order(self) -> bool:
        """If True, a run must be laid rising or falling, each joker in the place it fills."""
    @property
    def joker_penalty(self) -> int:
        """What a joker left on a rack costs."""
    @property
    def turn_seconds(self) -> float | None:
        """The time for a turn, kept to the millisecond; None for no clock."""
    @property
    def timeout_draw(self) -> int:
        """Tiles drawn when time runs out."""
    @property
    def failed_turn_draw(self) -> int:
        """Tiles drawn on giving up a rearrangement."""

@final
class Tile:
    """A numbered tile or a joker: `Tile("r7")`, `Tile("J")`.

    Tiles sort by colour, then number, with jokers last. `str` gives the notation.
    """
    def __new__(cls, tile: TileLike, /) -> Self: ...
    @property
    def color(self) -> str | None:
        """The colour's English name, such as "red"; None for a joker."""
    @property
    def number(self) -> int | None:
        """The number, from 1; None for a joker."""
    @property
    def is_joker(self) -> bool:
        """Whether this is a joker."""
    def __lt__(self, other: Tile, /) -> bool: ...
    def __le__(self, other: Tile, /) -> bool: ...
    def __gt__(self, other: Tile, /) -> bool: ...
    def __ge__(self, other: Tile, /) -> bool: ...
    def __format__(self, spec: str, /) -> str: ...
    def to_svg(self) -> str:
        """A picture of the tile, as SVG."""
    def _repr_svg_(self) -> str: ...

@final
class Meld(Sequence[Tile]):
    """A row of tiles in the order laid: `Meld("r4 r5 J")`.

    It is a sequence of `Tile`, and need not be valid: ask `is_valid_meld` or `read_meld`.
    """
    def __new__(cls, tiles: MeldLike, /) -> Self: ...
    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, key: SupportsIndex, /) -> Tile: ...
    @overload
    def __getitem__(self, key: slice, /) -> Meld: ...
    def __iter__(self) -> Iterator[Tile]: ...
    def __contains__(self, tile: object, /) -> bool: ...
    def __format__(self, spec: str, /) -> str: ...
    def count(self, tile: TileLike, /) -> int:
        """How many times the meld holds a tile."""
    def index(self, tile: TileLike, start: int = 0, stop: int = ..., /) -> int:
        """Where a tile first lies. Raises ValueError if the meld lacks it."""
    def to_svg(self) -> str:
        """A picture of the meld, as SVG."""
    def _repr_svg_(self) -> str: ...

@final
class Table(Sequence[Meld]):
    """Melds in the order laid: `Table("r4 r5 J | k7 b7 o7")`.

    It is a sequence of `Meld`, which need not be valid. Empty rows are dropped.
    """
    def __new__(cls, melds: TableLike = (), /) -> Self: ...
    @property
    def tiles(self) -> tuple[Tile, ...]:
        """Every tile, as laid."""
    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, key: SupportsIndex, /) -> Meld: ...
    @overload
    def __getitem__(self, key: slice, /) -> Table: ...
    def __iter__(self) -> Iterator[Meld]: ...
    def __contains__(self, meld: object, /) -> bool: ...
    def __format__(self, spec: str, /) -> str: ...
    def count(self, meld: MeldLike, /) -> int:
        """How many times the table holds a meld, laid in the same order."""
    def index(self, meld: MeldLike, start: int = 0, stop: int = ..., /) -> int:
        """Where a meld first lies. Raises ValueError if the table lacks it."""
    def to_svg(self) -> str:
        """A picture of the table, as SVG."""
    def _repr_svg_(self) -> str: ...

@final
class Reading:
    """How a valid meld is read: its kind, its points and what each tile stands for.

    `read_meld` makes one. `str` gives the faces in the notation.
    """
    def __new__(cls, kind: str, points: int, faces: MeldLike) -> Self: ...
    @property
    def kind(self) -> MeldKind:
        """Whether the meld is a run or a group, as a MeldKind."""
    @property
    def points(self) -> int:
        """The sum of the numbers, each joker counting as the tile that it stands for."""
    @property
    def faces(self) -> tuple[Tile, ...]:
        """What each tile stands for, in the meld's order."""

@final
class Verdict:
    """The judgement of one play, which `check_turn` gives. It is true if the play is legal.

    `str` gives the message. The details are worked out when they are asked for.
    """
    def __bool__(self) -> bool: ...
    @property
    def reason(self) -> Reason:
        """The first rule that the play breaks, as a Reason; "ok" if it is legal."""
    @property
    def message(self) -> str:
        """A sentence for the player, in English, that names the tiles and the cause."""
    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles at fault: a meld as it was laid, and other tiles sorted."""
    @property
    def problem(self) -> Problem | None:
        """What is wrong with the invalid meld, as a Problem; None for any other reason."""
    @property
    def meld_index(self) -> int | None:
        """Where the invalid meld is in `after`, counting a list's empty rows; else None."""
    @property
    def points(self) -> int | None:
        """What an opening is worth, if it is legal or only too low; else None."""
    @property
    def played(self) -> tuple[Tile, ...]:
        """The tiles that the new table has and the old one lacks, sorted."""
    def to_dict(self) -> dict[str, Any]:
        """`legal` and every attribute, as values that JSON can hold. Tiles are lists of strings."""

def parse_tiles(text: TilesLike) -> tuple[Tile, ...]:
    """Read a rack or other loose tiles, in the order given: `parse_tiles("r4-6 J")`.

    Breaks between melds are ignored. Raises NotationError for text that is unknown or ambiguous.
    """

def is_valid_meld(meld: MeldLike, *, rules: Rules | None = None) -> bool:
    """Whether the tiles form a run or a group: `is_valid_meld("r4 r5 J")`."""

def read_meld(meld: MeldLike, *, rules: Rules | None = None) -> Reading:
    """The best Reading of a meld: as laid if there is one, else in any order.

    Raises InvalidMeld, which says why, if the tiles form neither run nor group.
    """

def check_turn(
    before: TableLike,
    rack: TilesLike,
    after: TableLike,
    *,
    opened: bool,
    rules: Rules | None = None,
) -> Verdict:
    """Judge a play from the table before it, the player's rack, and the table after it.

    `opened` says whether the player has opened in an earlier play. The Verdict is true if the
    play is legal. An illegal play is a false Verdict, never an exception; input that cannot be
    read raises NotationError, TooLarge or TypeError.
    """

def pack_turns(turns: Iterable[TurnLike]) -> bytes:
    """Pack turns, each `(before, rack, after, opened)`, into bytes for `check_turns`.

    A turn that cannot be read raises NotationError, TooLarge or TypeError, naming its index.
    One call takes up to 16,777,216 turns, and makes under 2 GiB.
    """

def turn_codes(turns: object, rules: Rules | None, threads: int) -> bytes: ...

# What Game, Match and Draft are built on.

_ViewFields: TypeAlias = tuple[
    int | None,
    Rules,
    Table,
    tuple[Tile, ...],
    tuple[int, ...],
    tuple[bool, ...],
    tuple[bool, ...],
    int,
    int,
    float | None,
    float | None,
    int,
]

@final
class Referee:
    @staticmethod
    def deal(
        rules: Rules, players: int, seed: bytes, first: int | None, clock: Clock
    ) -> Referee: ...
    @staticmethod
    def from_position(
        rules: Rules,
        table: TableLike,
        racks: list[TilesLike],
        pool: TilesLike | None,
        opened: list[bool],
        current: int,
        seed: bytes,
        clock: Clock,
    ) -> Referee: ...
    @staticmethod
    def from_bytes(data: bytes) -> Referee: ...
    @staticmethod
    def load(saved: dict[str, Any]) -> Referee: ...
    def to_bytes(self) -> bytes: ...
    def save(self) -> dict[str, Any]: ...
    def copy(self) -> Referee: ...
    def play(
        self, clock: Clock, seat: int, after: TableLike, expect: int | None
    ) -> EventFields: ...
    def draw(self, clock: Clock, seat: int, expect: int | None) -> EventFields: ...
    def give_up(
        self, clock: Clock, seat: int, restored: TableLike | None, expect: int | None
    ) -> EventFields: ...
    def resign(self, clock: Clock, seat: int, expect: int | None) -> EventFields: ...
    def tick(self, clock: Clock, restored: TableLike | None) -> EventFields | None: ...
    def pause(self, clock: Clock) -> EventFields | None: ...
    def resume(self, clock: Clock) -> EventFields | None: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def players(self) -> int: ...
    @property
    def current(self) -> int: ...
    @property
    def revision(self) -> int: ...
    @property
    def table(self) -> Table: ...
    @property
    def pool_size(self) -> int: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def result(self) -> ResultFields | None: ...
    def deadline(self, clock: Clock) -> float | None: ...
    def time_left(self, clock: Clock) -> float | None: ...
    def rack(self, seat: int) -> tuple[Tile, ...]: ...
    def has_opened(self, seat: int) -> bool: ...
    def view(self, clock: Clock, seat: int | None) -> tuple[_ViewFields, ResultFields | None]: ...
    def events(self, seat: int | None, since: int) -> list[EventFields]: ...

@final
class Standings:
    def __new__(cls, rules: Rules, players: int) -> Self: ...
    def after(self, scores: list[int], winner: int | None) -> Standings: ...
    @property
    def totals(self) -> list[int]: ...
    @property
    def wins(self) -> list[int]: ...
    def ranks(self, by_wins: bool) -> list[int]: ...

def score_racks(racks: list[TilesLike], rules: Rules | None) -> ResultFields:
    """Score a game from the racks left at its end, one a seat.

    One empty rack went out; with none the game was blocked. Raises InvalidPosition for two empty
    racks, for tiles that the box lacks, and for more racks than the rules have seats.
    """

def check_scores(scores: list[int], winner: int | None) -> list[int]: ...
def expand_seed(seed: int | bytes, game: int | None) -> bytes: ...
def played(before: Table, after: Table) -> tuple[Tile, ...]: ...
def origins(before: Table, after: Table) -> list[tuple[Tile, Place | None, Place]]: ...
def tidy(row: MeldLike, rules: Rules) -> tuple[Tile, ...]: ...
def sort_by_number(rack: TilesLike) -> tuple[Tile, ...]: ...
def opening_points(before: Table, after: Table, rules: Rules) -> int: ...

@final
class Move:
    """A play that `best_move` found: from one table to another.

    `Move(before, after)` describes a play of your own. It raises InvalidPosition unless a player
    who has opened could make it.
    """
    def __new__(
        cls,
        before: TableLike,
        after: TableLike,
        *,
        optimal: bool = False,
        rules: Rules | None = None,
    ) -> Self: ...
    @property
    def before(self) -> Table:
        """The table before the move."""
    @property
    def table(self) -> Table:
        """The table after the move. The runs that the solver lays rise."""
    @property
    def played(self) -> tuple[Tile, ...]:
        """The tiles that leave the rack, sorted."""
    @property
    def optimal(self) -> bool:
        """Whether the move is proved best. It is not if `max_nodes` ran out first."""
    @property
    def kept(self) -> int:
        """How many old melds still stand with exactly their tiles."""
    @property
    def steps(self) -> tuple[Step, ...]:
        """The move as steps that a person can follow. They are fewer with `keep_table`."""
    def to_dict(self) -> dict[str, Any]:
        """The move as values that JSON can hold. `table` is text, and `played` a list of strings."""
    def to_svg(self) -> str:
        """A picture of the new table as SVG, with the played tiles raised and ringed."""
    def _repr_svg_(self) -> str: ...

def partition(
    tiles: TilesLike, *, rules: Rules | None = None, max_nodes: int = ...
) -> Table | None:
    """Lay all the tiles in valid melds. None means that it is proved impossible.

    Raises InvalidPosition for tiles that the box lacks, and SearchLimit if `max_nodes` runs out.
    """

def best_move(
    table: TableLike,
    rack: TilesLike,
    *,
    opened: bool,
    goal: Literal["tiles", "cost"] = "tiles",
    keep_table: bool = False,
    rules: Rules | None = None,
    max_nodes: int = ...,
) -> Move | None:
    """Find the best legal play. None means that it is proved that nothing can be played.

    `goal` is "tiles" to play the most tiles, or "cost" to shed the largest rack cost. With
    `keep_table`, the move is the best one that leaves the most old melds whole. If `max_nodes`
    runs out, the best move so far comes back with `optimal` false, or SearchLimit is raised.
    Raises InvalidPosition for tiles that the box lacks, or a table whose tiles form no valid table.
    """

def best_moves(
    positions: Iterable[PositionLike],
    *,
    threads: int = 1,
    goal: Literal["tiles", "cost"] = "tiles",
    keep_table: bool = False,
    rules: Rules | None = None,
    max_nodes: int = ...,
) -> list[Move | None]:
    """`best_move` for many positions, each `(table, rack, opened)`, with the GIL released.

    The list is in the order of the positions, whatever the number of `threads`. `max_nodes` is
    for each position. An error names the index of the first position at fault. One call takes up
    to 1,048,576 positions.
    """
