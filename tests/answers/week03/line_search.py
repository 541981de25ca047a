import itertools

import numpy as np

from mlutils.formulas.cross_entropy import gradient, stable_cost

from .. import right, wrong


def _backtrack(w, X, y, alpha):
    g = gradient(w, X, y)
    drop = stable_cost(w, X, y) - stable_cost(w - alpha * g, X, y)
    return alpha if 2 * drop >= alpha * np.linalg.norm(g) ** 2 else _backtrack(w, X, y, alpha / 2)


def _halve(w, X, y, rate):
    g = gradient(w, X, y)
    drop = stable_cost(w, X, y) - stable_cost(w - rate * g, X, y)
    return rate if 2 * drop >= rate * sum(g**2) else _halve(w, X, y, rate / 2)


@right
def line_search(w, X, y, rate):
    g = gradient(w, X, y)
    for candidate in rate * 0.5 ** np.arange(60):
        drop = stable_cost(w, X, y) - stable_cost(w - candidate * g, X, y)
        if drop >= 0.5 * candidate * np.linalg.norm(g) ** 2:
            return np.array([candidate])


@right
def line_search(w, X, y, rate):
    g = gradient(w, X, y)
    while True:
        if (stable_cost(w - rate * g, X, y) - stable_cost(w, X, y)) / rate < -sum(g**2) / 2:
            return rate
        rate *= 0.5


@right
def line_search(w, X, y, alpha):
    return _backtrack(w, X, y, alpha)


@right
def line_search(w, X, y, rate):
    g = gradient(w, X, y)
    rates = rate * 0.5 ** np.arange(80)
    costs = np.array([stable_cost(w - a * g, X, y) for a in rates])
    passes = costs <= stable_cost(w, X, y) - 0.5 * rates * np.einsum("j,j", g, g)
    return rates[np.argmax(passes)]


@right
def line_search(w, X, y, rate):
    return _halve(w, X, y, rate)


@right
def line_search(w, X, y, alpha0):
    d = -gradient(w, X, y)
    here = stable_cost(w, X, y)
    for k in itertools.count():
        alpha = alpha0 * 0.5**k
        print("trying", alpha)
        if stable_cost(w + alpha * d, X, y) <= here - alpha * np.linalg.norm(d) ** 2 / 2:
            return alpha


@wrong("never-satisfied")
def line_search(w, X, y, rate):
    g = gradient(w, X, y)
    while stable_cost(w + rate * g, X, y) > stable_cost(w, X, y) - rate * (g @ g) / 2:
        rate /= 2
    return rate


@wrong("never-satisfied")
def line_search(w, X, y, rate):
    """Computes the target once, so the promised drop does not shrink with the rate."""
    g = gradient(w, X, y)
    target = stable_cost(w, X, y) - 0.5 * rate * g @ g
    for _ in range(50):
        if stable_cost(w - rate * g, X, y) <= target:
            break
        rate /= 2
    return rate


@wrong("halved-once")
def line_search(w, X, y, rate):
    """Uses if instead of while, so it halves at most once."""
    g = gradient(w, X, y)
    if stable_cost(w - rate * g, X, y) > stable_cost(w, X, y) - 0.5 * rate * g @ g:
        rate = rate / 2
    return rate


@wrong("halved-after-success")
def line_search(w, X, y, rate):
    """Halves after each trial, including the one that passes."""
    g, passed = gradient(w, X, y), False
    while not passed:
        passed = stable_cost(w - rate * g, X, y) <= stable_cost(w, X, y) - 0.5 * rate * g @ g
        rate = rate / 2
    return rate


@wrong("length-not-squared")
def line_search(w, X, y, rate):
    """Uses the length of the gradient in the promise, not its square."""
    g = gradient(w, X, y)
    here = stable_cost(w, X, y)
    while stable_cost(w - rate * g, X, y) > here - 0.5 * rate * np.linalg.norm(g):
        rate /= 2
    return rate


@wrong("never-satisfied")
def line_search(w, X, y, rate):
    """Computes the trial point once, before the loop, and never moves it."""
    g = gradient(w, X, y)
    trial = w - rate * g
    while rate > 1e-12 and stable_cost(trial, X, y) > stable_cost(w, X, y) - rate * g @ g / 2:
        rate /= 2
    return rate


@wrong("gives-up")
def line_search(w, X, y, rate):
    """Tries only 20 rates."""
    here, g = stable_cost(w, X, y), gradient(w, X, y)
    for _ in range(20):
        if stable_cost(w - rate * g, X, y) <= here - rate * (g @ g) / 2:
            break
        rate /= 2
    return rate
