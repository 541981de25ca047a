import numpy as np

from .. import right, wrong


@right
def original_weights(w, means, deviations):
    return [w[0] - sum(w[1:] * means / deviations), *(w[1:] / deviations)]


@right
def original_weights(w, means, deviations):
    change = np.diag(np.r_[1, 1 / deviations])
    change[0, 1:] = -means / deviations
    return change @ w


@right
def original_weights(w, mu, sigma):
    bias, rest = w[0], []
    for w_j, m, s in zip(w[1:], mu, sigma, strict=True):
        bias = bias - w_j * m / s
        rest.append(w_j / s)
    return [bias, *rest]


@right
def original_weights(w, means, deviations):
    undo = np.diag(np.r_[1.0, deviations])
    undo[0, 1:] = means
    return np.linalg.solve(undo, w)


@right
def original_weights(w, means, deviations):
    T = np.eye(len(w))
    T[1:, 0] = means
    T[1:, 1:] = np.diag(deviations)
    return np.linalg.solve(T.T, w)


@right
def original_weights(w, mu, sigma):
    bias, *rest = w
    out = []
    for weight, m, s in zip(rest, mu, sigma, strict=True):
        bias = bias - weight * m / s
        out.append(weight / s)
    return [bias] + out


@wrong("means-not-divided")
def original_weights(w, means, deviations):
    """Corrects the bias with the scaled weights, not divided by the deviations."""
    return np.r_[w[0] - w[1:] @ means, w[1:] / deviations]


@wrong("weights-treated-as-features")
def original_weights(w, means, deviations):
    """Unscales the weights as though they were features."""
    return np.r_[w[0], w[1:] * deviations + means]


@wrong("divided-twice")
def original_weights(w, means, deviations):
    """Divides the weights first, then divides by the deviations again in the bias."""
    out = w.astype(float)
    out[1:] /= deviations
    out[0] -= np.sum(out[1:] * means / deviations)
    return out


@wrong("divided-twice")
def original_weights(w, means, deviations):
    """Divides by the deviations twice in the bias, by reusing the converted weights."""
    v = np.array(w, dtype=float)
    v[1:] /= deviations
    v[0] -= np.sum(v[1:] * means / deviations)
    return v


@wrong("constants-not-summed")
def original_weights(w, means, deviations):
    """Forgets the sum in the bias, so that the result has 2D entries."""
    return np.append(w[0] - w[1:] * means / deviations, w[1:] / deviations)
