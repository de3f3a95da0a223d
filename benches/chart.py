"""Draws the speed-ups in build/bench.json, with their targets, as docs/images/performance.svg."""

import json
from pathlib import Path

import matplotlib as mpl
from matplotlib.figure import Figure

ROOT = Path(__file__).parents[1]
# By the end of a figure's name: the legend's label and the bar's colour.
RIVALS = {
    ", against the peer": ("against rummikub-solver", "#0072b2"),
    ", against the baseline": ("against plain Python", "#e69f00"),
}


def main() -> None:
    rows = json.loads((ROOT / "build" / "bench.json").read_text())["figures"]
    figure = Figure(figsize=(8, 5.5), layout="constrained")
    axes = figure.subplots()
    for ending, (label, color) in RIVALS.items():
        shown = [row for row in rows if row["name"].endswith(ending) and row["at_least"]]
        shown.sort(key=lambda row: -row["value"])
        names = [f"{row['name'].removesuffix(ending)}: {row['value']:,.0f}\u00d7" for row in shown]
        axes.barh(names, [row["value"] for row in shown], color=color, label=label)
        targets = [row["at_least"] for row in shown]
        marks = axes.scatter(targets, names, s=160, c="black", marker="|", zorder=3)
    marks.set_label("target")
    axes.set(xscale="log", xlim=(1, None), xlabel="times as fast")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="lower right", frameon=False)
    with mpl.rc_context({"svg.hashsalt": "rummicore"}):
        path = ROOT / "docs" / "images" / "performance.svg"
        figure.savefig(path, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
