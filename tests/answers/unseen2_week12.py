import math

import numpy as np
import pandas as pd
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
    return scipy.special.log_expit(np.where(y == 1, 1, -1) * (X @ w)).sum() + prior


@right
def log_joint(weights, X, y, precision):
    total = -stable_cost(weights, X, y) * X.shape[0]
    for value in list(weights)[1:]:
        total += math.log(math.sqrt(precision / math.tau)) - precision * value * value / 2
    return total


@wrong("wrong-standard-deviation")
def log_joint(w, X, y, lam):
    """Passes the variance 1 / lam to SciPy as the standard deviation."""
    return -len(y) * stable_cost(w, X, y) + scipy.stats.norm.logpdf(w[1:], 0, 1 / lam).sum()


@wrong("constant-once")
def log_joint(w, X, y, lam):
    """Counts the prior's constant once instead of once for each feature weight."""
    prior = np.log(lam / (2 * np.pi)) / 2 - lam / 2 * w[1:] @ w[1:]
    return -len(y) * stable_cost(w, X, y) + prior


@wrong("missing-parentheses")
def log_joint(w, X, y, lam):
    """Writes lam / 2 * pi for lam / (2 * pi)."""
    prior = np.sum(np.log(np.sqrt(lam / 2 * np.pi)) - lam / 2 * w[1:] ** 2)
    return -len(y) * stable_cost(w, X, y) + prior


@right
def peak_variance(a, b):
    q = sp.Symbol("q")
    curve = sp.diff(a * sp.log(q) + b * sp.log(1 - q), q, 2)
    return sp.simplify(-1 / curve.subs(q, a / (a + b)))


@right
def peak_variance(hits, misses):
    return ((hits + misses) ** 2 * (1 / hits + 1 / misses)) ** -1


@wrong("exact-variance")
def peak_variance(a, b):
    """Gives the exact variance of the beta distribution, not Laplace's."""
    return (a + 1) * (b + 1) / ((a + b + 2) ** 2 * (a + b + 3))


@wrong("inner-derivative-lost")
def peak_variance(a, b):
    """Has the wrong sign on the second term of the curvature."""
    q = a / (a + b)
    return 1 / (a / q**2 - b / (1 - q) ** 2)


@wrong("logarithm-left-out")
def peak_variance(a, b):
    """Takes the curvature of f itself instead of ln f."""
    q = a / (a + b)
    return a * b / (a + b) ** 3 / (q**a * (1 - q) ** b)


@right
def laplace_covariance(w, X, lam):
    A = np.diag([0.0] + [lam] * (len(w) - 1))
    for x in X:
        p = scipy.special.expit(x @ w)
        A = A + p * (1 - p) * np.outer(x, x)
    return np.matrix(A).I


@right
def laplace_covariance(w, X, lam):
    p = predict_proba(w, X)
    B = np.vstack([np.sqrt(p * (1 - p))[:, None] * X, np.sqrt(lam) * np.eye(len(w))[1:]])
    return np.linalg.pinv(B) @ np.linalg.pinv(B).T


@wrong("prior-off-diagonal")
def laplace_covariance(w, X, lam):
    """Zeroes the whole of E's first row and column but fills the rest with ones."""
    E = np.zeros((len(w), len(w)))
    E[1:, 1:] = 1
    return np.linalg.inv(len(X) * hessian(w, X) + lam * E)


@wrong("entrywise-inverse")
def laplace_covariance(w, X, lam):
    """Inverts entry by entry."""
    return (len(X) * hessian(w, X) + lam * np.diag(np.arange(len(w)) > 0)) ** -1


@wrong("prior-times-n")
def laplace_covariance(w, X, lam):
    """Multiplies the prior's precision by N too."""
    return np.linalg.inv(hessian(w, X) + lam * np.diag(np.arange(len(w)) > 0)) / len(X)


@right
def laplace_log_evidence(log_peak, S):
    return log_peak - scipy.stats.multivariate_normal(cov=S).logpdf(np.zeros(len(S)))


@right
def laplace_log_evidence(height, cov):
    return height + sum(math.log(2 * math.pi * v) / 2 for v in np.linalg.eigvalsh(cov))


@wrong("entries-counted")
def laplace_log_evidence(log_peak, S):
    """Takes M to be S.size, the number of entries."""
    return log_peak + S.size / 2 * np.log(2 * np.pi) + np.log(np.linalg.det(S)) / 2


@wrong("root-of-logarithm")
def laplace_log_evidence(log_peak, S):
    """Takes the square root of the log determinant instead of halving it."""
    return log_peak + len(S) / 2 * np.log(2 * np.pi) + np.log(np.linalg.det(S)) ** 0.5


@wrong("logarithms-multiplied")
def laplace_log_evidence(log_peak, S):
    """Multiplies the log height by the log width instead of adding them."""
    return log_peak * np.log((2 * np.pi) ** (len(S) / 2) * np.linalg.det(S) ** 0.5)


