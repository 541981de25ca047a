import numpy as np
import pandas as pd

from mlutils.formulas.descent import gradient_descent
from mlutils.formulas.logistic import sigmoid

from .. import right, wrong


@right
def train_one_vs_all(X, y, n_classes, rate, steps):
    models = [gradient_descent(0 * X[0], X, y == k, rate, steps) for k in range(n_classes)]
    return np.transpose(models).tolist()


@right
def train_one_vs_all(X, y, n_classes, rate, steps):
    W, Y = np.zeros((len(X.T), n_classes)), np.eye(n_classes)[y]
    for _ in range(steps):
        W -= rate * X.T @ (sigmoid(X @ W) - Y) / len(X)
    return W


@right
def train_one_vs_all(X, y, K, alpha, n_iter):
    targets, W = np.eye(K)[y], np.zeros((X.shape[1], K))
    for _ in range(n_iter):
        W -= alpha * np.einsum("nj,nk->jk", X, sigmoid(X @ W) - targets) / len(X)
    return W


@right
def train_one_vs_all(X, y, n_classes, rate, steps):
    models = {}
    for k in range(n_classes):
        print("training class", k)
        labels = np.array([1 if label == k else 0 for label in y])
        models[k] = gradient_descent(np.zeros(len(X[0])), X, labels, rate, steps)
    return pd.DataFrame(models).to_numpy()


@right
def train_one_vs_all(X, y, n_classes, rate, steps):
    Y = np.equal.outer(y, np.arange(n_classes)).astype(float)
    W = np.zeros((X.shape[1], n_classes))
    for _ in range(steps):
        W -= rate * np.einsum("nj,nk->jk", X, sigmoid(X @ W) - Y) / len(X)
    return W


@right
def train_one_vs_all(X, y, K, alpha, iterations):
    models = {}
    for k in range(K):
        print("training class", k)
        labels = np.array([1 if label == k else 0 for label in y])
        models[k] = gradient_descent(np.zeros(len(X[0])), X, labels, alpha, iterations)
    return pd.DataFrame(models).values


@wrong("labels-overwritten")
def train_one_vs_all(X, y, n_classes, rate, steps):
    W = np.zeros((X.shape[1], n_classes))
    for k in range(n_classes):
        y = (y == k).astype(int)
        W[:, k] = gradient_descent(W[:, k], X, y, rate, steps)
    return W


@wrong("start-carried-over")
def train_one_vs_all(X, y, n_classes, rate, steps):
    """Starts each model from the previous model's weights."""
    w, columns = np.zeros(X.shape[1]), []
    for k in range(n_classes):
        w = gradient_descent(w, X, (y == k).astype(int), rate, steps)
        columns.append(w)
    return np.column_stack(columns)


@wrong("reshaped-for-transposed")
def train_one_vs_all(X, y, n_classes, rate, steps):
    """Reshapes the stack of models instead of transposing it."""
    start = np.zeros(X.shape[1])
    rows = [gradient_descent(start, X, 1 * (y == k), rate, steps) for k in range(n_classes)]
    return np.array(rows).reshape(X.shape[1], n_classes)


@wrong("labels-overwritten")
def train_one_vs_all(X, y, n_classes, rate, steps):
    """Rebinds y in the loop, so later classes are compared with 0/1 labels."""
    W = np.zeros((X.shape[1], n_classes))
    for k in range(n_classes):
        y = np.where(y == k, 1, 0)
        W[:, k] = gradient_descent(np.zeros(X.shape[1]), X, y, rate, steps)
    return W


@wrong("labels-overwritten")
def train_one_vs_all(X, y, n_classes, rate, steps):
    """Rebinds y in the loop, so later classes are compared with 0/1 labels."""
    W = np.zeros((X.shape[1], n_classes))
    for k in range(n_classes):
        y = (y == k).astype(int)
        W[:, k] = gradient_descent(np.zeros(X.shape[1]), X, y, rate, steps)
    return W
