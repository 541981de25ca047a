import numpy as np
import pandas as pd
import scipy.stats
import sympy as sp

from mlutils.formulas.descent import gradient_descent
from mlutils.formulas.logistic import sigmoid

from . import right, wrong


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


@wrong("furthest-from-zero")
def predict_one_vs_all(W, X):
    """Reads 'most confident' as the score furthest from 0, of either sign."""
    return np.argmax(np.abs(X @ W), axis=1)


@wrong("probability-for-label")
def predict_one_vs_all(W, X):
    """Returns the largest probability instead of its position."""
    return np.max(sigmoid(X @ W), axis=1)


@right
def train_test_split(X, y, fraction, generator):
    held = np.zeros(len(y), dtype=bool)
    held[generator.choice(len(y), size=round(fraction * len(y)), replace=False)] = True
    return [X[~held], X[held], y[~held], y[held]]


@right
def train_test_split(X, y, test_fraction, rng):
    table = pd.DataFrame(X).assign(label=y)
    test = table.sample(n=round(test_fraction * len(y)), random_state=rng)
    train = table.drop(test.index)
    y_train, y_test = train.pop("label"), test.pop("label")
    return train.to_numpy(), test.to_numpy(), y_train.to_numpy(), y_test.to_numpy()


@wrong("drawn-with-replacement")
def train_test_split(X, y, test_fraction, rng):
    """Draws the test rows with replacement."""
    test = rng.choice(len(y), round(test_fraction * len(y)))
    return np.delete(X, test, axis=0), X[test], np.delete(y, test), y[test]


@wrong("row-numbers-negated")
def train_test_split(X, y, test_fraction, rng):
    """Applies ~ to row numbers as though they were a mask."""
    test = rng.permutation(len(y))[: round(test_fraction * len(y))]
    return X[~test], X[test], y[~test], y[test]


@wrong("not-shuffled")
def train_test_split(X, y, test_fraction, rng):
    """Cuts first and shuffles afterward, so the test set is always the last rows."""
    n_test = round(test_fraction * len(y))
    n_train = len(y) - n_test
    train, test = rng.permutation(n_train), n_train + rng.permutation(n_test)
    return X[train], X[test], y[train], y[test]


@right
def confusion_matrix(truth, guess, K):
    table = pd.crosstab(truth, guess)
    return table.reindex(index=range(K), columns=range(K), fill_value=0).to_numpy()


@right
def confusion_matrix(y, predicted, n_classes):
    edges = np.arange(n_classes + 1) - 0.5
    return np.histogram2d(y, predicted, bins=[edges, edges])[0]


@wrong("repeats-not-counted")
def confusion_matrix(y, predicted, n_classes):
    """Uses += with index arrays, which counts a repeated pair only once."""
    counts = np.zeros((n_classes, n_classes), dtype=int)
    counts[y, predicted] += 1
    return counts


@wrong("rows-shared")
def confusion_matrix(y, predicted, n_classes):
    """Builds the rows with list multiplication, so they are all the same list."""
    counts = [[0] * n_classes] * n_classes
    for i, k in zip(y, predicted, strict=True):
        counts[i][k] += 1
    return np.array(counts)


@wrong("loop-over-classes")
def confusion_matrix(y, predicted, n_classes):
    """Loops over the classes rather than the examples, so only K examples are counted."""
    counts = np.zeros((n_classes, n_classes), dtype=int)
    for n in range(n_classes):
        counts[y[n], predicted[n]] += 1
    return counts


@right
def precision(y_true, y_pred):
    alarms = set(np.flatnonzero(y_pred))
    return len(alarms & set(np.flatnonzero(y_true))) / len(alarms)


@right
def precision(y, predicted):
    (_, fp), (_, tp) = confusion_matrix(y, predicted, 2)
    return 1 - fp / (fp + tp)


@wrong("tp-tn-over-tp-tn-fp")
def precision(y, predicted):
    """Counts every agreement as a true positive."""
    tp, fp = np.sum(y == predicted), np.sum((predicted == 1) & (y == 0))
    return tp / (tp + fp)


@wrong("class-zero-as-positive")
def precision(y, predicted):
    """Takes the top left cell of the confusion matrix for the true positives."""
    counts = confusion_matrix(y, predicted, 2)
    return counts[0, 0] / (counts[0, 0] + counts[1, 0])


