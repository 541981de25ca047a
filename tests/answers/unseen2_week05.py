import numpy as np
import pandas as pd
import scipy.linalg
import sympy as sp

from . import right, wrong


@right
def squared_cost(w, X, y):
    misses = np.matrix(X) * np.matrix(w).T - np.matrix(y).T
    return (misses.T * misses).item() / (2 * len(y))


@right
def squared_cost(theta, X, y):
    total = 0
    for row, target in zip(X, y, strict=True):
        total += (target - sum(t * x for t, x in zip(theta, row, strict=True))) ** 2
    return total / 2 / len(X)


@wrong("missing-parentheses")
def squared_cost(w, X, y):
    """Writes 1 / 2 * N, which multiplies by N."""
    return 1 / 2 * len(y) * np.sum((X @ w - y) ** 2)


@wrong("half-squared")
def squared_cost(w, X, y):
    """Squares the half along with the error."""
    return np.mean((0.5 * (X @ w - y)) ** 2)


@wrong("outer-difference")
def squared_cost(w, X, y):
    """Subtracts a column of targets from a flat array, and averages an N by N table."""
    return np.mean((X @ w - y.reshape(-1, 1)) ** 2) / 2


@right
def normal_equation(X, y):
    Q, R = np.linalg.qr(X)
    return scipy.linalg.solve_triangular(R, Q.T @ y)


@right
def normal_equation(A, b):
    M = np.matrix(A)
    return ((M.T * M).I * M.T * np.matrix(b).T).A1


@wrong("entrywise-inverse")
def normal_equation(X, y):
    """Takes the reciprocal of each entry, with ** -1, for the inverse."""
    return (X.T @ X) ** -1.0 @ X.T @ y


@wrong("not-solved")
def normal_equation(X, y):
    """Hands solve the inverse, so the matrix is inverted twice."""
    return np.linalg.solve(np.linalg.inv(X.T @ X), X.T @ y)


@wrong("whole-report-returned")
def normal_equation(X, y):
    """Returns the whole tuple from lstsq, not its first item."""
    return np.linalg.lstsq(X, y, rcond=None)


@right
def bias_and_variance(predictions, truth):
    frame = pd.DataFrame(predictions)
    return [((frame.mean() - truth) ** 2).mean(), frame.var(ddof=0).mean()]


@right
def bias_and_variance(Z, f):
    total = np.mean((Z - f) ** 2)
    bias = np.linalg.norm(sum(Z) / len(Z) - f) ** 2 / len(f)
    return np.array([bias, total - bias])


@wrong("squared-after-averaging")
def bias_and_variance(predictions, truth):
    """Averages the bias over the points before squaring, so that signs cancel."""
    return np.mean(predictions.mean(axis=0) - truth) ** 2, predictions.var(axis=0).mean()


@wrong("variance-of-all-errors")
def bias_and_variance(predictions, truth):
    """Takes the variance of all the misses at once, which includes how the bias varies."""
    misses = predictions - truth
    return np.mean(misses.mean(axis=0) ** 2), misses.var()


@wrong("deviations-averaged")
def bias_and_variance(predictions, truth):
    """Squares the mean deviation, instead of averaging the variances."""
    return np.mean((predictions.mean(0) - truth) ** 2), predictions.std(0).mean() ** 2


@right
def ridge_cost(w, X, y, lam):
    misses = np.concatenate([X @ w - y, np.sqrt(lam) * w[1:]])
    return np.einsum("i,i", misses, misses) / (2 * len(y))


@right
def ridge_cost(theta, X, y, lambda_):
    J = squared_cost(theta, X, y)
    for j, t in enumerate(theta):
        if j:
            J += 0.5 * lambda_ * t * t / X.shape[0]
    print("J =", J)
    return J


@wrong("bias-erased")
def ridge_cost(w, X, y, lam):
    """Zeroes the bias for the penalty, and uses that copy for the fit as well."""
    v = w.copy()
    v[0] = 0
    return squared_cost(v, X, y) + lam * v @ v / (2 * len(y))


@wrong("mean-for-division")
def ridge_cost(w, X, y, lam):
    """Takes the mean of the squared weights, which divides by D and not N."""
    return squared_cost(w, X, y) + lam / 2 * np.mean(w[1:] ** 2)


@wrong("last-weight-skipped")
def ridge_cost(w, X, y, lam):
    """Loops over range(1, D), and misses the last weight."""
    N, D = len(X), X.shape[1] - 1
    return squared_cost(w, X, y) + lam / (2 * N) * sum(w[j] ** 2 for j in range(1, D))


@right
def penalty_slope(w_j, lam, N):
    v, other = sp.symbols("v other")
    return sp.diff(lam / (2 * N) * (v**2 + other**2), v).subs(v, w_j)


@right
def penalty_slope(weight, strength, m):
    return 0.5 * strength * m**-1.0 * (weight + weight)


