"""Each sentence of the rules of a game, but for the clock's."""

import copy
from collections import Counter

import pytest
from games import Clock, holds, position, refused, take_turn

from rummicore import (
    Game,
    GameOver,
    IllegalMove,
    InvalidPosition,
    InvalidRules,
    NotationError,
    NotYourTurn,
    Result,
    Rules,
    RummicoreError,
    StaleAction,
    Table,
    TimeExpired,
    TooLarge,
    parse_tiles,
)

ONCE_MORE = Rules(opening_ends_turn=False)


@pytest.mark.parametrize(
    ("players", "rules", "pool"),
    [(2, Rules(), 78), (4, Rules(), 50), (6, Rules.xp(), 76), (2, Rules(rack_size=53), 0)],
)
def test_the_deal(players, rules, pool):
    game = Game(players, rules=rules)
    assert {len(game.rack(seat)) for seat in range(players)} == {rules.rack_size}
    assert (game.pool_size, game.table, game.revision, game.rules) == (pool, Table(), 0, rules)
    assert (game.is_over, game.result, game.has_opened(0)) == (False, None, False)


def test_the_first_player_and_the_deal_are_fair():
    games = [Game(4, seed=seed) for seed in range(4000)]
    assert all(900 < count < 1100 for count in Counter(game.current for game in games).values())
    first_tiles = Counter(game.rack(0)[0] for game in games)
    assert len(first_tiles) == 53
    assert all(45 < count < 110 for count in first_tiles.values())


def test_naming_the_first_player_keeps_the_deal():
    games = [Game(3, seed=5, first=first) for first in (None, 0, 1, 2)]
    assert [game.current for game in games[1:]] == [0, 1, 2]
    assert len({game.rack(0) for game in games}) == 1


def test_seeds():
    assert Game(2).rack(0) != Game(2).rack(0)
    assert Game(2, seed=258).rack(0) == Game(2, seed=b"\2\1" + bytes(30)).rack(0)
    assert Game(2, seed=bytes(32)).rack(0) != Game(2, seed=bytes(31) + b"\1").rack(0)
    assert Game(2, seed=2**64 - 1).rack(0) != Game(2, seed=2**63 - 1).rack(0)


def test_names():
    assert Game(2).players == ("Player 1", "Player 2")
    assert Game(name for name in ("Ann", "민준")).players == ("Ann", "민준")


@pytest.mark.parametrize(
    ("players", "options", "error", "message"),
    [
        (1, {}, InvalidRules, "2 to 4 players, not 1"),
        (5, {}, InvalidRules, "2 to 4 players, not 5"),
        (["Ann"], {}, InvalidRules, "not 1"),
        (-1, {}, InvalidRules, "2 to 4 players"),
        (10**30, {}, InvalidRules, "2 to 4 players"),
        (4, {"rules": Rules(rack_size=27)}, InvalidRules, "takes 108 tiles"),
        (iter(lambda: "Ann", None), {}, TooLarge, "players"),
        ("AB", {}, TypeError, "list"),
        ({"Ann", "Bo"}, {}, TypeError, "list"),
        (True, {}, TypeError, "integer"),
        (2.0, {}, TypeError, "integer"),
        ([1, 2], {}, TypeError, "name"),
        (2, {"rules": {}}, TypeError, "Rules"),
        (2, {"first": 2}, ValueError, "first: a seat must be from 0 to 1"),
        (2, {"first": True}, TypeError, "integer"),
        (2, {"seed": -1}, ValueError, "seed"),
        (2, {"seed": 2**64}, ValueError, "seed"),
        (2, {"seed": b"short"}, ValueError, "32"),
        (2, {"seed": "7"}, TypeError, "seed"),
        (2, {"clock": 5}, TypeError, "callable"),
    ],
)
def test_bad_arguments(players, options, error, message):
    with pytest.raises(error, match=message) as caught:
        Game(players, **options)
    assert isinstance(caught.value, RummicoreError | TypeError)


