import math

import numpy as np

from .. import right, wrong


def _one_sigmoid(t):
    if t >= 0:
        return 1 / (1 + math.exp(-t))
    return math.exp(t) / (1 + math.exp(t))


@right
def sigmoid(z):
    return 0.5 * (1 + np.tanh(z / 2))


@right
def sigmoid(z):
    small = np.exp(-abs(z))
    return np.where(z >= 0, 1 / (1 + small), small / (1 + small))


@right
def sigmoid(z):
    def one(t):
        if t >= 0:
            return 1 / (1 + math.exp(-t))
        return math.exp(t) / (1 + math.exp(t))

    return np.vectorize(one, otypes=[float])(z)


@right
def sigmoid(t):
    return 0.5 + 0.5 * np.tanh(np.asarray(t) / 2)


@right
def sigmoid(z):
    return np.vectorize(_one_sigmoid, otypes=[float])(z)


@wrong("scalars-only")
def sigmoid(z):
    return 1 / (1 + math.exp(-z))


@wrong("missing-parentheses")
def sigmoid(z):
    return 1 / 1 + np.exp(-z)


@wrong("exponent-sign")
def sigmoid(z):
    """Puts exp(-z) in the numerator too, which gives 1 - sigmoid(z)."""
    return np.exp(-z) / (1 + np.exp(-z))


@wrong("minus-outside-exp")
def sigmoid(z):
    """Negates the exponential instead of the exponent: 1 / (1 - e^z)."""
    return 1 / (1 + -np.exp(z))


@wrong("missing-half")
def sigmoid(z):
    """Rescales tanh but forgets to halve z, giving sigmoid(2z)."""
    return (1 + np.tanh(z)) / 2


@wrong("scalars-only")
def sigmoid(z):
    """Branches with a plain if, which fails on arrays."""
    if z >= 0:
        return 1 / (1 + np.exp(-z))
    return np.exp(z) / (1 + np.exp(z))
