"""`keep_table=True` from Python, against the peer's plain solve, which keeps nothing."""

import statistics

import pytest
from peer import cases_of, peer_moves, time_each

from rummicore import Table, best_move, parse_tiles


def hint(position):
    return best_move(*position, opened=True, keep_table=True)


@pytest.mark.parametrize("kind", ["play", "heavy"])
def test_keep_table(kind, figures):
    cases = cases_of("moves", kind)
    positions = [(Table(case["table"]), parse_tiles(case["rack"])) for case in cases]
    moves = list(map(hint, positions))
    for case, move in zip(cases, moves, strict=True):
        found = (len(move.played), move.kept) if move else (0, len(Table(case["table"])))
        assert found == (case["tiles"], case["kept"])

    ours, theirs = time_each(hint, positions, passes=5), peer_moves(kind)
    name, note = f"keep_table on {kind}", f"ours {ours}; peer {theirs}"
    figures.record(f"{name}, median", theirs.median / ours.median, at_least=10, note=note)
    figures.record(f"{name}, p99", theirs.p99 / ours.p99, at_least=1)

    moves = [move for move in moves if move]
    steps = statistics.mean(len(move.steps) for move in moves)
    tiles = statistics.mean(len(move.played) for move in moves)
    times = time_each(lambda move: move.steps, moves, passes=3)
    note = f"for {tiles:.1f} tiles played; {times}"
    figures.record(f"mean length of a hint on {kind}", steps, unit="steps", note=note)
