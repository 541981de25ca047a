"""Problems: exercises whose numbers, data or planted bug are drawn anew for each variant."""

from .by_hand import ByHand
from .code import Bug, Code, Derive, Mend
from .open_ended import Counterexample, DataTask, Flaw
from .problem import Given, Posed, Problem
from .variants import SELF_STUDY, variant_of

__all__ = [
    "SELF_STUDY",
    "Bug",
    "ByHand",
    "Code",
    "Counterexample",
    "DataTask",
    "Derive",
    "Flaw",
    "Given",
    "Mend",
    "Posed",
    "Problem",
    "variant_of",
]