@wrong("missing-parentheses")
def penalty_slope(w_j, lam, N):
    """Writes lam / 2 * N, which multiplies by N."""
    return lam / 2 * N * 2 * w_j


@wrong("n-lost")
def penalty_slope(w_j, lam, N):
    """Thinks that the sum has N equal terms, which cancel the divisor."""
    return lam * w_j


@wrong("power-kept")
def penalty_slope(w_j, lam, N):
    """Brings the 2 down but does not lower the power."""
    return lam / N * w_j**2


@right
def decay_factor(rate, lam, N):
    return 1 - rate * penalty_slope(1, lam, N)


@right
def decay_factor(alpha, lambda_, m):
    return (m - lambda_ * alpha) / m


@wrong("everything-divided")
def decay_factor(rate, lam, N):
    """Divides the 1 by N too."""
    return (1 - rate * lam) / N


@wrong("weights-grow")
def decay_factor(rate, lam, N):
    """Does not carry the minus sign into the bracket."""
    return 1 + rate * lam / N


@wrong("rate-lost")
def decay_factor(rate, lam, N):
    """Applies the rate to the data's slope only."""
    return 1 - lam / N


@right
def ridge_step(w, X, y, rate, lam):
    N, errors = len(y), X @ w - y
    factors = [1] + [decay_factor(rate, lam, N)] * (len(w) - 1)
    return [f * w[j] - rate * np.mean(errors * X[:, j]) for j, f in enumerate(factors)]


@right
def ridge_step(theta, X, y, alpha, lambda_):
    A = X.T @ X + np.diag([0] + [lambda_] * (len(theta) - 1))
    column = theta.reshape(-1, 1)
    return (column - alpha / len(y) * (A @ column - X.T @ y[:, None])).ravel()


@wrong("decay-after-step")
def ridge_step(w, X, y, rate, lam):
    """Decays after the step, so the correction shrinks too."""
    new = w - rate * X.T @ (X @ w - y) / len(y)
    new[1:] *= decay_factor(rate, lam, len(y))
    return new


@wrong("bias-frozen")
def ridge_step(w, X, y, rate, lam):
    """Reads "exempt" as frozen, and does not move the bias at all."""
    new = decay_factor(rate, lam, len(y)) * w - rate * X.T @ (X @ w - y) / len(y)
    new[0] = w[0]
    return new


@wrong("penalty-doubled")
def ridge_step(w, X, y, rate, lam):
    """Applies the penalty twice, as a decay and in the gradient."""
    g = X.T @ (X @ w - y) / len(y)
    g[1:] += lam / len(y) * w[1:]
    return np.r_[w[0], decay_factor(rate, lam, len(y)) * w[1:]] - rate * g


@right
def ridge_matrix(X, E, lam):
    return E * lam + X.transpose() @ X


@right
def ridge_matrix(data, eraser, strength):
    return sp.MatAdd(sp.MatMul(sp.Transpose(data), data), strength * eraser)


@wrong("n-kept")
def ridge_matrix(X, E, lam):
    """Clears N from the data's term only."""
    return X.T @ X + lam / X.shape[0] * E


@wrong("inverse-returned")
def ridge_matrix(X, E, lam):
    """Returns the inverse that books write, not the matrix of the equation."""
    return (X.T @ X + lam * E) ** -1


@wrong("penalty-subtracted")
def ridge_matrix(X, E, lam):
    """Flips the penalty's sign, as if it had changed sides."""
    return X.T @ X - lam * E


@right
def ridge_weights(X, y, lam):
    extra = np.sqrt(lam) * np.eye(X.shape[1])[1:]
    return np.linalg.lstsq(np.vstack([X, extra]), np.r_[y, np.zeros(len(extra))], rcond=None)[0]


@right
def ridge_weights(X, y, alpha):
    means = X[:, 1:].mean(axis=0)
    C = X[:, 1:] - means
    slopes = np.linalg.solve(C.T @ C + alpha * np.identity(len(means)), C.T @ (y - y.mean()))
    return [y.mean() - means @ slopes, *slopes]


@wrong("vector-for-matrix")
def ridge_weights(X, y, lam):
    """Keeps E as a vector, which broadcasts over every row of the matrix."""
    E = np.ones(X.shape[1])
    E[0] = 0
    return np.linalg.solve(X.T @ X + lam * E, X.T @ y)


@wrong("wrong-weight-exempt")
def ridge_weights(X, y, lam):
    """Zeroes entry [1, 1], counting from 1 as in Octave."""
    E = np.eye(X.shape[1])
    E[1, 1] = 0
    return np.linalg.solve(X.T @ X + lam * E, X.T @ y)


@wrong("bias-penalized")
def ridge_weights(X, y, lam):
    """Writes == for =, so the bias stays penalized."""
    E = np.eye(X.shape[1])
    E[0, 0] == 0  # noqa: B015
    return np.linalg.solve(X.T @ X + lam * E, X.T @ y)
