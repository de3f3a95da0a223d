"""The fields that a display reads."""

import pytest
from library import (
    ANY,
    NULL,
    Failure,
    arranged,
    call,
    ffi,
    fill,
    get,
    held,
    lib,
    memory,
    new,
    options,
    parse,
    rules,
    span,
    table,
    turn,
    written,
)


def text(value):
    return written(held(value))


def view(game, seat=0, now=0):
    return get("game_view", "view", game, seat, now)


def test_a_reading():
    reading = new("rummi_reading *")
    assert call("meld_read", rules(), table("r12 r13 J"), reading) == ""
    assert (reading.kind, reading.points) == (lib.RUMMI_MELD_KIND_RUN, 36)
    assert bytes(reading.faces) == parse("r12 r13 r11").ljust(26, b"\0")
    message = call("meld_read", rules(), table("r4 r5 r7"), reading)
    assert message == "r4 r5 r7 is not a run: r6 is missing"
    assert (reading.kind, reading.problem) == (lib.RUMMI_MELD_KIND_NONE, lib.RUMMI_PROBLEM_GAP)


def test_a_verdict_counts_empty_rows():
    after = span(b"\0" + parse("k1 k2 k3 | r4 r5 r7"))
    play = new("rummi_turn *", [table("k1 k2 k3"), table("r7 r5 r4"), after, 256])
    verdict = get("turn_explain", "verdict", rules(), play)
    assert (verdict.meld_index, verdict.problem, verdict.points) == (2, lib.RUMMI_PROBLEM_GAP, -1)
    assert text(verdict.tiles) == text(verdict.played) == "r4 r5 r7"


def test_an_opening_has_points():
    play, verdict = turn("", "r8 r9 r10", "r8 r9 r10", False), new("rummi_verdict *")
    message = call("turn_explain", rules(), play, verdict)
    assert message == "an opening needs 30 points, this has 27"
    assert message == call("turn_check", rules(), play, new("rummi_reason *"))
    assert (verdict.points, verdict.meld_index) == (27, -1)


def test_more_tiles_at_fault_than_any_box_has():
    verdict = get("turn_explain", "verdict", rules(), turn("", "", "r1-13 " * 70, True))
    assert verdict.reason == lib.RUMMI_REASON_TILE_NOT_IN_RACK
    assert verdict.tiles.len == verdict.played.len == lib.RUMMI_MAX_BOX


def test_presets_and_the_rules_of_a_game():
    sheet, copy = rules(), rules()
    call("rules_reset", sheet, lib.RUMMI_PRESET_CLASSIC)
    assert (sheet.timeout_draw, sheet.copies) == (1, 2)
    call("rules_reset", sheet, lib.RUMMI_PRESET_XP)
    assert (sheet.timeout_draw, sheet.copies, sheet.max_players) == (3, 3, 6)
    sheet.turn_millis = 0
    game = arranged("r1", "r2", sheet=sheet)
    call("game_get_rules", game, copy)
    assert ffi.buffer(copy)[:] == ffi.buffer(sheet)[:]
    assert view(game).clock == lib.RUMMI_CLOCK_OFF


def test_events_and_views():
    game = arranged("r6 k1", "b2", "o3", laid="r3 r4 r5", pool="k9 k8 k7 k6 k5")
    event = get("game_play", "event", game, 0, 0, 500, table("r3 r4 r5 r6"))
    assert (event.kind, event.seat, event.revision, event.time) == (0, 0, 1, 500)
    assert (text(event.played), text(event.table), event.drawn) == ("r6", "r3 r4 r5 r6", 0)
    assert get("game_tick", "event", game, 60_500, NULL).kind == lib.RUMMI_EVENT_KIND_NONE
    event = get("game_tick", "event", game, 60_501, NULL)
    assert (event.kind, event.seat, event.drawn) == (lib.RUMMI_EVENT_KIND_TIMEOUT, 1, 3)
    assert event.played.len == 0
    call("game_resign", game, 0, ANY, 61_000, NULL)

    seen = view(game, 1, 70_501)
    assert (seen.seat, seen.players, seen.current, seen.revision) == (1, 3, 2, 3)
    assert (text(seen.rack), text(seen.table), seen.pool_size) == ("b2 k9 k8 k7", "r3 r4 r5 r6", 2)
    assert list(seen.rack_sizes) == [1, 4, 1, 0, 0, 0, 0, 0]
    assert (list(seen.opened)[:4], list(seen.resigned)[:2]) == ([1, 1, 1, 0], [1, 0])
    assert (seen.clock, seen.deadline, seen.time_left) == (lib.RUMMI_CLOCK_RUNNING, 120_501, 50_000)
    assert (seen.result.ending, seen.result.winner) == (lib.RUMMI_ENDING_NONE, lib.RUMMI_NO_SEAT)

    call("game_pause", game, 70_501, NULL)
    seen = view(game, lib.RUMMI_NO_SEAT, 999_999)
    assert (seen.clock, seen.deadline, seen.time_left) == (lib.RUMMI_CLOCK_PAUSED, 0, 50_000)
    assert (seen.seat, bytes(seen.rack.data)) == (lib.RUMMI_NO_SEAT, bytes(255))


