"""Keep each patient in one fold"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code


def draw(rng):
    return {}


STATEMENT = ""


def cases(rng):
    yield np.array([7, 3, 7, 5, 7, 5, 9]), 2
    for count, n_folds in ((5, 2), (7, 3), (9, 4), (12, 3)):
        ids = rng.choice(np.arange(1, 40), count, replace=False)
        yield rng.permutation(np.repeat(ids, rng.integers(1, 6, count))), n_folds


def patient_folds(patients, n_folds):
    ids, counts = np.unique(patients, return_counts=True)
    order = np.argsort(-counts, kind="stable")
    folds, sizes = np.zeros(len(patients), dtype=int), np.zeros(n_folds)
    for i in order:
        fold = sizes.argmin()
        added = counts[i]
        folds[patients == ids[i]] = fold
        sizes[fold] += added
    return folds


MISTAKES = {
    Mistake("smallest-first", order=lambda counts: np.argsort(counts, kind="stable")):
        "You begin with the patients who have the fewest rows. Keep those for last, to even out "
        "the folds.",
    Mistake("not-sorted", order=lambda counts: np.arange(len(counts))):
        "You take the patients in the order of their ids. Begin with the one who has the most "
        "rows.",
    Mistake("ties-reversed", order=lambda counts: np.argsort(counts, kind="stable")[::-1]):
        "Of patients with equally many rows, you take the highest id first. Reversing a sorted "
        "list reverses its ties too.",
    Mistake("patients-counted", added=lambda: 1):
        "You deal the patients in turn, which evens out the number of patients. Even out the rows.",
}  # fmt: skip

HINTS = (
    "`np.unique(patients, return_counts=True)` gives the ids, in order, and their numbers of rows.",
    "Python's `sorted` leaves ties in their order. Keep the folds' sizes in an array.",
)
PROBLEM = Code(patient_folds, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases)
