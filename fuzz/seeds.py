"""Makes each target's first inputs from the tests' cases and fixtures. Usage: seeds.py FOLDER"""

import hashlib
import json
import random
import struct
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rummicore import Game, InvalidPosition, Rules, pack_turns

TESTS = Path(__file__).parent.parent / "tests"
# More would only slow the start: the fuzzer keeps the few that reach new code.
MOST_CASES = 300


def cases(name: str) -> Iterator[dict[str, Any]]:
    lines = (TESTS / "cases" / f"{name}.jsonl").read_bytes().splitlines()
    for row in map(json.loads, lines[:: len(lines) // MOST_CASES + 1]):
        yield row | {"rules": Rules(**row.get("rules", {}))}


def rule_bytes(rules: Rules) -> bytes:
    """As `Choices::rules` reads them."""
    box = (rules.numbers, rules.colors, rules.copies, rules.jokers, rules.min_meld)
    return struct.pack("<6B2H", *box, rules.strict_order, rules.opening_points, rules.joker_penalty)


def tile_bytes(text: str) -> bytes:
    """As `Choices::bytes` reads them."""
    packed = pack_turns([(text, "", "", True)])[32:][:255]
    return bytes([len(packed)]) + packed


def notation() -> Iterator[bytes]:
    for case in cases("notation"):
        yield case["text"].encode()
        yield unicodedata.normalize("NFD", case["text"]).encode()
    yield "«r4〜6»、‘k1−3’\u2028ｂ１∼３\u00a0J".encode()
    yield from (case["after"].encode() for case in cases("turn_traps"))
    yield b"k1-26 | " * 39 + b"r1-10"


def packed() -> Iterator[bytes]:
    yield rule_bytes(Rules()) + bytes(2) + (TESTS / "fixtures" / "turns-v1.bin").read_bytes()
    for case in [*cases("turns"), *cases("turn_traps")]:
        turn = (case["before"], case["rack"], case["after"], case["opened"])
        yield rule_bytes(case["rules"]) + b"\x0b\x01" + pack_turns([turn])


def snapshot() -> Iterator[bytes]:
    chance = random.Random(1)
    yield chance.randbytes(24) + (TESTS / "saves" / "game-v1.bin").read_bytes()
    for case in cases("moves"):
        rack, opened = case["rack"].split(), [case["opened"]] * 3
        racks, pool = [rack[0::3], rack[1::3], rack[2::3]], chance.choice(["", None])
        try:
            game = Game.from_position(
                case["table"], racks, pool, opened=opened, rules=case["rules"], seed=1, clock=float
            )
        except InvalidPosition:
            continue
        yield chance.randbytes(24) + game.to_bytes()


def c_calls() -> Iterator[bytes]:
    chance = random.Random(1)
    for index, case in enumerate([*cases("moves"), *cases("move_traps")]):
        position = bytes([case["opened"]]) + tile_bytes(case["rack"]) + tile_bytes(case["table"])
        find_move = bytes([0, 0, index % 2, index // 2 % 2, 100, 0])
        yield rule_bytes(case["rules"]) + position + find_move + chance.randbytes(80)


if __name__ == "__main__":
    for target in (notation, packed, snapshot, c_calls):
        folder = Path(sys.argv[1], target.__name__)
        folder.mkdir(parents=True, exist_ok=True)
        for seed in target():
            (folder / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