def test_an_empty_restored_table_differs_from_none():
    for restored, drawn in ((NULL, 3), (new("rummi_span *"), 6)):
        game = arranged("r6", "b2", laid="r3 r4 r5")
        assert get("game_give_up", "event", game, 0, ANY, 0, restored).drawn == drawn


@pytest.mark.parametrize(
    ("seat", "expect", "now", "after", "refusal"),
    [
        (2, 9, 99_999, "r1", "NO_SUCH_SEAT: a seat must be from 0 to 1"),
        (256, 0, 0, "r3-6", "NO_SUCH_SEAT"),
        (-1, 0, 0, "r3-6", "NO_SUCH_SEAT"),
        (1, 9, 99_999, "r1", "STALE_ACTION"),
        (1, 0, 99_999, "r1", "NOT_YOUR_TURN: it is the turn of seat 0"),
        (0, 0, 99_999, "r1", "TIME_EXPIRED"),
        (0, 0, 0, "r3-7", "ILLEGAL_MOVE: r7 is not in the rack"),
    ],
)
def test_a_refusal_changes_nothing(seat, expect, now, after, refusal):
    game, event = arranged("r6", "b2", laid="r3 r4 r5"), new("rummi_event *", {"kind": 99})
    before = fill("game_save", game)
    with pytest.raises(Failure, match=refusal):
        call("game_play", game, seat, expect, now, table(after), event)
    assert (fill("game_save", game), event.kind) == (before, 99)


def test_a_game_is_copied_by_its_bytes():
    game, copy = arranged("r6", "b2", laid="r3 r4 r5"), memory("game", lib.rummi_game_size())
    ffi.memmove(copy, game, lib.rummi_game_size())
    call("game_play", copy, 0, ANY, 0, table("r3-6"), NULL)
    assert list(view(copy).result.scores)[:3] == [2, -2, 0]
    assert view(game).revision == 0
    with pytest.raises(Failure, match="GAME_OVER"):
        call("game_draw", copy, 1, ANY, 0, NULL)


def test_origins():
    origins = get("table_trace", "origins", table("k1 k2 k3 k4"), table("k4 b4 o4 | k1 k2 k3"))
    ways = [
        (way.source.row, way.source.index, way.target.row, way.target.index)
        for way in origins.data[0 : origins.len]
    ]
    assert ways[:2] == [(0, 3, 0, 0), (lib.RUMMI_RACK, 0, 0, 1)]
    assert ways[3:] == [(0, 0, 1, 0), (0, 1, 1, 1), (0, 2, 1, 2)]


def test_scores_and_ranks():
    racks = new("rummi_span[]", [table("r2"), table("k5 b7"), table("o9")])
    blocked = get("racks_score", "result", rules(), racks, 3)
    assert (blocked.ending, blocked.winner) == (lib.RUMMI_ENDING_BLOCKED, 0)
    assert list(blocked.scores) == [17, -10, -7, 0, 0, 0, 0, 0]
    by_hand = {"winner": lib.RUMMI_NO_SEAT, "scores": [-50, 90, -40]}
    results = new("rummi_result[]", [blocked, blocked, by_hand])
    for by, ranks in ((lib.RUMMI_RANK_BY_POINTS, [2, 1, 3]), (lib.RUMMI_RANK_BY_WINS, [1, 2, 3])):
        standings = get("match_rank", "standings", rules(), 3, results, 3, by)
        assert list(standings.totals)[:3] == [-16, 70, -54]
        assert (list(standings.wins)[:3], list(standings.ranks)[:3]) == ([2, 1, 0], ranks)


def test_each_game_of_a_match_has_its_own_seed():
    match_seed = lib.rummi_seed_expand(0x0102)
    assert bytes(match_seed.bytes) == b"\2\1" + bytes(30)
    seeds = [lib.rummi_seed_derive(match_seed, index) for index in (0, 0, 1)]
    first, again, second = (bytes(seed.bytes) for seed in seeds)
    assert first == again != second


def test_the_least_workspace_is_enough_and_a_budget_is_kept():
    least, move = new("size_t *"), new("rummi_move *")
    call("workspace_size", rules(), least, NULL)
    block = memory("workspace", least[0])
    arguments = rules(), new("rummi_position *", [table("r3-5"), table("r6 k1"), 1])
    call("move_find", block, least[0], *arguments, options("search"), move)
    assert (text(move.table), text(move.played)) == ("r3 r4 r5 r6", "r6")
    with pytest.raises(Failure, match=f"BUFFER_TOO_SMALL: .* {least[0]} bytes"):
        call("move_find", block, least[0] - 1, *arguments, options("search"), move)
    with pytest.raises(Failure, match="SEARCH_LIMIT"):
        call("move_find", block, least[0], *arguments, options("search", max_nodes=0), move)
