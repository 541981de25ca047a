import numpy as np
import scipy.stats

from .. import right, wrong


@right
def area_under_roc(y, p):
    marks = [(np.sign(a - b) + 1) / 2 for a in p[y == 1] for b in p[y == 0]]
    return np.mean(marks, keepdims=True)


@right
def area_under_roc(y, p):
    ranks, n = scipy.stats.rankdata(p), y.sum()
    return (ranks @ y - n * (n + 1) / 2) / (n * (len(y) - n))


@right
def area_under_roc(labels, scores):
    n1, n0 = np.sum(labels == 1), np.sum(labels == 0)
    return (scipy.stats.rankdata(scores)[labels == 1].sum() - n1 * (n1 + 1) / 2) / (n0 * n1)


@right
def area_under_roc(y, p):
    return (1 + np.sign(np.subtract.outer(p[y == 1], p[y == 0])).mean()) / 2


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
    """Pairs the positives and negatives off with zip instead of taking every pair."""
    pairs = zip(p[y == 1], p[y == 0], strict=False)
    return np.mean([(a > b) + 0.5 * (a == b) for a, b in pairs])


@wrong("ties-count-fully")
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


@wrong("paired-off")
def area_under_roc(y, p):
    """Pairs positives and negatives off with zip, instead of taking all pairs."""
    pairs = list(zip(p[y == 1], p[y == 0], strict=False))
    return sum(1 if a > b else 0.5 if a == b else 0 for a, b in pairs) / len(pairs)


@wrong("ties-mishandled")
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
