import math

import numpy as np
import pandas as pd
import scipy.linalg
import scipy.special
import scipy.stats
import sympy as sp

from mlutils.formulas.cross_entropy import stable_cost
from mlutils.formulas.logistic import predict_proba, sigmoid
from mlutils.formulas.newton import hessian

from . import right, wrong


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


@wrong("constant-once")
def log_joint(w, X, y, lam):
    """Counts the prior's constant once, not once for each weight."""
    prior = np.log(np.sqrt(lam / (2 * np.pi))) - lam / 2 * np.sum(w[1:] ** 2)
    return -len(y) * stable_cost(w, X, y) + prior


@wrong("logarithms-multiplied")
def log_joint(w, X, y, lam):
    """Multiplies the log likelihood by the log prior."""
    prior = np.sum(0.5 * np.log(lam / (2 * np.pi)) - lam / 2 * w[1:] ** 2)
    return -len(y) * stable_cost(w, X, y) * prior


@wrong("wrong-standard-deviation")
def log_joint(w, X, y, lam):
    """Gives SciPy the variance where it wants the standard deviation."""
    return -len(y) * stable_cost(w, X, y) + scipy.stats.norm.logpdf(w[1:], 0, 1 / lam).sum()


@right
def peak_variance(a, b):
    q = sp.Symbol("q")
    log_f = a * sp.log(q) + b * sp.log(1 - q)
    peak = sp.solve(sp.diff(log_f, q), q)[0]
    return -1 / sp.diff(log_f, q, 2).subs(q, peak)


@right
def peak_variance(damaged, fine):
    n = damaged + fine
    return (damaged / n) * (1 - damaged / n) / n


@wrong("precision-for-variance")
def peak_variance(a, b):
    """Returns the precision."""
    q = a / (a + b)
    return a / q**2 + b / (1 - q) ** 2


@wrong("inner-derivative-lost")
def peak_variance(a, b):
    """Loses a sign in the second derivative of b ln(1 - q)."""
    q = a / (a + b)
    return 1 / (a / q**2 - b / (1 - q) ** 2)


@wrong("exact-variance")
def peak_variance(a, b):
    """Looks up the exact variance of the beta distribution."""
    return (a + 1) * (b + 1) / ((a + b + 2) ** 2 * (a + b + 3))


@right
def laplace_covariance(w, X, lam):
    A = np.diag([0.0] + [lam] * (len(w) - 1))
    for x in X:
        p = sigmoid(x @ w)
        A = A + p * (1 - p) * np.outer(x, x)
    return np.matrix(A).I


@right
def laplace_covariance(w, X, lam):
    identity = np.eye(len(w))
    E = identity.copy()
    E[0] = 0
    factor = scipy.linalg.cho_factor(hessian(w, X) + lam / len(X) * E)
    return scipy.linalg.cho_solve(factor, identity) / len(X)


@wrong("entrywise-inverse")
def laplace_covariance(w, X, lam):
    """Inverts entry by entry."""
    E = np.eye(len(w))
    E[0, 0] = 0
    return (len(X) * hessian(w, X) + lam * E) ** -1


@wrong("prior-times-n")
def laplace_covariance(w, X, lam):
    """Multiplies the prior's share by N as well."""
    E = np.eye(len(w))
    E[0, 0] = 0
    return np.linalg.inv(len(X) * (hessian(w, X) + lam * E))


@wrong("prior-off-diagonal")
def laplace_covariance(w, X, lam):
    """Builds E from a matrix of ones."""
    E = np.ones((len(w), len(w)))
    E[0, 0] = 0
    return np.linalg.inv(len(X) * hessian(w, X) + lam * E)


@right
def laplace_log_evidence(log_peak, S):
    return log_peak - scipy.stats.multivariate_normal(cov=S).logpdf(np.zeros(len(S)))


@right
def laplace_log_evidence(log_peak, S):
    return log_peak + sum(math.log(2 * math.pi * value) / 2 for value in np.linalg.eigvalsh(S))


@wrong("width-not-logged")
def laplace_log_evidence(log_peak, S):
    """Adds the width itself, not its logarithm."""
    return log_peak + (2 * np.pi) ** (len(S) / 2) * np.sqrt(np.linalg.det(S))


@wrong("entries-counted")
def laplace_log_evidence(log_peak, S):
    """Takes M to be S.size."""
    return log_peak + S.size / 2 * np.log(2 * np.pi) + np.log(np.linalg.det(S)) / 2


@wrong("square-root-lost")
def laplace_log_evidence(log_peak, S):
    """Forgets the square root of the determinant."""
    return log_peak + len(S) / 2 * np.log(2 * np.pi) + np.log(np.linalg.det(S))


