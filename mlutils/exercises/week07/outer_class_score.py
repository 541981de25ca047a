"""Derive: the score of an outer class"""

from ...checking import Derivation, Mistake
from ...formulas.discriminant_steps import outer_class_score
from ..shared.draws import Cases, Rng, between, numbers, probabilities


def cases(rng: Rng) -> Cases:
    return [(float(numbers(rng, high=3)), between(rng, 1.3, 3), q) for q in probabilities(rng)]


def steps(x, a, q):
    share = (1 - q) / 2
    bias = share  #: the bias
    mean_product = share * a  #: the mean of x times the target
    mean_square = (1 - q) * a**2  #: the mean of x²
    slope = mean_product / mean_square  #: the slope
    return bias + slope * x


MISTAKES = {
    Mistake("equal-shares", bias=lambda: 1 / 3): "The shares are not equal: they depend on q.",
    Mistake("share-not-halved", share=lambda q: 1 - q):
        "The share 1 - q is split between two outer classes, and only one has the target 1.",
    Mistake("middle-class-ignored", mean_square=lambda a: a**2):
        "You take the mean of x² to be a². The middle class, at 0, is part of that mean too.",
    Mistake("middle-class-score", result=lambda q: q): "This is the middle class's flat score.",
    Mistake("middle-share-used", share=lambda q: q):
        "You give this class q, the middle class's share. The outer two split the rest.",
    Mistake("middle-share-as-bias", bias=(lambda q: q, lambda q: q / 2)):
        "Your bias is made of q, the middle class's share. A class's bias is its own share.",
    Mistake("mean-within-class", mean_product=lambda a: a):
        "x times the target is a in this class only. Its mean runs over all the examples.",
    Mistake("x-left-out", result=lambda bias, slope: bias + slope): "The slope must multiply `x`.",
    Mistake("slope-only", result=lambda slope: slope): "This is the slope, not the whole score.",
}  # fmt: skip

HINTS = (
    "Each mean is a sum over the three positions, each weighted by its share of the examples.",
    "The target is 1 at +a and 0 at the other two. So the mean of the target is the share at "
    "+a, and the mean of x times the target is a times that share.",
    "x² is a² for both outer classes, which together have the share 1 - q. In the slope, "
    "1 - q cancels.",
)
EXERCISE = Derivation(outer_class_score, __doc__, cases, steps, MISTAKES, HINTS, points=2)
