"""Split by patient"""

import numpy as np

from ....checking.problems import Counterexample, Flaw
from ...shared.draws import labels


def draw(rng):
    return {"percent": int(rng.choice([17, 19, 21, 23, 27, 29, 31, 33, 37, 39, 41, 43, 47]))}


STATEMENT = "The test set needs at least <<percent>>% of each class's rows."


def cases(rng):
    for count in (6, 7, 9, 14, 20, 36, 60, 90):
        ids = rng.choice(99, count, replace=False)
        owners = rng.permutation(np.repeat(np.arange(count), rng.integers(1, 5, count)))
        yield ids[owners], labels(rng, count, 2 + count % 2)[owners]


def patient_split(patients, y, *, percent):
    test = np.zeros(len(y), dtype=bool)
    ids, first, sizes = np.unique(patients, return_index=True, return_counts=True)
    for i in np.argsort(-sizes):
        if 100 * test[y == y[first[i]]].mean() < percent:
            test |= patients == ids[i]
    return test


def measure(answer, patients, y, percent):
    test = answer == 1
    shares = {label: 100 * test[y == label].mean() for label in np.unique(y)}
    scarcest = min(shares, key=shares.__getitem__)
    spare = [
        patient
        for patient, label in zip(patients[test], y[test], strict=True)
        if 100 * (test & (patients != patient))[y == label].mean() >= percent
    ]
    divided = np.intersect1d(patients[test], patients[~test])
    return {
        "divided": len(divided),
        "scarcest": scarcest,
        "share": shares[scarcest],
        "spare": sum(patients == spare[0]) if spare else 0,
    }


FLAWS = {
    Flaw(
        "not-a-mask", lambda answer: not np.isin(answer, (0, 1)).all(), lambda y: np.arange(len(y))
    ): "Return a mask: True for each test row, and False for each training row.",
    Flaw(
        "patient-divided",
        lambda divided: divided > 0,
        lambda patients: np.isin(
            np.arange(len(patients)), np.unique(patients, return_index=True)[1]
        ),
    ):
        "In one trial, <<divided>> of the patients had rows on both sides. The model can recognize "
        "them.",
    Flaw("class-falls-short", lambda share, percent: share < percent, lambda y: y == 0):
        "In one trial, the test set got only <<share:.1f>>% of the rows of class <<scarcest>>. "
        "Count each class by itself, and count rows, not patients.",
    Flaw("larger-than-needed", lambda spare: spare > 0, lambda y: np.ones(len(y))):
        "In one trial, a patient who has <<spare>> of the test rows could go back to training, and "
        "every class would still have its share. Does the order in which you take them matter?",
}  # fmt: skip

HINTS = (
    "Treat each class by itself, and move whole patients until it has its share.",
    "A large patient who comes last can make an earlier, small one unnecessary.",
)
PROBLEM = Counterexample(
    patient_split, __doc__, draw, STATEMENT, FLAWS, HINTS, points=3, cases=cases, measure=measure
)
