import math
import statistics

import numpy as np
import sympy as sp

from . import right, wrong


@right
def already_seen(X, X_train):
    return [int((X_train == row).all(axis=1).any()) for row in X]


@right
def already_seen(X, X_train):
    return abs(X[:, None, :] - X_train[None, :, :]).sum(axis=2).min(axis=1) == 0


@wrong("any-column")
def already_seen(X, X_train):
    return np.array([row in X_train for row in X])


@wrong("same-position-only")
def already_seen(X, X_train):
    return [n < len(X_train) and all(X[n] == X_train[n]) for n in range(len(X))]


@right
def paired_difference(losses_a, losses_b):
    gaps = [float(a - b) for a, b in zip(losses_a, losses_b, strict=True)]
    return [statistics.fmean(gaps), statistics.stdev(gaps) / math.sqrt(len(gaps))]


@right
def paired_difference(losses_a, losses_b):
    C = np.cov(losses_a, losses_b)
    variance = C[0, 0] + C[1, 1] - 2 * C[0, 1]
    return losses_a.mean() - losses_b.mean(), (variance / len(losses_a)) ** 0.5


@wrong("unpaired")
def paired_difference(losses_a, losses_b):
    variance = losses_a.var() + losses_b.var()
    return losses_a.mean() - losses_b.mean(), np.sqrt(variance / len(losses_a))


@right
def reliability_curve(y, p, edges):
    promised, observed = [], []
    for b in range(len(edges) - 1):
        inside = (p <= edges[b + 1]) & ((p > edges[b]) | (b == 0))
        if inside.any():
            promised.append(p[inside].mean())
            observed.append(y[inside].mean())
    return [promised, observed]


@right
def reliability_curve(y, p, edges):
    counts, promised, observed = (np.histogram(p, edges, weights=w)[0] for w in (None, p, y))
    full = counts > 0
    return promised[full] / counts[full], observed[full] / counts[full]


@wrong("one-left-out")
def reliability_curve(y, p, edges):
    masks = [(edges[b] <= p) & (p < edges[b + 1]) for b in range(len(edges) - 1)]
    return [p[m].mean() for m in masks if m.any()], [y[m].mean() for m in masks if m.any()]


@wrong("one-in-its-own-bin")
def reliability_curve(y, p, edges):
    bins = np.digitize(p, edges)
    used = sorted(set(bins))
    return [p[bins == b].mean() for b in used], [y[bins == b].mean() for b in used]


@right
def cheapest_action(p, costs):
    actions = range(costs.shape[1])
    return [min(actions, key=lambda a: (1 - q) * costs[0, a] + q * costs[1, a]) for q in p]


@right
def cheapest_action(p, costs):
    return np.argmax(-costs[0][:, None] * (1 - p) - costs[1][:, None] * p, axis=0)


@wrong("classes-swapped")
def cheapest_action(p, costs):
    return np.argmin(np.outer(p, costs[0]) + np.outer(1 - p, costs[1]), axis=1)


@right
def shifted_probability(p, old_rate, new_rate):
    z = np.log(p / (1 - p)) + np.log(new_rate / (1 - new_rate)) - np.log(old_rate / (1 - old_rate))
    return 1 / (1 + np.exp(-z))


@right
def shifted_probability(p, old_rate, new_rate):
    q = sp.Dummy()
    ratio = p / (1 - p) * (1 - old_rate) / old_rate
    return sp.solve(q * (1 - new_rate) - ratio * new_rate * (1 - q), q)[0]


@wrong("class-0-rate-unchanged")
def shifted_probability(p, old_rate, new_rate):
    return p * new_rate / (p * new_rate + (1 - p) * old_rate)


@right
def bootstrap_interval(values, resamples, level):
    means = [np.mean(values[positions]) for positions in resamples]
    tail = 50 * (1 - level)
    return [np.percentile(means, tail), np.percentile(means, 100 - tail)]


@right
def bootstrap_interval(values, resamples, level):
    counts = np.array([np.bincount(row, minlength=len(values)) for row in resamples])
    means = np.sort(counts @ values) / len(values)
    low, high = np.interp([-level, level], np.linspace(-1, 1, len(means)), means)
    return low, high


@wrong("nearest-mean")
def bootstrap_interval(values, resamples, level):
    means = sorted(values[row].mean() for row in resamples)
    cut = int(len(means) * (1 - level) / 2)
    return means[cut], means[-1 - cut]
