"""Derivation steps for generative classifiers (week 9)."""

import sympy as sp


def posterior_score(f0, f1, prior):
    """The z for which sigmoid(z) is P(y = 1 | x), from the two densities and class 1's prior."""
    return sp.log(f1 / f0) + sp.log(prior / (1 - prior))


def gaussian_bias(mu0, mu1, v, prior):
    """The bias w0 in z = w0 + w1 x, from the two means, the variance v and class 1's prior."""
    return (mu0**2 - mu1**2) / (2 * v) + sp.log(prior / (1 - prior))


def word_weight(m0, m1):
    """The weight of a word in z = z_1 - z_0, from its probabilities in class 0 and class 1."""
    return sp.log(m1 / (1 - m1)) - sp.log(m0 / (1 - m0))


def poisson_score(x, r0, r1):
    """ln P(x | class 1) - ln P(x | class 0) for a Poisson count x, with the rates r0 and r1."""
    return x * sp.log(r1 / r0) - (r1 - r0)
