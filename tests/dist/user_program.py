"""The main job, as a user would write it. It needs the package alone, and passes mypy --strict."""

import json
import pickle
import subprocess
import sys

import rummicore
from rummicore import Draft, Game, IllegalMove, Match, Reason, Rules, Table, View


def choose(view: View) -> Table | None:
    assert view.seat is not None
    opened = view.opened[view.seat]
    move = rummicore.best_move(view.table, view.rack, opened=opened, rules=view.rules)
    if move is None:
        return None
    draft = Draft(view)
    for step in move.steps:
        draft.apply(step)
    return draft.table


verdict = rummicore.check_turn("r3 r4 r5", ["r7", "k1"], "r3 r4 r5 r7", opened=True)
assert verdict.message == "r3 r4 r5 r7 is not a run: r6 is missing"

packed = rummicore.pack_turns([("r3 r4 r5", "r6", "r3 r4 r5 r6", True)] * 10_000)
assert rummicore.check_turns(packed, threads=2).count(Reason.OK) == 10_000

match = Match(["Ann", "보라"], games=1, rules=Rules(turn_seconds=None), seed=7)
game = match.new_game()
try:
    game.play(game.current, "")
    raise AssertionError("an empty play was taken")
except IllegalMove as error:
    assert error.verdict.reason is Reason.NOTHING_PLAYED
while game.result is None:
    if table := choose(game.view(game.current)):
        game.play(game.current, table)
    else:
        game.draw(game.current)
match.record(game.result)
assert sorted(match.ranks) == [1, 2]
assert Game.from_json(game.to_json()).to_bytes() == pickle.loads(pickle.dumps(game)).to_bytes()

command = [sys.executable, "-m", "rummicore", "--json", "partition", "r5 r3 r4"]
assert json.loads(subprocess.check_output(command))["table"] == "r3 r4 r5"
print("rummicore", rummicore.__version__, "works")
