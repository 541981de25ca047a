import math
import statistics

import numpy as np
import pandas as pd
import scipy.spatial.distance
import scipy.stats

from .. import right, wrong


@right
def paired_difference(losses_a, losses_b):
    gaps = [float(a - b) for a, b in zip(losses_a, losses_b, strict=True)]
    return [statistics.fmean(gaps), statistics.stdev(gaps) / math.sqrt(len(gaps))]


@right
def paired_difference(losses_a, losses_b):
    C = np.cov(losses_a, losses_b)
    variance = C[0, 0] + C[1, 1] - 2 * C[0, 1]
    return losses_a.mean() - losses_b.mean(), (variance / len(losses_a)) ** 0.5


@right
def paired_difference(a, b):
    d = pd.Series(a) - pd.Series(b)
    return [d.mean(), d.sem()]


@right
def paired_difference(losses_a, losses_b):
    C = np.cov(losses_a, losses_b)
    error = np.sqrt((C[0, 0] + C[1, 1] - 2 * C[0, 1]) / len(losses_a))
    return np.array([np.mean(losses_a) - np.mean(losses_b), error])


@right
def paired_difference(first, second):
    d = [float(a - b) for a, b in zip(first, second, strict=True)]
    return [statistics.mean(d), (statistics.variance(d) / len(d)) ** 0.5]


@right
def paired_difference(losses_a, losses_b):
    table = pd.DataFrame({"a": losses_a, "b": losses_b})
    return tuple((table.a - table.b).agg(["mean", "sem"]))


@wrong("divisor-n")
def paired_difference(losses_a, losses_b):
    variance = losses_a.var() + losses_b.var()
    return losses_a.mean() - losses_b.mean(), np.sqrt(variance / len(losses_a))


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


@wrong("not-centered")
def paired_difference(losses_a, losses_b):
    """Does not subtract the mean difference before squaring."""
    d = losses_a - losses_b
    return d.mean(), np.sqrt(np.sum(d**2) / (len(d) - 1) / len(d))


@wrong("parentheses-slip")
def paired_difference(losses_a, losses_b):
    """Writes / n - 1 without parentheses in the variance."""
    d, n = losses_a - losses_b, len(losses_a)
    variance = np.sum((d - d.mean()) ** 2) / n - 1
    return d.mean(), np.sqrt(variance / n)
