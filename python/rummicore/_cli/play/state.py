"""A match under way, and its stored form `rummicore.play`."""

import json
from typing import Any, Self

from rummicore import Draft, Game, IllegalMove, Match, Table, _saves, _schema
from rummicore._cli.play.stopwatch import Stopwatch
from rummicore._cli.simulate import BUILT_IN
from rummicore._errors import InvalidValue


class State:
    """`bots` has a name for each bot's seat, and None for a person's. Between games, `game` is
    None. `draft` is the table as the person to play has arranged it so far."""

    def __init__(self, match: Match, bots: tuple[str | None, ...]) -> None:
        self.match, self.bots = match, bots
        self.clock = Stopwatch()
        self.game: Game | None = None
        self.draft: Draft | None = None

    def to_json(self) -> str:
        game = None
        if self.game is not None:
            paused = self.game.copy()
            paused.pause()
            game = json.loads(paused.to_json())
        fields = {
            "bots": self.bots,
            "match": json.loads(self.match.to_json()),
            "game": game,
            "draft": self.draft and str(self.draft.table),
        }
        return _saves.dump("play", fields)

    @classmethod
    def from_json(cls, text: bytes) -> Self:
        return _saves.load("play", cls._read, text)

    @classmethod
    def _read(cls, data: object) -> Self:
        clock = Stopwatch()
        fields = _schema.record(
            bots=_schema.by_seat(_schema.optional(_schema.one_of(BUILT_IN))),
            match=lambda match: Match.from_json(json.dumps(match)),
            game=_schema.optional(lambda game: Game.from_json(json.dumps(game), clock=clock)),
            draft=_schema.optional(_schema.table),
        )(data)
        _require_consistent(**fields)
        state = cls(fields["match"], fields["bots"])
        state.clock, state.game = clock, fields["game"]
        if (game := state.game) is not None:
            clock.seconds = max((event.time for event in game.events(None)), default=0)
            game.resume()
            if fields["draft"] is not None:
                state.draft = _arranged(Draft(game.view(game.current)), fields["draft"])
        return state


def _require_consistent(bots: tuple[Any, ...], match: Match, game: Game | None, draft: Any) -> None:
    if len(bots) != len(match.players) or None not in bots:
        raise InvalidValue("bots must have an item for each player, and null for at least one")
    if match.is_over or (game is not None and game.is_over):
        raise InvalidValue("the match and its game must be unfinished")
    if game is not None and (game.players, game.rules) != (match.players, match.rules):
        raise InvalidValue("the game must have the players and the rules of the match")
    if draft is not None and (game is None or bots[game.current] is not None):
        raise InvalidValue("draft must be null unless it is a person's turn")


def _arranged(draft: Draft, table: Table) -> Draft:
    """Fills the places of `table` in order, each with a tile not yet placed, or from the rack."""
    placed = set()
    for row, meld in enumerate(table):
        for index, tile in enumerate(meld):
            sources = (
                (from_row, from_index)
                for from_row, tiles in enumerate(draft.rows)
                for from_index, found in enumerate(tiles)
                if found == tile and (from_row, from_index) not in placed
            )
            try:
                if source := next(sources, None):
                    draft.move(source, (row, index))
                else:
                    draft.add(tile, (row, index))
            except IllegalMove as error:
                raise InvalidValue(f"the draft cannot be laid: {error}") from None
            placed.add((row, index))
    if draft.table != table:
        raise InvalidValue("the draft lacks a tile of the table")
    return draft
