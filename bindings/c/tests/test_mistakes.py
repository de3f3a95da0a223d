"""A caller's mistake gets a status and a message, and changes nothing."""

import pytest
from header import FUNCTIONS
from library import (
    ANY,
    NULL,
    Failure,
    arranged,
    buffer,
    call,
    ffi,
    fill,
    lib,
    memory,
    new,
    options,
    parse,
    rules,
    span,
    status_name,
    table,
    turn,
)

GAME_SIZE = lib.rummi_game_size()
WORKSPACE_SIZE = 1 << 16
WITH_MESSAGE = [name for name, (_, taken) in FUNCTIONS.items() if taken and "message" in taken[-1]]
MAY_BE_NULL = {"event", "restored", "least", "ample"}


class Call:
    """A good call of one function, whose arguments are found by their names in the header."""

    def __init__(self, function):
        self.name = function.removeprefix("rummi_")
        self.kinds = {name: kind.strip() for kind, name in FUNCTIONS[function][1][:-1]}
        self.arguments = {name: self.good(name, kind) for name, kind in self.kinds.items()}

    def good(self, name, kind):
        if kind == "rummi_buffer *":
            return buffer(4096)
        if kind == "rummi_span":
            if name == "packed":
                return span(fill("turns_pack", turn("", "r1", "r1", True), 1))
            if name == "snapshot":
                return span(fill("game_save", arranged("r1", "r2")))
            return table("r3-5" if name == "before" else "r3-6")
        makers = {
            "game": lambda: arranged("r6 k1", "b2", laid="r3-5"),
            "workspace": lambda: memory("workspace", WORKSPACE_SIZE),
            "size": lambda: GAME_SIZE if "game" in self.kinds else WORKSPACE_SIZE,
            "rules": rules,
            "search": lambda: options("search"),
            "layout": lambda: options("layout", racks=[table("r1"), table("r2")]),
            "turn": lambda: turn("r3-5", "r6", "r3-6", True),
            "turns": lambda: turn("r3-5", "r6", "r3-6", True),
            "position": lambda: new("rummi_position *", [table("r3-5"), table("r6"), 1]),
            "racks": lambda: new("rummi_span[]", [table("r1"), table("r2")]),
            "results": lambda: new("rummi_result *"),
            "restored": lambda: new("rummi_span *", table("r3-5")),
            "text": lambda: new("char[]", b"r3-6"),
            "seed": lambda: lib.rummi_seed_expand(1),
        }
        if name in makers:
            return makers[name]()
        numbers = {"len": 4, "players": 2, "count": 1, "games": 1, "expect": ANY}
        return new(kind) if kind.endswith("*") else numbers.get(name, 0)

    def pointers(self):
        return [name for name, kind in self.kinds.items() if kind.endswith("*")]

    def outputs(self):
        written = [name for name in self.pointers() if not self.kinds[name].startswith("const")]
        return [name for name in written if name != "workspace"]

    def spans(self):
        """Every span that the function reads, those inside a struct too."""
        inside = {
            "rummi_span": lambda value: [value],
            "const rummi_span *": lambda value: [value[0]],
            "const rummi_turn *": lambda value: [value.before, value.rack, value.after],
            "const rummi_position *": lambda value: [value.table, value.rack],
            "const rummi_layout *": lambda value: [value.racks[0], value.racks[1]],
        }
        pairs = [(inside.get(kind), self.arguments[name]) for name, kind in self.kinds.items()]
        return [found for find, value in pairs if find for found in find(value)]

    def bytes_of(self, name):
        value = self.arguments[name]
        if self.kinds[name] == "rummi_buffer *":
            return ffi.buffer(value.data, 4096)[:], value.len
        return (ffi.buffer(value, GAME_SIZE) if name == "game" else ffi.buffer(value))[:]

    def run(self, **changes):
        arguments = self.arguments | {
            name: value if isinstance(value, int) else ffi.cast(self.kinds[name], value)
            for name, value in changes.items()
        }
        return call(self.name, *arguments.values())

    def fails(self, status, **changes):
        before = [self.bytes_of(name) for name in self.outputs()]
        with pytest.raises(Failure, match=rf"^(?:{status}): \w") as failure:
            self.run(**changes)
        assert [self.bytes_of(name) for name in self.outputs()] == before
        return str(failure.value)


every_function = pytest.mark.parametrize("function", WITH_MESSAGE)


