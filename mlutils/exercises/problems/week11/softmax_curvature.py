"""A curvature by hand"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    p = rng.permutation(rng.choice([[0.1, 0.3, 0.6], [0.2, 0.3, 0.5], [0.1, 0.2, 0.7]]))
    biases, slopes = rng.choice([-2, -1, 0, 1, 2, 3], (2, 3), replace=False)
    features, classes = rng.choice(np.arange(3, 10), 2, replace=False).tolist()
    return {
        "p": p,
        "x": int(rng.choice([-2, 2])),
        "biases": biases,
        "slopes": slopes,
        "features": features,
        "classes": classes,
    }


STATEMENT = """
1. The example has the feature $x = <<x>>$ and the probabilities `<<p>>`. The direction changes the
   three biases by `<<biases>>`, and the three feature weights by `<<slopes>>`.
2. The other model has <<features>> features, a bias for each class, and <<classes>> classes.
"""


def softmax_curvature(*, p, x, biases, slopes, features, classes):
    u = biases + x * slopes
    curvature = p @ u**2 - (p @ u) ** 2
    flat = features + 1
    return curvature, flat


MISTAKES = {
    Mistake("diagonal-blocks-only", curvature=lambda p, u: p * (1 - p) @ u**2):
        "Your curvature has only the blocks on the diagonal, as for one-vs-all. The others tie the "
        "classes together.",
    Mistake("mean-not-subtracted", curvature=lambda p, u: p @ u**2):
        "Your curvature would be positive even if all three scores changed alike, which changes no "
        "probability.",
    Mistake("biases-left-out", u=lambda x, slopes: x * slopes):
        "Your scores change only through the feature. The biases move too.",
    Mistake("one-flat-direction", flat=lambda: 1):
        "Shifting all the biases is one flat direction. What else can be added to every class?",
    Mistake("flat-for-each-class", flat=lambda classes: classes):
        "You count one flat direction for each class. A flat direction changes all the classes "
        "alike.",
    Mistake("bias-direction-forgotten", flat=lambda features: features):
        "You count a flat direction for each feature. The biases can shift together too.",
}  # fmt: skip
HINTS = (
    "First find how much the direction changes each of the three scores.",
    "The blocks sum to one formula in those changes. It is 0 just when they are all equal.",
)
PROBLEM = ByHand(softmax_curvature, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2)
