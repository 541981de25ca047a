import numpy as np

from mlutils.formulas.evaluation import confusion_matrix, recall

from .. import right, wrong


@right
def roc_point(y, p, threshold):
    predicted = np.where(p < threshold, 0, 1)
    return [1 - recall(1 - y, 1 - predicted), recall(y, predicted)]


@right
def roc_point(y, p, threshold):
    counts = confusion_matrix(y, (p >= threshold).astype(int), 2)
    return counts[:, 1] / counts.sum(axis=1)


@right
def roc_point(y, p, t):
    flagged = (p >= t).astype(int)
    return [1 - recall(1 - y, 1 - flagged), recall(y, flagged)]


@right
def roc_point(y, p, threshold):
    return np.bincount(y, weights=p >= threshold) / np.bincount(y)


@right
def roc_point(labels, probs, t):
    said = np.where(probs < t, 0, 1)
    specificity = recall(1 - labels, 1 - said)
    return [1 - specificity, recall(labels, said)]


@wrong("miss-rate")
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


@wrong("wrong-denominator")
def roc_point(y, p, threshold):
    """Divides the false positives by the alarms, not by the negatives."""
    said = p >= threshold
    return np.sum(said & (y == 0)) / said.sum(), np.sum(said & (y == 1)) / np.sum(y == 1)


@wrong("miss-rate")
def roc_point(y, p, threshold):
    """Takes the false positive rate to be one minus the true positive rate."""
    caught = np.mean(p[y == 1] >= threshold)
    return 1 - caught, caught
