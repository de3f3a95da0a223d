import copy
import itertools
import json
import operator
import pickle
import signal
from collections import Counter
from functools import partial

import pytest
from known_cases import read_cases

import rummicore
from rummicore import (
    InvalidPosition,
    Move,
    NotationError,
    Rules,
    SearchLimit,
    Table,
    TooLarge,
    best_move,
    best_moves,
    check_turn,
    is_valid_meld,
    parse_tiles,
    partition,
    read_meld,
)

MOVES = read_cases("moves", "move_traps", "hard_moves")


@pytest.mark.parametrize("goal", ["tiles", "cost"])
def test_known_moves(goal):
    for case in MOVES:
        table, rack, opened, rules = case["table"], case["rack"], case["opened"], case["rules"]
        move = best_move(table, rack, opened=opened, goal=goal, rules=rules)
        if move is None:
            assert case["tiles"] == 0, case
            continue
        verdict = check_turn(table, rack, move.table, opened=opened, rules=rules)
        assert verdict, case
        assert move.optimal
        assert move.played == verdict.played
        cost = sum(tile.number or rules.joker_penalty for tile in move.played)
        assert {"tiles": len(move.played), "cost": cost}[goal] == case[goal], case


def test_known_partitions():
    for case in read_cases("partitions"):
        table = partition(case["tiles"])
        assert (table is not None) == case["splits"], case
        if table is not None:
            assert all(map(is_valid_meld, table))
            assert Counter(table.tiles) == Counter(parse_tiles(case["tiles"]))


def test_no_tiles_make_an_empty_table_and_no_move():
    assert partition("") == Table()
    assert best_move("r1 r2 r3", "", opened=True) is None


def test_an_opening_is_laid_so_that_its_joker_counts():
    move = best_move("k1 k2 k3", "J r9 r10", opened=False)
    assert move.table == Table("k1 k2 k3 | r9 r10 J")
    assert read_meld(move.table[1]).points == 30


def test_a_joker_that_costs_nothing_is_still_a_move():
    move = best_move("r1 r2 r3", "J k9", opened=True, goal="cost", rules=Rules(joker_penalty=0))
    assert move.played == parse_tiles("J")


def test_a_joker_takes_the_place_of_a_cheaper_tile():
    move = best_move("k5 b5 o5", "r5 J", opened=True, goal="cost")
    assert move.played == parse_tiles("J")


def test_a_badly_laid_table_is_mended_but_allows_no_opening():
    assert best_move("r1 r2 | r3", "r4", opened=True).table == Table("r1-4")
    assert best_move("r1 r2 | r3", "kbo13", opened=False) is None


@pytest.mark.parametrize(
    ("table", "rack", "cause"),
    [
        ("r1 r2 r3", "r14", "the box has no r14"),
        ("r1 r2 r3", "r1 r1", "there are 3 of r1"),
        ("", "J " * 300, "there are 300 of J"),
        ("r1 r2", "r3", "cannot all be laid"),
    ],
)
@pytest.mark.parametrize("opened", [True, False])
def test_impossible_positions(table, rack, cause, opened):
    with pytest.raises(InvalidPosition, match=cause):
        best_move(table, rack, opened=opened)


def test_partition_refuses_tiles_that_the_box_lacks():
    with pytest.raises(InvalidPosition, match="the box has no g1"):
        partition("g1 g2 g3")


@pytest.mark.parametrize(
    ("keywords", "error"),
    [
        ({"goal": "points"}, ValueError),
        ({"goal": 1}, TypeError),
        ({"max_nodes": -1}, ValueError),
        ({"max_nodes": 1.5}, TypeError),
        ({"max_nodes": True}, TypeError),
    ],
)
def test_bad_keywords(keywords, error):
    with pytest.raises(error, match=next(iter(keywords))):
        best_move("", "r1 r2 r3", opened=True, **keywords)


def test_budgets():
    with pytest.raises(SearchLimit):
        best_move("", "r1 r2 r3", opened=True, max_nodes=1)
    with pytest.raises(SearchLimit):
        partition("r1 r2 r3", max_nodes=1)
    assert best_move("", "r1 r2 r3", opened=True, max_nodes=10**30).optimal


def test_a_move_is_a_value():
    move = best_move([[], ["r3", "r4", "r5"], "kbo9"], "r6 k1", opened=True, rules=Rules.xp())
    assert move.before == Table("r3-5 | kbo9")
    assert move.kept == 1
    assert str(move) == str(move.table)
    twins = [eval(repr(move), vars(rummicore)), pickle.loads(pickle.dumps(move)), copy.copy(move)]
    assert {move, *twins} == {move}
    data = json.loads(json.dumps(move.to_dict()))
    assert (data["played"], Table(data["table"]), data["optimal"]) == (["r6"], move.table, True)


def test_a_move_of_ones_own_must_be_legal():
    assert Move("r3-5", "r3-6").played == parse_tiles("r6")
    with pytest.raises(InvalidPosition, match="r3 must stay on the table"):
        Move("r3-5", "r4-6")


@pytest.mark.parametrize("threads", [1, 3])
def test_many_positions_give_the_same_moves(threads):
    positions = [(c["table"], c["rack"], c["opened"]) for c in MOVES if c["rules"] == Rules()]
    singly = [
        best_move(table, rack, opened=opened, goal="cost") for table, rack, opened in positions
    ]
    assert best_moves(iter(positions), goal="cost", threads=threads) == singly
    assert best_moves([], threads=threads) == []


@pytest.mark.parametrize(
    ("position", "error"),
    [
        (("", "x1", True), NotationError),
        (("r1 r2", "r3", True), InvalidPosition),
        (("", "r1"), TypeError),
        ("abc", TypeError),
    ],
)
def test_many_positions_name_the_one_at_fault(position, error):
    with pytest.raises(error, match=r"^position 1: "):
        best_moves([("", "r1", True), position])


def test_endless_positions_are_refused():
    with pytest.raises(TooLarge):
        best_moves(itertools.repeat((Table(), (), True)))


# An opening just out of reach, with jokers that fit almost anywhere: a search of about a second.
SLOW_RULES = Rules(numbers=25, colors=6, copies=1, jokers=4, joker_penalty=1000, opening_points=351)
SLOW_RACK = (
    "g21 g17 r14 g14 k18 g19 k4 b22 r24 b15 o12 r11 m24 g4 m9 "
    "m23 b24 b9 r12 o15 r4 k13 b12 g24 g2 k16 J J J J"
)


@pytest.mark.parametrize(
    "search",
    [
        partial(best_move, "", SLOW_RACK, opened=False),
        partial(best_moves, [("", SLOW_RACK, False)] * 100),
        partial(best_moves, [("", SLOW_RACK, False)] * 100, threads=2),
    ],
    ids=["one", "many", "threads"],
)
def test_a_long_search_answers_ctrl_c(search):
    answers = []
    previous = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
        with pytest.raises(KeyboardInterrupt):
            # No Python code runs between the search and the append, so only the search can raise.
            answers.extend(map(operator.call, [partial(search, goal="cost", rules=SLOW_RULES)]))
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
    assert not answers
