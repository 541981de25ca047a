import numpy as np

from mlutils.formulas.logistic import predict_proba, sigmoid

from .. import right, wrong


@right
def hessian(w, X):
    return np.mean([np.outer(x, x) / (2 + 2 * np.cosh(w @ x)) for x in X], axis=0).tolist()


@right
def hessian(w, X):
    R = np.diag(sigmoid(X @ w) * sigmoid(-X @ w))
    return X.T @ R @ X / X.shape[0]


@right
def hessian(w, X):
    total = 0
    for row in X:
        x = np.matrix(row)
        total = total + x.T * x / (4 * np.cosh(row @ w / 2) ** 2)
    return total / len(X)


@right
def hessian(theta, A):
    z = A @ theta
    return np.einsum("n,ni,nj->ij", sigmoid(z) * sigmoid(-z), A, A) / len(A)


@right
def hessian(w, X):
    B = np.matrix(X / (2 * np.cosh(X @ w / 2))[:, None])
    return B.T * B / len(X)


@right
def hessian(theta, data):
    r = sigmoid(data @ theta) * sigmoid(-data @ theta)
    return [[np.mean(r * a * b) for b in data.T] for a in data.T]


@wrong("r-merged")
def hessian(w, X):
    p = sigmoid(X @ w)
    return np.dot(p, 1 - p) * X.T @ X / len(X)


@wrong("r-squared")
def hessian(w, X):
    """Scales both copies of X, so r is squared."""
    p = predict_proba(w, X)
    S = X * (p * (1 - p))[:, None]
    return S.T @ S / len(X)


@wrong("r-merged")
def hessian(w, X):
    """Takes r as a dot product, so it is one number."""
    p = predict_proba(w, X)
    return p @ (1 - p) * X.T @ X / len(X)


@wrong("divided-by-columns")
def hessian(w, X):
    """Divides by the number of weights."""
    p = predict_proba(w, X)
    return X.T * (p * (1 - p)) @ X / len(w)


@wrong("inner-product")
def hessian(w, X):
    """Adds x @ x.T for a flat x, an inner product, to every entry."""
    H = np.zeros((len(w), len(w)))
    for x, p in zip(X, predict_proba(w, X), strict=True):
        H += p * (1 - p) * (x @ x.T)
    return H / len(X)


@wrong("complement-lost")
def hessian(w, X):
    """Loses the `1 -` in r."""
    p = predict_proba(w, X)
    return X.T * (p * p) @ X / len(X)
