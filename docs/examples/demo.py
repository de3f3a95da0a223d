"""A short tour of rummicore. `make demo` runs it."""

from rummicore import check_turn

TURNS = [
    # before, rack, after, opened
    ("r3 r4 r5", "r6 k1", "r3 r4 r5 r6", True),
    ("r3-8", "r6 k1", "r3 r4 r5 r6 | r6 r7 r8", True),
    ("k7 J o7", "b7 r11 r12", "k7 b7 o7 | r11 r12 J", True),
    ("", "r4 r5 r7", "r4 r5 r7", True),
    ("k7 J o7", "b7 r11", "k7 b7 o7", True),
    ("", "r9 r10 J k1", "J r9 r10", False),
    ("", "r9 r10 J k1", "r9 r10 J", False),
]


def judge_turns() -> None:
    print("\nJudging turns\n=============")
    for before, rack, after, opened in TURNS:
        verdict = check_turn(before, rack, after, opened=opened)
        print(f"\n  table  {before or '(empty)'}")
        print(f"  rack   {rack}{'' if opened else '   (not yet opened)'}")
        print(f"  lays   {after}")
        print(f"  -> {'' if verdict else 'refused: '}{verdict.message}")


if __name__ == "__main__":
    judge_turns()
