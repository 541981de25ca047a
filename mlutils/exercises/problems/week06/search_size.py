"""The size of a search"""

from math import comb

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    folds = int(rng.choice([4, 5, 8, 10]))
    rows = folds * int(rng.integers(12, 60))
    return {
        "degree": int(rng.integers(3, 8)),
        "lams": int(rng.integers(6, 14)),
        "folds": folds,
        "rows": rows,
    }


STATEMENT = r"""
The degree is <<degree>>. There are <<rows>> training examples, <<folds>> folds and <<lams>> values
of $\lambda$.
"""


def search_size(*, degree, lams, folds, rows):
    penalized = comb(degree + 3, 3) - 1
    fits = lams * folds + 1
    seen = rows - rows // folds
    return penalized, fits, seen


MISTAKES = {
    Mistake("bias-penalized", penalized=lambda right: right + 1):
        "You count the bias, the product of degree 0. It is not penalized.",
    Mistake("no-mixed-products", penalized=lambda degree: 3 * degree):
        "You count only the powers of single measurements. Mixed products are features too.",
    Mistake("top-degree-only", penalized=lambda degree: comb(degree + 2, 2)):
        "You count the products of one total degree only. All the lower degrees are kept too.",
    Mistake("each-power-limited", penalized=lambda degree: (degree + 1) ** 3 - 1):
        "You limit each exponent by itself. The limit is on their sum.",
    Mistake("no-refit", fits=lambda right: right - 1):
        "The models of the rounds are thrown away. Where does the final model come from?",
    Mistake("trained-on-one-fold", seen=lambda rows, folds: rows // folds):
        "Your last number is the size of the fold that is held out. The fit gets the others.",
}  # fmt: skip

HINTS = (
    "Fix the exponent of the third measurement. What is left is the table of section 6.1.",
    "Each value of λ needs a whole cross-validation. Section 6.6 says what happens after that.",
)
PROBLEM = ByHand(
    search_size, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=1, options={"tolerance": 1e-06}
)
