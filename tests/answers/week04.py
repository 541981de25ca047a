import numpy as np
import scipy.stats
import sympy as sp

from mlutils.formulas.descent import gradient_descent
from mlutils.formulas.logistic import predict_proba, sigmoid

from . import right, wrong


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


@wrong("labels-overwritten")
def train_one_vs_all(X, y, n_classes, rate, steps):
    W = np.zeros((X.shape[1], n_classes))
    for k in range(n_classes):
        y = (y == k).astype(int)
        W[:, k] = gradient_descent(W[:, k], X, y, rate, steps)
    return W


@right
def predict_one_vs_all(W, X):
    return [max(range(W.shape[1]), key=lambda k, x=x: x @ W[:, k]) for x in X]


@right
def predict_one_vs_all(W, X):
    return np.array([predict_proba(w, X) for w in W.T]).argmax(axis=0)


@right
def train_test_split(X, y, test_fraction, rng):
    is_test = np.zeros(len(y), dtype=bool)
    is_test[rng.choice(len(y), round(test_fraction * len(y)), replace=False)] = True
    return [X[~is_test], X[is_test], y[~is_test], y[is_test]]


@right
def train_test_split(X, y, test_fraction, rng):
    table = np.column_stack([X, y])
    rng.shuffle(table)
    cut = len(y) - round(len(y) * test_fraction)
    return table[:cut, :-1], table[cut:, :-1], table[:cut, -1], table[cut:, -1]


@wrong("rows-repeated")
def train_test_split(X, y, test_fraction, rng):
    n_test = round(test_fraction * len(y))
    train, test = rng.permutation(len(y))[n_test:], rng.permutation(len(y))[:n_test]
    return X[train], X[test], y[train], y[test]


@wrong("sizes-swapped-test-last")
def train_test_split(X, y, test_fraction, rng):
    order, cut = rng.permutation(len(y)), round(test_fraction * len(y))
    return X[order[:cut]], X[order[cut:]], y[order[:cut]], y[order[cut:]]


@right
def confusion_matrix(y, predicted, n_classes):
    return [[sum(predicted[y == i] == k) for k in range(n_classes)] for i in range(n_classes)]


@right
def confusion_matrix(y, predicted, n_classes):
    return np.eye(n_classes)[y].T @ np.eye(n_classes)[predicted]


@wrong("repeats-not-counted")
def confusion_matrix(y, predicted, n_classes):
    counts = np.zeros((n_classes, n_classes))
    counts[y, predicted] += 1
    return counts


@right
def precision(y, predicted):
    return y[predicted == 1].mean(keepdims=True)


@right
def precision(y, predicted):
    (_, fp), (_, tp) = confusion_matrix(y, predicted, 2)
    return tp / (tp + fp) if tp + fp else 0


@right
def recall(y, predicted):
    return [y @ predicted / sum(y)]


@right
def recall(y, predicted):
    return precision(predicted, y)


@right
def roc_point(y, p, threshold):
    predicted = np.where(p < threshold, 0, 1)
    return [1 - recall(1 - y, 1 - predicted), recall(y, predicted)]


@right
def roc_point(y, p, threshold):
    counts = confusion_matrix(y, (p >= threshold).astype(int), 2)
    return counts[:, 1] / counts.sum(axis=1)


@right
def area_under_roc(y, p):
    marks = [(np.sign(a - b) + 1) / 2 for a in p[y == 1] for b in p[y == 0]]
    return np.mean(marks, keepdims=True)


@right
def area_under_roc(y, p):
    ranks, n = scipy.stats.rankdata(p), y.sum()
    return (ranks @ y - n * (n + 1) / 2) / (n * (len(y) - n))


@right
def cost_threshold(c_fp, c_fn):
    return 1 / (1 + c_fn / c_fp)


@right
def cost_threshold(c_fp, c_fn):
    p = sp.Symbol("p")
    return sp.solve((1 - p) * c_fp - p * c_fn, p)[0]
