"""The referee of one game."""

from collections.abc import Iterable
from typing import Self

from rummicore import _arguments, _clock, _game_save, _saves
from rummicore._arguments import Players, Seed
from rummicore._clock import Clock
from rummicore._core import Referee, Rules, Table, Tile
from rummicore._errors import InvalidPosition
from rummicore._event import Event
from rummicore._result import Result
from rummicore._types import TableLike, TilesLike
from rummicore._view import View


class Game:
    """A whole game, from the deal to the scores. It knows every tile: show players only views.

    `players` is a count or a list of names. `seed` is 32 bytes or a 64-bit integer; without one
    the operating system gives it. `first` is the seat that starts, by default one picked at
    random. `clock` is a callable that returns seconds.

    A refused action raises GameOver, StaleAction, NotYourTurn, TimeExpired or IllegalMove, the
    first that applies, and changes nothing. With `expect`, an action is refused unless the game is
    at that revision. Actions from several threads take effect one at a time.
    """

    __slots__ = ("__weakref__", "_clock", "_players", "_referee")

    def __init__(
        self,
        players: Players,
        *,
        rules: Rules | None = None,
        seed: Seed | None = None,
        first: int | None = None,
        clock: Clock | None = None,
    ) -> None:
        rules = _arguments.rules(rules)
        self._players = _arguments.names(players, rules)
        self._clock = _clock.chosen(clock)
        key = _arguments.seed(seed)
        self._referee = Referee.deal(rules, len(self._players), key, first, self._clock)

    @classmethod
    def from_position(
        cls,
        table: TableLike,
        racks: Iterable[TilesLike],
        pool: TilesLike | None = None,
        *,
        opened: Iterable[bool],
        current: int = 0,
        rules: Rules | None = None,
        seed: Seed | None = None,
        clock: Clock | None = None,
    ) -> Self:
        """Start from the middle of a game. `racks` and `opened` have an item for each seat.

        `pool` is in drawing order and may be short or empty, the other tiles being out of play;
        None is the rest of the box, shuffled. Raises InvalidPosition for what no game can be.
        """
        held, flags = _arguments.by_seat("racks", racks), _arguments.by_seat("opened", opened)
        if len(flags) != len(held):
            raise InvalidPosition(f"opened needs a flag for each of the {len(held)} racks")
        rules, key, clock = _arguments.rules(rules), _arguments.seed(seed), _clock.chosen(clock)
        return cls._of(
            Referee.from_position(rules, table, held, pool, flags, current, key, clock), clock
        )

    @classmethod
    def _of(cls, referee: Referee, clock: Clock | None, players: tuple[str, ...] = ()) -> Self:
        game = cls.__new__(cls)
        game._referee, game._clock = referee, _clock.chosen(clock)
        game._players = players or _arguments.numbered_names(referee.players)
        return game

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names, by seat: "Player 1" and so on if none were given."""
        return self._players

    @property
    def rules(self) -> Rules:
        """The rules."""
        return self._referee.rules

    @property
    def current(self) -> int:
        """The seat whose turn it is."""
        return self._referee.current

    @property
    def table(self) -> Table:
        """The melds, in the order in which they were laid."""
        return self._referee.table

    @property
    def pool_size(self) -> int:
        """How many tiles are left to draw."""
        return self._referee.pool_size

    @property
    def time_left(self) -> float | None:
        """The seconds left for this turn; None with no clock, or once the game is over."""
        return self._referee.time_left(self._clock)

    @property
    def deadline(self) -> float | None:
        """The clock's last reading at which an action is in time; None unless the clock runs."""
        return self._referee.deadline(self._clock)

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._referee.is_over

    @property
    def result(self) -> Result | None:
        """The winner and the scores; None until the game is over."""
        fields = self._referee.result
        return fields and Result(*fields)

    @property
    def revision(self) -> int:
        """How many events there have been."""
        return self._referee.revision

    def rack(self, seat: int) -> tuple[Tile, ...]:
        """A seat's tiles, in the order in which it got them."""
        return self._referee.rack(seat)

    def has_opened(self, seat: int) -> bool:
        """Whether a seat has made its first play."""
        return self._referee.has_opened(seat)

    def view(self, seat: int | None) -> View:
        """All that a seat may know now. None is a spectator."""
        fields, result = self._referee.view(self._clock, seat)
        return View(*fields, result and Result(*result))

    def events(self, seat: int | None, since: int = 0) -> tuple[Event, ...]:
        """The events after revision `since`, as a seat may see them. None is a spectator."""
        return tuple(map(Event, self._referee.events(seat, since)))

    def play(self, seat: int, after: TableLike, *, expect: int | None = None) -> Event:
        """Lay `after` as the whole new table."""
        return Event(self._referee.play(self._clock, seat, after, expect))

    def draw(self, seat: int, *, expect: int | None = None) -> Event:
        """Draw a tile and end the turn. With an empty pool this is a pass."""
        return Event(self._referee.draw(self._clock, seat, expect))

    def give_up(
        self, seat: int, restored: TableLike | None = None, *, expect: int | None = None
    ) -> Event:
        """Give up a rearrangement, and draw `failed_turn_draw` tiles.

        `restored` is a physical table as far as the player could put it back. The tiles that it
        lacks go into the pool, and the player draws as many more. Never take it from a client.
        """
        return Event(self._referee.give_up(self._clock, seat, restored, expect))

    def resign(self, seat: int, *, expect: int | None = None) -> Event:
        """Leave the game, on anyone's turn. The rack still counts against the player."""
        return Event(self._referee.resign(self._clock, seat, expect))

    def tick(self, restored: TableLike | None = None) -> Event | None:
        """Apply one timeout if the deadline has passed. `restored` is as for `give_up`."""
        fields = self._referee.tick(self._clock, restored)
        return fields and Event(fields)

    def pause(self) -> Event | None:
        """Stop the clock; players may still act. None if it was not running."""
        fields = self._referee.pause(self._clock)
        return fields and Event(fields)

    def resume(self) -> Event | None:
        """Start the clock again. None if it was not paused."""
        fields = self._referee.resume(self._clock)
        return fields and Event(fields)

    def copy(self) -> Self:
        """A separate game with the same state, events and clock, and the same shuffles to come."""
        return self._of(self._referee.copy(), self._clock, self._players)

    def to_json(self) -> str:
        """The whole game, with names and events. It holds every hidden tile and the seed."""
        fields = self._referee.save()
        return _saves.dump(
            "game", {"players": self._players, **fields, "seed": fields["seed"].hex()}
        )

    @classmethod
    def from_json(cls, text: _saves.JsonText, *, clock: Clock | None = None) -> Self:
        """Load what `to_json` gave. Raises SaveError with the cause, or TooLarge past 16 MiB."""
        fields = _saves.load("game", _game_save.read, text)
        return cls._of(Referee.load(fields), clock, fields["players"])

    def to_bytes(self) -> bytes:
        """The snapshot that C and Godot use too: the whole state, without names or events."""
        return self._referee.to_bytes()

    @classmethod
    def from_bytes(
        cls, data: bytes | bytearray | memoryview, *, clock: Clock | None = None
    ) -> Self:
        """Load what `to_bytes` gave. Raises SaveError with the cause."""
        if not isinstance(data, bytes | bytearray | memoryview):
            raise _arguments.wrong_type("a snapshot must be bytes", data)
        _saves.require_small(memoryview(data).nbytes)
        return cls._of(Referee.from_bytes(bytes(data)), clock)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> tuple[str, Clock | float]:
        return self.to_json(), _clock.pickled(self._clock)

    def __setstate__(self, state: tuple[str, Clock | float]) -> None:
        game = Game.from_json(state[0], clock=_clock.unpickled(state[1]))
        self._referee, self._clock, self._players = game._referee, game._clock, game._players

    def __repr__(self) -> str:
        state = "over" if self.is_over else f"seat {self.current} to play"
        return f"<Game of {len(self._players)} players at revision {self.revision}, {state}>"
