import numpy as np
import pandas as pd
import scipy.linalg
import sympy as sp

from . import right, wrong


@right
def squared_cost(w, X, y):
    total = 0
    for row, target in zip(X, y, strict=True):
        total += 0.5 * (sum(a * b for a, b in zip(w, row, strict=True)) - target) ** 2
    return total / len(y)


@right
def squared_cost(theta, X, y):
    r = np.matrix(X) * np.matrix(theta).T - np.matrix(y).T
    return (r.T * r)[0, 0] / (2 * len(y))


@wrong("missing-parentheses")
def squared_cost(w, X, y):
    """Writes 1 / 2 * N, which multiplies by N."""
    return 1 / 2 * len(y) * np.sum((X @ w - y) ** 2)


@wrong("square-of-sum")
def squared_cost(w, X, y):
    """Squares the sum of the errors."""
    return np.sum(X @ w - y) ** 2 / (2 * len(y))


@wrong("averaged-twice")
def squared_cost(w, X, y):
    """Takes the mean and divides by N as well."""
    return np.mean((X @ w - y) ** 2) / (2 * len(y))


@right
def normal_equation(X, y):
    Q, R = np.linalg.qr(X)
    return scipy.linalg.solve_triangular(R, Q.T @ y)


@right
def normal_equation(X, y):
    X = np.matrix(X)
    return ((X.T * X).I * X.T * np.matrix(y).T).A1


@wrong("entrywise-inverse")
def normal_equation(X, y):
    """Inverts entry by entry with ** -1."""
    return (X.T @ X) ** -1 @ X.T @ y


@wrong("not-square")
def normal_equation(X, y):
    """Solves X w = y, though X is not square."""
    return np.linalg.solve(X, y)


@wrong("not-solved")
def normal_equation(X, y):
    """Passes the inverse to solve, so it inverts twice."""
    return np.linalg.solve(np.linalg.inv(X.T @ X), X.T @ y)


@right
def bias_and_variance(predictions, truth):
    table = pd.DataFrame(predictions)
    return [((table.mean() - truth) ** 2).mean(), table.var(ddof=0).mean()]


@right
def bias_and_variance(predictions, truth):
    total = np.mean((predictions - truth) ** 2)
    variance = np.mean(np.mean(predictions**2, axis=0) - np.mean(predictions, axis=0) ** 2)
    return np.array([total - variance, variance])


@wrong("squared-after-averaging")
def bias_and_variance(predictions, truth):
    """Averages the bias over the points before squaring it."""
    return np.mean(predictions.mean(axis=0) - truth) ** 2, predictions.var(axis=0).mean()


@wrong("variance-of-everything")
def bias_and_variance(predictions, truth):
    """Takes the variance of all entries together."""
    return np.mean((predictions.mean(axis=0) - truth) ** 2), predictions.var()


@wrong("variance-about-truth")
def bias_and_variance(predictions, truth):
    """Measures the variance around the truth, not around the mean fit."""
    return np.mean((predictions.mean(axis=0) - truth) ** 2), np.mean((predictions - truth) ** 2)


@right
def ridge_cost(w, X, y, lam):
    r = np.concatenate([X @ w - y, np.sqrt(lam) * w[1:]])
    return np.linalg.norm(r) ** 2 / 2 / len(X)


@right
def ridge_cost(w, X, y, strength):
    penalty = sum(v * v for v in list(w)[1:])
    print("penalty", penalty)
    return squared_cost(w, X, y) + strength * penalty / (2 * X.shape[0])


@wrong("mean-for-division")
def ridge_cost(w, X, y, lam):
    """Uses the mean of the squared weights, so divides by D and not by N."""
    return squared_cost(w, X, y) + lam / 2 * np.mean(w[1:] ** 2)


@wrong("changes-arguments")
def ridge_cost(w, X, y, lam):
    """Zeroes the bias in the caller's w after computing the plain cost."""
    plain = squared_cost(w, X, y)
    w[0] = 0
    return plain + lam / (2 * len(y)) * (w @ w)


@wrong("last-weight-skipped")
def ridge_cost(w, X, y, lam):
    """Loops over range(1, D), which misses the last weight."""
    D = X.shape[1] - 1
    return squared_cost(w, X, y) + lam / (2 * len(y)) * sum(w[j] ** 2 for j in range(1, D))


@right
def penalty_slope(w_j, lam, N):
    v = sp.Symbol("v")
    return sp.diff(lam / (2 * N) * v**2, v).subs(v, w_j)


@right
def penalty_slope(w, lam, n):
    return 0.5 * lam * n**-1 * 2 * w


