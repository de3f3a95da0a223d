"""`simulate` and its command: the sums, the intervals, executors, and bots that fail."""

import json
import math
import pickle
import signal
import statistics
import threading
import time
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing import get_context

import pexpect
import pytest
from command import COMMAND, rummicore

from rummicore import (
    BotError,
    IllegalMove,
    InvalidRules,
    Match,
    Rules,
    RummicoreError,
    _intervals,
    _simulate,
    simulate,
)
from rummicore.bots import expert, greedy, novice

BOTS = [expert, greedy, novice]
TINY = Rules(numbers=3, colors=3, copies=1, jokers=0, rack_size=3, opening_points=0)


def cheat(view):
    return [*view.table, view.rack[:2]] if len(view.table) > 9 else greedy(view)


class Unpicklable(Exception):
    def __init__(self):
        super().__init__("out of ideas")
        self.lock = threading.Lock()


def crash(view):
    raise Unpicklable


@pytest.fixture(scope="module", params=["threads", "processes", "dask"])
def executor(request):
    if request.param == "threads":
        with ThreadPoolExecutor(3) as pool:
            yield pool
    elif request.param == "processes":
        with ProcessPoolExecutor(2, get_context("spawn")) as pool:
            yield pool
    else:
        from distributed import Client, LocalCluster

        cluster = LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        )
        with cluster, Client(cluster) as client:
            yield client.get_executor()


def failure(*args, **options):
    with pytest.raises(BotError) as caught:
        simulate(*args, **options)
    return caught.value


def test_the_sums_are_those_of_the_games_played_by_hand():
    match, games = Match(3, seed=5), 20
    wins, scores = [0, 0, 0], [[], [], []]
    for number in range(games):
        game = match.new_game(first=0)
        while not game.is_over:
            seat = game.current
            table = BOTS[(seat + number) % 3](game.view(seat))
            game.draw(seat) if table is None else game.play(seat, table)
        wins[(game.result.winner + number) % 3] += 1
        for seat, score in enumerate(game.result.scores):
            scores[(seat + number) % 3].append(score)

    result = simulate(BOTS, games, seed=5)
    assert (result.names, result.wins) == (("expert", "greedy", "novice"), tuple(wins))
    assert result.win_rates == tuple(count / games for count in wins)
    assert result.mean_scores == pytest.approx([statistics.mean(each) for each in scores])
    for each, interval in zip(scores, result.score_intervals, strict=True):
        mean, spread = statistics.mean(each), 2.0930 * statistics.stdev(each) / math.sqrt(games)
        assert interval == pytest.approx((mean - spread, mean + spread), abs=0.01)


