import numpy as np
import sympy as sp
from scipy import special, stats

from mlutils.formulas.logistic import predict, predict_proba, sigmoid

from . import right, wrong


@right
def cost(w, X, y):
    return -stats.bernoulli.logpmf(y, predict_proba(w, X)).mean()


@right
def cost(theta, X, y):
    h = np.matrix(sigmoid(X @ theta)).T
    labels = np.matrix(y).T
    return ((-labels.T * np.log(h) - (1 - labels).T * np.log(1 - h)) / len(y)).item()


@wrong("one-minus-log")
def cost(w, X, y):
    """Writes 1 - ln p for ln(1 - p)."""
    p = predict_proba(w, X)
    return -np.mean(y * np.log(p) + (1 - y) * (1 - np.log(p)))


@wrong("wrong-term")
def cost(w, X, y):
    """Applies the leading minus sign to the y term only."""
    p = predict_proba(w, X)
    return np.mean(-y * np.log(p) + (1 - y) * np.log(1 - p))


@wrong("classes-averaged-apart")
def cost(w, X, y):
    """Averages the two classes separately and adds the two means."""
    p = predict_proba(w, X)
    return -np.log(p[y == 1]).mean() - np.log(1 - p[y == 0]).mean()


@right
def loss_slope(p, y):
    return (y - p) / (p**2 - p)


@right
def loss_slope(p, y):
    q = sp.Dummy("q")
    return sp.diff(-y * sp.log(q) - (1 - y) * sp.log(1 - q), q).subs(q, p)


@wrong("inner-derivative-lost")
def loss_slope(p, y):
    """Misses the inner derivative -1 of 1 - p."""
    return -y / p - (1 - y) / (1 - p)


@wrong("parentheses-slip")
def loss_slope(p, y):
    """Leaves out the parentheses around the denominator 1 - p."""
    return -y / p + (1 - y) / 1 - p


@wrong("differentiated-by-y")
def loss_slope(p, y):
    """Differentiates with respect to y instead of p."""
    return -sp.log(p) + sp.log(1 - p)


@right
def sigmoid_slope(p):
    return 0.25 - (p - 0.5) ** 2


@right
def sigmoid_slope(p):
    z = sp.log(p / (1 - p))
    return sp.exp(-z) / (1 + sp.exp(-z)) ** 2


@wrong("p-taken-for-z")
def sigmoid_slope(p):
    """Treats the argument p as the score and passes it through the sigmoid again."""
    s = 1 / (1 + sp.exp(-p))
    return s * (1 - s)


@wrong("exponential-misread")
def sigmoid_slope(p):
    """Replaces exp(-z) by 1 - p instead of (1 - p) / p."""
    return p**2 * (1 - p)


@wrong("chain-rule-unfinished")
def sigmoid_slope(p):
    """Applies the reciprocal rule without the inner derivative."""
    return -(p**2)


@right
def positive_term_slope(p, y, x_j):
    links = [-y / p, sigmoid_slope(p), x_j]
    return sp.prod(links)


@right
def positive_term_slope(prob, label, x):
    return label * prob * x - label * x


@wrong("links-added")
def positive_term_slope(p, y, x_j):
    """Adds the three links instead of multiplying them."""
    return -y / p + p * (1 - p) + x_j


@wrong("sigmoid-link-missing")
def positive_term_slope(p, y, x_j):
    """Skips the sigmoid's link in the chain."""
    return -y / p * x_j


@wrong("both-terms")
def positive_term_slope(p, y, x_j):
    """Uses the slope of the whole loss as the first link, instead of the y term's."""
    return loss_slope(p, y) * sigmoid_slope(p) * x_j


@right
def negative_term_slope(p, y, x_j):
    return loss_slope(p, 0) * (1 - y) * sigmoid_slope(p) * x_j


@right
def negative_term_slope(p, y, x_j):
    return (p - y) * x_j - positive_term_slope(p, y, x_j)


