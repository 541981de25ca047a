import numpy as np
import pandas as pd

from .. import right, wrong


@right
def bias_and_variance(predictions, truth):
    biases = [np.mean(column) - t for column, t in zip(predictions.T, truth, strict=True)]
    return [np.mean(np.square(biases)), np.var(predictions, axis=0).mean()]


@right
def bias_and_variance(predictions, truth):
    variance = np.mean((predictions**2).mean(axis=0) - predictions.mean(axis=0) ** 2)
    return np.mean((predictions - truth) ** 2) - variance, variance


@right
def bias_and_variance(predictions, truth):
    table = pd.DataFrame(predictions)
    return [((table.mean() - truth) ** 2).mean(), table.var(ddof=0).mean()]


@right
def bias_and_variance(predictions, truth):
    total = np.mean((predictions - truth) ** 2)
    variance = np.mean(np.mean(predictions**2, axis=0) - np.mean(predictions, axis=0) ** 2)
    return np.array([total - variance, variance])


@right
def bias_and_variance(Z, f):
    total = np.mean((Z - f) ** 2)
    bias = np.linalg.norm(sum(Z) / len(Z) - f) ** 2 / len(f)
    return np.array([bias, total - bias])


@wrong("squared-after-averaging")
def bias_and_variance(predictions, truth):
    """Averages the bias over the points before squaring it."""
    return np.mean(predictions.mean(axis=0) - truth) ** 2, predictions.var(axis=0).mean()


@wrong("variance-of-everything")
def bias_and_variance(predictions, truth):
    """Takes the variance of all entries together."""
    return np.mean((predictions.mean(axis=0) - truth) ** 2), predictions.var()


@wrong("variance-about-truth")
def bias_and_variance(predictions, truth):
    """Measures the variance around the truth, not around the mean fit."""
    return np.mean((predictions.mean(axis=0) - truth) ** 2), np.mean((predictions - truth) ** 2)


@wrong("variance-of-everything")
def bias_and_variance(predictions, truth):
    """Takes the variance of all the misses at once, which includes how the bias varies."""
    misses = predictions - truth
    return np.mean(misses.mean(axis=0) ** 2), misses.var()


@wrong("deviation-for-variance")
def bias_and_variance(predictions, truth):
    """Squares the mean deviation, instead of averaging the variances."""
    return np.mean((predictions.mean(0) - truth) ** 2), predictions.std(0).mean() ** 2