@pytest.mark.parametrize(
    ("seat", "error"),
    [(None, TypeError), (True, TypeError), ("0", TypeError), (0.0, TypeError)]
    + [(seat, ValueError) for seat in (-1, 2, 8, 256, 2**70)],
)
def test_bad_seats(seat, error):
    game = position()
    calls = [game.draw, game.give_up, game.resign, game.rack, game.has_opened]
    calls += [lambda seat: game.play(seat, "")] + [game.view, game.events] * (seat is not None)
    for call in calls:
        with refused(game, error, "seat"):
            call(seat)


def test_turns_go_up_and_wrap_and_a_draw_takes_the_pools_next_tile():
    game = position(racks=["k1", "k2", "k3"], pool="r1 r2 r3 r4", current=1)
    assert [game.draw(game.current).seat for _ in range(4)] == [1, 2, 0, 1]
    assert holds(game, 1, "k2 r1 r4")
    assert (game.pool_size, game.revision) == (0, 4)


def test_a_play_ends_the_turn_and_the_table_stays_as_laid():
    game = position("r3 r4 r5", ["k9 r6 b9 k1 o9", "b1"])
    game.play(0, [["o9", "k9", "b9"], [], ["r6", "r3", "r5", "r4"]])
    assert str(game.table) == "o9 k9 b9 | r6 r3 r5 r4"
    assert holds(game, 0, "k1")
    assert game.current == 1


def test_after_an_illegal_play_the_player_may_try_again():
    game = position("r3 r4 r5", ["r6 r8", "b1"])
    with refused(game, IllegalMove, "r6 r7 are missing") as caught:
        game.play(0, "r3 r4 r5 r8")
    assert caught.value.verdict.reason == "invalid_meld"
    with refused(game, NotationError):
        game.play(0, "r3 r4 x5")
    assert game.play(0, "r3-6").revision == 1


def test_openings():
    game = position("k1 k2 k3", ["r8 r9 r10 r11 k4", "b1"], opened=[False, True])
    with refused(game, IllegalMove, "30 points, this has 27"):
        game.play(0, "k1-3 | r8-10")
    with refused(game, IllegalMove, "leave the table"):
        game.play(0, "k1-4 | r9-11")
    game.play(0, "k1-3 | r9-11")
    assert (game.has_opened(0), game.current) == (True, 1)
    game.draw(1)
    game.play(0, "k1-4 | r9-11")


def test_strict_order_holds_in_a_game():
    game = position(racks=["r3 r4 r5 k1", "b1"], rules=Rules(strict_order=True))
    with refused(game, IllegalMove):
        game.play(0, "r4 r3 r5")
    game.play(0, "r5 r4 r3")


def test_the_order_of_refusals():
    clock = Clock()
    game = position(clock=clock)
    with refused(game, IllegalMove):
        game.play(0, "r1", expect=0)
    clock.now += 61
    with refused(game, TimeExpired, "tick"):
        game.play(0, "r1", expect=0)
    with refused(game, NotYourTurn, "seat 0"):
        game.play(1, "r1", expect=0)
    with refused(game, StaleAction, "at 0"):
        game.play(1, "r1", expect=1)
    game.resign(1)
    with refused(game, GameOver):
        game.play(1, "r1", expect=7)


@pytest.mark.parametrize("action", ["draw", "give_up", "resign"])
def test_a_retry_never_acts_twice(action):
    game = position(racks=["k1", "k2", "k3"])
    for wrong in (1, -1, 2**32, 2**80):
        with refused(game, StaleAction):
            getattr(game, action)(0, expect=wrong)
    with refused(game, TypeError):
        getattr(game, action)(0, expect=False)
    getattr(game, action)(0, expect=0)
    with refused(game, StaleAction):
        getattr(game, action)(0, expect=0)


def just_opened(pool="o1 o2 o3 o4", rack="r9 r10 r11 k4 k9"):
    clock = Clock()
    game = position("k1-3", [rack, "b1"], pool, opened=[False, True], rules=ONCE_MORE, clock=clock)
    clock.now += 20
    game.play(0, "k1-3 | r9-11")
    return game, clock


def test_an_opener_may_play_once_more_on_the_same_clock():
    game, _ = just_opened()
    assert (game.current, game.time_left, game.has_opened(0)) == (0, 40, True)
    game.play(0, "k1-4 | r9-11")
    assert (game.current, game.time_left) == (1, 60)


