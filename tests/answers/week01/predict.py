import numpy as np
import pandas as pd

from mlutils.formulas.logistic import predict_proba

from .. import right, wrong


@right
def predict(w, X):
    return [1 if p >= 0.5 else 0 for p in predict_proba(w, X)]


@right
def predict(w, X):
    return X @ w >= 0


@right
def predict(w, X):
    return np.heaviside(X @ w, 1)


@right
def predict(w, X):
    labels = []
    for p in predict_proba(w, X):
        labels.append(0 if p < 0.5 else 1)
    return labels


@right
def predict(w, X):
    return np.heaviside(np.inner(X, w), 1)


@right
def predict(weights, rows):
    return pd.Series(predict_proba(weights, rows)).map(lambda p: 0 if p < 0.5 else 1)


@wrong("tie-to-class-0")
def predict(w, X):
    return np.round(predict_proba(w, X))


@wrong("tie-to-class-0")
def predict(w, X):
    """Rounds the probability, which sends the tie at 0.5 to class 0."""
    return np.round(predict_proba(w, X)).astype(int)


@wrong("score-against-half")
def predict(w, X):
    """Compares the score, not the probability, with 0.5."""
    return np.where(X @ w >= 0.5, 1, 0)


@wrong("always-class-0")
def predict(w, X):
    """Converts to int before comparing, which truncates the probabilities to 0."""
    return np.asarray(predict_proba(w, X)).astype(int) >= 0.5


@wrong("tie-to-class-0")
def predict(w, X):
    """Takes the argmax of (1 - p, p), which sends a tie to class 0."""
    p = predict_proba(w, X)
    return np.argmax(np.column_stack([1 - p, p]), axis=1)


@wrong("always-class-0")
def predict(w, X):
    """Casts the probability to int, which truncates it to 0."""
    return predict_proba(w, X).astype(int)


@wrong("wrong-entries")
def predict(w, X):
    """Sets the high probabilities to 1 but leaves the low ones as they are."""
    p = predict_proba(w, X)
    p[p >= 0.5] = 1
    return p
