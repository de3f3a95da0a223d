"""Many games between bots, here or on an executor."""

import os
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Mapping
from contextlib import closing
from itertools import islice
from typing import TYPE_CHECKING

from rummicore import _arguments
from rummicore._arguments import Seed
from rummicore._core import Rules, Standings
from rummicore._errors import BotError, InvalidValue
from rummicore._series import Bot, Series
from rummicore._simulation import Simulation, Tally

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

_MOST_GAMES = 2**31 - 1

# A task is long enough to be worth sending, and short enough for progress and Ctrl-C to show.
_FEWEST_TASKS = 64
_MOST_GAMES_A_TASK = 50
_MOST_TASKS_IN_FLIGHT = 1024


def simulate(
    bots: Iterable[Bot] | Mapping[str, Bot],
    games: int,
    *,
    rules: Rules | None = None,
    seed: Seed | None = None,
    executor: "Executor | None" = None,
    progress: Callable[[int], object] | None = None,
) -> Simulation:
    """Play `games` games between `bots`, a list or a dict by name, which take turns to start.

    The result for a seed is the same on any `concurrent.futures.Executor`, if each bot's answer
    depends on its view alone. `progress` is called with the number of games finished so far.
    Raises BotError for the first game in which a bot fails, with the seed and the position.
    """
    names, players = _named(bots)
    rules = _arguments.rules(rules)
    Standings(rules, len(players))  # Refuses a number of players that the rules cannot deal.
    if not 1 <= (games := _arguments.integer("games", games)) <= _MOST_GAMES:
        raise InvalidValue(f"games must be from 1 to {_MOST_GAMES}")
    if executor is not None and not hasattr(executor, "submit"):
        raise _arguments.wrong_type("executor must be a concurrent.futures.Executor", executor)
    if progress is not None and not callable(progress):
        raise _arguments.wrong_type("progress must be callable", progress)

    series = Series(names, players, rules, _reportable(seed))
    size = min(max(games // _FEWEST_TASKS, 1), _MOST_GAMES_A_TASK)
    tasks = (range(start, min(start + size, games)) for start in range(0, games, size))
    tallies = (
        (series.play(task) for task in tasks)
        if executor is None
        else _distributed(series, tasks, executor)
    )
    total = Tally(len(players))
    with closing(tallies):
        for tally in tallies:
            total.merge(tally)
            if progress is not None:
                progress(total.games)
    return total.summary(names, series.seed)


def _distributed(
    series: Series, tasks: Iterable[range], executor: "Executor"
) -> Generator[Tally, None, None]:
    """Takes the answers in order, so that the same failure is raised on every executor."""
    submitted = (executor.submit(series.play_remotely, task) for task in tasks)
    waiting: deque[Future[Tally | BotError]] = deque()
    try:
        waiting.extend(islice(submitted, _MOST_TASKS_IN_FLIGHT))
        while waiting:
            answer = waiting[0].result()
            waiting.popleft()
            if isinstance(answer, BotError):
                raise answer
            waiting.extend(islice(submitted, 1))
            yield answer
    finally:
        for future in waiting:
            future.cancel()


def _reportable(seed: Seed | None) -> Seed:
    if seed is None:
        return int.from_bytes(os.urandom(6))  # Short enough for a JSON number in any language.
    key = _arguments.seed(seed)
    return _arguments.integer("a seed", seed) if hasattr(seed, "__index__") else key


def _named(bots: Iterable[Bot] | Mapping[str, Bot]) -> tuple[tuple[str, ...], tuple[Bot, ...]]:
    players = tuple(
        _arguments.by_seat("bots", bots.values() if isinstance(bots, Mapping) else bots)
    )
    for bot in players:
        if not callable(bot):
            raise _arguments.wrong_type("a bot must be a function of a view", bot)
    if isinstance(bots, Mapping):
        return _arguments.names(list(bots), Rules()), players
    return told_apart([_name(bot) for bot in players]), players


def _name(bot: object) -> str:
    function = getattr(bot, "func", bot)  # That of a functools.partial.
    return str(getattr(function, "__name__", type(function).__name__))


def told_apart(names: list[str]) -> tuple[str, ...]:
    """Numbers the names that occur more than once: greedy 1, greedy 2."""
    counts = Counter(names)
    seen: Counter[str] = Counter()
    numbered = []
    for name in names:
        seen[name] += 1
        numbered.append(f"{name} {seen[name]}" if counts[name] > 1 else name)
    return tuple(numbered)
