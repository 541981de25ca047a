"""Derive: how much to shrink"""

from ....checking import Mistake
from ....checking.problems import Derive
from ...shared.draws import between


def draw(rng):
    return {"noise": int(rng.integers(2, 20))}


STATEMENT = r"One measurement has the standard deviation $\sigma = <<noise>>$."


def cases(rng):
    return [(between(rng, 1.5, 6), count) for count in (3, 4, 7, 12, 20)]


def best_shrinkage(f, N, *, noise):
    variance = noise**2 / N  #: the variance of the mean
    signal = f**2  #: the square of the true value
    return signal / (signal + variance)


MISTAKES = {
    Mistake("variance-of-one", variance=lambda noise: noise**2):
        "You use the variance of one measurement. The estimate is built on their mean.",
    Mistake("deviation-for-variance", variance=lambda noise, N: noise / N):
        "The number that you were given is a standard deviation. The variance is its square.",
    Mistake("variance-scaled-once", result=lambda variance, signal: 1 - variance / (2 * signal)):
        "You multiply the variance by s. A variance is a mean of squares, so what does it gain "
        "when every value is multiplied by s?",
    Mistake("share-removed", result=lambda right: 1 - right):
        "This is the share that is taken away. With little noise, s must be near 1.",
}  # fmt: skip

HINTS = (
    "On average the estimate is s times f. Write its squared bias and its variance in terms of s.",
    "Their sum is a parabola in s. Set its slope to 0.",
)
PROBLEM = Derive(best_shrinkage, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, cases=cases)
