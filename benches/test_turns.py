"""The turn check against the baseline, over whole passes of the standard-rule turns."""

import random
import subprocess
import sys

import baseline
import pytest
from known_cases import read_cases

from rummicore import Reason, Rules, Table, check_turn, check_turns, pack_turns, parse_tiles

CASES = read_cases("turns")
STANDARD = [case for case in CASES if case["rules"] == Rules()]
REASONS = [case["reason"] for case in STANDARD]
CODES = bytes(list(Reason).index(reason) for reason in REASONS)


def turns_as(table, rack):
    return [
        (table(case["before"]), rack(case["rack"]), table(case["after"]), case["opened"])
        for case in STANDARD
    ]


def rows_of(tiles):
    return lambda text: [tiles(row) for row in text.split("|") if row]


def pairs(text):
    return [None if tile == "J" else (tile[0], int(tile[1:])) for tile in text.split()]


TEXT = turns_as(str, str)
OBJECTS = turns_as(Table, parse_tiles)
LISTS = turns_as(rows_of(str.split), str.split)
PARSED = turns_as(rows_of(pairs), pairs)


def baseline_pass():
    return [baseline.check_turn(before, rack, after) for before, rack, after, _ in PARSED]


def record_against_baseline(figures, name, our_pass, at_least=None, passes=1):
    ours, theirs = figures.race(our_pass, baseline_pass)
    ours, theirs = ours / passes / len(STANDARD), theirs / len(STANDARD)
    note = f"{ours * 1e9:,.0f} ns a turn, against {theirs * 1e9:,.0f}"
    figures.record(f"{name}, against the baseline", theirs / ours, at_least=at_least, note=note)


def test_baseline(benchmark):
    # The baseline has no rules for the opening.
    expected = ["ok" if reason.startswith("opening") else reason for reason in REASONS]
    assert benchmark(baseline_pass) == expected


@pytest.mark.parametrize(
    ("form", "turns", "at_least"),
    [("our objects", OBJECTS, 120), ("text", TEXT, 40), ("lists of strings", LISTS, 15)],
    ids=["objects", "text", "lists"],
)
def test_check_turn(benchmark, figures, form, turns, at_least):
    def one_pass():
        return [check_turn(old, rack, new, opened=opened) for old, rack, new, opened in turns]

    assert [verdict.reason for verdict in benchmark(one_pass)] == REASONS
    record_against_baseline(figures, f"check_turn on {form}", one_pass, at_least)


def test_packed(benchmark, figures):
    packed = pack_turns(TEXT)
    assert benchmark(check_turns, packed).codes == CODES
    record_against_baseline(figures, "check_turns, packed", lambda: check_turns(packed), 500)


def test_packed_in_no_order(figures):
    # A processor learns the branches of one short pass that is repeated, but not of these.
    order = list(range(len(CODES))) * 50
    random.Random(0).shuffle(order)
    packed = pack_turns(OBJECTS[index] for index in order)
    assert check_turns(packed).codes == bytes(CODES[index] for index in order)
    name = "check_turns, packed, 50 passes shuffled"
    record_against_baseline(figures, name, lambda: check_turns(packed), passes=50)


def test_packed_with_a_box_too_large_for_the_vector_path(benchmark, figures):
    packed, rules = pack_turns(TEXT), Rules(numbers=16)
    # A joker may now stand for 14, which changes a few openings.
    expected = [check_turn(*turn[:3], opened=turn[3], rules=rules).reason for turn in TEXT]
    assert list(benchmark(check_turns, packed, rules=rules)) == expected
    name = "check_turns, packed, portable path"
    record_against_baseline(figures, name, lambda: check_turns(packed, rules=rules))


def test_two_threads(benchmark, figures):
    packed = pack_turns(OBJECTS * 500)
    assert benchmark(check_turns, packed, threads=2).codes == CODES * 500
    one, two = figures.race(lambda: check_turns(packed), lambda: check_turns(packed, threads=2))
    figures.record("check_turns, two threads against one", one / two, at_least=1.7)


def test_ten_times_the_turns(figures):
    small, large = pack_turns(OBJECTS * 485), pack_turns(OBJECTS * 4850)
    assert check_turns(large).codes == CODES * 4850
    first, second = figures.race(lambda: check_turns(small), lambda: check_turns(large), rounds=4)
    first, second = first / (485 * len(CODES)), second / (4850 * len(CODES))
    note = f"{second * 1e9:.0f} ns a turn, against {first * 1e9:.0f}"
    name = "check_turns, cost a turn at 10 million against 1 million"
    figures.record(name, second / first, at_most=1.2, note=note)


# A new process, as a peak of memory cannot be reset everywhere.
PEAK = """
import resource, sys
from pathlib import Path
from rummicore import check_turns

def peak():
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit

packed = Path(sys.argv[1]).read_bytes()
before = peak()
turns = len(check_turns(packed, threads=2))
print(turns, (peak() - before) / turns)
"""


@pytest.mark.parametrize("millions", [1, 10])
def test_memory(figures, tmp_path, millions):
    path = tmp_path / "turns.bin"
    path.write_bytes(pack_turns(OBJECTS * (485 * millions)))
    # A child starts with its parent's peak, so the shell in between forks once more.
    command = ["sh", "-c", '"$@"; exit $?', "sh", sys.executable, "-c", PEAK, path]
    turns, growth = subprocess.run(command, capture_output=True, check=True).stdout.split()
    path.unlink()
    assert int(turns) == 485 * millions * len(CODES)
    name = f"check_turns, memory a turn beyond the input, at {millions} million"
    figures.record(name, float(growth), unit="bytes", at_most=2)
