import math

import numpy as np
import scipy.special
import scipy.stats
import sympy as sp

from mlutils.formulas.logistic import predict, predict_proba, sigmoid

from . import right, wrong


@right
def cost(w, X, y):
    return -scipy.stats.bernoulli.logpmf(y, predict_proba(w, X)).mean()


@right
def cost(theta, data, labels):
    losses = []
    for row, label in zip(data, labels, strict=True):
        h = 1 / (1 + math.exp(-np.dot(theta, row)))
        losses.append(-math.log(h if label else 1 - h))
    print("losses:", losses[:3])
    return sum(losses) / len(losses)


@wrong("wrong-term")
def cost(w, X, y):
    """Misplaces a parenthesis, so only the y term is divided by N."""
    p = predict_proba(w, X)
    return -1 / len(y) * (y @ np.log(p)) - (1 - y) @ np.log(1 - p)


@wrong("one-minus-log")
def cost(w, X, y):
    """Writes 1 - ln(p) for ln(1 - p)."""
    p = predict_proba(w, X)
    return -np.mean(y * np.log(p) + (1 - y) * (1 - np.log(p)))


@wrong("classes-averaged-apart")
def cost(w, X, y):
    """Averages each class's losses separately and adds the two means."""
    p = predict_proba(w, X)
    return -np.log(p[y == 1]).mean() - np.log(1 - p[y == 0]).mean()


@right
def loss_slope(p, y):
    q = sp.Dummy("q")
    return sp.diff(-sp.log(q**y * (1 - q) ** (1 - y)), q).subs(q, p)


@right
def loss_slope(prob, label):
    return (label - prob) / (prob**2 - prob)


@wrong("parentheses-slip")
def loss_slope(p, y):
    """Leaves out the parentheses around the numerator 1 - y."""
    return -y / p + 1 - y / (1 - p)


@wrong(None)
def loss_slope(p, y):
    """Uses the product rule as if y depended on p with slope 1."""
    return -sp.log(p) - y / p + sp.log(1 - p) + (1 - y) / (1 - p)


@wrong("wrong-factor")
def loss_slope(p, y):
    """Writes the denominator p(1 - p) without parentheses, so 1 - p multiplies."""
    return (p - y) / p * (1 - p)


@right
def sigmoid_slope(p):
    z = sp.Symbol("z")
    return sp.diff(1 / (1 + sp.exp(-z)), z).subs(z, sp.log(p / (1 - p)))


@right
def sigmoid_slope(s):
    return 0.25 - (s - 0.5) ** 2


@wrong("exponential-misread")
def sigmoid_slope(p):
    """Takes e^-z to be 1 - p, in e^-z times p²."""
    return (1 - p) * p**2


@wrong("p-taken-for-z")
def sigmoid_slope(p):
    """Treats p as the score and applies the sigmoid again."""
    s = 1 / (1 + sp.exp(-p))
    return s * (1 - s)


@wrong("chain-rule-unfinished")
def sigmoid_slope(p):
    """Forgets the inner derivative u' in (1/u)'."""
    return -(p**2)


@right
def positive_term_slope(p, y, x_j):
    links = [sp.diff(-y * sp.log(p), p), sigmoid_slope(p), x_j]
    return math.prod(links)


@right
def positive_term_slope(prob, label, feature):
    return feature * label * prob - feature * label


@wrong("links-added")
def positive_term_slope(p, y, x_j):
    """Adds the three links instead of multiplying them."""
    return -y / p + p * (1 - p) + x_j


@wrong("label-left-out")
def positive_term_slope(p, y, x_j):
    """Puts in y = 1, since this is the positive term, and loses the switch."""
    return (p - 1) * x_j


@wrong("wrong-factor-canceled")
def positive_term_slope(p, y, x_j):
    """Cancels the wrong factor of p(1 - p), keeping p."""
    return -y * p * x_j


@right
def negative_term_slope(p, y, x_j):
    return (p - y) * x_j - positive_term_slope(p, y, x_j)


@right
def negative_term_slope(p, y, x):
    return positive_term_slope(1 - p, 1 - y, -x)


@wrong("inner-derivative-lost")
def negative_term_slope(p, y, x_j):
    """Mirrors the y term with 1 - p and 1 - y, but misses the inner minus sign."""
    return positive_term_slope(1 - p, 1 - y, x_j)