def test_a_draw_after_opening_takes_no_tile():
    game, _ = just_opened()
    assert (game.draw(0).drawn, game.current, game.pool_size) == (0, 1, 4)
    game.draw(1)
    assert game.draw(0).drawn == 1


@pytest.mark.parametrize("is_late", [False, True])
def test_a_penalty_leaves_the_opening_standing(is_late):
    game, clock = just_opened()
    clock.now += 41 * is_late
    event = game.tick() if is_late else game.give_up(0)
    assert (event.drawn, game.table, game.has_opened(0)) == (3, Table("k1-3 | r9-11"), True)
    assert game.current == 1


@pytest.mark.parametrize("action", ["draw", "give_up"])
def test_a_turn_with_an_opening_is_no_pass(action):
    game, _ = just_opened(pool="")
    getattr(game, action)(0)
    game.draw(1)
    assert not game.is_over
    game.draw(0)
    assert game.result.ending == "blocked"


def test_going_out_with_the_opening():
    game, _ = just_opened(rack="r9 r10 r11")
    assert game.result == Result(0, (1, -1), "out")


def test_giving_up():
    game = position("r3-5", rules=Rules(failed_turn_draw=2))
    event = game.give_up(0)
    assert (event.kind, event.drawn, game.table, game.current) == ("give_up", 2, Table("r3-5"), 1)
    assert holds(game, 0, "k1 k2 o1 o2")


@pytest.mark.parametrize("is_late", [False, True])
def test_tiles_not_put_back_are_shuffled_into_the_pool(is_late):
    racks = set()
    for seed in range(20):
        clock = Clock()
        game = position("r3-7 | k7 b7 J", seed=seed, clock=clock)
        clock.now += 61 * is_late
        event = game.tick("r5 r4 r3 J") if is_late else game.give_up(0, "r5 r4 r3 J")
        assert (event.drawn, game.pool_size, str(game.table)) == (3 + 4, 5, "r5 r4 r3 J")
        racks.add(game.rack(0))
        while game.pool_size:
            game.draw(game.current)
        expected = parse_tiles("k1 k2 b1 b2 o1-8 r6 r7 k7 b7")
        assert Counter(game.rack(0) + game.rack(1)) == Counter(expected)
    assert len(racks) == 20


def test_a_table_that_is_all_put_back_leaves_the_pool_in_order():
    game = position("r3-8")
    game.give_up(0, "r3-5 | r6-8")
    assert holds(game, 0, "k1 k2 o1 o2 o3")
    assert len(game.table) == 2


def test_an_empty_restored_table_is_not_none():
    assert position("r3-5").give_up(0, "").drawn == 6


@pytest.mark.parametrize(
    ("restored", "message"),
    [("r3 r4", "only valid melds, not r3 r4"), ("r2-5", "only tiles of the old table, not r2")],
)
def test_a_bad_restored_table(restored, message):
    clock = Clock()
    game = position("r3-5", ["r2", "b1"], clock=clock)
    with refused(game, IllegalMove, message) as caught:
        game.give_up(0, restored)
    assert not caught.value.verdict
    clock.now += 61
    with refused(game, IllegalMove, message):
        game.tick(restored)


def test_a_draw_takes_what_the_pool_still_has_and_is_then_no_pass():
    game = position(pool="o1 o2")
    assert game.give_up(0).drawn == 2
    assert game.draw(1).drawn == 0
    assert not game.is_over
    game.draw(0)
    assert game.result.ending == "blocked"


def test_draws_giving_up_and_timeouts_all_pass():
    clock = Clock()
    game = position(racks=["r2", "k5 b7", "o9"], pool="", clock=clock)
    game.draw(0)
    game.give_up(1)
    clock.now += 61
    game.tick()
    assert game.result == Result(0, (17, -10, -7), "blocked")


@pytest.mark.parametrize("moves", [lambda g: g.play(1, "r3-7"), lambda g: g.give_up(1, "r3-5")])
def test_moving_a_tile_breaks_a_row_of_passes(moves):
    game = position("r3-6", ["k1", "r7 b1"], "")
    game.draw(0)
    moves(game)
    game.draw(0)
    assert not game.is_over
    game.draw(1)
    assert game.is_over


