"""An interval that keeps its promise"""

from functools import cache

import numpy as np

from ....checking.problems import DataTask, Flaw
from .flights import PER_DAY, daily_means, split

TRIALS, DAYS = 300, 30
LEAST_COVERAGE, MOST_WIDTH = 0.88, 1.4


@cache
def _trials():
    """Test sets from a world that is the known days, with no action taken."""
    world = 100.0 * split()["y"].reshape(-1, PER_DAY)
    chosen = np.random.default_rng(0).integers(len(world), size=(TRIALS, DAYS))
    return {
        "paid": world[chosen].reshape(TRIALS, -1),
        "day": np.arange(DAYS).repeat(PER_DAY),
        "truth": world.mean(),
        "needed": 2 * 1.96 * world.mean(axis=1).std() / np.sqrt(DAYS),
    }


def draw(rng):
    return _trials()


STATEMENT = 'To explore, write `trials = given("honest_intervals")`, and look at `trials.paid`.'


def _around_the_mean(samples, errors):
    reach = errors * samples.std(axis=1, ddof=1) / np.sqrt(samples.shape[1])
    return samples.mean(axis=1)[:, None] + np.outer(reach, [-1, 1])


def honest_intervals(paid, day):
    return _around_the_mean(daily_means(paid), 2)


def measure(answer, paid, truth, needed):
    low, high = answer.T
    own = paid.mean(axis=1)
    return {
        "centered": np.mean((low <= own) & (own <= high)),
        "coverage": np.mean((low <= truth) & (truth <= high)),
        "width": np.mean(high - low) / needed,
    }


FLAWS = {
    Flaw(
        "not-its-own", lambda centered: centered < 0.99, lambda paid: _around_the_mean(paid, -2)
    ):
        "Some intervals do not hold the mean of their own test set. Compute each from its row of "
        "`paid` alone, and put the low end first.",
    Flaw(
        "too-narrow",
        lambda coverage: coverage < LEAST_COVERAGE,
        lambda paid: _around_the_mean(paid, 2),
    ):
        "Your intervals promise 95%, and hold the truth in <<coverage:.0%>> of the test sets. "
        "Section 13.4 assumed independent numbers. What was drawn independently here?",
    Flaw("too-wide", lambda width: width > MOST_WIDTH, lambda paid: _around_the_mean(paid, 20)):
        "Your intervals are <<width:.1f>> times as wide as they need to be. They should show the "
        "uncertainty of a mean, and not the spread of single flights or days.",
}  # fmt: skip

HINTS = (
    "If all flights of a day had the same cost, how many numbers would a test set really hold?",
    "Reduce each day to one number. Then use a standard error or the bootstrap.",
)
PROBLEM = DataTask(
    honest_intervals,
    __doc__,
    draw,
    STATEMENT,
    FLAWS,
    HINTS,
    points=3,
    measure=measure,
    hands_out=("paid", "day"),
)
