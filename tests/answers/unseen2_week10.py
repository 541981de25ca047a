import itertools
import math

import numpy as np
import scipy.linalg
import scipy.spatial.distance
import scipy.stats
import sympy as sp

from mlutils.formulas.cross_entropy import gradient
from mlutils.formulas.logistic import predict_proba, sigmoid

from . import right, wrong


@right
def gaussian_parameter_count(D):
    return sp.binomial(D + 1, 2) + D + D + 1


@right
def gaussian_parameter_count(d):
    return 0.5 * d**2 + 2.5 * d + 1


@wrong("d-too-few")
def gaussian_parameter_count(D):
    """Leaves out the diagonal of the covariance."""
    return 2 * D + D * (D - 1) / 2 + 1


@wrong("half-the-diagonal")
def gaussian_parameter_count(D):
    """Takes a symmetric matrix to have exactly half of its entries free."""
    return 2 * D + D**2 / 2 + 1


@wrong("means-as-numbers")
def gaussian_parameter_count(D):
    """Counts each mean as one number."""
    return 2 + D * (D + 1) / 2 + 1


@right
def gaussian_basis(X, centers, s):
    return [[math.exp(-0.5 * (math.dist(x, c) / s) ** 2) for c in centers] for x in X]


@right
def gaussian_basis(X, centers, width):
    bell = scipy.stats.norm(scale=width)
    return bell.pdf(scipy.spatial.distance.cdist(X, centers)) / bell.pdf(0)


@wrong("summed-before-squaring")
def gaussian_basis(X, centers, width):
    """Squares the sum of the differences instead of summing their squares."""
    return np.exp(-((X[:, None] - centers).sum(axis=2) ** 2) / (2 * width**2))


@wrong("two-squared")
def gaussian_basis(X, centers, width):
    """Squares the 2 along with the width."""
    return np.exp(-((X[:, None] - centers) ** 2).sum(axis=2) / (2 * width) ** 2)


@wrong("bump-for-each-feature")
def gaussian_basis(X, centers, width):
    """Sums over the features after the exponential instead of before."""
    return np.exp(-((X[:, None] - centers) ** 2) / (2 * width**2)).sum(axis=2)


@right
def newton_error(e):
    w = sp.Symbol("w")
    J = w - sp.log(w)
    return (w - J.diff(w) / J.diff(w, 2)).subs(w, 1 + e) - 1


@right
def newton_error(err):
    return (1 + err) * (1 - err) - 1.0


@wrong("uphill")
def newton_error(e):
    """Takes the curvature to be -1 / w**2."""
    w = 1 + e
    return w - (1 - 1 / w) / (-1 / w**2) - 1


@wrong("root-finding")
def newton_error(e):
    """Uses the root-finding step, J over its slope."""
    w = 1 + e
    return w - (w - sp.log(w)) / (1 - 1 / w) - 1


@wrong("times-curvature")
def newton_error(e):
    """Multiplies the slope by the curvature instead of dividing."""
    w = 1 + e
    return w - (1 - 1 / w) / w**2 - 1


@right
def hessian_entry(p, x_j, x_k):
    return (0.25 - (p - 0.5) ** 2) * x_k * x_j


@right
def hessian_entry(prob, a, b):
    return sp.prod([prob, 1 - prob, a, b])


@wrong("first-feature-lost")
def hessian_entry(p, x_j, x_k):
    """Drops the constant factor x_j while differentiating."""
    return p * (1 - p) * x_k


@wrong("differentiated-twice")
def hessian_entry(p, x_j, x_k):
    """Uses the sigmoid's second derivative."""
    return p * (1 - p) * (1 - 2 * p) * x_j * x_k


@wrong("p-taken-for-z")
def hessian_entry(p, x_j, x_k):
    """Applies the sigmoid to p, which is a probability already."""
    s = 1 / (1 + sp.exp(-p))
    return s * (1 - s) * x_j * x_k


@right
def hessian(w, X):
    B = np.matrix(X / (2 * np.cosh(X @ w / 2))[:, None])
    return B.T * B / len(X)


@right
def hessian(theta, data):
    r = sigmoid(data @ theta) * sigmoid(-data @ theta)
    return [[np.mean(r * a * b) for b in data.T] for a in data.T]


