"""A line search"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.arrays import add_ones
from ...formulas.cross_entropy import cost, gradient, stable_cost
from ...formulas.descent import gradient_descent, line_search
from ..shared.draws import SIZES, Cases, Rng, between, problem

ROWS, LABELS = add_ones(np.array([[-2.0], [1.0], [3.0]])), np.array([0, 1, 0])
FAR_TOO_LARGE = 300.0


def cases(rng: Rng) -> Cases:
    # Results are few and discrete, so fixed cases make sure that the mistakes differ.
    for w, rate in (([0.5, 1], 12.0), ([0.5, 1], 0.2), ([-0.5, 0.2], 20.0), ([-0.5, 0.2], 3.0)):
        yield np.array(w), ROWS, LABELS, rate
    yield np.array([0.5, 1.0]), ROWS * [1, 3], LABELS, 1.5
    yield np.array([-1.0, -2.0]), ROWS, np.array([0, 1, 1]), 200.0
    for n, d in SIZES[2:4]:
        yield *problem(rng, n, d), between(rng, 4, 9)


def edge_cases(rng: Rng) -> Cases:
    # More than 20 halvings, down to a rate below 0.0001.
    yield np.array([0.5, 0.01]), ROWS * [1, 200], LABELS, FAR_TOO_LARGE


def steps(w, X, y, rate):
    # With so few possible results, general mistakes would match by chance. So no step has a name,
    # and the calls have a keyword, which keeps them from inheriting.
    J = stable_cost
    here = J(w, X, y=y)
    g = gradient(w, X, y=y)
    length = g @ g
    rates = rate / 2.0 ** np.arange(45)
    for trial in rates:
        moved = w - trial * g
        there = J(moved, X, y=y)
        demanded = trial * length / 2
        if not there > here - demanded:
            break
    return trial


def rejected_steps_taken(w, X, y, rate):
    while line_search(w, X, y, rate) < rate:
        w, rate = gradient_descent(w, X, y, rate, 1), rate / 2
    return rate


def gives_up(result, w, X, y, rate):
    return rate == FAR_TOO_LARGE and result > line_search(w, X, y, rate)


MISTAKES = {
    Mistake("any-decrease", demanded=lambda: 0):
        "You accept any step that lowers the cost. Ask for half the promised drop (section 3.5).",
    Mistake("rise-allowed", demanded=lambda right: -right):
        "Your test lets the cost rise. The promised drop is subtracted from the present cost.",
    Mistake("length-not-squared", length=lambda right: np.sqrt(right)):
        "Your test uses the length of the gradient. The promised drop has its square.",
    Mistake("not-sum-of-squares", length=(lambda g: g.sum(), lambda g: g.sum() ** 2)):
        "Your promised drop adds the slopes before any squaring. Square each one, then add.",
    Mistake("squares-averaged", length=lambda g: np.mean(g**2)):
        "Your test asks for too small a drop, as when the squared slopes are averaged, not added.",
    Mistake("rate-squared", demanded=lambda trial, right: trial * right):
        "Your promised drop has the square of the rate. It is the step times the slope.",
    Mistake(
        "never-satisfied", lambda rate, *_: 0 <= rate < 1e-05, demanded=lambda right: 2 * right
    ):
        "The rate is halved until practically nothing is left, so no real step passes your test. "
        "Check that the promised drop shrinks with the rate, that you ask for only half of it, and "
        "that the trial point is computed afresh, downhill, for each rate.",
    Mistake("never-halved", rates=lambda right: right[:1]):
        "You return the rate that you were given. Halve it while the test fails.",
    Mistake("halved-once", rates=lambda right: right[:2]):
        "You halve at most once. Keep halving until the test passes: `while`, not `if`.",
    Mistake("first-rate-skipped", rates=lambda right: right[1:]):
        "You halve before the first test. If the given rate is good enough, return it.",
    Mistake("divided-by-ten", rates=lambda rate: rate / 10.0 ** np.arange(15)):
        "You divide the rate by 10 after a failure. Halve it.",
    Mistake("halved-after-success", result=lambda right: right / 2):
        "Your result is half of the first rate that passes. Stop as soon as one does.",
    Mistake("last-failure", result=lambda rate, right: min(rate, 2 * right)):
        "You return the last rate that failed. Return the first that passes.",
    Mistake("unstable-cost", J=lambda: cost):
        "A huge step passes, as when its cost is nan and comparisons are false. Use `stable_cost`.",
    Mistake("rejected-steps-taken", result=rejected_steps_taken):
        "You move `w` even when a trial fails. Every trial starts from the same `w`.",
    Mistake(
        "lowest-cost",
        result=lambda w, X, y, g, J, rates: min(rates, key=lambda a: J(w - a * g, X, y)),
    ): "You return the rate with the lowest cost. Stop at the first that passes the test.",
    Mistake(
        "rate-not-returned",
        result=(lambda w, moved: w - moved, lambda moved: moved, lambda there: there),
    ): "You return the step, or the weights or the cost after it. Return the rate alone.",
    Mistake("gives-up", gives_up, rates=lambda right: right[:20]):
        "You give up after some halvings, or below some rate. Go on until the test passes.",
}  # fmt: skip

HINTS = (
    "The cost and the gradient at `w` do not change during the search. Compute them once.",
    "Use a `while` loop that halves `rate` as long as the step is not good enough. Both "
    "sides of the test depend on the current rate.",
    "The trial point is `w - rate * g`, and the squared length of `g` is `g @ g`. "
    "Return the rate, not the point.",
)
EXERCISE = Exercise(
    line_search, __doc__, cases, steps, MISTAKES, HINTS, points=2, edge_cases=edge_cases
)
