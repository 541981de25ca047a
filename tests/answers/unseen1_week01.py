import math

import numpy as np
import pandas as pd
import sympy as sp

from mlutils.formulas.arrays import add_ones

from . import right, wrong


@right
def accuracy(y, predicted):
    return 1 - np.abs(y - predicted).sum() / y.size


@right
def accuracy(truth, guess):
    table = pd.DataFrame({"truth": truth, "guess": guess})
    return len(table.query("truth == guess")) / len(table)


@wrong("positives-only")
def accuracy(y, predicted):
    """Counts only the true positives, by multiplying the labels, and ignores correct zeros."""
    return np.sum(y * predicted) / len(y)


@wrong("errors-cancel")
def accuracy(y, predicted):
    """Omits the absolute value, so false positives and false negatives cancel."""
    return 1 - np.mean(y - predicted)


@wrong("labels-as-indices")
def accuracy(y, predicted):
    """Loops over the label values as if they were indices."""
    correct = 0
    for i in y:
        if y[int(i)] == predicted[int(i)]:
            correct += 1
    return correct / len(y)


@right
def sigmoid(z):
    return 0.5 * (1 + np.tanh(z / 2))


@right
def sigmoid(z):
    def one(t):
        if t >= 0:
            return 1 / (1 + math.exp(-t))
        return math.exp(t) / (1 + math.exp(t))

    return np.vectorize(one, otypes=[float])(z)


@wrong("missing-parentheses")
def sigmoid(z):
    """Leaves out the parentheses around the denominator."""
    return 1 / 1 + np.exp(-z)


@wrong("scalars-only")
def sigmoid(z):
    """Uses math.exp, which cannot take an array."""
    return 1 / (1 + math.exp(-z))


@wrong("exponent-sign")
def sigmoid(z):
    """Puts exp(-z) in the numerator too, which gives 1 - sigmoid(z)."""
    return np.exp(-z) / (1 + np.exp(-z))


@right
def predict_proba(w, X):
    return [float(sigmoid(np.dot(w, row))) for row in X]


@right
def predict_proba(w, X):
    odds_against = np.exp(-np.einsum("nd,d->n", X, w))
    return np.reciprocal(1 + odds_against)


@wrong("sigmoid-too-early")
def predict_proba(w, X):
    """Applies the sigmoid to the features before weighting them."""
    return sigmoid(X) @ w


@wrong("normalized")
def predict_proba(w, X):
    """Normalizes the probabilities so that they sum to 1 over the examples."""
    p = sigmoid(X @ w)
    return p / p.sum()


@wrong("ones-added-again")
def predict_proba(w, X):
    """Adds a second column of ones to an X that already has one."""
    return sigmoid(add_ones(X) @ w)


@right
def log_odds(p):
    return -sp.log(1 / p - 1)


@right
def log_odds(prob):
    z = sp.Symbol("z")
    return sp.solve(sp.Eq(prob, 1 / (1 + sp.exp(-z))), z)[0]


@wrong("solved-for-minus-z")
def log_odds(p):
    """Loses the minus sign of the exponent, so it returns -z."""
    return sp.log(1 / p - 1)


@wrong("ratio-of-logs")
def log_odds(p):
    """Turns the logarithm of a quotient into a quotient of logarithms."""
    return sp.log(p) / sp.log(1 - p)


@wrong("one-dropped")
def log_odds(p):
    """Takes ln(1 + exp(-z)) to be ln 1 + (-z), and ends with ln p."""
    return -sp.log(1 / p)


@right
def predict(w, X):
    return np.heaviside(X @ w, 1)


@right
def predict(w, X):
    labels = []
    for p in predict_proba(w, X):
        labels.append(0 if p < 0.5 else 1)
    return labels


@wrong("tie-to-class-0")
def predict(w, X):
    """Rounds the probability, which sends the tie at 0.5 to class 0."""
    return np.round(predict_proba(w, X)).astype(int)


@wrong("score-against-half")
def predict(w, X):
    """Compares the score, not the probability, with 0.5."""
    return np.where(X @ w >= 0.5, 1, 0)


@wrong("always-class-0")
def predict(w, X):
    """Converts to int before comparing, which truncates the probabilities to 0."""
    return np.asarray(predict_proba(w, X)).astype(int) >= 0.5


@right
def boundary_x2(w0, w1, w2, x1):
    slope = -w1 / w2
    intercept = -w0 / w2
    return slope * x1 + intercept


@right
def boundary_x2(w0, w1, w2, x1):
    x2 = sp.Symbol("x2")
    return sp.solve(w0 + w1 * x1 + w2 * x2, x2)[0]


@wrong("score-of-half")
def boundary_x2(w0, w1, w2, x1):
    """Sets the score to 0.5 instead of 0."""
    return (0.5 - w0 - w1 * x1) / w2


@wrong("wrong-term")
def boundary_x2(w0, w1, w2, x1):
    """Divides only the x1 term by w2, for want of parentheses."""
    return -w0 - w1 * x1 / w2


@wrong("wrong-term")
def boundary_x2(w0, w1, w2, x1):
    """Moves w1 * x1 across the equals sign without changing its sign."""
    return (-w0 + w1 * x1) / w2


@right
def add_squares(X):
    return [(1, a, b, a * a, b * b) for a, b in X]


@right
def add_squares(X):
    powers = np.array([[0, 0], [1, 0], [0, 1], [2, 0], [0, 2]])
    return np.prod(X[:, None, :] ** powers, axis=2)


@wrong("columns-interleaved")
def add_squares(X):
    """Puts each square next to its feature: (1, x1, x1², x2, x2²)."""
    a, b = X.T
    return np.column_stack([np.ones(len(X)), a, a**2, b, b**2])


@wrong("extra-column")
def add_squares(X):
    """Squares X after adding the ones, so there are two columns of ones."""
    X = add_ones(X)
    return np.hstack([X, X**2])


@wrong("integer-truncation")
def add_squares(X):
    """Fills an integer array, which truncates the features."""
    out = np.full((len(X), 5), 1)
    out[:, 1:3] = X
    out[:, 3:] = X**2
    return out


@right
def circle_weights(a, b, r):
    return np.array([(a * a + b * b - r * r) / 2, -a, -b, 0.5, 0.5])


@right
def circle_weights(a, b, r):
    u, v = sp.symbols("u v")
    poly = sp.Poly((u - a) ** 2 + (v - b) ** 2 - r**2, u, v)
    return np.array([float(poly.coeff_monomial(m)) for m in (1, u, v, u**2, v**2)])


@wrong("center-not-in-bias")
def circle_weights(a, b, r):
    """Drops the constants a² + b² from the expanded squares."""
    return np.array([-(r**2), -2 * a, -2 * b, 1, 1])


@wrong("cross-term-halved")
def circle_weights(a, b, r):
    """Forgets the factor 2 in the cross terms."""
    return np.array([a**2 + b**2 - r**2, -a, -b, 1, 1])


@wrong("radius-added")
def circle_weights(a, b, r):
    """Moves r² across the equals sign without changing its sign."""
    return np.array([a**2 + b**2 + r**2, -2 * a, -2 * b, 1, 1])