@wrong("both-terms")
def negative_term_slope(p, y, x_j):
    """Uses the slope of the whole loss as the first link."""
    return loss_slope(p, y) * sigmoid_slope(p) * x_j


@wrong("parentheses-slip")
def negative_term_slope(p, y, x_j):
    """Leaves out the parentheses around 1 - y."""
    return 1 - y * p * x_j


@right
def gradient(w, X, y):
    signs = 2 * np.asarray(y) - 1
    return -np.average(X.T * signs * sigmoid(-signs * (X @ w)), axis=1)


@right
def gradient(theta, X, y):
    A = np.matrix(X)
    h = 1 / (1 + np.exp(-A * np.matrix(theta).T))
    return (A.T * (h - np.matrix(y).T) / len(y)).A1.tolist()


@wrong("labels-for-probabilities")
def gradient(w, X, y):
    """Takes the error from the 0/1 predictions instead of the probabilities."""
    return X.T @ (predict(w, X) - y) / len(y)


@wrong("indentation-slip")
def gradient(w, X, y):
    """Divides by N inside the inner loop, so earlier terms are divided repeatedly."""
    p, slopes = predict_proba(w, X), np.zeros(len(w))
    for j in range(len(w)):
        for n in range(len(y)):
            slopes[j] += (p[n] - y[n]) * X[n, j]
            slopes[j] /= len(y)
    return slopes


@wrong("means-multiplied")
def gradient(w, X, y):
    """Multiplies the mean error by the mean feature instead of averaging the products."""
    return np.mean(predict_proba(w, X) - y) * X.mean(axis=0)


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


@wrong("step-not-reset")
def numerical_gradient(f, w, h):
    """Never resets the unit vector, so its ones pile up."""
    e, slopes = np.zeros(len(w)), np.zeros(len(w))
    for j in range(len(w)):
        e[j] = 1
        slopes[j] = (f(w + h * e) - f(w - h * e)) / (2 * h)
    return slopes


@wrong("parentheses-slip")
def numerical_gradient(f, w, h):
    """Divides only the second value by 2h."""
    return np.array([f(w + h * e) - f(w - h * e) / (2 * h) for e in np.eye(len(w))])


@right
def loss_curvature(p, x_j):
    y = sp.Symbol("y")
    return sp.diff((p - y) * x_j, p) * sigmoid_slope(p) * x_j


@right
def loss_curvature(prob, x):
    return prob * x * x - (prob * x) ** 2


@wrong("sigmoid-link-missing")
def loss_curvature(p, x_j):
    """Skips the sigmoid's link, as if p were the score."""
    return x_j * x_j


@wrong("curvature-of-p")
def loss_curvature(p, x_j):
    """Uses the sigmoid's second derivative instead of its first."""
    return p * (1 - p) * (1 - 2 * p) * x_j**2


@wrong("wrong-factor")
def loss_curvature(p, x_j):
    """Writes x_j * 2 for x_j ** 2."""
    return p * (1 - p) * x_j * 2


@right
def stable_cost(w, X, y):
    z = X @ w
    log_p = scipy.special.log_softmax(np.c_[np.zeros(len(z)), z], axis=1)
    return -log_p[np.arange(len(y)), np.asarray(y, dtype=int)].mean()


def _softplus(t):
    return t + math.log1p(math.exp(-t)) if t > 0 else math.log1p(math.exp(t))


@right
def stable_cost(weights, data, labels):
    pairs = zip(data @ weights, labels, strict=True)
    return math.fsum(_softplus(-z if label == 1 else z) for z, label in pairs) / len(labels)


@wrong("one-for-zero")
def stable_cost(w, X, y):
    """Passes 1 instead of 0 to logaddexp, forgetting that 1 is e^0."""
    z = X @ w
    return np.mean(y * np.logaddexp(1, -z) + (1 - y) * np.logaddexp(1, z))


@wrong("plus-minus-form")
def stable_cost(w, X, y):
    """Uses the formula for labels of -1 and 1 on labels of 0 and 1."""
    return np.mean(np.logaddexp(0, -y * (X @ w)))


@wrong("sign-slip")
def stable_cost(w, X, y):
    """Takes -ln(1 - p) to be ln(1 + e^-z) - z instead of plus z."""
    z = X @ w
    return np.mean(np.logaddexp(0, -z) - (1 - y) * z)