@wrong("inner-derivative-lost")
def negative_term_slope(p, y, x_j):
    """Misses the inner derivative -1 of 1 - p, so the sign is reversed."""
    return -(1 - y) * p * x_j


@wrong("wrong-factor-canceled")
def negative_term_slope(p, y, x_j):
    """Cancels p instead of 1 - p, as in the previous exercise."""
    return (1 - y) * (1 - p) * x_j


@wrong("parentheses-slip")
def negative_term_slope(p, y, x_j):
    """Leaves out the parentheses around 1 - y."""
    return 1 - y * p * x_j


@right
def gradient(w, X, y):
    slopes = []
    for j in range(len(w)):
        terms = [(sigmoid(X[n] @ w) - y[n]) * X[n, j] for n in range(len(y))]
        slopes.append(sum(terms) / len(y))
    return slopes


@right
def gradient(w, X, y):
    signs = 2 * y - 1
    pulls = -signs * sigmoid(-signs * (X @ w))
    return np.average(pulls[:, None] * X, axis=0)


@wrong("labels-for-probabilities")
def gradient(w, X, y):
    """Takes the error from the predicted label instead of the probability."""
    return X.T @ (predict(w, X) - y) / len(y)


@wrong("means-multiplied")
def gradient(w, X, y):
    """Multiplies the mean error by the mean feature instead of averaging their product."""
    return np.mean(predict_proba(w, X) - y) * X.mean(axis=0)


@wrong("last-example-only")
def gradient(w, X, y):
    """Assigns with = instead of += in the loop, so only the last example counts."""
    p = predict_proba(w, X)
    slopes = np.zeros(len(w))
    for j in range(len(w)):
        for n in range(len(y)):
            slopes[j] = (p[n] - y[n]) * X[n, j]
    return slopes / len(y)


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


@right
def loss_curvature(p, x_j):
    return (p * x_j) * (x_j - p * x_j)


@right
def loss_curvature(p, x_j):
    y = sp.Symbol("y")
    q = sp.Dummy("q")
    return sp.diff((q - y) * x_j, q).subs(q, p) * sigmoid_slope(p) * x_j


@wrong("one-feature-factor")
def loss_curvature(p, x_j):
    """Forgets the last link, dz/dw_j, so x_j appears only once."""
    return p * (1 - p) * x_j


@wrong("differentiated-by-p")
def loss_curvature(p, x_j):
    """Differentiates with respect to p instead of the weight."""
    return x_j


@wrong("curvature-of-p")
def loss_curvature(p, x_j):
    """Uses the second derivative of the sigmoid instead of its first."""
    return p * (1 - p) * (1 - 2 * p) * x_j**2


@right
def stable_cost(w, X, y):
    z = X @ w
    return np.mean(np.maximum(z, 0) - z * y + np.log1p(np.exp(-np.abs(z))))


@right
def stable_cost(w, X, y):
    total = 0.0
    for row, label in zip(X, y, strict=True):
        z = float(row @ w)
        total -= special.log_expit(z if label == 1 else -z)
    return total / len(y)


@wrong("one-for-zero")
def stable_cost(w, X, y):
    """Passes 1 instead of 0 to logaddexp, which gives ln(e + exp(z))."""
    z = X @ w
    return np.mean(y * np.logaddexp(1, -z) + (1 - y) * np.logaddexp(1, z))


@wrong("one-minus-loss")
def stable_cost(w, X, y):
    """Takes -ln(1 - p) to be 1 - (-ln p)."""
    z = X @ w
    return np.mean(y * np.logaddexp(0, -z) + (1 - y) * (1 - np.logaddexp(0, -z)))


@wrong("overflow")
def stable_cost(w, X, y):
    """Does the algebra but still calls exp on the raw score, which overflows."""
    z = X @ w
    return np.mean(np.log1p(np.exp(z)) - y * z)
