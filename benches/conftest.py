"""Collects named figures from the benchmarks, prints them, and saves them in build/bench.json.

def test_ours(benchmark, figures):
    ours, theirs = figures.race(our_pass, their_pass)
    figures.record("our work, against theirs", theirs / ours, at_least=100)

A figure that misses its target is marked and fails nothing: timings vary with the machine's load.
"""

import gc
import json
import platform
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
REPORT = ROOT / "build" / "bench.json"
SLOT_SECONDS = 0.02

# The benchmarks read the cases as the tests do.
sys.path.append(str(ROOT / "tests"))


class Figures:
    def __init__(self):
        self.rows = []

    def record(self, name, value, *, unit="x", at_least=None, at_most=None, note=""):
        """Keeps a figure: a ratio, unless `unit` says otherwise. `note` has the times behind it."""
        met = None
        if at_least is not None or at_most is not None:
            met = (at_least is None or value >= at_least) and (at_most is None or value <= at_most)
        target = {"at_least": at_least, "at_most": at_most, "met": met}
        self.rows.append({"name": name, "value": value, "unit": unit, **target, "note": note})

    @staticmethod
    def race(*passes, rounds=15, warm=True):
        """Each callable's best time in seconds.

        They take turns, so that load hits all alike. With `warm`, a quick one is repeated within
        its turn, so that it is timed as warm as a slow one.
        """
        best = [float("inf")] * len(passes)
        gc.disable()
        try:
            for _ in range(rounds):
                for index, run in enumerate(passes):
                    end = time.perf_counter() + SLOT_SECONDS
                    while (start := time.perf_counter()) < end:
                        run()
                        best[index] = min(best[index], time.perf_counter() - start)
                        if not warm:
                            break
        finally:
            gc.enable()
        return best


FIGURES = Figures()


@pytest.fixture(scope="session")
def figures():
    return FIGURES


def line(row, width):
    value = f"{row['value']:,.{0 if row['value'] >= 100 else 2}f} {row['unit']}"
    bounds = [(">=", row["at_least"]), ("<=", row["at_most"])]
    target = " ".join(f"{sign} {bound:,}" for sign, bound in bounds if bound is not None)
    outcome = {True: "met", False: "MISSED", None: ""}[row["met"]]
    return f"{row['name']:{width}}  {value:>12}  {target:9} {outcome:6}  {row['note']}".rstrip()


@pytest.hookimpl(trylast=True)
def pytest_terminal_summary(terminalreporter):
    if not FIGURES.rows:
        return
    terminalreporter.section("figures")
    width = max(len(row["name"]) for row in FIGURES.rows)
    for row in FIGURES.rows:
        terminalreporter.line(line(row, width), red=row["met"] is False)
    machine = {"platform": platform.platform(), "python": platform.python_version()}
    REPORT.parent.mkdir(exist_ok=True)
    REPORT.write_text(json.dumps({**machine, "figures": FIGURES.rows}, indent=2) + "\n")
    terminalreporter.line(f"saved in {REPORT.relative_to(ROOT)}")
