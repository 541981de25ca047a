"""The cost with a penalty"""

from ...checking import Exercise
from ...formulas.ridge import ridge_cost, squared_cost
from ..shared.penalty import COST_MISTAKES, penalty, with_strength
from .squared_cost import regressions

cases = with_strength(regressions)


def steps(w, X, y, lam):
    mean = squared_cost(w, X, y)  #: the mean loss
    charge = penalty(w, lam, len(y))  #: the penalty
    return mean + charge


HINTS = (
    "Call your `squared_cost`, and add one number to it.",
    "The slice `w[1:]` is every weight but the bias, and N is `len(y)`.",
    "Sum the squares of that slice, and multiply by `lam / (2 * N)`.",
)
EXERCISE = Exercise(ridge_cost, __doc__, cases, steps, COST_MISTAKES, HINTS, points=2)
