"""The Huber loss

It is $r^2 / 2$ where $|r| ≤ 1$, and $|r| - 1/2$ elsewhere. Return its mean over the residuals.
"""

import numpy as np

from mlutils.checking import Exercise, Mistake


def huber_loss(r):
    """The mean Huber loss of the residuals r (N,): a number."""
    inner = r**2 / 2  #: the loss near zero
    outer = np.abs(r) - 0.5  #: the loss far from zero
    return np.mean(np.where(np.abs(r) <= 1, inner, outer))


def cases(rng):
    return [(rng.normal(0, 2, size),) for size in (3, 5, 20)]


MISTAKES = {
    Mistake("pieces-apart", outer=lambda r: np.abs(r)): "Your two pieces do not meet at |r| = 1.",
}
EXERCISE = Exercise(huber_loss, __doc__, cases, mistakes=MISTAKES, points=3)
