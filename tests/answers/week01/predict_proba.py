import numpy as np
import pandas as pd
import scipy.stats

from mlutils.formulas.arrays import add_ones
from mlutils.formulas.logistic import sigmoid

from .. import right, wrong


@right
def predict_proba(theta, X):
    return sigmoid(np.matrix(X) * np.matrix(theta).T)


@right
def predict_proba(w, X):
    return pd.Series(X @ w).map(sigmoid)


@right
def predict_proba(w, X):
    return [float(sigmoid(np.dot(w, row))) for row in X]


@right
def predict_proba(w, X):
    odds_against = np.exp(-np.einsum("nd,d->n", X, w))
    return np.reciprocal(1 + odds_against)


@right
def predict_proba(theta, data):
    return [float(sigmoid(np.dot(theta, row))) for row in data]


@right
def predict_proba(w, X):
    return scipy.stats.logistic.cdf(np.einsum("j,nj->n", w, X))


@wrong("sigmoid-too-early")
def predict_proba(w, X):
    """Applies the sigmoid to the features before weighting them."""
    return sigmoid(X) @ w


@wrong("normalized")
def predict_proba(w, X):
    """Normalizes the probabilities so that they sum to 1 over the examples."""
    p = sigmoid(X @ w)
    return p / p.sum()


@wrong("ones-added-again")
def predict_proba(w, X):
    """Adds a second column of ones to an X that already has one."""
    return sigmoid(add_ones(X) @ w)


@wrong("sign-slip")
def predict_proba(w, X):
    """Negates only the bias in the exponent, for lack of parentheses."""
    return 1 / (1 + np.exp(-w[0] + X[:, 1:] @ w[1:]))