@right
def bic(w, X, y):
    z = X @ w
    return 2 * math.fsum(np.logaddexp(0, z) - y * z) + sum(math.log(len(y)) for _ in w)


@right
def bic(w, X, y):
    n, m = X.shape
    print("examples", n, "weights", m)
    return 2 * n * (stable_cost(w, X, y) + m * np.log(n) / (2 * n))


@wrong("cost-for-likelihood")
def bic(w, X, y):
    """Takes the cost for the likelihood, and so takes its logarithm."""
    return -2 * np.log(stable_cost(w, X, y)) + len(w) * np.log(len(y))


@wrong("bias-counted-twice")
def bic(w, X, y):
    """Adds 1 for the bias although X has its column of ones."""
    return 2 * len(y) * stable_cost(w, X, y) + (X.shape[1] + 1) * np.log(len(y))


@wrong("counts-swapped")
def bic(w, X, y):
    """Swaps M and N in the penalty."""
    M, N = X.shape
    return 2 * len(y) * stable_cost(w, X, y) + M * np.log(N)


@right
def sampled_proba(samples, X):
    return pd.DataFrame([predict_proba(w, X) for w in samples]).mean()


@right
def sampled_proba(draws, X):
    mean = 0
    for t, w in enumerate(draws, 1):
        mean = mean + (scipy.special.expit(X @ w) - mean) / t
    return list(mean)


@wrong("votes")
def sampled_proba(samples, X):
    """Counts the samples that vote for class 1 instead of averaging probabilities."""
    return (X @ samples.T > 0).mean(axis=1)


@wrong("divided-by-rows")
def sampled_proba(samples, X):
    """Divides the sum by the number of examples instead of the number of samples."""
    return sigmoid(X @ samples.T).sum(axis=1) / len(X)


@wrong("last-sample-only")
def sampled_proba(samples, X):
    """Overwrites the total in the loop, so only the last sample counts."""
    for w in samples:
        total = predict_proba(w, X)
    return total / len(samples)


@right
def score_variance(S, X):
    values, vectors = np.linalg.eigh(S)
    return (X @ vectors) ** 2 @ values


@right
def score_variance(cov, rows):
    M = len(cov)
    return sum(cov[i, j] * rows[:, i] * rows[:, j] for i in range(M) for j in range(M))


@wrong("rows-of-pairs-summed")
def score_variance(S, X):
    """Sums each row of X S X.T instead of taking its diagonal."""
    return (X @ S @ X.T).sum(axis=1)


@wrong("covariance-twice")
def score_variance(S, X):
    """Takes the squared length of S x, which uses S twice."""
    return ((X @ S) ** 2).sum(axis=1)


@wrong("extra-slip")
def score_variance(S, X):
    """Uses the Cholesky factor the wrong way round."""
    return ((X @ np.linalg.cholesky(S).T) ** 2).sum(axis=1)


@right
def averaged_probit_score(mu, v, c):
    return mu / sp.sqrt(v + c**-2)


@right
def averaged_probit_score(mean, var, c):
    m, s = 0 - c * mean, (1 + (c * sp.sqrt(var)) ** 2) ** 0.5
    return -m / s


@wrong("deviations-added")
def averaged_probit_score(mu, v, c):
    """Adds the standard deviations instead of the variances."""
    return c * mu / (1 + c * sp.sqrt(v))


@wrong("v-as-deviation")
def averaged_probit_score(mu, v, c):
    """Treats v as a standard deviation."""
    return c * mu / sp.sqrt(1 + (c * v) ** 2)


@wrong("threshold-noise-left-out")
def averaged_probit_score(mu, v, c):
    """Forgets the threshold's own variance."""
    return c * mu / sp.sqrt(c**2 * v)


@right
def predictive_proba(w, S, X):
    return [0.5 + 0.5 * math.tanh(x @ w / math.sqrt(4 + math.pi * (x @ S @ x) / 2)) for x in X]


@right
def predictive_proba(w, S, X):
    kappa = 1 / np.hypot(1, np.sqrt(np.pi * np.einsum("ni,ij,nj->n", X, S, X) / 8))
    return predict_proba(w, X * kappa[:, None])


@wrong("kappa-outside")
def predictive_proba(w, S, X):
    """Shrinks the probability instead of the score."""
    return predict_proba(w, X) / np.sqrt(1 + np.pi * score_variance(S, X) / 8)


@wrong("parentheses-slip")
def predictive_proba(w, S, X):
    """Writes ** -1 / 2, which halves the reciprocal instead of taking its root."""
    return sigmoid((1 + np.pi * score_variance(S, X) / 8) ** -1 / 2 * (X @ w))


@wrong("probit-scale-kept")
def predictive_proba(w, S, X):
    """Puts exercise 8's u into the sigmoid without dividing it by c."""
    c = np.sqrt(np.pi / 8)
    return sigmoid(c * (X @ w) / np.sqrt(1 + c**2 * score_variance(S, X)))
