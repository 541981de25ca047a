import math

import numpy as np
import scipy.linalg
import scipy.special
import scipy.stats

from mlutils.formulas.cross_entropy import cost, stable_cost
from mlutils.formulas.logistic import predict_proba

from .. import right, wrong


@right
def log_joint(w, X, y, lam):
    p = predict_proba(w, X)
    prior = np.prod(np.sqrt(lam / (2 * np.pi)) * np.exp(-lam * w[1:] ** 2 / 2))
    return [np.log(np.where(y, p, 1 - p)).sum() + np.log(prior)]


@right
def log_joint(w, X, y, lam):
    total = -len(X) * cost(w, X, y)
    for weight in w[1:]:
        total -= (math.log(2 * math.pi / lam) + lam * weight**2) / 2
    return total


@right
def log_joint(w, X, y, lam):
    prior = scipy.stats.norm(0, lam**-0.5).logpdf(w[1:]).sum()
    return scipy.special.log_expit((2 * y - 1) * (X @ w)).sum() + prior


@right
def log_joint(w, X, y, lam):
    total = -stable_cost(w, X, y) * X.shape[0]
    for weight in list(w)[1:]:
        total += math.log(math.sqrt(lam / (2 * math.pi))) - lam * weight * weight / 2
    return total


@right
def log_joint(w, X, y, lam):
    prior = scipy.stats.norm(0, lam**-0.5).logpdf(w[1:]).sum()
    return scipy.special.log_expit(np.where(y == 1, 1, -1) * (X @ w)).sum() + prior


@right
def log_joint(weights, X, y, precision):
    total = -stable_cost(weights, X, y) * X.shape[0]
    for value in list(weights)[1:]:
        total += math.log(math.sqrt(precision / math.tau)) - precision * value * value / 2
    return total


@wrong("constant-miscounted")
def log_joint(w, X, y, lam):
    return -len(X) * cost(w, X, y) + len(w) / 2 * np.log(lam / 2 / np.pi) - lam / 2 * w @ w


@wrong("constant-miscounted")
def log_joint(w, X, y, lam):
    """Counts the prior's constant once, not once for each weight."""
    prior = np.log(np.sqrt(lam / (2 * np.pi))) - lam / 2 * np.sum(w[1:] ** 2)
    return -len(y) * stable_cost(w, X, y) + prior


@wrong("logs-multiplied")
def log_joint(w, X, y, lam):
    """Multiplies the log likelihood by the log prior."""
    prior = np.sum(0.5 * np.log(lam / (2 * np.pi)) - lam / 2 * w[1:] ** 2)
    return -len(y) * stable_cost(w, X, y) * prior


@wrong("lam-as-variance")
def log_joint(w, X, y, lam):
    """Gives SciPy the variance where it wants the standard deviation."""
    return -len(y) * stable_cost(w, X, y) + scipy.stats.norm.logpdf(w[1:], 0, 1 / lam).sum()


@wrong("constant-miscounted")
def log_joint(w, X, y, lam):
    """Counts the prior's constant once instead of once for each feature weight."""
    prior = np.log(lam / (2 * np.pi)) / 2 - lam / 2 * w[1:] @ w[1:]
    return -len(y) * stable_cost(w, X, y) + prior


@wrong("missing-parentheses")
def log_joint(w, X, y, lam):
    """Writes lam / 2 * pi for lam / (2 * pi)."""
    prior = np.sum(np.log(np.sqrt(lam / 2 * np.pi)) - lam / 2 * w[1:] ** 2)
    return -len(y) * stable_cost(w, X, y) + prior
