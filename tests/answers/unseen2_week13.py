import bisect
import statistics

import numpy as np
import pandas as pd
import scipy.spatial.distance
import scipy.stats
import sympy as sp

from . import right, wrong


@right
def already_seen(X, X_train):
    known = pd.DataFrame(X_train).drop_duplicates()
    return pd.DataFrame(X).merge(known, how="left", indicator=True)["_merge"] == "both"


@right
def already_seen(new, old):
    return [bool(d.min() == 0) for d in scipy.spatial.distance.cdist(new, old, "hamming")]


@wrong("columns-from-different-rows")
def already_seen(X, X_train):
    """Looks up each entry in its own column, so the matches may come from different rows."""
    return np.all([np.isin(X[:, j], X_train[:, j]) for j in range(X.shape[1])], axis=0)


@wrong("last-row-decides")
def already_seen(X, X_train):
    """Has no break in the inner loop, so only the last training row decides."""
    seen = np.zeros(len(X), dtype=bool)
    for m, row in enumerate(X):
        for other in X_train:
            seen[m] = np.array_equal(row, other)
    return seen


@wrong("sums-compared")
def already_seen(X, X_train):
    """Sums the differences without absolute values, so equal row sums count as copies."""
    return ((X[:, None] - X_train).sum(axis=2) == 0).any(axis=1)


@right
def paired_difference(first, second):
    d = [float(a - b) for a, b in zip(first, second, strict=True)]
    return [statistics.mean(d), (statistics.variance(d) / len(d)) ** 0.5]


@right
def paired_difference(losses_a, losses_b):
    table = pd.DataFrame({"a": losses_a, "b": losses_b})
    return tuple((table.a - table.b).agg(["mean", "sem"]))


@wrong("variance-for-deviation")
def paired_difference(losses_a, losses_b):
    """Divides the variance s², not s, by the square root of N."""
    d = losses_a - losses_b
    return d.mean(), d.var(ddof=1) / np.sqrt(len(d))


@wrong("not-centered")
def paired_difference(losses_a, losses_b):
    """Does not subtract the mean difference before squaring."""
    d = losses_a - losses_b
    return d.mean(), np.sqrt(np.sum(d**2) / (len(d) - 1) / len(d))


@wrong("not-finite")
def paired_difference(losses_a, losses_b):
    """Writes / n - 1 without parentheses in the variance."""
    d, n = losses_a - losses_b, len(losses_a)
    variance = np.sum((d - d.mean()) ** 2) / n - 1
    return d.mean(), np.sqrt(variance / n)


@right
def reliability_curve(y, p, edges):
    table = pd.DataFrame({"p": p, "y": y})
    means = table.groupby(pd.cut(table.p, edges, include_lowest=True), observed=True).mean()
    return means["p"], means["y"]


@right
def reliability_curve(labels, probs, cuts):
    bins = {}
    for label, prob in zip(labels, probs, strict=True):
        bins.setdefault(bisect.bisect(list(cuts[1:-1]), prob), []).append((prob, label))
    return np.array([np.mean(bins[k], axis=0) for k in sorted(bins)]).T


@wrong("accuracy-per-bin")
def reliability_curve(y, p, edges):
    """Gives each bin's accuracy at the threshold 0.5 instead of its fraction of ones."""
    bins = np.digitize(p, edges[1:-1])
    groups = [bins == k for k in np.unique(bins)]
    correct = (p >= 0.5) == y
    return np.array([p[g].mean() for g in groups]), np.array([correct[g].mean() for g in groups])


@wrong("bins-without-ones-dropped")
def reliability_curve(y, p, edges):
    """Takes a bin with no positive label for an empty one, and drops it."""
    counts = np.histogram(p, edges)[0]
    ones = np.histogram(p[y == 1], edges)[0]
    totals = np.histogram(p, edges, weights=p)[0]
    keep = ones > 0
    return totals[keep] / counts[keep], ones[keep] / counts[keep]


