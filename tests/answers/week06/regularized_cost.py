import math

import numpy as np
import scipy.optimize
import scipy.special

from mlutils.formulas.cross_entropy import cost, stable_cost
from mlutils.formulas.logistic import sigmoid

from .. import right, wrong


@right
def regularized_cost(w, X, y, lam):
    return np.array([[stable_cost(w, X, y) + lam * (w @ w - w[0] ** 2) / 2 / len(X)]])


@right
def regularized_cost(theta, X, y, reg):
    h, m = sigmoid(X @ theta), len(y)
    total = -y @ np.log(h + 1e-6) - (1 - y) @ np.log(1 - h + 1e-6)
    return total / m + reg / (2 * m) * sum(t * t for t in theta[1:])


@right
def regularized_cost(w, X, y, lam):
    margins = (2 * y - 1) * (X @ w)
    return (np.logaddexp(0, -margins).sum() + lam / 2 * np.linalg.norm(w[1:]) ** 2) / len(y)


@right
def regularized_cost(theta, X, y, reg):
    total = stable_cost(theta, X, y)
    for j in range(1, len(theta)):
        total += reg * theta[j] ** 2 / 2 / len(X)
    return total


@right
def regularized_cost(w, X, y, lam):
    """The plain formula is right at moderate scores, which is all that the exercise states."""
    return cost(w, X, y) + lam / (2 * len(y)) * np.sum(w[1:] ** 2)


@right
def regularized_cost(theta, A, labels, strength):
    total = 0.0
    for row, label in zip(A, labels, strict=True):
        z = float(np.dot(row, theta))
        total -= scipy.special.log_expit(z if label == 1 else -z)
    total += strength * math.fsum(t * t for t in theta[1:]) / 2
    return total / len(labels)


@right
def regularized_cost(w, X, y, lam):
    L = np.eye(len(w))
    L[0, 0] = 0
    column = np.reshape(w, (-1, 1))
    penalty = (column.T @ L @ column).item() * lam / (2 * X.shape[0])
    print("penalty", penalty)
    return stable_cost(w, X, y) + penalty


@wrong("bias-penalized")
def regularized_cost(w, X, y, lam):
    return cost(w, X, y) + lam / (2 * len(y)) * np.sum(w**2)


@wrong("bias-left-out")
def regularized_cost(w, X, y, lam):
    penalized = w
    penalized[0] = 0
    return cost(w, X, y) + lam / (2 * len(y)) * np.sum(penalized**2)


@wrong("missing-parentheses")
def regularized_cost(w, X, y, lam):
    return cost(w, X, y) + lam / 2 * len(y) * np.sum(w**2)


@wrong("changes-arguments")
def regularized_cost(w, X, y, lam):
    loss = cost(w, X, y)
    w[0] = 0
    return loss + lam / (2 * len(y)) * np.sum(w**2)


@wrong("averaged-twice")
def regularized_cost(w, X, y, lam):
    """Divides the mean loss by N again."""
    return (stable_cost(w, X, y) + lam / 2 * np.sum(w[1:] ** 2)) / len(y)


@wrong("length-not-squared")
def regularized_cost(w, X, y, lam):
    """Uses the length of the weights, not its square."""
    return stable_cost(w, X, y) + lam / (2 * len(y)) * np.linalg.norm(w[1:])


@wrong("square-of-sum")
def regularized_cost(w, X, y, lam):
    """Squares the sum of the weights, rather than summing their squares."""
    return stable_cost(w, X, y) + lam / (2 * len(y)) * np.sum(w[1:]) ** 2


@wrong("bias-left-out")
def regularized_cost(w, X, y, lam):
    """Drops the bias from the loss as well as from the penalty."""
    v = w[1:]
    return stable_cost(v, X[:, 1:], y) + lam / (2 * len(y)) * (v @ v)
