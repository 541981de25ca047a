import numpy as np

from mlutils.formulas.ridge import squared_cost

from .. import right, wrong


@right
def ridge_cost(w, X, y, lam):
    return np.array([(np.sum((X @ w - y) ** 2) + lam * (w @ w - w[0] ** 2)) / 2 / len(y)])


@right
def ridge_cost(w, X, y, lam):
    total = squared_cost(w, X, y)
    for j in range(1, len(w)):
        total += lam * w[j] ** 2 / (2 * len(X))
    return total


@right
def ridge_cost(w, X, y, lam):
    r = np.concatenate([X @ w - y, np.sqrt(lam) * w[1:]])
    return np.linalg.norm(r) ** 2 / 2 / len(X)


@right
def ridge_cost(w, X, y, strength):
    penalty = sum(v * v for v in list(w)[1:])
    print("penalty", penalty)
    return squared_cost(w, X, y) + strength * penalty / (2 * X.shape[0])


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


@wrong("half-lost")
def ridge_cost(w, X, y, lam):
    return np.mean((X @ w - y) ** 2) + lam / (2 * len(y)) * w[1:] @ w[1:]


@wrong("divided-by-weights")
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


@wrong("bias-left-out")
def ridge_cost(w, X, y, lam):
    """Zeroes the bias for the penalty, and uses that copy for the fit as well."""
    v = w.copy()
    v[0] = 0
    return squared_cost(v, X, y) + lam * v @ v / (2 * len(y))


@wrong("last-weight-skipped")
def ridge_cost(w, X, y, lam):
    """Loops over range(1, D), and misses the last weight."""
    N, D = len(X), X.shape[1] - 1
    return squared_cost(w, X, y) + lam / (2 * N) * sum(w[j] ** 2 for j in range(1, D))
