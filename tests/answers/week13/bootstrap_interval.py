import statistics

import numpy as np
import pandas as pd
import scipy.spatial.distance
import scipy.stats

from .. import right, wrong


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


@right
def bootstrap_interval(values, resamples, level):
    means = [sum(values[i] for i in row) / len(row) for row in resamples]
    return np.percentile(means, [50 - 50 * level, 50 + 50 * level])


@right
def bootstrap_interval(values, resamples, level):
    means = pd.DataFrame(np.take(values, resamples)).mean(axis=1)
    return means.quantile([(1 - level) / 2, (1 + level) / 2])


@right
def bootstrap_interval(values, resamples, level):
    means = pd.Series([statistics.fmean(values[i] for i in row) for row in resamples])
    return means.quantile([0.5 - level / 2, 0.5 + level / 2]).tolist()


@right
def bootstrap_interval(data, draws, confidence):
    counts = np.array([np.bincount(row, minlength=len(data)) for row in draws])
    tail = 50 * (1 - confidence)
    return scipy.stats.scoreatpercentile(counts @ data / len(data), [tail, 100 - tail])


@wrong("nearest-mean")
def bootstrap_interval(values, resamples, level):
    means = sorted(values[row].mean() for row in resamples)
    cut = int(len(means) * (1 - level) / 2)
    return means[cut], means[-1 - cut]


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


@wrong("percent-for-fraction")
def bootstrap_interval(values, resamples, level):
    """Hands fractions to np.percentile, which expects percentages."""
    tail = (1 - level) / 2
    return tuple(np.percentile(values[resamples].mean(axis=1), [tail, 1 - tail]))


@wrong("top-not-halved")
def bootstrap_interval(values, resamples, level):
    """Halves the tail at the low end but uses `level` itself at the high end."""
    means = values[resamples].mean(axis=1)
    return np.quantile(means, (1 - level) / 2), np.quantile(means, level)


@wrong("repeats-dropped")
def bootstrap_interval(values, resamples, level):
    """Selects each resample with a mask, so repeated draws count only once."""
    means = [values[np.isin(np.arange(len(values)), row)].mean() for row in resamples]
    return np.quantile(means, (1 - level) / 2), np.quantile(means, (1 + level) / 2)
