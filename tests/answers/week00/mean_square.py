import statistics

import numpy as np

from .. import right, wrong


@right
def mean_square(x):
    return sum(value * value for value in x) / len(x)


@right
def mean_square(x):
    return np.var(x) + np.mean(x) ** 2


@right
def mean_square(x):
    return statistics.fmean(value * value for value in x)


@right
def mean_square(values):
    print("values:", values)
    return np.var(values) + np.mean(values) ** 2


@right
def mean_square(values):
    return statistics.fmean(float(v) * float(v) for v in values)


@right
def mean_square(x):
    print("variance:", np.var(x))
    return np.var(x) + np.average(x) ** 2


@wrong("doubled-for-squared")
def mean_square(x):
    return np.mean(x * 2)


@wrong("square-root")
def mean_square(x):
    """Takes the square root as well, giving the root mean square."""
    return np.sqrt(np.mean(x**2))


@wrong("return-in-loop")
def mean_square(x):
    """The return is indented inside the loop, so only the first entry counts."""
    total = 0
    for value in x:
        total += value**2
        return total / len(x)


@wrong("caret-for-power")
def mean_square(x):
    """Writes ^ for a power, which is bitwise exclusive or."""
    return np.mean(x ^ 2)


@wrong("missing-square")
def mean_square(x):
    """Divides the norm by N without squaring it."""
    return np.linalg.norm(x) / len(x)
