import numpy as np
import pandas as pd
import scipy.stats
import sympy as sp

from . import right, wrong


@right
def already_seen(X, X_train):
    known = {tuple(row) for row in X_train}
    return [tuple(row) in known for row in X]


@right
def already_seen(new, old):
    found = np.zeros(len(new))
    for i in range(len(new)):
        for row in old:
            if np.array_equal(new[i], row):
                found[i] = 1
    return found == 1


@wrong("any-column")
def already_seen(X, X_train):
    """Uses `in` on an array, which is true if any one column matches."""
    return np.array([row in X_train for row in X])


@wrong("values-anywhere")
def already_seen(X, X_train):
    """Looks for each number anywhere in the training set."""
    return np.isin(X, X_train).all(axis=1)


@wrong("sums-compared")
def already_seen(X, X_train):
    """Sums signed differences, which can cancel."""
    return ((X[:, None] - X_train[None]).sum(axis=2) == 0).any(axis=1)


@right
def paired_difference(a, b):
    d = pd.Series(a) - pd.Series(b)
    return [d.mean(), d.sem()]


@right
def paired_difference(losses_a, losses_b):
    C = np.cov(losses_a, losses_b)
    error = np.sqrt((C[0, 0] + C[1, 1] - 2 * C[0, 1]) / len(losses_a))
    return np.array([np.mean(losses_a) - np.mean(losses_b), error])


@wrong("divisor-n")
def paired_difference(losses_a, losses_b):
    """Divides the variance by N rather than N - 1."""
    d = losses_a - losses_b
    return d.mean(), d.std() / np.sqrt(len(d))


@wrong("variance-for-deviation")
def paired_difference(losses_a, losses_b):
    """Uses the variance s^2 in place of s."""
    d = losses_a - losses_b
    return d.mean(), d.var(ddof=1) / np.sqrt(len(d))


@wrong("absolute-differences")
def paired_difference(losses_a, losses_b):
    """Takes absolute differences."""
    d = np.abs(losses_a - losses_b)
    return d.mean(), scipy.stats.sem(d)


@right
def reliability_curve(y, p, edges):
    table = pd.DataFrame({"y": y, "p": p})
    means = table.groupby(pd.cut(table.p, edges, include_lowest=True), observed=True).mean()
    return means.p, means.y


@right
def reliability_curve(y, p, edges):
    counts = np.histogram(p, edges)[0]
    used = counts > 0
    return np.array(
        [np.histogram(p, edges, weights=v * 1.0)[0][used] / counts[used] for v in (p, y)]
    )


@wrong("one-in-its-own-bin")
def reliability_curve(y, p, edges):
    """Digitize gives p = 1 a bin of its own."""
    bins = np.digitize(p, edges)
    used = np.unique(bins)
    return [p[bins == b].mean() for b in used], [y[bins == b].mean() for b in used]


@wrong("accuracy-per-bin")
def reliability_curve(y, p, edges):
    """Gives the accuracy in each bin rather than the fraction of ones."""
    bins = np.digitize(p, edges[1:-1])
    used, hit = np.unique(bins), (p >= 0.5) == y
    return [p[bins == b].mean() for b in used], [hit[bins == b].mean() for b in used]


@wrong("bins-without-ones-dropped")
def reliability_curve(y, p, edges):
    """Skips bins with no positive label, taking them for empty."""
    bins = np.digitize(p, edges[1:-1])
    used = [b for b in range(len(edges) - 1) if y[bins == b].any()]
    return [p[bins == b].mean() for b in used], [y[bins == b].mean() for b in used]


@right
def cheapest_action(p, costs):
    return [
        min(range(len(costs[0])), key=lambda a: (1 - q) * costs[0][a] + q * costs[1][a]) for q in p
    ]


@right
def cheapest_action(p, C):
    actions = np.zeros(len(p))
    for n, q in enumerate(p):
        actions[n] = np.argmin(np.array([1 - q, q]) @ C)
    return actions


@wrong("classes-swapped")
def cheapest_action(p, costs):
    """Swaps p and 1 - p."""
    return np.argmin(np.c_[p, 1 - p] @ costs, axis=1)


@wrong("cost-for-action")
def cheapest_action(p, costs):
    """Returns the lowest cost rather than its action."""
    return np.min(np.c_[1 - p, p] @ costs, axis=1)


@wrong("three-actions-assumed")
def cheapest_action(p, costs):
    """Always considers three actions."""
    return np.argmin([(1 - p) * costs[0, a] + p * costs[1, a] for a in range(3)], axis=0)


@right
def shifted_probability(p, old_rate, new_rate):
    z = sp.log(p / (1 - p)) - sp.log(old_rate / (1 - old_rate)) + sp.log(new_rate / (1 - new_rate))
    return 1 / (1 + sp.exp(-z))


@right
def shifted_probability(p, old_rate, new_rate):
    z = np.log(p / (1 - p)) - np.log(old_rate / (1 - old_rate)) + np.log(new_rate / (1 - new_rate))
    return 1 / (1 + np.exp(-z))


@wrong("not-normalized")
def shifted_probability(p, old_rate, new_rate):
    """Scales the probability by the ratio of the rates."""
    return p * new_rate / old_rate


@wrong("odds-returned")
def shifted_probability(p, old_rate, new_rate):
    """Returns the new odds."""
    return p / (1 - p) * (1 - old_rate) / old_rate * new_rate / (1 - new_rate)


@wrong("old-rate-kept")
def shifted_probability(p, old_rate, new_rate):
    """Multiplies in the new prior odds without removing the old."""
    odds = p / (1 - p) * new_rate / (1 - new_rate)
    return odds / (1 + odds)


@right
def bootstrap_interval(values, resamples, level):
    means = [sum(values[i] for i in row) / len(row) for row in resamples]
    return np.percentile(means, [50 - 50 * level, 50 + 50 * level])


@right
def bootstrap_interval(values, resamples, level):
    means = pd.DataFrame(np.take(values, resamples)).mean(axis=1)
    return means.quantile([(1 - level) / 2, (1 + level) / 2])


@wrong("tails-not-halved")
def bootstrap_interval(values, resamples, level):
    """Leaves out 1 - level at each end."""
    return np.quantile(values[resamples].mean(axis=1), [1 - level, level])


@wrong("wrong-axis")
def bootstrap_interval(values, resamples, level):
    """Averages down the columns."""
    return np.quantile(values[resamples].mean(axis=0), [(1 - level) / 2, (1 + level) / 2])


@wrong("positions-averaged")
def bootstrap_interval(values, resamples, level):
    """Averages the positions rather than the values."""
    return np.quantile(resamples.mean(axis=1), [(1 - level) / 2, (1 + level) / 2])
