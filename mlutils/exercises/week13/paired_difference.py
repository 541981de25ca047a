"""A difference and its standard error"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.assessment import paired_difference
from ..shared.draws import Cases, Rng, numbers


def cases(rng: Rng) -> Cases:
    yield np.array([0.5, 2.0, 0.8]), np.array([0.3, 2.1, 0.3])
    yield np.array([0.2, 1.5, 0.4, 0.9]), np.array([0.6, 2.4, 0.3, 1.1])
    for n in (5, 7, 10):
        losses = abs(numbers(rng, n, low=1, high=3))
        yield (losses + numbers(rng, n, low=0.1, high=0.9)).round(1), losses


def steps(losses_a, losses_b):
    N = len(losses_a)
    d = losses_a - losses_b  #: the differences
    mean = d.mean()  #: the mean difference
    ddof = 1
    spread = d.std(ddof=ddof)  #: the standard deviation
    error = spread / np.sqrt(N)  #: the standard error
    return mean, error


def of_own_spreads(combine):
    return lambda losses_a, losses_b, ddof: combine(*np.std([losses_a, losses_b], 1, ddof=ddof))


MISTAKES = {
    Mistake("divisor-n", ddof=lambda: 0):
        "Your variance is divided by N, as `np.std` does by default. Section 13.4 has N - 1.",
    Mistake("unpaired", spread=(of_own_spreads(np.hypot), of_own_spreads(np.add))):
        "The standard error treats the two models as if they were tested on different examples. "
        "Subtract first, so that what makes an example hard for both cancels.",
    Mistake(
        "errors-subtracted", spread=(of_own_spreads(np.subtract), of_own_spreads(lambda a, b: a))
    ): "You use the spread of a model's own losses. You need the spread of the differences.",
    Mistake("standard-deviation", error=lambda spread: spread):
        "The second number is the spread of single differences. Their mean varies less.",
    Mistake("divided-by-n", error=lambda spread, N: spread / N):
        "You divide the standard deviation by N. It is the variance that shrinks like 1/N.",
    Mistake("not-centered", spread=lambda d, N, ddof: np.sqrt(d @ d / (N - ddof))):
        "You square the differences themselves. Subtract their mean first.",
    Mistake(
        "absolute-deviations", spread=lambda d, N, ddof: abs(d - d.mean()).sum() / (N - ddof)
    ): "You measure the spread by absolute deviations. Square them, and take the root at the end.",
    Mistake("n-minus-one-twice", error=lambda spread, N: spread / np.sqrt(N - 1)):
        "N - 1 belongs in the variance only. The standard deviation is then divided by √N.",
    Mistake("no-spread", spread=lambda: 0):
        "Your standard error is always 0. The N deviations cancel unless each is squared first.",
    Mistake("differences-returned", mean=lambda d: d):
        "You return the N differences themselves. The first result is their mean.",
    Mistake(
        "variance-for-deviation",
        error=(lambda right: right**2, lambda spread, right: spread * right),
    ): "Your standard error has a variance where its root belongs. It has the losses' own units.",
    Mistake("b-minus-a", d=lambda right: -right):
        "The mean has the wrong sign. It should be positive when model a loses more.",
    Mistake("absolute-differences", d=lambda right: abs(right)):
        "You drop the signs of the differences, so wins and losses no longer cancel.",
}  # fmt: skip

HINTS = (
    "Subtract first, example by example. After that there is only one array to describe.",
    "You need the mean of the differences, and their standard deviation divided by √N.",
    "`np.std` divides by N unless you pass `ddof=1`. Return the two numbers with a comma.",
)
EXERCISE = Exercise(paired_difference, __doc__, cases, steps, MISTAKES, HINTS, points=2)
