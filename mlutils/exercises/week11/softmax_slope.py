"""Derive: how a probability changes with a score"""

from ...checking import Derivation, Mistake
from ...formulas.link_steps import softmax_slope
from ..shared.draws import Cases, Rng, between, probabilities


def cases(rng: Rng) -> Cases:
    for p in probabilities(rng, 4):
        yield p, round((1 - p) * between(rng, 0.2, 0.6), 3), 0
        yield p, p, 1


def steps(p_k, p_j, I_kj):
    above = p_k * I_kj  #: the term with `I_kj`
    below = -p_k * p_j  #: the term from the softmax's denominator
    slope = above + below  #: the softmax's slope
    return slope


MISTAKES = {
    Mistake("sign-reversed", result=lambda right: -right):
        "The sign is reversed. Raising a class's own score must raise its probability.",
    Mistake("own-score-only", above=(lambda p_k: p_k, lambda p_j: p_j)):
        "Your slope has 1 for I_kj, as if k were always j. Another class's score lowers p_k.",
    Mistake("two-class-slope", slope=(lambda p_k: p_k * (1 - p_k), lambda p_j: p_j * (1 - p_j))):
        "You have the sigmoid's p(1 - p), which is right for k = j only. Use both classes.",
    Mistake("classes-independent", below=lambda I_kj, right: I_kj * right):
        "Your slope is 0 for k ≠ j. But every score is in the denominator, so it moves every p_k.",
    Mistake("denominator-held-fixed", below=lambda: 0):
        "You differentiate only the softmax's numerator. The score z_j is in the denominator too.",
    Mistake(
        "slope-of-logarithm", slope=(lambda p_j, I_kj: I_kj - p_j, lambda p_j, I_kj: p_j - I_kj)
    ): "You have the slope of ln p_k, or of the loss -ln p_k. You need that of p_k itself.",
    Mistake("divided-for-multiplied", result=lambda p_k, right: right / p_k**2):
        "You divide the slope of ln p_k by p_k. It has that divisor already, so undo the division.",
    Mistake("same-class-twice", below=(lambda p_k: -(p_k**2), lambda p_j: -(p_j**2))):
        "For k ≠ j you have the square of one probability. The slope needs one from each class.",
    Mistake("coupling-sign", slope=lambda right: abs(right)):
        "Your slope has the wrong sign for k ≠ j. Raising another class's score must lower p_k.",
    Mistake(
        "factor-on-one-term",
        slope=(lambda above, p_j: above - p_j, lambda below, I_kj: I_kj + below),
    ): "p_k multiplies only one of your two terms. It multiplies the whole slope of ln p_k.",
    Mistake("cases-swapped", above=lambda p_k, right: p_k - right):
        "The two cases have changed places. I_kj is 1 when k = j, and 0 when not.",
    Mistake("other-scores-only", above=lambda: 0):
        "The term with I_kj is missing. When k = j, the softmax's numerator changes too.",
    Mistake("denominator-sign", below=lambda right: -right):
        "The term from the softmax's denominator has the wrong sign: a larger one lowers p_k.",
}  # fmt: skip

HINTS = (
    "Take the logarithm first: ln p_k is z_k minus the logarithm of the sum of exponentials.",
    "The derivative of z_k with respect to z_j is `I_kj`. Only one term of the sum has z_j.",
    "You should find that the derivative of ln p_k is `I_kj - p_j`. And (ln u)' = u' / u.",
)
EXERCISE = Derivation(softmax_slope, __doc__, cases, steps, MISTAKES, HINTS, points=2)