@wrong("r-twice")
def hessian(w, X):
    """Scales both copies of X by r, which squares it."""
    p = predict_proba(w, X)
    B = X * (p * (1 - p))[:, None]
    return B.T @ B / len(X)


@wrong("r-added-up")
def hessian(w, X):
    """Takes the dot product of p and 1 - p, one number, for R."""
    p = predict_proba(w, X)
    return p @ (1 - p) * X.T @ X / len(X)


@wrong("inner-product-broadcast")
def hessian(w, X):
    """Adds x @ x.T for a flat x, an inner product, to every entry."""
    H = np.zeros((len(w), len(w)))
    for x, p in zip(X, predict_proba(w, X), strict=True):
        H += p * (1 - p) * (x @ x.T)
    return H / len(X)


@right
def newton_step(w, X, y):
    p = predict_proba(w, X)
    root = np.sqrt(p * (1 - p))
    return w + np.linalg.lstsq(X * root[:, None], (y - p) / root, rcond=None)[0]


@right
def newton_step(start, X, y):
    H = hessian(start, X)
    return scipy.linalg.cho_solve(scipy.linalg.cho_factor(H), H @ start - gradient(start, X, y))


@wrong("diagonal-only")
def newton_step(w, X, y):
    """Divides each slope by its own curvature and ignores the mixed ones."""
    return w - gradient(w, X, y) / np.diag(hessian(w, X))


@wrong("no-inverse")
def newton_step(w, X, y):
    """Inverts the Hessian and then solves with it too, which multiplies by H."""
    return w - np.linalg.solve(np.linalg.inv(hessian(w, X)), gradient(w, X, y))


@wrong("summed-gradient")
def newton_step(w, X, y):
    """Pairs the summed gradient with the mean Hessian."""
    return w - np.linalg.solve(hessian(w, X), X.T @ (predict_proba(w, X) - y))


@right
def working_response(z, p, y):
    u = sp.Dummy("u")
    return sp.solve(sp.Eq(p + p * (1 - p) * (u - z), y), u)[0]


@right
def working_response(score, p, label):
    return score + label / p - (1 - label) / (1 - p)


@wrong("missing-parentheses")
def working_response(z, p, y):
    """Has no brackets around the denominator, so 1 - p multiplies."""
    return z + (y - p) / p * (1 - p)


@wrong("p-not-subtracted")
def working_response(z, p, y):
    """Leaves the tangent's height p out of its equation."""
    return z + y / (p * (1 - p))


@wrong("slope-from-score")
def working_response(z, p, y):
    """Computes the slope from the score instead of the probability."""
    return z + (y - p) / (z * (1 - z))


@right
def weighted_least_squares(X, targets, r):
    Q, T = np.linalg.qr(np.sqrt(r)[:, None] * X)
    return scipy.linalg.solve_triangular(T, Q.T @ (np.sqrt(r) * targets))


@right
def weighted_least_squares(X, u, weights):
    A = np.average([np.outer(x, x) for x in X], axis=0, weights=weights)
    return list(np.linalg.inv(A) @ np.average(X.T * u, axis=1, weights=weights))


@wrong("targets-not-scaled")
def weighted_least_squares(X, targets, r):
    """Scales the rows by the root of r but not the targets."""
    return np.linalg.lstsq(X * np.sqrt(r)[:, None], targets, rcond=None)[0]


@wrong("one-side-averaged")
def weighted_least_squares(X, targets, r):
    """Divides the left side by N, like the Hessian, but not the right."""
    return np.linalg.solve((X.T * r) @ X / len(X), X.T @ (r * targets))


@wrong("r-inverted")
def weighted_least_squares(X, targets, r):
    """Treats r as variances and weights by their reciprocals."""
    return np.linalg.solve((X.T / r) @ X, X.T @ (targets / r))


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


@wrong("divisor-counts-up")
def halve_until_no_worse(f, w, step):
    """Tries 1, 1/2, 1/3, ... of the step instead of halving."""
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


@wrong("halved-once")
def halve_until_no_worse(f, w, step):
    """Halves at most once: if in place of while."""
    if f(w + step) > f(w):
        step = step / 2
    return w + step
