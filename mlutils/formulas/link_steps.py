"""Derivation steps for other ways to turn a score into a prediction (week 11)."""

import sympy as sp


def softmax_slope(p_k, p_j, I_kj):
    """The derivative of p_k with respect to the score z_j. I_kj is 1 if k = j, and 0 if not."""
    return p_k * (I_kj - p_j)


def probit_slope(p, y, phi):
    """The derivative of one example's loss with respect to z, where p = Φ(z) and phi = φ(z)."""
    return (p - y) * phi / (p * (1 - p))


def noisy_label_proba(p, eps):
    """P(the recorded label is 1), if P(the true label is 1) = p and P(a flip) = eps."""
    return (1 - eps) * p + eps * (1 - p)


def count_loss_slope(z, y, x_j):
    """The derivative of -ln P(y) with respect to w_j: a Poisson count, with its canonical link."""
    return (sp.exp(z) - y) * x_j