@right
def bic(w, X, y):
    N, M = np.shape(X)
    return 2 * np.logaddexp(0, np.where(y, -1, 1) * X.dot(w)).sum() + math.log(N**M)


@right
def bic(w, X, y):
    log_L = scipy.stats.bernoulli.logpmf(y, predict_proba(w, X)).sum()
    print(log_L)
    return w.size * np.log(y.size) - 2 * log_L


@wrong("cost-for-likelihood")
def bic(w, X, y):
    """Takes the mean cost to be the likelihood, and takes its logarithm."""
    return -2 * np.log(stable_cost(w, X, y)) + len(w) * np.log(len(y))


@wrong("loss-for-likelihood")
def bic(w, X, y):
    """Takes the summed loss to be ln L, without the minus sign."""
    return -2 * len(y) * stable_cost(w, X, y) + len(w) * np.log(len(y))


@wrong("bias-counted-twice")
def bic(w, X, y):
    """Adds 1 for the bias, which X counts already."""
    N, D = X.shape
    return 2 * N * stable_cost(w, X, y) + (D + 1) * np.log(N)


@right
def sampled_proba(samples, X):
    return pd.DataFrame([predict_proba(w, X) for w in samples]).mean()


@right
def sampled_proba(samples, X):
    return [sum(sigmoid(np.dot(w, x)) for w in samples) / len(samples) for x in X]


@wrong("averaged-too-early")
def sampled_proba(samples, X):
    """Averages the scores before the sigmoid."""
    return sigmoid((X @ samples.T).mean(axis=1))


@wrong("divided-by-rows")
def sampled_proba(samples, X):
    """Divides the sum by N, not T."""
    return sigmoid(X @ samples.T).sum(axis=1) / len(X)


@wrong("last-sample-only")
def sampled_proba(samples, X):
    """Overwrites the running total, so that only the last sample counts."""
    for w in samples:
        total = predict_proba(w, X)
    return total / len(samples)


@right
def score_variance(S, X):
    return np.linalg.norm(X @ np.linalg.cholesky(S), axis=1) ** 2


@right
def score_variance(S, X):
    return (X[:, None, :] @ S @ X[:, :, None]).ravel()


@wrong("diagonal-only")
def score_variance(S, X):
    """Ignores the covariances between the weights."""
    return X**2 @ np.diag(S)


@wrong("rows-of-pairs-summed")
def score_variance(S, X):
    """Sums the rows of X S X^T instead of taking its diagonal."""
    return (X @ S @ X.T).sum(axis=1)


@wrong("features-once")
def score_variance(S, X):
    """Leaves out the second factor of x."""
    return (X @ S).sum(axis=1)


@right
def averaged_probit_score(mu, v, c):
    return mu / sp.sqrt(v + 1 / c**2)


@right
def averaged_probit_score(mu, v, c):
    m, s = 0 - c * mu, (1 + (c * v**0.5) ** 2) ** 0.5
    return -m / s


@wrong("factor-not-squared")
def averaged_probit_score(mu, v, c):
    """Multiplies the variance by c, not by its square."""
    return c * mu / sp.sqrt(1 + c * v)


@wrong("deviations-added")
def averaged_probit_score(mu, v, c):
    """Adds the standard deviations."""
    return c * mu / (1 + c * sp.sqrt(v))


@wrong("v-as-deviation")
def averaged_probit_score(mu, v, c):
    """Treats v as a standard deviation."""
    return c * mu / sp.sqrt(1 + (c * v) ** 2)


@right
def predictive_proba(w, S, X):
    c = math.sqrt(math.pi / 8)
    return np.array([sigmoid(float(averaged_probit_score(x @ w, x @ S @ x, c)) / c) for x in X])


@right
def predictive_proba(w, S, X):
    return 0.5 + 0.5 * np.tanh(X @ w / np.sqrt(4 + np.pi * np.diag(X @ S @ X.T) / 2))


@wrong("kappa-outside")
def predictive_proba(w, S, X):
    """Shrinks the probability instead of the score."""
    return sigmoid(X @ w) / np.sqrt(1 + np.pi * score_variance(S, X) / 8)


@wrong("parentheses-slip")
def predictive_proba(w, S, X):
    """Writes ** -1 / 2, which halves the reciprocal."""
    kappa = (1 + np.pi * score_variance(S, X) / 8) ** -1 / 2
    return sigmoid(kappa * (X @ w))


@wrong("not-converted-back")
def predictive_proba(w, S, X):
    """Uses Φ with the sigmoid's shrunk score."""
    return scipy.special.ndtr(X @ w / np.sqrt(1 + np.pi * score_variance(S, X) / 8))