@wrong("missing-parentheses")
def precision(y, predicted):
    """Leaves out the brackets around the denominator."""
    tp, fp = np.sum(y * predicted), np.sum((1 - y) * predicted)
    return tp / tp + fp


@right
def recall(y, predicted):
    return pd.Series(predicted).groupby(y).mean()[1]


@right
def recall(actual, guessed):
    return np.average(guessed, weights=actual)


@wrong("tp-fp-over-tp-fn")
def recall(y, predicted):
    """Divides all the alarms, true or false, by the number of positives."""
    return np.sum(predicted) / np.sum(y)


@wrong("precision-for-recall")
def recall(y, predicted):
    """Reads a false negative as a negative example that was misjudged."""
    tp, fn = np.sum((y == 1) & (predicted == 1)), np.sum((y == 0) & (predicted != y))
    return tp / (tp + fn)


@wrong("labels-as-positions")
def recall(y, predicted):
    """Indexes with the integer labels as though they were a mask."""
    return np.mean(predicted[y])


@right
def roc_point(y, p, t):
    flagged = (p >= t).astype(int)
    return [1 - recall(1 - y, 1 - flagged), recall(y, flagged)]


@right
def roc_point(y, p, threshold):
    return np.bincount(y, weights=p >= threshold) / np.bincount(y)


@wrong("miss-rate-first")
def roc_point(y, p, threshold):
    """Takes the false positive rate to be one minus the true positive rate."""
    rate = recall(y, (p >= threshold).astype(int))
    return 1 - rate, rate


@wrong("divided-by-all")
def roc_point(y, p, threshold):
    """Divides both counts by all the examples instead of by each class."""
    flagged = p >= threshold
    return np.mean(flagged & (y == 0)), np.mean(flagged & (y == 1))


@wrong("changes-arguments")
def roc_point(y, p, threshold):
    """Thresholds p in place, overwriting the caller's probabilities."""
    flagged = p >= threshold
    p[flagged], p[~flagged] = 1, 0
    return p[y == 0].mean(), p[y == 1].mean()


@right
def area_under_roc(labels, scores):
    n1, n0 = np.sum(labels == 1), np.sum(labels == 0)
    return (scipy.stats.rankdata(scores)[labels == 1].sum() - n1 * (n1 + 1) / 2) / (n0 * n1)


@right
def area_under_roc(y, p):
    return (1 + np.sign(np.subtract.outer(p[y == 1], p[y == 0])).mean()) / 2


@wrong("paired-off")
def area_under_roc(y, p):
    """Pairs the positives and negatives off with zip instead of taking every pair."""
    pairs = zip(p[y == 1], p[y == 0], strict=False)
    return np.mean([(a > b) + 0.5 * (a == b) for a, b in pairs])


@wrong("ties-counted-twice")
def area_under_roc(y, p):
    """Counts a tie in full and then as a half again."""
    a, b = p[y == 1][:, None], p[y == 0]
    return np.mean(a >= b) + 0.5 * np.mean(a == b)


@wrong("positive-first")
def area_under_roc(y, p):
    """Looks only at pairs in which the positive comes first in the array."""
    marks = [
        (p[i] > p[j]) + 0.5 * (p[i] == p[j])
        for i in range(len(y))
        for j in range(i + 1, len(y))
        if y[i] == 1 and y[j] == 0
    ]
    return sum(marks) / len(marks)


@right
def cost_threshold(c_fp, c_fn):
    p = sp.Symbol("p")
    return sp.solve(sp.Eq((1 - p) * c_fp, p * c_fn), p)[0]


@right
def cost_threshold(alarm, miss):
    return 1 / (1 + sp.exp(-sp.log(alarm / miss)))


@wrong("costs-swapped")
def cost_threshold(c_fp, c_fn):
    """Pairs each price with the probability of the wrong label."""
    return 1 - c_fp / (c_fp + c_fn)


@wrong("odds-for-probability")
def cost_threshold(c_fp, c_fn):
    """Gives the odds at the threshold instead of the probability."""
    return c_fp / c_fn


@wrong("costs-subtracted")
def cost_threshold(c_fp, c_fn):
    """Loses a sign when collecting the terms in p."""
    return c_fp / (c_fn - c_fp)