def test_a_penalty_of_nothing_is_no_pass_while_the_pool_has_tiles():
    game = position(rules=Rules(failed_turn_draw=0))
    for _ in range(6):
        game.give_up(game.current)
    assert not game.is_over


def test_going_out():
    game = position("r3-5", ["k5 J", "r6", "o13"], current=1, rules=Rules(joker_penalty=25))
    game.play(1, "r3-6")
    assert game.result == Result(1, (-30, 43, -13), "out")
    assert (game.time_left, game.deadline, game.tick(), game.pause()) == (None,) * 4
    for action in (game.draw, game.give_up, game.resign):
        with refused(game, GameOver):
            action(1)


def test_a_player_who_resigns_is_skipped_and_their_rack_counts():
    game = position("r3-5", ["k1", "k9", "r6"])
    game.resign(1)
    for action in (game.draw, game.resign):
        with refused(game, NotYourTurn, "resigned"):
            action(1)
    game.draw(0)
    game.play(2, "r3-6")
    assert holds(game, 1, "k9")
    assert game.result == Result(2, (-2, -9, 11), "out")


def test_the_last_active_player_wins():
    game = position(racks=["k1", "J", "k3"])
    game.resign(0)
    game.resign(2)
    assert game.result == Result(1, (-1, 4, -3), "resigned")


def test_a_resigned_player_cannot_win_a_blocked_game_nor_score_above_zero():
    game = position(racks=["k1", "k5", "k9"], pool="")
    game.resign(0)
    game.draw(1)
    game.draw(2)
    assert game.result == Result(1, (0, 4, -4), "blocked")


@pytest.mark.parametrize("current", range(4))
@pytest.mark.parametrize("passes", range(4))
@pytest.mark.parametrize("leaver", range(4))
def test_after_a_resignation_just_those_who_have_not_passed_still_must(current, passes, leaver):
    game = position(racks=["k1", "k2", "k3", "k4"], pool="", current=current)
    passed = {game.draw(game.current).seat for _ in range(passes)}
    game.resign(leaver)
    later = []
    while not game.is_over:
        later.append(game.draw(game.current).seat)
    assert sorted(later) == sorted({0, 1, 2, 3} - passed - {leaver})


def test_a_position_with_no_pool_gets_the_rest_of_the_box():
    games = [position("r3-5", pool=None, seed=seed) for seed in (1, 1, 2)]
    assert games[0].pool_size == 106 - 7
    assert games[0].to_bytes() == games[1].to_bytes()
    for game in games:
        game.give_up(0)
    assert games[0].rack(0) != games[2].rack(0)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"table": "r3 r4 r6"}, InvalidPosition, "r5 is missing"),
        ({"racks": ["o1 o1", "k1"]}, InvalidPosition, "3 of o1"),
        ({"racks": ["k1 " * 300, "k2"]}, InvalidPosition, "300 of k1"),
        ({"pool": "g1"}, InvalidPosition, "no g1"),
        ({"racks": ["k1", ""]}, InvalidPosition, "seat 1 is empty"),
        ({"table": "r3-5", "racks": ["", "k1"]}, InvalidPosition, "seat 0 is empty"),
        ({"racks": ["k1"]}, InvalidPosition, "2 to 4 players"),
        ({"racks": [f"k{n}" for n in range(1, 11)]}, InvalidPosition, "2 to 4 players"),
        ({"current": 2}, InvalidPosition, "seat"),
        ({"opened": [True]}, InvalidPosition, "opened"),
        ({"opened": [1, 0]}, TypeError, "True or False"),
        ({"opened": True}, TypeError, "each seat"),
        ({"racks": "k1 | k2"}, TypeError, "each seat"),
    ],
)
def test_bad_positions(options, error, message):
    with pytest.raises(error, match=message):
        position(**options)


@pytest.mark.parametrize("duplicate", [Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way(duplicate):
    game = Game(["Ann", "Bo"], seed=2, clock=Clock())
    take_turn(game)
    other, saved = duplicate(game), game.to_json()
    take_turn(other)
    assert game.to_json() == saved
    take_turn(game)
    assert game.to_json() == other.to_json()
