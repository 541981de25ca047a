import math

import numpy as np
import pandas as pd
import scipy.linalg
import scipy.spatial
import scipy.spatial.distance
import scipy.stats
from scipy.spatial.distance import cdist

from .. import right, wrong


@right
def gaussian_basis(X, centers, width):
    return [[math.exp(-((math.dist(x, c) / width) ** 2) / 2) for c in centers] for x in X]


@right
def gaussian_basis(X, centers, width):
    return np.exp(-0.5 * scipy.spatial.distance.cdist(X / width, centers / width, "sqeuclidean"))


@right
def gaussian_basis(X, C, s):
    return np.exp(-cdist(X, C, "sqeuclidean") / 2 / s / s)


@right
def gaussian_basis(X, centers, width):
    bumps = [np.exp(-(((X - c) / width) ** 2) / 2).prod(axis=1) for c in centers]
    return pd.DataFrame(dict(enumerate(bumps)))


@right
def gaussian_basis(X, centers, s):
    return [[math.exp(-0.5 * (math.dist(x, c) / s) ** 2) for c in centers] for x in X]


@right
def gaussian_basis(X, centers, width):
    bell = scipy.stats.norm(scale=width)
    return bell.pdf(scipy.spatial.distance.cdist(X, centers)) / bell.pdf(0)


@wrong("length-not-squared")
def gaussian_basis(X, centers, width):
    """Does not square the distance."""
    return np.exp(-np.linalg.norm(X[:, None] - centers, axis=2) / (2 * width**2))


@wrong("square-of-sum")
def gaussian_basis(X, centers, width):
    """Sums the differences before squaring."""
    return np.exp(-(np.sum(X[:, None] - centers, axis=2) ** 2) / (2 * width**2))


@wrong("missing-parentheses")
def gaussian_basis(X, centers, width):
    """Missing parentheses multiply by the squared width."""
    return np.exp(-np.sum((X[:, None] - centers) ** 2, axis=2) / 2 * width**2)


@wrong("square-of-sum")
def gaussian_basis(X, centers, width):
    """Squares the sum of the differences instead of summing their squares."""
    return np.exp(-((X[:, None] - centers).sum(axis=2) ** 2) / (2 * width**2))


@wrong("two-squared")
def gaussian_basis(X, centers, width):
    """Squares the 2 along with the width."""
    return np.exp(-((X[:, None] - centers) ** 2).sum(axis=2) / (2 * width) ** 2)


@wrong("bump-for-each-feature")
def gaussian_basis(X, centers, width):
    """Sums over the features after the exponential instead of before."""
    return np.exp(-((X[:, None] - centers) ** 2) / (2 * width**2)).sum(axis=2)
