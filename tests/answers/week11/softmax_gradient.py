import numpy as np
import scipy.special
import scipy.stats

from mlutils.formulas.discriminants import one_hot
from mlutils.formulas.logistic import sigmoid
from mlutils.formulas.softmax import softmax

from .. import right, wrong


@right
def softmax_gradient(W, X, y):
    P = softmax(X @ W)
    return [[np.mean((P[:, k] - (y == k)) * x) for k in range(W.shape[1])] for x in X.T]


@right
def softmax_gradient(W, X, y):
    errors = softmax(X @ W)
    errors[range(len(y)), y] -= 1
    return np.einsum("nj,nk->jk", X, errors) / len(y)


@right
def softmax_gradient(W, X, y):
    P = scipy.special.softmax(X @ W, axis=1)
    columns = [((P[:, k] - (y == k))[:, None] * X).mean(axis=0) for k in range(W.shape[1])]
    return np.column_stack(columns)


@right
def softmax_gradient(W, X, y):
    errors = np.array(softmax(X @ W))
    errors[range(len(y)), y] -= 1
    return np.matrix(X).T * np.matrix(errors) / len(y)


@right
def softmax_gradient(W, X, y):
    P = softmax(X @ W)
    return np.column_stack([(P[:, k] - (y == k)) @ X / len(X) for k in range(W.shape[1])])


@right
def softmax_gradient(W, X, y):
    total = np.zeros(W.shape)
    for x, label in zip(X, y, strict=True):
        total += np.outer(x, scipy.special.softmax(x @ W))
        total[:, int(label)] -= x
    return total / len(y)


@wrong("labels-not-one-hot")
def softmax_gradient(W, X, y):
    """Subtracts the class numbers instead of the one-hot labels."""
    return X.T @ (softmax(X @ W) - y[:, None]) / len(y)


@wrong("mean-over-classes")
def softmax_gradient(W, X, y):
    """Divides by N times K, the size of the error matrix."""
    errors = softmax(X @ W) - one_hot(y, W.shape[1])
    return X.T @ errors / errors.size


@wrong("no-softmax")
def softmax_gradient(W, X, y):
    """Forgets the softmax, and uses the raw scores as predictions."""
    return X.T @ (X @ W - one_hot(y, W.shape[1])) / len(y)


@wrong("whole-columns-set")
def softmax_gradient(W, X, y):
    """Subtracts 1 from whole columns, with P[:, y], instead of one entry in each row."""
    P = np.array(softmax(X @ W))
    P[:, y] -= 1
    return X.T @ P / len(y)


@wrong("sigmoid-for-softmax")
def softmax_gradient(W, X, y):
    """Uses a sigmoid of each score, which is the one-vs-all gradient."""
    return X.T @ (sigmoid(X @ W) - one_hot(y, W.shape[1])) / len(y)


@wrong("true-class-only")
def softmax_gradient(W, X, y):
    """Keeps only the true class's error, so the rival columns get no push."""
    Y = one_hot(y, W.shape[1])
    return X.T @ (Y * (softmax(X @ W) - 1)) / len(y)
