import numpy as np
import pandas as pd

from .. import right, wrong


@right
def accuracy(y, predicted):
    return 1 - np.count_nonzero(y != predicted) / y.size


@right
def accuracy(y, predicted):
    return np.array([[sum(a == b for a, b in zip(y, predicted, strict=True)) / len(y)]])


@right
def accuracy(y, predicted):
    return 1 - np.abs(y - predicted).sum() / y.size


@right
def accuracy(truth, guess):
    table = pd.DataFrame({"truth": truth, "guess": guess})
    return len(table.query("truth == guess")) / len(table)


@right
def accuracy(truth, guess):
    return 1 - np.logical_xor(truth, guess).sum() / len(truth)


@right
def accuracy(y, predicted):
    table = pd.DataFrame({"y": y, "guess": predicted})
    return len(table[table.y == table.guess]) / len(table)


@wrong("not-averaged")
def accuracy(y, predicted):
    return y == predicted


@wrong("positives-only")
def accuracy(y, predicted):
    """Counts only the true positives, by multiplying the labels, and ignores correct zeros."""
    return np.sum(y * predicted) / len(y)


@wrong("errors-cancel")
def accuracy(y, predicted):
    """Omits the absolute value, so false positives and false negatives cancel."""
    return 1 - np.mean(y - predicted)


@wrong("labels-as-positions")
def accuracy(y, predicted):
    """Loops over the label values as if they were indices."""
    correct = 0
    for i in y:
        if y[int(i)] == predicted[int(i)]:
            correct += 1
    return correct / len(y)


@wrong("positives-only")
def accuracy(y, predicted):
    """Counts only the true positives as right."""
    return np.dot(y, predicted) / len(y)


@wrong("missing-factor")
def accuracy(y, predicted):
    """Takes len of the tuple from np.where, so the count of matches is always 1."""
    return len(np.where(y == predicted)) / len(y)


@wrong("undefined-name")
def accuracy(y, predicted):
    """Has a share only once some prediction was right."""
    hits = 0
    for label, guess in zip(y, predicted, strict=True):
        if label == guess:
            hits += 1
            share = hits / len(y)
    return share