@wrong("one-in-its-own-bin")
def reliability_curve(y, p, edges):
    """Digitizes on all the edges, so p = 1 gets an extra bin of its own."""
    bins = np.digitize(p, edges)
    groups = [bins == k for k in np.unique(bins)]
    return np.array([p[g].mean() for g in groups]), np.array([y[g].mean() for g in groups])


@right
def cheapest_action(probs, table):
    actions = range(len(table[0]))
    return [min(actions, key=lambda a, q=q: np.interp(q, [0, 1], table[:, a])) for q in probs]


@right
def cheapest_action(p, costs):
    return pd.DataFrame(costs[0] + np.outer(p, costs[1] - costs[0])).idxmin(axis=1)


@wrong("class-decided-first")
def cheapest_action(p, costs):
    """Picks the likelier class first, then the cheapest action for that class."""
    return costs[(p >= 0.5).astype(int)].argmin(axis=1)


@wrong(None)
def cheapest_action(p, costs):
    """Never updates the lowest cost, so takes the last action that beats action 0."""
    chosen = np.zeros(len(p), dtype=int)
    for n, q in enumerate(p):
        expected = (1 - q) * costs[0] + q * costs[1]
        lowest = expected[0]
        for a in range(1, len(expected)):
            if expected[a] < lowest:
                chosen[n] = a
    return chosen


@wrong("class-0-left-out")
def cheapest_action(p, costs):
    """Leaves out the parentheses around 1 - p."""
    q = p[:, None]
    return np.argmin(1 - q * costs[0] + q * costs[1], axis=1)


def _logit(q):
    return sp.log(q) - sp.log(1 - q)


@right
def shifted_probability(p, old_rate, new_rate):
    return 1 / (1 + sp.exp(-(_logit(p) - _logit(old_rate) + _logit(new_rate))))


@right
def shifted_probability(p, before, after):
    q, ratio = sp.Dummy("q"), p / (1 - p) / (before / (1 - before))
    return sp.solve(sp.Eq(q / (1 - q), ratio * after / (1 - after)), q)[0]


@wrong("class-0-rate-unchanged")
def shifted_probability(p, old_rate, new_rate):
    """Scales the odds by the ratio of the rates instead of the ratio of their odds."""
    odds = p / (1 - p) * new_rate / old_rate
    return odds / (1 + odds)


@wrong("old-rate-kept")
def shifted_probability(p, old_rate, new_rate):
    """Multiplies by the new prior odds without dividing out the old ones."""
    return p * new_rate / (p * new_rate + (1 - p) * (1 - new_rate))


@wrong("sign-slip")
def shifted_probability(p, old_rate, new_rate):
    """Turns the odds into a probability with odds / (1 - odds)."""
    odds = p / (1 - p) * (1 - old_rate) / old_rate * new_rate / (1 - new_rate)
    return odds / (1 - odds)


@right
def bootstrap_interval(values, resamples, level):
    means = pd.Series([statistics.fmean(values[i] for i in row) for row in resamples])
    return means.quantile([0.5 - level / 2, 0.5 + level / 2]).tolist()


@right
def bootstrap_interval(data, draws, confidence):
    counts = np.array([np.bincount(row, minlength=len(data)) for row in draws])
    tail = 50 * (1 - confidence)
    return scipy.stats.scoreatpercentile(counts @ data / len(data), [tail, 100 - tail])


@wrong("percent-for-fraction")
def bootstrap_interval(values, resamples, level):
    """Hands fractions to np.percentile, which expects percentages."""
    tail = (1 - level) / 2
    return tuple(np.percentile(values[resamples].mean(axis=1), [tail, 1 - tail]))


@wrong("lower-tail-only-halved")
def bootstrap_interval(values, resamples, level):
    """Halves the tail at the low end but uses `level` itself at the high end."""
    means = values[resamples].mean(axis=1)
    return np.quantile(means, (1 - level) / 2), np.quantile(means, level)


@wrong("repeats-dropped")
def bootstrap_interval(values, resamples, level):
    """Selects each resample with a mask, so repeated draws count only once."""
    means = [values[np.isin(np.arange(len(values)), row)].mean() for row in resamples]
    return np.quantile(means, (1 - level) / 2), np.quantile(means, (1 + level) / 2)