@wrong("half-kept")
def penalty_slope(w_j, lam, N):
    """Loses the 2 from the square."""
    return lam / (2 * N) * w_j


@wrong("sum-kept")
def penalty_slope(w_j, lam, N):
    """Keeps a sum over the weights."""
    return lam / N * sum(w_j)


@wrong("missing-parentheses")
def penalty_slope(w_j, lam, N):
    """Writes lam / 2 * N without brackets."""
    return lam / 2 * N * 2 * w_j


@right
def decay_factor(rate, lam, N):
    return (N - lam * rate) / N


@right
def decay_factor(alpha, lam, N):
    return 1.0 - alpha * penalty_slope(1, lam, N)


@wrong("weights-grow")
def decay_factor(rate, lam, N):
    """Adds the penalty's slope: the minus is not carried through the bracket."""
    return 1 + rate * lam / N


@wrong("rate-lost")
def decay_factor(rate, lam, N):
    """Does not multiply the penalty's slope by the rate."""
    return 1 - lam / N


@wrong("everything-divided")
def decay_factor(rate, lam, N):
    """Puts the 1 inside the fraction."""
    return (1 - rate * lam) / N


@right
def ridge_step(w, X, y, rate, lam):
    errors = X @ w - y
    new = []
    for j in range(len(w)):
        factor = decay_factor(rate, lam, len(y)) if j else 1
        new.append(factor * w[j] - rate * np.mean(errors * X[:, j]))
    return new


@right
def ridge_step(w, X, y, rate, lam):
    mask = np.arange(len(w)) > 0
    return w - rate / len(y) * (np.einsum("nj,n->j", X, X @ w - y) + lam * mask * w)


@wrong("decay-after-step")
def ridge_step(w, X, y, rate, lam):
    """Decays after the step, so the correction is shrunk too."""
    new = w - rate * X.T @ (X @ w - y) / len(y)
    new[1:] *= 1 - rate * lam / len(y)
    return new


@wrong("bias-frozen")
def ridge_step(w, X, y, rate, lam):
    """Leaves the bias where it was."""
    new = (1 - rate * lam / len(y)) * w - rate * X.T @ (X @ w - y) / len(y)
    new[0] = w[0]
    return new


@wrong("penalty-doubled")
def ridge_step(w, X, y, rate, lam):
    """Applies the penalty twice, as a decay and in the gradient."""
    slope = X.T @ (X @ w - y) / len(y)
    slope[1:] += lam / len(y) * w[1:]
    new = w.copy()
    new[1:] *= 1 - rate * lam / len(y)
    return new - rate * slope


@right
def ridge_matrix(X, E, lam):
    return E * lam + sp.Transpose(X) * X


@right
def ridge_matrix(X, E, lam):
    N = X.shape[0]
    return N * (X.T @ X / N + lam / N * E)


@wrong("n-kept")
def ridge_matrix(X, E, lam):
    """Leaves the 1/N on the penalty only."""
    return X.T @ X + lam / X.shape[0] * E


@wrong("inverse-returned")
def ridge_matrix(X, E, lam):
    """Returns the inverse of A."""
    return (X.T @ X + lam * E) ** -1


@right
def ridge_matrix(X, E, lam):
    """SymPy reads @ after a number as a plain product."""
    return X.T @ X + lam @ E


@right
def ridge_weights(X, y, lam):
    extra = np.sqrt(lam) * np.eye(X.shape[1])[1:]
    return np.linalg.lstsq(np.vstack([X, extra]), np.r_[y, np.zeros(len(extra))], rcond=None)[0]


@right
def ridge_weights(X, y, lam):
    means = X[:, 1:].mean(axis=0)
    C = X[:, 1:] - means
    v = np.linalg.pinv(C.T @ C + lam * np.identity(len(means))) @ C.T @ (y - y.mean())
    return np.insert(v, 0, y.mean() - means @ v)


@wrong("ones-for-identity")
def ridge_weights(X, y, lam):
    """Builds E from np.ones, not np.eye."""
    E = np.ones((X.shape[1], X.shape[1]))
    E[0, 0] = 0
    return np.linalg.solve(X.T @ X + lam * E, X.T @ y)


@wrong("identity-sized-by-examples")
def ridge_weights(X, y, lam):
    """Sizes E by the number of examples."""
    E = np.eye(len(X))
    E[0, 0] = 0
    return np.linalg.solve(X.T @ X + lam * E, X.T @ y)


@wrong("wrong-weight-exempt")
def ridge_weights(X, y, lam):
    """Zeroes entry [1, 1] of E, counting from 1."""
    E = np.eye(X.shape[1])
    E[1, 1] = 0
    return np.linalg.solve(X.T @ X + lam * E, X.T @ y)