def functions_with(kind):
    has_it = [name for name in WITH_MESSAGE if any(kind in k for k, _ in FUNCTIONS[name][1])]
    assert has_it
    return pytest.mark.parametrize("function", has_it)


def test_only_init_returns_a_status_without_a_message():
    returns_status = {name for name, (returns, _) in FUNCTIONS.items() if returns == "rummi_status"}
    assert all(name.endswith("_init") for name in returns_status - set(WITH_MESSAGE))


@every_function
def test_the_good_call_works_with_no_message(function):
    assert getattr(lib, function)(*Call(function).arguments.values(), NULL) == lib.RUMMI_OK


@every_function
def test_null_pointers(function):
    for name in Call(function).pointers():
        if name in MAY_BE_NULL:
            Call(function).run(**{name: NULL})
        else:
            assert f": {name}: " in Call(function).fails("NULL_POINTER", **{name: NULL})


@every_function
def test_misaligned_pointers(function):
    good = Call(function)
    for name in good.pointers():
        if good.kinds[name] not in ("const char *", "bool *", "rummi_origins *"):
            good.fails("MISALIGNED", **{name: ffi.cast("char *", good.arguments[name]) + 1})


@every_function
def test_bad_spans(function):
    for index in range(len(Call(function).spans())):
        good = Call(function)
        bad, is_tiles = good.spans()[index], good.name not in ("game_load", "turns_check")
        data, bad.data = bad.data, NULL
        good.fails("NULL_POINTER")
        bad.data, bad.len = data, 2**64 - 1
        good.fails("TOO_LARGE")
        bad.data, bad.len = new("uint8_t[]", [97, 31]), 2
        good.fails("BAD_TILE" if is_tiles else "BAD_SNAPSHOT|BAD_PACKED_TURNS")
        if is_tiles:
            bad.data, bad.len = new("uint8_t[]", [97] * 1025), 1025
            good.fails("TOO_LARGE")


@every_function
def test_a_span_that_overlaps_an_output(function):
    for index in range(len(Call(function).spans())):
        for output in Call(function).outputs():
            good = Call(function)
            good.spans()[index].data = ffi.cast("uint8_t *", good.arguments[output])
            good.fails("OVERLAP")


@every_function
def test_a_message_that_overlaps_an_argument_is_not_written(function):
    good = Call(function)
    for name in good.pointers():
        message = ffi.cast("rummi_message *", good.arguments[name])
        first = message.text[0]
        assert status_name(getattr(lib, function)(*good.arguments.values(), message)) == "OVERLAP"
        assert message.text[0] == first


@functions_with("rummi_buffer")
def test_a_short_buffer_reports_the_size_needed(function):
    good = Call(function)
    (room,) = (good.arguments[name] for name in good.outputs())
    good.run()
    needed, room.needed, room.len = room.needed, 0, 7
    ffi.buffer(room.data, 4096)[:] = b"x" * 4096
    room.capacity = needed - 1
    assert f"{needed} bytes are needed" in good.fails("BUFFER_TOO_SMALL")
    room.capacity = room.needed
    good.run()
    assert ffi.buffer(room.data, 4096)[needed:] == b"x" * (4096 - needed)
    room.data = NULL
    with pytest.raises(Failure, match="NULL_POINTER"):
        good.run()


