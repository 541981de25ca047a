import numpy as np

from mlutils.formulas.penalty_steps import decay_factor

from .. import right, wrong


@right
def ridge_step(w, X, y, rate, lam):
    errors, N = X @ w - y, len(y)
    return [w[j] - rate * (errors @ X[:, j] + lam * w[j] * (j > 0)) / N for j in range(len(w))]


@right
def ridge_step(w, X, y, rate, lam):
    new = w.copy()
    new[1:] *= decay_factor(rate, lam, len(y))
    return new + rate * np.mean((y - X @ w)[:, None] * X, axis=0)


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


@wrong("gradient-after-decay")
def ridge_step(w, X, y, rate, lam):
    w[1:] *= 1 - rate * lam / len(y)
    return w - rate * X.T @ (X @ w - y) / len(y)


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
