import numpy as np

from mlutils.formulas.penalty_steps import ridge_matrix

from .. import right, wrong


@right
def ridge_weights(X, y, lam):
    E = np.diag([0] + [1] * (X.shape[1] - 1))
    return np.linalg.pinv(ridge_matrix(X, E, lam)) @ X.T @ y.reshape(-1, 1)


@right
def ridge_weights(X, y, lam):
    means = X[:, 1:].mean(axis=0)
    U, s, Vt = np.linalg.svd(X[:, 1:] - means, full_matrices=False)
    slopes = Vt.T @ (s / (s**2 + lam) * (U.T @ y))
    return np.r_[y.mean() - means @ slopes, slopes]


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


@right
def ridge_weights(X, y, alpha):
    means = X[:, 1:].mean(axis=0)
    C = X[:, 1:] - means
    slopes = np.linalg.solve(C.T @ C + alpha * np.identity(len(means)), C.T @ (y - y.mean()))
    return [y.mean() - means @ slopes, *slopes]


@wrong("bias-penalized")
def ridge_weights(X, y, lam):
    return np.linalg.inv(X.T @ X + lam * np.identity(len(X.T))) @ X.T @ y


@wrong("ones-for-identity")
def ridge_weights(X, y, lam):
    """Builds E from np.ones, not np.eye."""
    E = np.ones((X.shape[1], X.shape[1]))
    E[0, 0] = 0
    return np.linalg.solve(X.T @ X + lam * E, X.T @ y)


@wrong("identity-wrong-size")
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


@wrong("vector-for-matrix")
def ridge_weights(X, y, lam):
    """Keeps E as a vector, which broadcasts over every row of the matrix."""
    E = np.ones(X.shape[1])
    E[0] = 0
    return np.linalg.solve(X.T @ X + lam * E, X.T @ y)


@wrong("bias-penalized")
def ridge_weights(X, y, lam):
    """Writes == for =, so the bias stays penalized."""
    E = np.eye(X.shape[1])
    E[0, 0] == 0  # noqa: B015
    return np.linalg.solve(X.T @ X + lam * E, X.T @ y)


@wrong("needs-a-penalty")
def ridge_weights(X, y, lam):
    """Divides the equation by lam."""
    E = np.diag([0] + [1] * (X.shape[1] - 1))
    return np.linalg.solve(X.T @ X / lam + E, X.T @ y / lam)


@wrong("bias-penalized")
def ridge_weights(X, y, lam):
    """Uses the whole identity, and keeps the N as well."""
    return np.linalg.solve(X.T @ X + lam / len(y) * np.eye(X.shape[1]), X.T @ y)