@functions_with("rummi_game")
@pytest.mark.parametrize("spoiled", [slice(None), slice(0, 1), slice(GAME_SIZE // 2, None)])
def test_memory_that_holds_no_game(function, spoiled):
    good = Call(function)
    whole = ffi.buffer(good.arguments["game"], GAME_SIZE)
    whole[spoiled] = b"\xff" * len(whole[spoiled])
    if "size" in good.kinds:
        assert str(GAME_SIZE) in good.fails("BUFFER_TOO_SMALL", size=GAME_SIZE - 1)
        good.run()
    else:
        good.fails("UNINITIALIZED")


@functions_with("const rummi_rules")
def test_bad_rules(function):
    good = Call(function)
    assert "colors must be from 2 to 8" in good.fails("INVALID_RULES", rules=rules(colors=260))
    assert "turn_millis" in good.fails("INVALID_RULES", rules=rules(turn_millis=2**32 - 1))
    good.fails("UNINITIALIZED", rules=new("rummi_rules *"))


@pytest.mark.parametrize("noun", ["rules", "layout", "search"])
def test_init(noun):
    init, value = getattr(lib, f"rummi_{noun}_init"), new(f"rummi_{noun}[2]")
    size = ffi.sizeof(value[0])
    for wrong in (0, 8, size - 4, size + 8):
        assert init(value, wrong) == lib.RUMMI_BAD_SIZE
    assert not any(ffi.buffer(value)[:])
    assert init(NULL, size) == lib.RUMMI_NULL_POINTER


@pytest.mark.parametrize("number", [-1, 3, 256, 2**31 - 1])
def test_bad_enums(number):
    Call("rummi_rules_reset").fails("BAD_ENUM", preset=number)
    Call("rummi_match_rank").fails("BAD_ENUM", rank_by=number)
    Call("rummi_move_find").fails("BAD_ENUM", search=options("search", goal=number))


@pytest.mark.parametrize("players", [0, 1, 5, 258, 2**32 - 1])
def test_bad_counts_of_players(players):
    for function in ("rummi_game_deal", "rummi_racks_score", "rummi_match_rank"):
        Call(function).fails("INVALID_PLAYERS", players=players)
    Call("rummi_game_arrange").fails("INVALID_PLAYERS", layout=options("layout", players=players))


@pytest.mark.parametrize("seat", [-2, 2, 256])
def test_bad_seats(seat):
    Call("rummi_game_deal").fails("NO_SUCH_SEAT", first=seat)
    Call("rummi_game_view").fails("NO_SUCH_SEAT", seat=seat)
    Call("rummi_match_rank").fails("INVALID_SCORES", results=new("rummi_result *", [0, seat]))


def test_impossible_positions_and_scores():
    position = new("rummi_position *", [table("r1 r2"), table("k1"), 1])
    Call("rummi_move_find").fails("INVALID_POSITION", position=position)
    Call("rummi_game_arrange").fails("INVALID_POSITION", layout=options("layout"))
    Call("rummi_racks_score").fails("INVALID_POSITION", racks=new("rummi_span[2]"))
    for result in ([-1, -1], [0, -1, [5, -4]], [0, -1, [5, -5, 3, -3]], [0, 1, [5, -5]]):
        Call("rummi_match_rank").fails("INVALID_SCORES", results=new("rummi_result *", result))


def test_an_array_of_steps_must_be_aligned():
    good = Call("rummi_steps_list")
    good.arguments["steps"].data = ffi.cast("char *", new("char[]", 4097)) + 1
    good.fails("MISALIGNED")


def test_the_bad_turn_of_a_batch_is_named():
    turns = new("rummi_turn[]", [{}, {"rack": span(b"\0")}])
    message = Call("rummi_turns_pack").fails("BAD_TILE", turns=turns, count=2)
    assert message.endswith("rack: byte 0 at index 0 is no tile, in turns[1]")


@pytest.mark.parametrize("function", ["rummi_table_parse", "rummi_tiles_parse"])
def test_bad_text(function):
    good = Call(function)
    for text, status in [
        ("r4 조커".encode("euc-kr"), "BAD_UTF8"),
        ("r4 조커".encode()[:-1], "BAD_UTF8"),
        ("r4".encode("utf-16"), "BAD_UTF8"),
        (b"r4\0r5", "BAD_NOTATION"),
        (b"r4 r5 r6 bk7", "BAD_NOTATION"),
        (b"r1 " * 1025, "TOO_LARGE"),
        (b" " * 65537, "TOO_LARGE"),
    ]:
        good.fails(status, text=new("char[]", text), len=len(text))
    good.fails("NULL_POINTER", text=NULL, len=2**64 - 1)
    assert fill(good.name, b"r4\0r5", 2**64 - 1) == parse("r4")
    assert fill(good.name, NULL, 0) == b""


def test_the_longest_message_is_whole():
    with pytest.raises(Failure, match=r"with a space between tiles$"):
        parse("\u202e" * 50)


def test_every_damage_to_a_snapshot_is_refused():
    good = Call("rummi_game_load")
    snapshot = good.arguments["snapshot"]
    whole = ffi.buffer(snapshot.data, snapshot.len)[:]
    for at, byte in enumerate(whole):
        for damaged in (whole[:at], whole[:at] + bytes([byte ^ 16]) + whole[at + 1 :]):
            good.arguments["snapshot"] = span(damaged)
            good.fails("BAD_SNAPSHOT")
