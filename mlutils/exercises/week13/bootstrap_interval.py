"""A bootstrap interval"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.assessment import bootstrap_interval
from ..shared.draws import Cases, Rng


def cases(rng: Rng) -> Cases:
    by_hand = np.array([[0, 0, 1], [2, 1, 2], [0, 0, 0], [1, 2, 0], [1, 1, 0]])
    yield np.array([0.0, 3, 9]), by_hand, 0.5
    for n, rounds, level in ((4, 12, 0.8), (7, 60, 0.9), (9, 150, 0.95), (12, 100, 0.6)):
        yield rng.exponential(2, n).round(2), rng.integers(n, size=(rounds, n)), level


def steps(values, resamples, level):
    drawn = values[resamples]  #: the resampled values
    means = drawn.mean(axis=1)  #: the means of the resamples
    tail = (1 - level) / 2  #: the fraction left out at each end
    q = np.array([tail, 1 - tail])
    return np.quantile(means, q)


def is_symmetric(result, values, resamples, level):
    centers = [values.mean(), values[resamples].mean()]
    return result[0] < result[1] and np.isclose(result.mean(), centers).any()


def is_neighboring_mean(result, values, resamples, level):
    means = np.sort(values[resamples].mean(axis=1))
    ranks = (len(means) - 1) * np.array([[1 - level], [1 + level]]) / 2
    return (np.isclose(result[:, None], means) & (abs(np.arange(len(means)) - ranks) < 2)).any(1)


MISTAKES = {
    Mistake("tails-not-halved", tail=lambda level: 1 - level):
        "You cut off `1 - level` at each end, which is twice too much. The two ends share it.",
    Mistake("top-not-halved", q=(lambda tail, level: [tail, level], lambda level: [0, level])):
        "You cut off all of `1 - level` at the top. The two ends share it.",
    Mistake("level-ignored", tail=(lambda: 0.025, lambda: 0.05)):
        "Your quantiles are fixed numbers. Work them out from `level`.",
    Mistake("full-range", tail=lambda: 0): "These are the lowest and the highest mean.",
    Mistake("level-left-outside", tail=lambda level: level / 2):
        "Your interval holds the fraction `1 - level` of the means. It should hold `level`.",
    Mistake("percent-for-fraction", q=lambda right: right / 100):
        "Both ends are near the smallest mean. `np.percentile` counts to 100, `np.quantile` to 1.",
    Mistake("one-mean-for-all", means=(lambda drawn: drawn.mean(), lambda right: right[-1])):
        "Both ends are one mean, of all the resamples or of the last. Keep a mean for each.",
    Mistake(
        "means-not-taken",
        means=(lambda values: values, lambda drawn: drawn, lambda drawn: drawn[0]),
    ): "You take quantiles of single values, but a mean varies less. Average each resample first.",
    Mistake("wrong-axis", means=lambda drawn: drawn.mean(axis=0)):
        "You average across the resamples. Each resample is a row, and there should be B means.",
    Mistake("sum-for-mean", means=lambda drawn: drawn.sum(axis=1)):
        "This is the interval for the sum of the values. Take each resample's mean.",
    Mistake(
        "repeats-dropped",
        means=lambda values, resamples: [values[np.unique(r)].mean() for r in resamples],
    ): "A value that is drawn twice counts only once in your means. It must count each time.",
    Mistake("positions-averaged", drawn=lambda resamples: resamples):
        "You average `resamples` itself. It holds positions, to be looked up in `values`.",
    Mistake("values-sorted", drawn=lambda values, resamples: np.sort(values)[resamples]):
        "You sort `values`, so the positions in `resamples` point to other numbers.",
    Mistake(
        "bell-curve-assumed",
        is_symmetric,
        result=lambda means: means.mean() + means.std() * np.r_[-2, 2],
    ): "Your interval is symmetric, as for a Gaussian. Read its ends off the means, as quantiles.",
    Mistake(
        "nearest-mean",
        is_neighboring_mean,
        result=lambda means, q: np.quantile(means, q, method="nearest"),
    ): "Each end is a mean next to the right value. `np.quantile` interpolates between them.",
    Mistake("means-not-sorted", result=lambda means, q: means[(len(means) * q).astype(int)]):
        "You pick two means in the order of drawing. A quantile goes by size: use `np.quantile`.",
    Mistake("interval-reflected", means=lambda values, right: 2 * values.mean() - right):
        "You mirror the quantiles about the mean. The percentile interval takes them as they are.",
    Mistake("quantiles-averaged", result=lambda drawn, q: np.quantile(drawn, q, axis=1).mean(1)):
        "You take quantiles within each resample, and average those. Take the means first.",
}  # fmt: skip

HINTS = (
    "Two steps: one mean for each resample, then two quantiles of those B means.",
    "`values[resamples]` has shape (B, N), with one resample in each row.",
    "The fraction `1 - level` is left outside, half below and half above. At a level of 0.9, "
    "the quantiles are 0.05 and 0.95.",
)
EXERCISE = Exercise(bootstrap_interval, __doc__, cases, steps, MISTAKES, HINTS, points=3)
