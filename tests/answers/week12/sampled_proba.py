import numpy as np
import pandas as pd
import scipy.linalg
import scipy.special
import scipy.stats

from mlutils.formulas.logistic import predict_proba, sigmoid

from .. import right, wrong


@right
def sampled_proba(samples, X):
    return [np.mean(sigmoid(samples @ x)) for x in X]


@right
def sampled_proba(samples, X):
    return sum(predict_proba(w, X) for w in samples) / len(samples)


@right
def sampled_proba(samples, X):
    return pd.DataFrame([predict_proba(w, X) for w in samples]).mean()


@right
def sampled_proba(samples, X):
    return [sum(sigmoid(np.dot(w, x)) for w in samples) / len(samples) for x in X]


@right
def sampled_proba(draws, X):
    mean = 0
    for t, w in enumerate(draws, 1):
        mean = mean + (scipy.special.expit(X @ w) - mean) / t
    return list(mean)


@wrong("averaged-too-early")
def sampled_proba(samples, X):
    """Averages the scores before the sigmoid."""
    return sigmoid((X @ samples.T).mean(axis=1))


@wrong("wrong-count")
def sampled_proba(samples, X):
    """Divides the sum by N, not T."""
    return sigmoid(X @ samples.T).sum(axis=1) / len(X)


@wrong("last-term-only")
def sampled_proba(samples, X):
    """Overwrites the running total, so that only the last sample counts."""
    for w in samples:
        total = predict_proba(w, X)
    return total / len(samples)


@wrong("votes")
def sampled_proba(samples, X):
    """Counts the samples that vote for class 1 instead of averaging probabilities."""
    return (X @ samples.T > 0).mean(axis=1)
