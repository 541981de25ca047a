import numpy as np

from .. import right, wrong


@right
def perceptron_epoch(w, X, t):
    weights = list(w)
    for n in range(len(t)):
        if np.sign(np.dot(weights, X[n])) != t[n]:
            weights = [weights[j] + t[n] * X[n, j] for j in range(len(w))]
    return weights


@right
def perceptron_epoch(w, X, t):
    w = w.copy()
    for signed in X * t[:, None]:
        w += signed * (signed @ w <= 0)
    return w


@right
def perceptron_epoch(w, X, t):
    w = list(w)
    for n in range(len(X)):
        if np.sign(np.dot(w, X[n])) != t[n]:
            w = [a + t[n] * b for a, b in zip(w, X[n], strict=True)]
    return w


@right
def perceptron_epoch(w, X, t):
    for row in X * t[:, None]:
        w = w + (row @ w <= 0) * row
    return w


@right
def perceptron_epoch(weights, rows, labels):
    current = [float(value) for value in weights]
    for row, label in zip(rows, labels, strict=True):
        if np.sign(np.dot(current, row)) != label:
            current = [a + label * b for a, b in zip(current, row, strict=True)]
    return np.array(current)


@right
def perceptron_epoch(w, X, t):
    signed, w = X * t[:, None], np.array(w, dtype=float)
    while True:
        mistakes = np.flatnonzero(signed @ w <= 0)
        if not mistakes.size:
            return w
        w = w + signed[mistakes[0]]
        signed = signed[mistakes[0] + 1 :]


@wrong("changes-arguments")
def perceptron_epoch(w, X, t):
    for n in range(len(t)):
        if t[n] * X[n] @ w <= 0:
            w += t[n] * X[n]
    return w


@wrong("step-doubled")
def perceptron_epoch(w, X, t):
    for n in range(len(t)):
        w = w + (t[n] - np.sign(X[n] @ w)) * X[n]
    return w


@wrong("zero-has-a-side")
def perceptron_epoch(w, X, t):
    """Judges by the prediction, so a zero score is right for class +1."""
    for x, label in zip(X, t, strict=True):
        if (1 if x @ w >= 0 else -1) != label:
            w = w + label * x
    return w


@wrong("all-at-once")
def perceptron_epoch(w, X, t):
    """Judges every row by the old weights."""
    new = w.astype(float)
    for x, label in zip(X, t, strict=True):
        if label * (x @ w) <= 0:
            new += label * x
    return new


@wrong("stops-at-first-mistake")
def perceptron_epoch(w, X, t):
    """Returns at the first mistake."""
    for x, label in zip(X, t, strict=True):
        if label * (x @ w) <= 0:
            return w + label * x
    return w


@wrong("all-at-once")
def perceptron_epoch(w, X, t):
    """Tests each row with the starting weights, not the updated ones."""
    new = np.array(w, dtype=float)
    for x, label in zip(X, t, strict=True):
        if label * (w @ x) <= 0:
            new += label * x
    return new


@wrong("zero-has-a-side")
def perceptron_epoch(w, X, t):
    """Updates by label minus prediction, which doubles the step and spares a +1 at score 0."""
    for x, label in zip(X, t, strict=True):
        w = w + (label - (1 if w @ x >= 0 else -1)) * x
    return w


@wrong("changes-arguments")
def perceptron_epoch(w, X, t):
    """Copies with w[:], which is a view, so the caller's weights change."""
    new = w[:]
    for x, label in zip(X, t, strict=True):
        if label * (new @ x) <= 0:
            new += label * x
    return new
