"""95% confidence intervals."""

import math
from typing import TypeAlias

Interval: TypeAlias = tuple[float, float]

_Z = 1.959963984540054
_T_BY_FREEDOM = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764, 5: 2.5706, 6: 2.4469, 7: 2.3646}


def of_rate(hits: int, count: int) -> Interval:
    """Wilson's score interval, which holds near 0 and 1 too."""
    middle = hits + _Z**2 / 2
    spread = _Z * math.sqrt(hits * (count - hits) / count + _Z**2 / 4)
    low, high = (middle - spread) / (count + _Z**2), (middle + spread) / (count + _Z**2)
    return 0.0 if hits == 0 else low, 1.0 if hits == count else high


def of_mean(total: int, squares: int, count: int) -> Interval:
    """Student's interval, from the sum of some values and the sum of their squares."""
    if count == 1:
        return -math.inf, math.inf
    variance = (count * squares - total**2) / (count * (count - 1))
    spread = _student(count - 1) * math.sqrt(variance / count)
    return total / count - spread, total / count + spread


def _student(freedom: int) -> float:
    """The 97.5% point of t: Fisher's series, and a table where that is out by over 0.0005."""
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    series = sum(term * freedom**-power for power, term in enumerate(terms))
    return _T_BY_FREEDOM.get(freedom, float(series))
