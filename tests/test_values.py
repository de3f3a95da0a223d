"""Tiles, melds, tables, readings and verdicts as Python values."""

import copy
import json
import pickle
from collections.abc import Sequence
from enum import EnumType

import pytest

import rummicore
from rummicore import (
    IllegalMove,
    InvalidMeld,
    Meld,
    MeldKind,
    Problem,
    Reason,
    Rules,
    Table,
    Tile,
    check_turn,
    parse_tiles,
    read_meld,
)

VALUES = [
    Tile("r7"),
    Tile("J"),
    Meld(""),
    Meld("r4 J r6"),
    Meld("r4 r6 J"),
    Table(),
    Table("r4 J r6"),
    Table("r4 | k7 | b7"),
    Rules(),
    Rules.xp(),
    Rules(turn_seconds=None, strict_order=True),
    Rules(turn_seconds=0.25),
    read_meld("r9 r10 J"),
    read_meld("J J r5"),
    check_turn("r3-5", "r6", "r3-6", opened=True),
    check_turn("r3-5", "r6", "r3-6", opened=False),
    check_turn([[], []], "r6 r7", [[], ["r6"], ["r7"]], opened=True, rules=Rules.xp()),
    check_turn("", "r6 r7", [["r6"], ["r7"]], opened=True),
]


@pytest.mark.parametrize("value", VALUES, ids=repr)
def test_values_survive_every_round_trip(value):
    pickles = [pickle.dumps(value, protocol) for protocol in range(pickle.HIGHEST_PROTOCOL + 1)]
    assert not any(b"rummicore._" in data for data in pickles)
    evaluated = eval(repr(value), vars(rummicore))
    for twin in [evaluated, copy.copy(value), copy.deepcopy(value), *map(pickle.loads, pickles)]:
        assert twin == value
        assert hash(twin) == hash(value)
    assert VALUES.count(value) == 1


@pytest.mark.parametrize("value", VALUES, ids=repr)
def test_values_are_immutable(value):
    for name in ["extra", *(name for name in dir(value) if not name.startswith("_"))]:
        with pytest.raises(AttributeError):
            setattr(value, name, 1)


def test_tile():
    tile, joker = Tile("Red 7"), Tile("*")
    assert (str(tile), tile.color, tile.number, tile.is_joker) == ("r7", "red", 7, False)
    assert (str(joker), joker.color, joker.number, joker.is_joker) == ("J", None, None, True)
    assert tile is Tile(tile) is Meld("r7")[0]
    assert tile != "r7"
    assert Meld(sorted(parse_tiles("J r1 k10 k9 b2"))) == Meld("k9 k10 b2 r1 J")


@pytest.mark.parametrize("sequence", [Meld("r1 r2 J r2"), Table("r1 | r2 r3 | J | r2 r3")])
def test_sequences_behave_as_tuples(sequence):
    items = tuple(sequence)
    assert isinstance(sequence, Sequence)
    assert len(sequence) == len(items) == 4
    assert tuple(reversed(sequence)) == items[::-1]
    assert [sequence[index] for index in range(-4, 4)] == [*items, *items]
    for part in [slice(1, 3), slice(None, None, -2), slice(9, 99), slice(0, 10**30, 10**30)]:
        assert sequence[part] == type(sequence)(items[part])
    for item in (items[1], str(items[1])):
        assert item in sequence
        assert (sequence.count(item), sequence.index(item), sequence.index(item, 2)) == (2, 1, 3)
    assert "k9" not in sequence
    assert None not in sequence
    for index in (4, -5, 10**30):
        with pytest.raises(IndexError):
            sequence[index]
    with pytest.raises(TypeError, match="indices"):
        sequence["1"]
    assert not sequence[:0]


def test_a_table_drops_empty_rows():
    assert Table([[], "r1 r2", "", ["J"], []]) == Table("r1 r2 | J")


@pytest.mark.parametrize(
    ("meld", "kind", "points", "faces"),
    [
        ("r9 r10 J", MeldKind.RUN, 30, "r9 r10 r11"),
        ("J r9 r10", MeldKind.RUN, 27, "r8 r9 r10"),
        ("r12 r13 J", MeldKind.RUN, 36, "r12 r13 r11"),
        ("J J r5", MeldKind.GROUP, 15, "k5 b5 r5"),
    ],
)
def test_readings(meld, kind, points, faces):
    reading = read_meld(meld)
    assert reading.kind is kind
    assert (reading.points, reading.faces) == (points, parse_tiles(faces))


