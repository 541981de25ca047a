import numpy as np
import scipy.optimize
import scipy.special

from mlutils.formulas.cross_entropy import gradient, stable_cost
from mlutils.formulas.logistic import sigmoid

from .. import right, wrong


@right
def gradient_descent(w, X, y, rate, steps):
    column = np.array(w, dtype=float)[:, None]
    for _ in range(steps):
        column += rate / len(y) * X.T @ (y[:, None] - sigmoid(X @ column))
    return column


@right
def gradient_descent(w, X, y, rate, steps):
    path = [w]
    while len(path) <= steps:
        path.append(path[-1] - rate * gradient(path[-1], X, y))
    return path[-1]


@right
def gradient_descent(theta, data, labels, alpha, n_iter):
    theta = [float(t) for t in theta]
    for _ in range(n_iter):
        errors = [sigmoid(np.dot(row, theta)) - t for row, t in zip(data, labels, strict=True)]
        theta = [t - alpha * np.mean(errors * data[:, j]) for j, t in enumerate(theta)]
    return theta


@right
def gradient_descent(w, X, y, rate, steps):
    A, column, target = np.matrix(X), np.matrix(w, dtype=float).T, np.matrix(y).T
    done = 0
    while done < steps:
        column = column - rate / len(y) * A.T * (1 / (1 + np.exp(-A * column)) - target)
        done += 1
    print("finished after", done, "steps")
    return column.A1


@right
def gradient_descent(w, X, y, rate, steps):
    weights = [float(v) for v in w]
    while steps > 0:
        slopes = gradient(np.array(weights), X, y)
        weights = [v - rate * s for v, s in zip(weights, slopes, strict=True)]
        steps -= 1
    return weights


@right
def gradient_descent(theta, X, y, alpha, num_iters):
    history = np.zeros((num_iters + 1, len(theta)))
    history[0] = theta
    for i in range(num_iters):
        h = scipy.special.expit(X @ history[i])
        history[i + 1] = history[i] + alpha / len(y) * np.einsum("n,nj->j", y - h, X)
    print("final cost", stable_cost(history[-1], X, y))
    return history[-1]


@wrong("changes-arguments")
def gradient_descent(w, X, y, rate, steps):
    for _ in range(steps):
        w -= rate * gradient(w, X, y)
    return w


@wrong("one-weight-at-a-time")
def gradient_descent(w, X, y, rate, steps):
    for _ in range(steps):
        for j in range(len(w)):
            w[j] -= rate * np.mean((sigmoid(X @ w) - y) * X[:, j])
    return w


@wrong("gradient-computed-once")
def gradient_descent(w, X, y, rate, steps):
    """Computes the gradient once, before the loop."""
    g = gradient(w, X, y)
    for _ in range(steps):
        w = w - rate * g
    return w


@wrong("one-step-only")
def gradient_descent(w, X, y, rate, steps):
    """Takes every step from the original w, so only one step is ever made."""
    new = w.copy()
    for _ in range(steps):
        new = w - rate * gradient(w, X, y)
    return new


@wrong("averaged-twice")
def gradient_descent(w, X, y, rate, steps):
    """Divides by N again, although gradient already averages."""
    for _ in range(steps):
        w = w - rate / len(y) * gradient(w, X, y)
    return w


@wrong("changes-arguments")
def gradient_descent(w, X, y, rate, steps):
    """Copies with w[:], which is a view, so the caller's w is overwritten."""
    v = w[:]
    for _ in range(steps):
        v -= rate * gradient(v, X, y)
    return v


@wrong("stops-early")
def gradient_descent(w, X, y, rate, steps):
    """Stops once the gradient is small."""
    for _ in range(steps):
        slopes = gradient(w, X, y)
        if np.linalg.norm(slopes) < 1e-6:
            break
        w = w - rate * slopes
    return w


@wrong("stops-early")
def gradient_descent(w, X, y, rate, steps):
    """Stops at a step that would raise the cost."""
    for _ in range(steps):
        moved = w - rate * gradient(w, X, y)
        if stable_cost(moved, X, y) > stable_cost(w, X, y):
            break
        w = moved
    return w
