"""Split by patient"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ...shared.draws import labels


def draw(rng):
    return {"percent": int(rng.choice([17, 19, 21, 23, 27, 29, 31, 33, 37, 39, 41, 43, 47]))}


STATEMENT = "The test set needs at least <<percent>>% of each class's rows."


def cases(rng):
    for count in (4, 5, 7, 9, 14, 20, 36, 40):
        ids = rng.choice(99, count, replace=False)
        owners = rng.permutation(np.repeat(np.arange(count), rng.integers(1, 5, count)))
        yield ids[owners], labels(rng, count, 2 + count % 2)[owners]


def patient_split(patients, y, *, percent):
    test = np.zeros(len(y), dtype=bool)
    classes = y
    for label in np.unique(classes):
        own = classes == label
        needed = percent * own.sum() / 100
        queue = np.unique(patients[own])
        for patient in queue:
            rows = patients == patient
            wanted = (test & own).sum() < needed
            test = test | (rows & wanted)
    return test


MISTAKES = {
    Mistake("classes-pooled", classes=lambda y: 0 * y):
        "You fill the test set without regard to class, so it can miss a small class altogether.",
    Mistake(
        "patients-counted",
        wanted=lambda queue, patient, percent: 100 * (queue < patient).sum() < percent * len(queue),
    ): "You take that share of the patients. They have different numbers of rows, so count rows.",
    Mistake(
        "stops-short",
        wanted=lambda patients, patient, own, needed: (own & (patients <= patient)).sum() <= needed,
    ): "You stop before the patient who would pass the share. It must be reached.",
    Mistake("share-of-all-rows", needed=lambda y, percent: percent * len(y) / 100):
        "Each class has to supply that share of all the rows. It should be a share of its own.",
    Mistake("earlier-classes-counted", wanted=lambda test, needed: test.sum() < needed):
        "The test rows of earlier classes count toward this class's share. Count each class "
        "afresh.",
    Mistake("order-of-the-file", queue=lambda patients, own: list(dict.fromkeys(patients[own]))):
        "You take the patients in the order of the file. Take them by their random numbers.",
}  # fmt: skip

HINTS = (
    "Start with a mask that is all False. Loop over the classes, and inside over their patients.",
    "`np.unique` gives the different values of an array, from the lowest up.",
)
PROBLEM = Code(patient_split, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases)
