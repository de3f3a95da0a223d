"""Reads the files in tests/cases."""

import json
from pathlib import Path

from rummicore import Rules

CASES = Path(__file__).parent / "cases"


def read_cases(*names):
    """The rows of these files, each with `rules` as a `Rules`."""
    texts = [(CASES / f"{name}.jsonl").read_text(encoding="utf-8") for name in names]
    rows = [json.loads(line) for text in texts for line in text.split("\n") if line]
    assert rows
    return [row | {"rules": Rules(**row.get("rules", {}))} for row in rows]
