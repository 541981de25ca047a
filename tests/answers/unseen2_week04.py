from collections import Counter

import numpy as np
import pandas as pd
import scipy.stats
import sympy as sp

from mlutils.formulas.descent import gradient_descent
from mlutils.formulas.logistic import sigmoid

from . import right, wrong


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


@wrong("start-carried-over")
def train_one_vs_all(X, y, n_classes, rate, steps):
    """Starts each model from the previous model's weights, not from zeros."""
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
        y = (y == k).astype(int)
        W[:, k] = gradient_descent(np.zeros(X.shape[1]), X, y, rate, steps)
    return W


@right
def predict_one_vs_all(W, X):
    return [max(range(W.shape[1]), key=lambda k, x=x: x @ W[:, k]) for x in X]


@right
def predict_one_vs_all(all_theta, X):
    return pd.DataFrame(np.einsum("jk,nj->nk", all_theta, X)).idxmax(axis=1)


@wrong("negative-scores-ignored")
def predict_one_vs_all(W, X):
    """Starts the best score at 0, so class 0 wins when every score is negative."""
    labels = np.zeros(len(X), dtype=int)
    for n, scores in enumerate(X @ W):
        top = 0
        for k, z in enumerate(scores):
            if z > top:
                top, labels[n] = z, k
    return labels


@wrong("furthest-from-zero")
def predict_one_vs_all(W, X):
    """Reads "most confident" as the score farthest from 0, on either side."""
    return np.abs(X @ W).argmax(axis=1)


@wrong("first-to-say-yes")
def predict_one_vs_all(W, X):
    """Thresholds at 0.5 first, and so takes the first model that says yes."""
    return np.argmax(sigmoid(X @ W) >= 0.5, axis=1)


@right
def train_test_split(X, y, test_fraction, rng):
    N = len(y)
    held = set(rng.choice(N, size=round(test_fraction * N), replace=False).tolist())
    test = np.array([n in held for n in range(N)])
    return [X[~test], X[test], y[~test], y[test]]


@right
def train_test_split(X, y, fraction, generator):
    frame, labels = pd.DataFrame(X), pd.Series(y)
    test = frame.sample(n=round(fraction * len(frame)), random_state=generator).index
    parts = frame.drop(test), frame.loc[test], labels.drop(test), labels.loc[test]
    return tuple(part.to_numpy() for part in parts)


@wrong("drawn-with-replacement")
def train_test_split(X, y, test_fraction, rng):
    """Draws the test rows with replacement, so some are repeated."""
    test = rng.choice(len(y), round(test_fraction * len(y)))
    train = np.setdiff1d(np.arange(len(y)), test)
    return X[train], X[test], y[train], y[test]


@wrong("row-numbers-negated")
def train_test_split(X, y, test_fraction, rng):
    """Applies ~ to positions as if they were a mask."""
    test = rng.permutation(len(y))[: round(test_fraction * len(y))]
    return X[~test], X[test], y[~test], y[test]


@wrong("not-shuffled")
def train_test_split(X, y, test_fraction, rng):
    """Cuts first and shuffles afterward, so the test set is always the last rows."""
    n = len(y) - round(test_fraction * len(y))
    train, test = rng.permutation(n), n + rng.permutation(len(y) - n)
    return X[train], X[test], y[train], y[test]


@right
def confusion_matrix(y, predicted, n_classes):
    pairs = Counter(zip(y, predicted, strict=True))
    return [[pairs[i, k] for k in range(n_classes)] for i in range(n_classes)]


@right
def confusion_matrix(actual, guess, K):
    edges = np.arange(K + 1) - 0.5
    return np.histogram2d(actual, guess, bins=[edges, edges])[0]


@wrong("rows-shared")
def confusion_matrix(y, predicted, n_classes):
    """Builds the table from K references to one list, so all rows are the same."""
    counts = [[0] * n_classes] * n_classes
    for i, k in zip(y, predicted, strict=True):
        counts[i][k] += 1
    return np.array(counts)


@wrong("absent-classes-dropped")
def confusion_matrix(y, predicted, n_classes):
    """Uses crosstab, which drops the classes that never occur."""
    return pd.crosstab(y, predicted).to_numpy()


@wrong("repeats-not-counted")
def confusion_matrix(y, predicted, n_classes):
    """Multiplies boolean one-hot tables, which gives True or False and not counts."""
    classes = np.arange(n_classes)
    return ((y[:, None] == classes).T @ (predicted[:, None] == classes)).astype(int)


@right
def precision(y, predicted):
    flagged = [truth for truth, said in zip(y, predicted, strict=True) if said]
    return flagged.count(1) / len(flagged)


@right
def precision(y_true, y_pred):
    return np.average(y_true, weights=y_pred)


@wrong("labels-as-positions")
def precision(y, predicted):
    """Indexes with the 0/1 predictions as positions, not as a mask."""
    return y[predicted].mean()


