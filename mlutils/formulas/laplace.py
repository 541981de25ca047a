"""The posterior of logistic regression, Laplace's Gaussian and the evidence (week 12; PRML 4.4)."""

import numpy as np

from .cross_entropy import stable_cost
from .logistic import predict_proba


def log_joint(w, X, y, lam):
    """ln(likelihood × prior) at w (D+1,), for X (N, D+1), 0/1 labels y (N,), lam > 0: a number."""
    log_prior = np.sum(np.log(lam / (2 * np.pi)) / 2 - lam / 2 * w[1:] ** 2)
    return log_prior - len(y) * stable_cost(w, X, y)


def laplace_covariance(w, X, lam):
    """The covariance (D+1, D+1) of Laplace's Gaussian at w, for X (N, D+1). Flat on the bias."""
    p = predict_proba(w, X)
    prior_precision = lam * np.eye(len(w))
    prior_precision[0, 0] = 0
    return np.linalg.inv((X.T * p * (1 - p)) @ X + prior_precision)


def laplace_log_evidence(log_peak, S):
    """ln of the volume under a Gaussian bump of height exp(log_peak) and covariance S (M, M)."""
    return log_peak + len(S) / 2 * np.log(2 * np.pi) + np.linalg.slogdet(S)[1] / 2


def bic(w, X, y):
    """The BIC of weights w (D+1,) on X (N, D+1), 0/1 labels y (N,): a number; lower is better."""
    return 2 * len(y) * stable_cost(w, X, y) + len(w) * np.log(len(y))
