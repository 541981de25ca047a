import numpy as np
import scipy.special
import scipy.stats

from .. import right, wrong


@right
def probit_cost(w, X, y):
    z, log_cdf = X @ w[:, None], scipy.special.log_ndtr
    return -(y @ log_cdf(z) + (1 - y) @ log_cdf(-z)) / len(y)


@right
def probit_cost(w, X, y):
    losses = [-scipy.special.log_ndtr(z if k else -z) for z, k in zip(X @ w, y, strict=True)]
    return sum(losses) / len(losses)


@right
def probit_cost(w, X, y):
    z = X @ w
    return -np.where(y == 1, scipy.stats.norm.logcdf(z), scipy.stats.norm.logsf(z)).mean()


@right
def probit_cost(w, X, y):
    losses = []
    for x, label in zip(X, y, strict=True):
        z = np.dot(w, x)
        losses.append(-scipy.special.log_ndtr(z if label else -z))
    return sum(losses) / len(losses)


@right
def probit_cost(w, X, y):
    z = X @ w
    total = scipy.stats.norm.logcdf(z[y == 1]).sum() + scipy.stats.norm.logsf(z[y == 0]).sum()
    return -total / len(y)


@right
def probit_cost(w, X, t):
    total = 0
    for n in range(len(t)):
        z = np.dot(w, X[n])
        total -= scipy.special.log_ndtr(z if t[n] else -z)
    return total / len(t)


@wrong("overflow")
def probit_cost(w, X, y):
    return -np.mean(np.log(scipy.special.ndtr((2 * y - 1) * (X @ w))))


@wrong("erf-not-rescaled")
def probit_cost(w, X, y):
    p = (1 + scipy.special.erf(X @ w)) / 2
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))


@wrong("one-minus-log")
def probit_cost(w, X, y):
    """Takes ln(1 - p) to be 1 - ln p."""
    log_p = scipy.special.log_ndtr(X @ w)
    return np.mean(-y * log_p - (1 - y) * (1 - log_p))


@wrong("overflow")
def probit_cost(w, X, y):
    """Is exact for class 1 only: gets ln(1 - p) by log1p of the rounded p."""
    z = X @ w
    return np.mean(-y * scipy.special.log_ndtr(z) - (1 - y) * np.log1p(-scipy.special.ndtr(z)))


@wrong("plus-minus-form")
def probit_cost(w, X, y):
    """Multiplies the score by the 0/1 label, as if it were a sign."""
    return -np.mean(scipy.special.log_ndtr(y * (X @ w)))


@wrong("overflow")
def probit_cost(w, X, y):
    """Gets ln(1 - p) from log1p(-p), which is infinite far out for class 0."""
    z = X @ w
    return -np.mean(np.where(y == 1, scipy.special.log_ndtr(z), np.log1p(-scipy.special.ndtr(z))))