@wrong("tp-tn-over-tp-tn-fp")
def precision(y, predicted):
    """Counts every right answer as a true positive."""
    tp, fp = np.sum(y == predicted), np.sum((y == 0) & (predicted == 1))
    return tp / (tp + fp)


@wrong("both-errors")
def precision(y, predicted):
    """Counts every error as a false positive."""
    tp, fp = np.sum(y * predicted), np.sum(y != predicted)
    return tp / (tp + fp)


@right
def recall(y, predicted):
    return precision(predicted, y)


@right
def recall(truth, guess):
    frame = pd.DataFrame({"truth": truth, "guess": guess}).astype(int)
    return frame.groupby("truth")["guess"].mean().loc[1]


@wrong("tp-fp-over-tp-fn")
def recall(y, predicted):
    """Divides all the alarms, true or false, by the number of positives."""
    return predicted.sum() / y.sum()


@wrong("divided-by-all")
def recall(y, predicted):
    """Takes len of a mask, and so divides by N and not by the positives."""
    return np.sum((y == 1) & (predicted == 1)) / len(y == 1)


@wrong("class-zero-as-positive")
def recall(y, predicted):
    """Reads TP from the top left of the confusion matrix, which gives the recall of class 0."""
    (tp, fn), _ = confusion_matrix(y, predicted, 2)
    return tp / (tp + fn)


@right
def roc_point(y, p, threshold):
    return np.bincount(y, weights=p >= threshold) / np.bincount(y)


@right
def roc_point(labels, probs, t):
    said = np.where(probs < t, 0, 1)
    specificity = recall(1 - labels, 1 - said)
    return [1 - specificity, recall(labels, said)]


@wrong("one-minus-precision")
def roc_point(y, p, threshold):
    """Divides the false positives by the alarms, not by the negatives."""
    said = p >= threshold
    return np.sum(said & (y == 0)) / said.sum(), np.sum(said & (y == 1)) / np.sum(y == 1)


@wrong("miss-rate-first")
def roc_point(y, p, threshold):
    """Takes the false positive rate to be one minus the true positive rate."""
    caught = np.mean(p[y == 1] >= threshold)
    return 1 - caught, caught


@wrong("changes-arguments")
def roc_point(y, p, threshold):
    """Thresholds p in place, and overwrites the caller's probabilities."""
    high = p >= threshold
    p[high], p[~high] = 1, 0
    return p[y == 0].mean(), p[y == 1].mean()


@right
def area_under_roc(y, p):
    ranks = scipy.stats.rankdata(p)
    n1, n0 = np.sum(y == 1), np.sum(y == 0)
    return (ranks[y == 1].sum() - n1 * (n1 + 1) / 2) / (n0 * n1)


@right
def area_under_roc(labels, scores):
    gaps = np.subtract.outer(scores[labels == 1], scores[labels == 0])
    return np.heaviside(gaps, 0.5).mean()


@wrong("paired-off")
def area_under_roc(y, p):
    """Pairs positives and negatives off with zip, instead of taking all pairs."""
    pairs = list(zip(p[y == 1], p[y == 0], strict=False))
    return sum(1 if a > b else 0.5 if a == b else 0 for a, b in pairs) / len(pairs)


@wrong("ties-dropped")
def area_under_roc(y, p):
    """Leaves tied pairs out of both counts, instead of counting them as half."""
    gaps = p[y == 1][:, None] - p[y == 0]
    return np.sum(gaps > 0) / np.sum(gaps != 0)


@wrong("positive-first")
def area_under_roc(y, p):
    """Visits only the pairs whose positive comes earlier in the array."""
    good = pairs = 0
    for i in range(len(y)):
        for j in range(i + 1, len(y)):
            if y[i] == 1 and y[j] == 0:
                pairs += 1
                good += (p[i] > p[j]) + 0.5 * (p[i] == p[j])
    return good / pairs


@right
def cost_threshold(c_fp, c_fn):
    p = sp.Symbol("p")
    return sp.solve((1 - p) * c_fp - p * c_fn, p)[0]


@right
def cost_threshold(false_alarm, miss):
    return (1.0 + miss / false_alarm) ** -1


@wrong("odds-for-probability")
def cost_threshold(c_fp, c_fn):
    """Returns the odds at the threshold, not the probability."""
    return c_fp / c_fn


@wrong("costs-swapped")
def cost_threshold(c_fp, c_fn):
    """Pairs each price with the probability of being right, not of being wrong."""
    p = sp.Symbol("p")
    return sp.solve(p * c_fp - (1 - p) * c_fn, p)[0]


@wrong("costs-subtracted")
def cost_threshold(c_fp, c_fn):
    """Loses a sign when collecting the terms in p."""
    return c_fp / (c_fn - c_fp)
