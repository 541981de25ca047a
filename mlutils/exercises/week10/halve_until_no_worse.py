"""Step halving"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.newton import halve_until_no_worse
from ..shared.draws import Array, Cases, Rng, numbers


def vector(w: Array) -> Array:
    """Refuses the matrix that a column plus a flat array makes, on which halving never ends."""
    return np.asarray(w).reshape(max(np.shape(w)))


def bowl(w: Array) -> float:
    """f(w) = np.sum(w**2)"""
    return np.sum(vector(w) ** 2)


def funnel(w: Array) -> float:
    """f(w) = np.sum(np.sqrt(1 + w**2))"""
    return np.sum(np.sqrt(1 + vector(w) ** 2))


def cases(rng: Rng) -> Cases:
    # Both functions are even, so a step of -c·w is no worse exactly when c is at most 2.
    for f, size, c in ((bowl, 2, 7), (bowl, 2, 0.7), (funnel, 3, 3), (funnel, 4, 45)):
        w = numbers(rng, size)
        yield f, w, np.round(-c * w, 2)
    yield bowl, np.array([1.0, 2.0]), np.array([-2.0, -4.0])  # A tie, exact in floating point.


def long_step(rng: Rng) -> Cases:
    yield bowl, np.array([1.0, 2.0]), np.array([-3000.0, -6000.0])


def steps(f, w, step):
    for k in range(30):
        fraction = 0.5**k
        point = w + fraction * step  #: the new point
        accepted = f(point) <= f(w)
        if accepted:
            break
    return point


def gave_up(result, f, w, step):
    """Whether a step that needs several halvings is still too long, or is not taken at all."""
    return f(w + step / 4) > f(w) and (f(result) > f(w) or np.array_equal(result, w))


MISTAKES = {
    Mistake("halved-once", accepted=lambda k, right: right or k == 1):
        "You halve once at most. Even half a step can be too long: go on until f is no higher.",
    Mistake("full-step-skipped", fraction=lambda right: right / 2):
        "You halve before trying. The full step comes first: it is what doubles the digits.",
    Mistake("halved-after-success", result=lambda w, point: (w + point) / 2):
        "Once a step is accepted, you halve it again before taking it.",
    Mistake(
        "point-not-returned",
        result=(lambda w, point: point - w, lambda f, point: f(point), lambda fraction: fraction),
    ): "This is the step, its fraction or the value of f. Return the weights at which it ends.",
    Mistake("tie-refused", accepted=lambda f, w, point: f(point) < f(w)):
        "You refuse a step that leaves f equal. Accept it, or at the minimum the loop never ends.",
    Mistake("best-not-first", accepted=lambda f, w, point: f((w + point) / 2) >= f(point)):
        "You halve as long as that lowers f. Stop at the first point that is no worse than `w`.",
    Mistake("point-halved", point=lambda w, step, fraction: fraction * (w + step)):
        "You halve the whole of w + step, which pulls the weights toward 0. Halve only the step.",
    Mistake("divisor-counts-up", fraction=(lambda k: 1 / (k + 1), lambda k: 1 / max(1, 2 * k))):
        "Your divisor counts up, as in 2, 3, 4 or 2, 4, 6. Each try should be half of the last.",
    Mistake("halvings-compound", fraction=lambda k: 0.5 ** (k * (k + 1) / 2)):
        "You divide a step that is already shortened by a growing power of 2, and so skip tries.",
    Mistake("last-refused", result=lambda w, k, point: 2 * point - w if k else point):
        "You return the last point that was refused. Compute the point again after halving.",
    Mistake("comparison-reversed", accepted=lambda f, w, point: f(point) >= f(w)):
        "Your test is reversed: you keep a step that raises f, and shrink one that lowers it.",
    Mistake("gives-up", gave_up, accepted=lambda k, right: right or k == 2):
        "You give up after a few tries, but a step can be thousands of times too long.",
    Mistake("never-halved", accepted=lambda: True):
        "You always take the full step, even where it raises f.",
}  # fmt: skip

HINTS = (
    "Try the full step first. Halve it only while it makes things worse.",
    "Use a `while` loop that compares f at the end of the step with f at the start.",
    "Write `step = step / 2`, since `step /= 2` would change the caller's array.",
)
EXERCISE = Exercise(
    halve_until_no_worse, __doc__, cases, steps, MISTAKES, HINTS, points=2, edge_cases=long_step
)
