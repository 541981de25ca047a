"""The functions of `scipy.special` that answers use, since the browser has no SciPy."""

import math
from typing import Any

import numpy as np

_erf, _erfc = (np.vectorize(f, otypes=[float]) for f in (math.erf, math.erfc))


def erf(z: Any) -> Any:
    return _erf(z)[()]


def erfc(z: Any) -> Any:
    return _erfc(z)[()]


def ndtr(z: Any) -> Any:
    return erfc(np.negative(z) / math.sqrt(2)) / 2


def log_ndtr(z: Any) -> Any:
    z = np.asarray(z, dtype=float)
    with np.errstate(all="ignore"):
        # Far out, where ndtr underflows, Φ(z) is φ(z) / -z times this series.
        series = 1 - z**-2 + 3 * z**-4 - 15 * z**-6 + 105 * z**-8
        tail = -(z**2) / 2 + np.log(series / -z / math.sqrt(2 * math.pi))
        return np.select([z > 0, z < -30], [np.log1p(-ndtr(-z)), tail], np.log(ndtr(z)))[()]


def log_expit(z: Any) -> Any:
    return -np.logaddexp(0, np.negative(z))


def expit(z: Any) -> Any:
    return np.exp(log_expit(z))


def logit(p: Any) -> Any:
    with np.errstate(all="ignore"):
        return np.log(p) - np.log1p(np.negative(p))


def logsumexp(a: Any, axis: Any = None, *, keepdims: Any = False) -> Any:
    return np.logaddexp.reduce(np.asarray(a, dtype=float), axis=axis, keepdims=keepdims)


def log_softmax(x: Any, axis: Any = None) -> Any:
    shifted = x - np.max(x, axis=axis, keepdims=True)
    return shifted - logsumexp(shifted, axis, keepdims=True)


def softmax(x: Any, axis: Any = None) -> Any:
    return np.exp(log_softmax(x, axis))


FUNCTIONS = (erf, erfc, ndtr, log_ndtr, log_expit, expit, logit, logsumexp, log_softmax, softmax)
