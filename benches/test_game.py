"""What refereeing costs: a play against one baseline check, a late turn, and a game's memory."""

import json
import subprocess
import sys

import baseline
import pytest
from games import Clock, take_turn
from known_cases import read_cases

from rummicore import Game, Rules, Table, is_valid_meld, parse_tiles

ROUNDS = 15
LEGAL = [
    case
    for case in read_cases("turns")
    if case["rules"] == Rules()
    and case["reason"] == "ok"
    and all(map(is_valid_meld, Table(case["before"])))
]


def pairs(tiles):
    return [None if tile.is_joker else (tile.color, tile.number) for tile in tiles]


PARSED = [
    (
        [pairs(meld) for meld in Table(case["before"])],
        pairs(parse_tiles(case["rack"])),
        [pairs(meld) for meld in Table(case["after"])],
    )
    for case in LEGAL
]


def game_at(case, turn):
    """The case's position, after so many turns. Giving up costs no tile, so it stays the same."""
    held = [*Table(case["before"]).tiles, *parse_tiles(case["rack"])]
    spare = next(tile for tile in parse_tiles("k1-13 b1-13 o1-13 r1-13") if held.count(tile) < 2)
    game = Game.from_position(
        case["before"],
        [case["rack"], [spare]],
        opened=[case["opened"], True],
        current=(turn - 1) % 2,
        rules=Rules(failed_turn_draw=0),
        seed=1,
    )
    for _ in range(turn - 1):
        game.give_up(game.current)
    return game


def plays(form, turn, rounds=ROUNDS):
    """A pass over every case. Each call has games of its own, with the default clock."""
    tables = [form(case["after"]) for case in LEGAL]
    supply = [[game_at(case, turn) for case in LEGAL] for _ in range(rounds)]
    fresh = iter(supply)

    def one_pass():
        for game, after in zip(next(fresh), tables, strict=True):
            event = game.play(0, after)
        assert event.revision == turn

    return one_pass


def baseline_pass():
    assert all(baseline.check_turn(*turn) == "ok" for turn in PARSED)


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("a Table", Table),
        ("text", str),
        ("lists of strings", lambda text: [row.split() for row in text.split("|")]),
    ],
)
def test_play_against_the_baseline(figures, name, form):
    ours, theirs = figures.race(plays(form, 10), baseline_pass, rounds=ROUNDS, warm=False)
    note = f"{ours / len(LEGAL) * 1e9:,.0f} ns a play, against {theirs / len(LEGAL) * 1e9:,.0f}"
    figures.record(
        f"Game.play of {name}, against the baseline", theirs / ours, at_least=5, note=note
    )


def test_a_late_turn_against_an_early_one(figures):
    early, late = figures.race(plays(Table, 10), plays(Table, 100), rounds=ROUNDS, warm=False)
    note = f"{late / len(LEGAL) * 1e9:,.0f} ns, against {early / len(LEGAL) * 1e9:,.0f}"
    # The two do the same work, so the target only leaves room for noise.
    figures.record(
        "Game.play's time on turn 100, over turn 10", late / early, at_most=1.1, note=note
    )


# Python's own tracing misses what Rust allocates, so this reads the size of a fresh process.
MEASURE = """
import json, os, subprocess, sys
from rummicore import Game

def resident():
    if sys.platform == "linux":
        return int(open("/proc/self/statm").read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    return 1024 * int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())]))

scripts, keeps_events = json.load(sys.stdin)
kept, start = [], resident()
for seed, turns in scripts * 100:
    game = Game(4, seed=seed)
    events = [game.play(game.current, t) if t else game.draw(game.current) for t in turns]
    assert game.revision == 60
    kept.append((game, events) if keeps_events else game)
print((resident() - start) / len(kept))
"""


def scripts_of_60_turns():
    for seed in range(60):
        game, turns = Game(4, seed=seed, clock=Clock()), []
        while not game.is_over and len(turns) < 60:
            event = take_turn(game)
            turns.append(str(event.table) if event.played else None)
        if len(turns) == 60:
            yield seed, turns


@pytest.mark.parametrize("keeps_events", [False, True])
def test_memory(figures, keeps_events):
    scripts = list(scripts_of_60_turns())
    size = subprocess.check_output(
        [sys.executable, "-c", MEASURE], input=json.dumps([scripts, keeps_events]), text=True
    )
    name = "a game of 60 turns with its log" + ", and every Event kept" * keeps_events
    note = f"resident memory, over {len(scripts) * 100:,} games"
    figures.record(name, float(size) / 1024, unit="KiB", at_most=32, note=note)
