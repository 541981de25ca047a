import itertools

import numpy as np

from .. import right, wrong


@right
def halve_until_no_worse(f, w, step):
    for k in range(30):
        if f(w + step * 0.5**k) <= f(w):
            return list(w + step * 0.5**k)
    return list(w)


@right
def halve_until_no_worse(f, w, step):
    trial = w + step
    while not f(trial) <= f(w):
        trial = (w + trial) / 2
    return trial


@right
def halve_until_no_worse(f, w, step):
    def attempt(d):
        return w + d if f(w + d) <= f(w) else attempt(d / 2)

    return attempt(step)


@right
def halve_until_no_worse(cost, start, d):
    tries = (start + d * 0.5**k for k in itertools.count())
    return next(t for t in tries if not cost(t) > cost(start))


@right
def halve_until_no_worse(f, w, step):
    tries = (w + step * 0.5**k for k in itertools.count())
    return next(new for new in tries if not f(new) > f(w))


@right
def halve_until_no_worse(cost, w, d):
    if cost(np.add(w, d)) <= cost(w):
        return np.add(w, d)
    print("halving")
    return halve_until_no_worse(cost, w, np.divide(d, 2))


@wrong("halved-once")
def halve_until_no_worse(f, w, step):
    """Halves at most once."""
    if f(w + step) > f(w):
        step = step / 2
    return w + step


@wrong("changes-arguments")
def halve_until_no_worse(f, w, step):
    """Halves the caller's step in place."""
    while f(w + step) > f(w):
        step /= 2
    return w + step


@wrong("divisor-counts-up")
def halve_until_no_worse(f, w, step):
    """Tries a half, a third, a quarter and so on."""
    k = 1
    while f(w + step / k) > f(w):
        k += 1
    return w + step / k


@wrong("halved-after-success")
def halve_until_no_worse(f, w, step):
    """Halves once more after the accepted try, and returns that shorter step."""
    value = np.inf
    while value > f(w):
        value = f(w + step)
        step = step / 2
    return w + step
