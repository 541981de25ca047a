import math

import numpy as np
import scipy.linalg
import scipy.special
import scipy.stats

from mlutils.formulas.laplace_steps import averaged_probit_score
from mlutils.formulas.logistic import predict_proba, sigmoid
from mlutils.formulas.predictive import score_variance

from .. import right, wrong


@right
def predictive_proba(w, S, X):
    return [sigmoid(w @ x / math.sqrt(1 + math.pi * (x @ S @ x) / 8)) for x in X]


@right
def predictive_proba(w, S, X):
    return sigmoid(X @ w * (1 + 0.3927 * score_variance(S, X)) ** -0.5)


@right
def predictive_proba(w, S, X):
    c = math.sqrt(math.pi / 8)
    return np.array([sigmoid(float(averaged_probit_score(x @ w, x @ S @ x, c)) / c) for x in X])


@right
def predictive_proba(w, S, X):
    return 0.5 + 0.5 * np.tanh(X @ w / np.sqrt(4 + np.pi * np.diag(X @ S @ X.T) / 2))


@right
def predictive_proba(w, S, X):
    return [0.5 + 0.5 * math.tanh(x @ w / math.sqrt(4 + math.pi * (x @ S @ x) / 2)) for x in X]


@right
def predictive_proba(w, S, X):
    kappa = 1 / np.hypot(1, np.sqrt(np.pi * np.einsum("ni,ij,nj->n", X, S, X) / 8))
    return predict_proba(w, X * kappa[:, None])


@wrong("standard-deviation")
def predictive_proba(w, S, X):
    spread = np.sqrt(np.einsum("ni,ij,nj->n", X, S, X))
    return sigmoid(X @ w / np.sqrt(1 + np.pi * spread / 8))


@wrong("kappa-outside")
def predictive_proba(w, S, X):
    """Shrinks the probability instead of the score."""
    return sigmoid(X @ w) / np.sqrt(1 + np.pi * score_variance(S, X) / 8)


@wrong("parentheses-slip")
def predictive_proba(w, S, X):
    """Writes ** -1 / 2, which halves the reciprocal."""
    kappa = (1 + np.pi * score_variance(S, X) / 8) ** -1 / 2
    return sigmoid(kappa * (X @ w))


@wrong("probit-kept")
def predictive_proba(w, S, X):
    """Uses Φ with the sigmoid's shrunk score."""
    return scipy.special.ndtr(X @ w / np.sqrt(1 + np.pi * score_variance(S, X) / 8))


@wrong("kappa-outside")
def predictive_proba(w, S, X):
    """Shrinks the probability instead of the score."""
    return predict_proba(w, X) / np.sqrt(1 + np.pi * score_variance(S, X) / 8)


@wrong("parentheses-slip")
def predictive_proba(w, S, X):
    """Writes ** -1 / 2, which halves the reciprocal instead of taking its root."""
    return sigmoid((1 + np.pi * score_variance(S, X) / 8) ** -1 / 2 * (X @ w))


@wrong("not-converted-back")
def predictive_proba(w, S, X):
    """Puts exercise 8's u into the sigmoid without dividing it by c."""
    c = np.sqrt(np.pi / 8)
    return sigmoid(c * (X @ w) / np.sqrt(1 + c**2 * score_variance(S, X)))
