"""Runs the edits of tests/save_edits.py on fresh seeds. Usage: saves.py SECONDS"""

import itertools
import sys
import time
from collections import Counter

from hypothesis import HealthCheck, given, settings
from save_edits import KINDS, edited, is_accepted

outcomes: Counter[tuple[type, bool]] = Counter()


def try_edits(kind: type) -> None:
    @settings(max_examples=200, deadline=None, suppress_health_check=[HealthCheck.too_slow])
    @given(edited(kind))
    def load(text: str) -> None:
        outcomes[kind, is_accepted(kind, text)] += 1

    load()


if __name__ == "__main__":
    end = time.monotonic() + float(sys.argv[1])
    kinds = itertools.cycle(KINDS)
    while time.monotonic() < end:
        try_edits(next(kinds))
    for kind in KINDS:
        print(f"{kind.__name__}: {outcomes[kind, True]} sound, {outcomes[kind, False]} refused")