@pytest.mark.parametrize(
    ("hits", "count", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_wilsons_interval(hits, count, interval):
    assert _intervals.of_rate(hits, count) == pytest.approx(interval, abs=0.0001)


@pytest.mark.parametrize(("freedom", "t"), [(1, 12.706), (8, 2.306), (30, 2.042), (10**9, 1.960)])
def test_students_t(freedom, t):
    assert _intervals._student(freedom) == pytest.approx(t, abs=0.001)


def test_every_executor_gives_the_same_result(executor):
    assert simulate(BOTS, 131, seed=7, executor=executor) == simulate(BOTS, 131, seed=7)


def test_the_size_of_the_tasks_changes_nothing(monkeypatch):
    wanted = simulate(BOTS, 30, seed=7)
    monkeypatch.setattr(_simulate, "_FEWEST_TASKS", 4)
    done = []
    assert simulate(BOTS, 30, seed=7, progress=done.append) == wanted
    assert done == [7, 14, 21, 28, 30]


def test_a_run_without_a_seed_can_be_repeated():
    first, second = simulate(BOTS, 3), simulate(BOTS, 3)
    assert first.seed != second.seed
    assert simulate(BOTS, 3, seed=first.seed) == first == pickle.loads(pickle.dumps(first))


def test_a_slow_bot_never_runs_out_of_time():
    def slow(view):
        time.sleep(0.003)
        assert view.time_left == 0.001
        return greedy(view)

    assert simulate([slow, greedy], 1, rules=Rules(turn_seconds=0.001), seed=1).games == 1


def test_few_tasks_wait_at_once_and_they_are_cancelled_on_a_stop():
    futures = []

    class Stalling(Executor):
        def submit(self, task, *args):
            futures.append(Future())
            if len(futures) == 1:
                futures[0].set_result(task(*args))
            return futures[-1]

    def stop(done):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulate(BOTS, 2 * 10**9, rules=TINY, executor=Stalling(), progress=stop)
    assert 1 < len(futures) < 2000
    assert all(future.cancelled() for future in futures[1:])


def test_an_illegal_move_names_the_bot_the_seed_and_the_position():
    error = pickle.loads(pickle.dumps(failure([novice, cheat], 50, seed=77)))
    assert isinstance(error, IllegalMove)
    assert (error.bot, error.seed, error.verdict.reason) == ("cheat", 77, "invalid_meld")
    rack = " ".join(map(str, error.view.rack))
    for part in ("bot cheat", "too short", f"seed 77, game {error.game}", error.view.table, rack):
        assert str(part) in str(error)
    assert str(failure([novice, cheat], error.game, seed=77)) == str(error)


def test_a_bots_exception_is_the_cause():
    error = failure([greedy, crash], 1, seed=bytes(32))
    assert isinstance(error.__cause__, Unpicklable)
    assert "the bot crash raised Unpicklable at test_simulate.py:" in str(error)
    assert f"out of ideas (seed {'00' * 32}, game 1, seat 1" in str(error)


@pytest.mark.parametrize("bot", [cheat, crash])
def test_every_executor_gives_the_same_failure(bot, executor):
    here = failure([greedy, bot], 20, seed=3)
    there = failure([greedy, bot], 20, seed=3, executor=executor)
    assert (type(there), str(there), there.view) == (type(here), str(here), here.view)
    assert bot is cheat or "raise Unpicklable" in there.__notes__[0]


@pytest.mark.parametrize("answer", [False, 7, "draw", [None]])
def test_an_answer_that_is_no_table(answer):
    assert "bot odd returned neither" in str(failure({"odd": lambda _: answer, "b": greedy}, 1))


def test_names():
    assert simulate([greedy, partial(greedy), novice], 1).names == (
        "greedy 1",
        "greedy 2",
        "novice",
    )
    assert "\x1b" not in str(simulate({"\x1b[2J": greedy, "b": greedy}, 1))


def test_one_game_bounds_no_mean():
    data = simulate([greedy, novice], 1, seed=bytes(32)).to_dict()
    assert json.loads(json.dumps(data, allow_nan=False)) == data
    assert data["score_intervals"] == [[None, None]] * 2


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"bots": [greedy]}, InvalidRules, "2 to 4"),
        ({"bots": greedy}, TypeError, "bots must be a list"),
        ({"bots": ["greedy", "novice"]}, TypeError, "a bot must be a function"),
        ({"games": 0}, RummicoreError, "games must be from 1"),
        ({"games": 1.5}, TypeError, "games must be an integer"),
        ({"seed": -1}, RummicoreError, "seed"),
        ({"executor": 4}, TypeError, "executor"),
        ({"progress": True}, TypeError, "progress"),
    ],
)
def test_bad_arguments(arguments, error, cause):
    with pytest.raises(error, match=cause):
        simulate(**{"bots": BOTS, "games": 1} | arguments)


def test_the_command_takes_rules_workers_and_a_bot_of_ones_own(tmp_path):
    (tmp_path / "mine.py").write_text("from rummicore.bots import novice as bot")
    options = ["--games", "20", "--seed", "4", "--rules", "xp", "--workers", "2", "--json"]
    status, out, err = rummicore("simulate", "mine:bot", "Greedy", *options, cwd=tmp_path)
    wanted = simulate({"bot": novice, "Greedy": greedy}, 20, seed=4, rules=Rules.xp())
    assert (status, json.loads(out), err) == (0, wanted.to_dict(), "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("greedy", "2 to 4"),
        ("greedy gredy", "'gredy' is no bot"),
        ("greedy missing:bot", "No module named 'missing'"),
        ("greedy math:pi", "not a function"),
        ("greedy math:sqrt", "the bot sqrt raised TypeError"),
        ("greedy novice --workers 0", "--workers"),
    ],
)
def test_the_command_refuses(arguments, cause):
    status, out, err = rummicore("simulate", *arguments.split())
    assert (status, out) == (2, "")
    assert cause in err


# The cluster of an earlier test leaves threads behind, but the child only starts another program.
@pytest.mark.filterwarnings("ignore:.*use of forkpty:DeprecationWarning")
def test_the_command_shows_progress_and_stops_on_ctrl_c():
    arguments = ["simulate", "greedy", "novice", "--games", "1000000", "--workers", "2"]
    options = {"env": {"TERM": "xterm"}, "encoding": "utf-8", "timeout": 60}
    # A shell's background job ignores Ctrl-C, and the child would inherit that.
    options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with pexpect.spawn(COMMAND[0], COMMAND[1:] + arguments, **options) as child:
        child.expect(r"[2-9]\d0/1000000")
        child.sendintr()
        assert "Traceback" not in child.read()
        assert child.wait() == 130
