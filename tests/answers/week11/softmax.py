import math

import numpy as np
import pandas as pd

from .. import right, wrong


@right
def softmax(Z):
    rows = [[math.exp(z - max(row)) for z in row] for row in Z.tolist()]
    return [[e / sum(row) for e in row] for row in rows]


@right
def softmax(Z):
    return np.exp(Z - np.logaddexp.reduce(Z, axis=1)[:, None])


@right
def softmax(Z):
    result = []
    for row in Z:
        top = max(row)
        powers = [math.exp(score - top) for score in row]
        result.append([power / sum(powers) for power in powers])
    return result


@right
def softmax(scores):
    table = pd.DataFrame(scores)
    powers = np.exp(table.sub(table.max(axis=1), axis=0))
    return powers.div(powers.sum(axis=1), axis=0).to_numpy()


@right
def softmax(scores):
    table = pd.DataFrame(scores)
    table = np.exp(table.sub(table.max(axis=1), axis=0))
    return table.div(table.sum(axis=1), axis=0).to_numpy()


@right
def softmax(Z):
    return np.exp(Z.T - np.logaddexp.reduce(Z, axis=1)).T


@wrong("clipped")
def softmax(Z):
    E = np.exp(np.clip(Z, -500, 500))
    return E / E.sum(axis=1)[:, None]


@wrong("wrong-axis")
def softmax(Z):
    return np.exp(Z) / np.exp(Z).sum(axis=0)


@wrong("keepdims-missing")
def softmax(Z):
    E = np.exp(Z - Z.max(axis=1))
    return E / E.sum(axis=1)


@wrong("unsafe-shift")
def softmax(Z):
    """Shifts by each row's mean, which overflows when scores are thousands apart."""
    E = np.exp(Z - Z.mean(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


@wrong("column-maximum")
def softmax(Z):
    """Shifts by each column's maximum, and normalizes the rows."""
    E = np.exp(Z - Z.max(axis=0))
    return E / E.sum(axis=1, keepdims=True)


@wrong("clipped")
def softmax(Z):
    """Clips the scores to avoid overflow, so that large scores all tie."""
    E = np.exp(np.clip(Z, -500, 500))
    return E / E.sum(axis=1, keepdims=True)


@wrong("shifted-on-one-side")
def softmax(Z):
    """Shifts the numerator but not the denominator."""
    return np.exp(Z - Z.max(axis=1, keepdims=True)) / np.exp(Z).sum(axis=1, keepdims=True)


@wrong("whole-matrix")
def softmax(Z):
    """Has neither an axis nor a shift."""
    return np.exp(Z) / np.exp(Z).sum()
