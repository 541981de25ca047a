import math

import numpy as np
import scipy.linalg
import scipy.special
import scipy.stats

from .. import right, wrong


@right
def laplace_log_evidence(log_peak, S):
    return [log_peak + math.log(math.sqrt(np.linalg.det(2 * np.pi * S)))]


@right
def laplace_log_evidence(log_peak, S):
    return log_peak + sum(np.log(2 * np.pi * value) / 2 for value in np.linalg.eigvalsh(S))


@right
def laplace_log_evidence(log_peak, S):
    return log_peak - scipy.stats.multivariate_normal(cov=S).logpdf(np.zeros(len(S)))


@right
def laplace_log_evidence(log_peak, S):
    return log_peak + sum(math.log(2 * math.pi * value) / 2 for value in np.linalg.eigvalsh(S))


@right
def laplace_log_evidence(height, cov):
    return height + sum(math.log(2 * math.pi * v) / 2 for v in np.linalg.eigvalsh(cov))


@wrong("width-not-logged")
def laplace_log_evidence(log_peak, S):
    """Adds the width itself, not its logarithm."""
    return log_peak + (2 * np.pi) ** (len(S) / 2) * np.sqrt(np.linalg.det(S))


@wrong("two-pi-miscounted")
def laplace_log_evidence(log_peak, S):
    """Takes M to be S.size."""
    return log_peak + S.size / 2 * np.log(2 * np.pi) + np.log(np.linalg.det(S)) / 2


@wrong("determinant-exponent")
def laplace_log_evidence(log_peak, S):
    """Forgets the square root of the determinant."""
    return log_peak + len(S) / 2 * np.log(2 * np.pi) + np.log(np.linalg.det(S))


@wrong("determinant-exponent")
def laplace_log_evidence(log_peak, S):
    """Takes the square root of the log determinant instead of halving it."""
    return log_peak + len(S) / 2 * np.log(2 * np.pi) + np.log(np.linalg.det(S)) ** 0.5


@wrong("logs-multiplied")
def laplace_log_evidence(log_peak, S):
    """Multiplies the log height by the log width instead of adding them."""
    return log_peak * np.log((2 * np.pi) ** (len(S) / 2) * np.linalg.det(S) ** 0.5)
