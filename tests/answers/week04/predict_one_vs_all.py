import numpy as np
import pandas as pd

from mlutils.formulas.logistic import predict_proba, sigmoid

from .. import right, wrong


@right
def predict_one_vs_all(W, X):
    return [max(range(W.shape[1]), key=lambda k, x=x: x @ W[:, k]) for x in X]


@right
def predict_one_vs_all(W, X):
    return np.array([predict_proba(w, X) for w in W.T]).argmax(axis=0)


@right
def predict_one_vs_all(weights, rows):
    labels = []
    for x in rows:
        scores = [float(np.dot(w, x)) for w in weights.T]
        labels.append(scores.index(max(scores)))
    return labels


@right
def predict_one_vs_all(W, X):
    return pd.DataFrame(X).dot(W).idxmax(axis="columns").to_numpy()


@right
def predict_one_vs_all(all_theta, X):
    return pd.DataFrame(np.einsum("jk,nj->nk", all_theta, X)).idxmax(axis=1)


@wrong("negative-scores-ignored")
def predict_one_vs_all(W, X):
    """Starts the running best at 0, so a row with only negative scores gets class 0."""
    labels = np.zeros(len(X), dtype=int)
    for n, scores in enumerate(X @ W):
        best = 0
        for k, score in enumerate(scores):
            if score > best:
                best, labels[n] = score, k
    return labels


@wrong("distance-from-zero")
def predict_one_vs_all(W, X):
    """Reads 'most confident' as the score furthest from 0, of either sign."""
    return np.argmax(np.abs(X @ W), axis=1)


@wrong("probability-for-label")
def predict_one_vs_all(W, X):
    """Returns the largest probability instead of its position."""
    return np.max(sigmoid(X @ W), axis=1)


@wrong("distance-from-zero")
def predict_one_vs_all(W, X):
    """Reads "most confident" as the score farthest from 0, on either side."""
    return np.abs(X @ W).argmax(axis=1)


@wrong("threshold-used")
def predict_one_vs_all(W, X):
    """Thresholds at 0.5 first, and so takes the first model that says yes."""
    return np.argmax(sigmoid(X @ W) >= 0.5, axis=1)