def test_an_invalid_meld_says_why():
    with pytest.raises(InvalidMeld, match="r4 r5 r7 is not a run: r6 is missing"):
        read_meld("r4 r5 r7")


def test_a_verdict_has_all_that_a_translation_needs():
    verdict = check_turn("kbo7", "r4 r5 r7 k1", ["kbo7", [], "r7 r4 r5"], opened=True)
    assert verdict.reason is Reason.INVALID_MELD
    assert (verdict.meld_index, verdict.points) == (2, None)
    assert (verdict.tiles, verdict.played) == (parse_tiles("r7 r4 r5"), parse_tiles("r4 r5 r7"))
    assert str(verdict) == verdict.message == "r7 r4 r5 is not a run: r6 is missing"
    assert json.loads(json.dumps(verdict.to_dict())) == {
        "legal": False,
        "reason": "invalid_meld",
        "message": verdict.message,
        "tiles": ["r7", "r4", "r5"],
        "problem": "gap",
        "meld_index": 2,
        "points": None,
        "played": ["r4", "r5", "r7"],
    }


def test_a_verdict_outlives_changes_to_its_input():
    after = [["r8", "r9", "r10"]]
    verdict = check_turn([], "r8-10", after, opened=False)
    after[0].clear()
    assert (verdict.points, verdict.problem, verdict.meld_index) == (27, None, None)


@pytest.mark.parametrize(
    ("meld", "problem"),
    [
        ("r1 r2", Problem.TOO_SHORT),
        ("kbor1 J", Problem.TOO_LONG),
        ("r1 k2 b3", Problem.MIXED),
        ("r1 k1 r1", Problem.REPEATED_COLOR),
        ("r1 r2 r2", Problem.REPEATED_NUMBER),
        ("r1 r2 r4", Problem.GAP),
        ("r1 r3 r2", Problem.OUT_OF_ORDER),
    ],
)
def test_problems(meld, problem):
    verdict = check_turn("", meld, meld, opened=True, rules=Rules(strict_order=True))
    assert verdict.problem is problem


def test_only_ok_is_true():
    assert [reason for reason in Reason if reason] == ["ok"]
    assert all(Reason(reason.value) is pickle.loads(pickle.dumps(reason)) for reason in Reason)


def test_verdicts_are_equal_if_their_attributes_are():
    racks = ["r1-3 k1", "k1 r3 r2 r1", "r1-3 b9"]
    assert len({check_turn("", rack, "r1-3", opened=False) for rack in racks}) == 1
    tables = ["r1 r2", [[], "r1 r2"], "r2 r1", "r1 r3"]
    assert len({check_turn("", "r1-3", table, opened=True) for table in tables}) == 4


def test_an_illegal_move_keeps_its_verdict():
    verdict = check_turn("", "r1", "", opened=True)
    error = pickle.loads(pickle.dumps(IllegalMove(verdict)))
    assert (error.verdict, str(error)) == (verdict, verdict.message)


def test_an_illegal_move_shows_no_rack():
    game = rummicore.Game.from_position("r3-5", ["r7 k1", "b2"], opened=[True, True])
    for action in (game.play, game.give_up):
        with pytest.raises(IllegalMove) as caught:
            action(0, "r3-5 r7")
        assert "k1" not in f"{caught.value!r} {caught.value.args}"
        assert repr(pickle.loads(pickle.dumps(caught.value))) == repr(caught.value)


def test_the_repr_of_every_enum_can_be_evaluated():
    names = vars(rummicore)
    members = [member for kind in names.values() if isinstance(kind, EnumType) for member in kind]
    assert Reason.OK in members
    assert all(eval(repr(member), names) is member for member in members)


@pytest.mark.parametrize("value", [Tile("r7"), Meld("r4 J"), Table("r4 | J")], ids=repr)
def test_values_are_formatted_as_their_notation(value):
    assert f"{value}|{value:>9}" == f"{value!s}|{value!s:>9}"
