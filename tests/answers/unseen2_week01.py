import math

import numpy as np
import pandas as pd
import scipy.stats
import sympy as sp

from mlutils.formulas.arrays import add_ones

from . import right, wrong


@right
def accuracy(truth, guess):
    return 1 - np.logical_xor(truth, guess).sum() / len(truth)


@right
def accuracy(y, predicted):
    table = pd.DataFrame({"y": y, "guess": predicted})
    return len(table[table.y == table.guess]) / len(table)


@wrong("errors-cancel")
def accuracy(y, predicted):
    """Omits the absolute value, so misses and false alarms cancel."""
    return 1 - np.mean(y - predicted)


@wrong("positives-only")
def accuracy(y, predicted):
    """Counts only the true positives as right."""
    return np.dot(y, predicted) / len(y)


@wrong("missing-item")
def accuracy(y, predicted):
    """Takes len of the tuple from np.where, so the count of matches is always 1."""
    return len(np.where(y == predicted)) / len(y)


@right
def sigmoid(t):
    return 0.5 + 0.5 * np.tanh(np.asarray(t) / 2)


def _one_sigmoid(t):
    if t >= 0:
        return 1 / (1 + math.exp(-t))
    return math.exp(t) / (1 + math.exp(t))


@right
def sigmoid(z):
    return np.vectorize(_one_sigmoid, otypes=[float])(z)


@wrong("minus-outside-exp")
def sigmoid(z):
    """Negates the exponential instead of the exponent: 1 / (1 - e^z)."""
    return 1 / (1 + -np.exp(z))


@wrong("missing-half")
def sigmoid(z):
    """Rescales tanh but forgets to halve z, giving sigmoid(2z)."""
    return (1 + np.tanh(z)) / 2


@wrong("scalars-only")
def sigmoid(z):
    """Branches with a plain if, which fails on arrays."""
    if z >= 0:
        return 1 / (1 + np.exp(-z))
    return np.exp(z) / (1 + np.exp(z))


@right
def predict_proba(theta, data):
    return [float(sigmoid(np.dot(theta, row))) for row in data]


@right
def predict_proba(w, X):
    return scipy.stats.logistic.cdf(np.einsum("j,nj->n", w, X))


@wrong("sigmoid-too-early")
def predict_proba(w, X):
    """Applies the sigmoid to the features before weighting them."""
    return sigmoid(X) @ w


@wrong("normalized")
def predict_proba(w, X):
    """Normalizes the probabilities so that they add up to 1 over the examples."""
    p = sigmoid(X @ w)
    return p / p.sum()


@wrong("parentheses-slip")
def predict_proba(w, X):
    """Negates only the bias in the exponent, for lack of parentheses."""
    return 1 / (1 + np.exp(-w[0] + X[:, 1:] @ w[1:]))


@right
def log_odds(p):
    z = sp.Symbol("z")
    return sp.solve(sp.Eq(p, 1 / (1 + sp.exp(-z))), z)[0]


@right
def log_odds(prob):
    return -sp.ln(prob**-1 - 1.0)


@wrong("one-dropped")
def log_odds(p):
    """Splits ln(1/p - 1) into ln(1/p) - ln(1)."""
    return -(sp.log(1 / p) - sp.log(1))


@wrong("not-finite")
def log_odds(p):
    """Drops the inner parentheses: ln(p / 1 - p)."""
    return sp.log(p / 1 - p)


@wrong("one-added")
def log_odds(p):
    """Adds 1 instead of subtracting it when isolating e^-z."""
    return -sp.log(1 / p + 1)


@right
def predict(w, X):
    return np.heaviside(np.inner(X, w), 1)


@right
def predict(weights, rows):
    return pd.Series(predict_proba(weights, rows)).map(lambda p: 0 if p < 0.5 else 1)


@wrong("tie-to-class-0")
def predict(w, X):
    """Takes the argmax of (1 - p, p), which sends a tie to class 0."""
    p = predict_proba(w, X)
    return np.argmax(np.column_stack([1 - p, p]), axis=1)


@wrong("always-class-0")
def predict(w, X):
    """Casts the probability to int, which truncates it to 0."""
    return predict_proba(w, X).astype(int)


@wrong("wrong-entries")
def predict(w, X):
    """Sets the high probabilities to 1 but leaves the low ones as they are."""
    p = predict_proba(w, X)
    p[p >= 0.5] = 1
    return p


@right
def boundary_x2(w0, w1, w2, x1):
    x2 = sp.Dummy("x2")
    return sp.solve(w0 + w1 * x1 + w2 * x2, x2)[0]


@right
def boundary_x2(bias, a, b, x):
    slope, intercept = -1.0 * a / b, -1.0 * bias / b
    return slope * x + intercept


@wrong("score-of-half")
def boundary_x2(w0, w1, w2, x1):
    """Sets the score to 0.5 instead of 0."""
    return (0.5 - w0 - w1 * x1) / w2


@wrong("order-slip")
def boundary_x2(w0, w1, w2, x1):
    """Inverts the slope: -w2 / w1 instead of -w1 / w2."""
    return -w0 / w2 - w2 / w1 * x1


@wrong("wrong-term")
def boundary_x2(w0, w1, w2, x1):
    """Divides only the x1 term by w2."""
    return -w0 - w1 * x1 / w2


@right
def add_squares(X):
    return (
        pd.DataFrame(X, columns=["a", "b"])
        .eval("aa = a**2\nbb = b**2")
        .pipe(lambda frame: frame.assign(one=1)[["one", "a", "b", "aa", "bb"]])
    )


@right
def add_squares(points):
    return np.hstack([points**k for k in range(3)])[:, 1:]


@wrong("extra-column")
def add_squares(X):
    """Squares the table after adding the ones, which gives a second column of ones."""
    X = add_ones(X)
    return np.hstack([X, X**2])


@wrong("missing-transpose")
def add_squares(X):
    """Stacks the five columns as rows and reshapes instead of transposing."""
    a, b = X.T
    return np.array([np.ones(len(X)), a, b, a**2, b**2]).reshape(-1, 5)


@wrong("wrong-entries")
def add_squares(X):
    """Copy-and-paste slip: squares the first feature twice."""
    return np.array([[1, a, b, a**2, a**2] for a, b in X])


@right
def circle_weights(a, b, r):
    u, v = sp.symbols("u v")
    poly = sp.Poly((u - a) ** 2 + (v - b) ** 2 - r**2, u, v)
    return np.array([float(poly.coeff_monomial(m)) for m in (1, u, v, u**2, v**2)])


@right
def circle_weights(cx, cy, radius):
    return [(math.hypot(cx, cy) ** 2 - radius**2) / 2, -cx, -cy, 0.5, 0.5]


@wrong("center-subtracted")
def circle_weights(a, b, r):
    """Squares -a and -b to -a² and -b² in the constant term."""
    return np.array([-(a**2) - b**2 - r**2, -2 * a, -2 * b, 1, 1])


@wrong("cross-terms-lost")
def circle_weights(a, b, r):
    """Expands (x - a)² as x² + a², losing the cross terms."""
    return np.array([a**2 + b**2 - r**2, 0, 0, 1, 1])


@wrong("weights-interleaved")
def circle_weights(a, b, r):
    """Orders the weights as (1, x1, x1², x2, x2²)."""
    return np.array([a**2 + b**2 - r**2, -2 * a, 1, -2 * b, 1])
