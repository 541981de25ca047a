import numpy as np

from .. import right, wrong


@right
def score_variance(S, X):
    return np.diag(X @ S @ X.T)[:, None]


@right
def score_variance(S, X):
    return np.linalg.norm(X @ np.linalg.cholesky(S), axis=1) ** 2


@right
def score_variance(S, X):
    return (X[:, None, :] @ S @ X[:, :, None]).ravel()


@right
def score_variance(S, X):
    values, vectors = np.linalg.eigh(S)
    return (X @ vectors) ** 2 @ values


@right
def score_variance(cov, rows):
    M = len(cov)
    return sum(cov[i, j] * rows[:, i] * rows[:, j] for i in range(M) for j in range(M))


@wrong("diagonal-only")
def score_variance(S, X):
    """Ignores the covariances between the weights."""
    return X**2 @ np.diag(S)


@wrong("every-pair-of-rows")
def score_variance(S, X):
    """Sums the rows of X S X^T instead of taking its diagonal."""
    return (X @ S @ X.T).sum(axis=1)


@wrong("vector-once")
def score_variance(S, X):
    """Leaves out the second factor of x."""
    return (X @ S).sum(axis=1)


@wrong("matrix-twice")
def score_variance(S, X):
    """Takes the squared length of S x, which uses S twice."""
    return ((X @ S) ** 2).sum(axis=1)


@wrong("transpose-slip")
def score_variance(S, X):
    """Uses the Cholesky factor the wrong way round."""
    return ((X @ np.linalg.cholesky(S).T) ** 2).sum(axis=1)
