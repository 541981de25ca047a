import numpy as np

from mlutils.formulas.logistic import predict, predict_proba, sigmoid

from .. import right, wrong


@right
def gradient(w, X, y):
    return X.T @ (sigmoid(X @ w[:, None]) - y[:, None]) / len(y)


@right
def gradient(w, X, y):
    slopes = np.zeros_like(w)
    errors = predict_proba(w, X) - y
    for j in range(len(w)):
        for n in range(len(y)):
            slopes[j] += errors[n] * X[n, j] / len(y)
    return slopes


@right
def gradient(w, X, y):
    slopes = []
    for j in range(len(w)):
        terms = [(sigmoid(X[n] @ w) - y[n]) * X[n, j] for n in range(len(y))]
        slopes.append(sum(terms) / len(y))
    return slopes


@right
def gradient(w, X, y):
    signs = 2 * y - 1
    pulls = -signs * sigmoid(-signs * (X @ w))
    return np.average(pulls[:, None] * X, axis=0)


@right
def gradient(w, X, y):
    signs = 2 * np.asarray(y) - 1
    return -np.average(X.T * signs * sigmoid(-signs * (X @ w)), axis=1)


@right
def gradient(theta, X, y):
    A = np.matrix(X)
    h = 1 / (1 + np.exp(-A * np.matrix(theta).T))
    return (A.T * (h - np.matrix(y).T) / len(y)).A1.tolist()


@wrong("wrong-factor")
def gradient(w, X, y):
    return X.T @ (y - predict_proba(w, X))


@wrong("labels-for-probabilities")
def gradient(w, X, y):
    """Takes the error from the predicted label instead of the probability."""
    return X.T @ (predict(w, X) - y) / len(y)


@wrong("means-multiplied")
def gradient(w, X, y):
    """Multiplies the mean error by the mean feature instead of averaging their product."""
    return np.mean(predict_proba(w, X) - y) * X.mean(axis=0)


@wrong("last-term-only")
def gradient(w, X, y):
    """Assigns with = instead of += in the loop, so only the last example counts."""
    p = predict_proba(w, X)
    slopes = np.zeros(len(w))
    for j in range(len(w)):
        for n in range(len(y)):
            slopes[j] = (p[n] - y[n]) * X[n, j]
    return slopes / len(y)


@wrong("indentation-slip")
def gradient(w, X, y):
    """Divides by N inside the inner loop, so earlier terms are divided repeatedly."""
    p, slopes = predict_proba(w, X), np.zeros(len(w))
    for j in range(len(w)):
        for n in range(len(y)):
            slopes[j] += (p[n] - y[n]) * X[n, j]
            slopes[j] /= len(y)
    return slopes
