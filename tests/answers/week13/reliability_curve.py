import bisect

import numpy as np
import pandas as pd

from .. import right, wrong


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


@wrong("end-left-out")
def reliability_curve(y, p, edges):
    masks = [(edges[b] <= p) & (p < edges[b + 1]) for b in range(len(edges) - 1)]
    return [p[m].mean() for m in masks if m.any()], [y[m].mean() for m in masks if m.any()]


@wrong("end-in-its-own-bin")
def reliability_curve(y, p, edges):
    bins = np.digitize(p, edges)
    used = sorted(set(bins))
    return [p[bins == b].mean() for b in used], [y[bins == b].mean() for b in used]


@wrong("end-in-its-own-bin")
def reliability_curve(y, p, edges):
    """Digitize gives p = 1 a bin of its own."""
    bins = np.digitize(p, edges)
    used = np.unique(bins)
    return [p[bins == b].mean() for b in used], [y[bins == b].mean() for b in used]


@wrong("predictions-for-labels")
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


@wrong("predictions-for-labels")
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


@wrong("end-in-its-own-bin")
def reliability_curve(y, p, edges):
    """Digitizes on all the edges, so p = 1 gets an extra bin of its own."""
    bins = np.digitize(p, edges)
    groups = [bins == k for k in np.unique(bins)]
    return np.array([p[g].mean() for g in groups]), np.array([y[g].mean() for g in groups])
