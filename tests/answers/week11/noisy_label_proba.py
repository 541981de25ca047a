import sympy as sp

from .. import right, wrong


@right
def noisy_label_proba(p, eps):
    return sp.Rational(1, 2) + (1 - 2 * eps) * (p - sp.Rational(1, 2))


@right
def noisy_label_proba(p, eps):
    return p + eps - 2 * eps * p


@right
def noisy_label_proba(p, eps):
    return 1 - (p * eps + (1 - p) * (1 - eps))


@right
def noisy_label_proba(p, eps):
    return 0.5 + (p - 0.5) * (1 - 2 * eps)


@right
def noisy_label_proba(p, eps):
    return sp.Rational(1, 2) + (p - 0.5) * (1 - 2 * eps)


@right
def noisy_label_proba(prob, flip):
    return (sp.Matrix([[1 - flip, flip], [flip, 1 - flip]]) * sp.Matrix([1 - prob, prob]))[1]


@wrong("only-ones-flip")
def noisy_label_proba(p, eps):
    """Counts only the true 1s that were kept."""
    return p * (1 - eps)


@wrong("only-zeros-flip")
def noisy_label_proba(p, eps):
    """Adds the chance of a flip without the chance of a true 0."""
    return p * (1 - eps) + eps


@wrong("only-zeros-flip")
def noisy_label_proba(p, eps):
    """Adds the flipped 0s but never removes the flipped 1s."""
    return p + (1 - p) * eps


@wrong("only-zeros-flip")
def noisy_label_proba(p, eps):
    """Adds the flipped zeros but never removes the flipped ones."""
    return p + eps * (1 - p)


@wrong("redrawn-not-flipped")
def noisy_label_proba(p, eps):
    """Replaces the label by a coin toss with probability eps instead of flipping it."""
    return (1 - eps) * p + eps / 2


@wrong("other-label")
def noisy_label_proba(p, eps):
    """Gives the probability that the recorded label is 0."""
    return p * eps + (1 - p) * (1 - eps)
