"""The solver against the peer, and on the positions that are hardest for it."""

import pytest
from known_cases import read_cases
from peer import cases_of, peer_moves, peer_partitions, time_each

from rummicore import Rules, Table, best_move, best_moves, parse_tiles, partition

MOVES = read_cases("moves", "move_traps")
HARD = read_cases("hard_moves")


def value(move, goal="tiles", rules=None):
    played = move.played if move else ()
    return len(played) if goal == "tiles" else sum(t.number or rules.joker_penalty for t in played)


def positions_of(cases):
    return [(Table(case["table"]), parse_tiles(case["rack"]), case["opened"]) for case in cases]


def record_against_peer(figures, name, ours, theirs, **targets):
    for measure, at_least in targets.items():
        mine, other = getattr(ours, measure), getattr(theirs, measure)
        note = f"{mine * 1e6:,.2f} us, against {other * 1e6:,.0f}"
        figures.record(
            f"{name}, {measure}, against the peer", other / mine, at_least=at_least, note=note
        )


@pytest.mark.parametrize(("kind", "at_least"), [("play", 1000), ("heavy", 500)])
def test_best_move(benchmark, figures, kind, at_least):
    cases = cases_of("moves", kind)
    positions = positions_of(cases)

    def solve(position):
        return best_move(position[0], position[1], opened=True)

    first = time_each(solve, positions, passes=1)
    moves = benchmark(lambda: list(map(solve, positions)))
    assert list(map(value, moves)) == [case["tiles"] for case in cases]
    theirs, ours = peer_moves(kind), time_each(solve, positions)
    record_against_peer(figures, f"best_move, {kind}", ours, theirs, median=at_least, p99=200)
    record_against_peer(figures, f"best_move, {kind}, first pass", first, theirs, median=None)
    on_text = time_each(solve, [(case["table"], case["rack"]) for case in cases])
    record_against_peer(figures, f"best_move on text, {kind}", on_text, theirs, median=None)


def test_partition(benchmark, figures):
    cases = cases_of("partitions", "play")
    bags = [parse_tiles(case["tiles"]) for case in cases]
    tables = benchmark(lambda: list(map(partition, bags)))
    assert [table is not None for table in tables] == [case["splits"] for case in cases]
    theirs, ours = peer_partitions("play"), time_each(partition, bags)
    record_against_peer(figures, "partition, play", ours, theirs, median=1000)


def test_two_threads(benchmark, figures):
    cases = cases_of("moves", "heavy") * 20
    positions = positions_of(cases)
    moves = benchmark(best_moves, positions, threads=2)
    assert list(map(value, moves)) == [case["tiles"] for case in cases]
    one, two = figures.race(
        lambda: best_moves(positions), lambda: best_moves(positions, threads=2), rounds=5
    )
    note = f"{len(positions) / one:,.0f} positions a second on one"
    figures.record("best_moves, heavy, two threads against one", one / two, note=note)


def box_of(case):
    rules = case["rules"]
    if rules == Rules():
        return "standard box"
    return "160-tile box" if rules.replace(max_players=6) == Rules.xp() else "other rules"


@pytest.mark.parametrize("box", ["standard box", "160-tile box", "other rules"])
@pytest.mark.parametrize(
    ("name", "source"), [("cases", MOVES), ("hard", HARD)], ids=["cases", "hard"]
)
def test_slowest(benchmark, figures, box, name, source):
    cases = [case for case in source if box_of(case) == box]
    pairs = zip(cases, positions_of(cases), strict=True)
    work = [(case, position, goal) for case, position in pairs for goal in ("tiles", "cost")]

    def solve(item):
        case, (table, rack, opened), goal = item
        return best_move(table, rack, opened=opened, goal=goal, rules=case["rules"])

    moves = benchmark.pedantic(lambda: list(map(solve, work)), rounds=1)
    for (case, _, goal), move in zip(work, moves, strict=True):
        assert move is None or move.optimal
        assert value(move, goal, case["rules"]) == case[goal]
    ours = time_each(solve, work, passes=3)
    figures.record(
        f"slowest of {box}, {name}, against the peer's heavy median",
        peer_moves("heavy").median / ours.slowest,
        at_least=1 if box == "standard box" else None,
        note=str(ours),
    )
