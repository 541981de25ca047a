import numpy as np

from .. import right, wrong


@right
def numerical_gradient(f, w, h):
    slopes = []
    for j in range(len(w)):
        up, down = w.copy(), w.copy()
        up[j] += h
        down[j] -= h
        slopes.append((f(up) - f(down)) / 2 / h)
    return slopes


@right
def numerical_gradient(f, w, h):
    slopes = np.empty(len(w))
    for j, original in enumerate(w.tolist()):
        w[j] = original + h
        above = f(w)
        w[j] = original - h
        slopes[j] = (above - f(w)) / (2 * h)
        w[j] = original
    return slopes


@right
def numerical_gradient(f, w, h):
    steps = h * np.identity(len(w))
    up = np.apply_along_axis(f, 1, w + steps)
    down = np.apply_along_axis(f, 1, w - steps)
    return (up - down) / h / 2


@right
def numerical_gradient(func, weights, eps):
    v = np.array(weights, dtype=float)
    slopes = []
    for j, kept in enumerate(weights):
        v[j] = kept + eps
        up = func(v)
        v[j] = kept - eps
        down = func(v)
        v[j] = kept
        slopes.append((up - down) / (2 * eps))
    return slopes


@right
def numerical_gradient(func, point, step):
    shifts = np.diag(np.full(len(point), step))
    ahead = np.apply_along_axis(func, 1, point + shifts)
    behind = np.apply_along_axis(func, 1, point - shifts)
    return 0.5 * (ahead - behind) / step


@right
def numerical_gradient(f, w, h):
    def moved(j, by):
        return f(np.array([v + by if k == j else v for k, v in enumerate(w)]))

    return [np.gradient([moved(j, -h), f(w), moved(j, h)], h)[1] for j in range(len(w))]


@wrong("missing-parentheses")
def numerical_gradient(f, w, h):
    """Writes / 2 * h, which multiplies by h instead of dividing."""
    return np.array([(f(w + h * e) - f(w - h * e)) / 2 * h for e in np.eye(len(w))])


@wrong("step-not-reset")
def numerical_gradient(f, w, h):
    """Never resets the unit vector, so the earlier weights move too."""
    e, slopes = np.zeros(len(w)), np.zeros(len(w))
    for j in range(len(w)):
        e[j] = 1
        slopes[j] = (f(w + h * e) - f(w - h * e)) / (2 * h)
    return slopes


@wrong("one-sided")
def numerical_gradient(f, w, h):
    """Steps up by h and back by h on one copy: a forward difference divided by 2h."""
    slopes = np.zeros(len(w))
    for j in range(len(w)):
        v = w.astype(float)
        v[j] += h
        up = f(v)
        v[j] -= h
        slopes[j] = (up - f(v)) / (2 * h)
    return slopes


@wrong("one-sided")
def numerical_gradient(f, w, h):
    """Steps back only h from w + h, so it is a forward difference divided by 2h."""
    slopes = []
    for j in range(len(w)):
        v = np.array(w, dtype=float)
        v[j] += h
        ahead = f(v)
        v[j] -= h
        slopes.append((ahead - f(v)) / (2 * h))
    return np.array(slopes)


@wrong("wrong-term")
def numerical_gradient(f, w, h):
    """Divides only the second value by 2h."""
    return np.array([f(w + h * e) - f(w - h * e) / (2 * h) for e in np.eye(len(w))])
