"""Times position by position, for us and for `rummikub-solver` with GLPK, its fastest back end."""

import functools
import gc
import statistics
import time
from typing import NamedTuple

from known_cases import read_cases
from rummikub_solver import MILPSolver, RuleSet, SolverMode

RULESET = RuleSet(solver_backend=MILPSolver.GLPK_MI)


class Times(NamedTuple):
    """Seconds a position."""

    median: float
    p99: float
    slowest: float

    def __str__(self):
        median, p99, slowest = (f"{seconds * 1e6:,.1f}" for seconds in self)
        return f"median {median}, p99 {p99}, slowest {slowest} us"


def time_each(solve, inputs, passes=15):
    """Makes whole passes, so that no position runs twice in a row, and takes each one's median."""
    samples = [[] for _ in inputs]
    clock = time.perf_counter
    gc.disable()
    try:
        for _ in range(passes):
            for seconds, item in zip(samples, inputs, strict=True):
                start = clock()
                solve(item)
                end = clock()
                seconds.append(end - start)
    finally:
        gc.enable()
    each = sorted(map(statistics.median, samples))
    return Times(statistics.median(each), each[len(each) * 99 // 100], each[-1])


def cases_of(name, kind):
    return [case for case in read_cases(name) if case["kind"] == kind]


def peer_game(table, rack=""):
    def ids(text):
        tiles = text.replace("|", " ").split()
        return [53 if tile == "J" else 13 * "kbor".index(tile[0]) + int(tile[1:]) for tile in tiles]

    game = RULESET.new_game()
    game.add_table(*ids(table))
    game.add_rack(*ids(rack))
    game.initial = False
    return game


def time_peer(solve, games, expected):
    answers = []
    solve(games[0])  # The first call compiles the program.
    times = time_each(lambda game: answers.append(solve(game)), games, passes=1)
    assert answers == expected
    return times


@functools.cache
def peer_moves(kind):
    """The peer's most-tiles solve on the `play` or `heavy` cases."""

    def solve(game):
        solution = RULESET.solve(game, SolverMode.TILE_COUNT)
        return len(solution.tiles) if solution else 0

    cases = cases_of("moves", kind)
    games = [peer_game(case["table"], case["rack"]) for case in cases]
    return time_peer(solve, games, [case["tiles"] for case in cases])


@functools.cache
def peer_partitions(kind):
    cases = cases_of("partitions", kind)
    games = [peer_game(case["tiles"]) for case in cases]
    expected = [case["splits"] for case in cases]
    return time_peer(lambda game: RULESET.arrange_table(game) is not None, games, expected)
