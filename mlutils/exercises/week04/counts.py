"""Measures that are ratios of the four counts TN, FP, FN and TP."""

import numpy as np

from ...checking import Mistake
from ...checking.steps import Alternative
from ..shared.draws import Array, Cases, Rng, labels, probabilities
from ..shared.messages import common

ALL = "TP + FP + FN + TN"


def decisions(rng: Rng) -> Cases:
    """`y, predicted` with four different counts, so that no two ratios agree throughout."""
    drawn = [rng.choice(7, 4, replace=False) + 1 for _ in range(4)]
    for counts in (np.array([1, 3, 4, 2]), *drawn):
        yield np.divmod(rng.permutation(np.repeat(np.arange(4), counts)), 2)


def rankings(rng: Rng) -> Cases:
    yield np.array([0, 0, 1, 0, 1]), np.array([0.1, 0.3, 0.3, 0.6, 0.8])
    yield np.array([1, 0, 1, 0, 0, 1, 0]), np.array([0.4, 0.4, 0.7, 0.4, 0.2, 0.1, 0.9])
    for n in (7, 9, 12):
        yield labels(rng, n), np.array(probabilities(rng, n))


def count(y: Array, predicted: Array) -> dict[str, int]:
    counts = np.bincount(2 * y + predicted, minlength=4)
    return dict(zip(("TN", "FP", "FN", "TP"), counts, strict=True))


def add(names: str) -> Alternative:
    """An alternative that adds up counts, written as in "TP + FP"."""
    return lambda counts: sum(counts[name] for name in names.split(" + "))


def wrong_ratios(error: str) -> dict[Mistake, str]:
    """For `found / group`, which should be TP / (TP + error)."""
    group = f"TP + {error}"
    no_negatives = "The true negatives play no part in this measure."
    both_labels = "A true positive has both labels 1."
    one_error = "The denominator is the true positives and one kind of error (section 4.5)."
    ratios = [
        ("accuracy", "TP + TN", ALL, f"That is the accuracy. {no_negatives}"),
        ("f1-score", "TP + TP", "TP + TP + FP + FN", f"That is the F1 score. {one_error}"),
        ("divided-by-all", "TP", ALL, one_error),
        ("divided-by-right-answers", "TP", "TP + TN", one_error),
        ("odds-for-fraction", "TP", error, one_error),
        ("complement", error, group, "That is the share of the errors. Count the true positives."),
        ("true-negatives-counted", "TP + TN", group, both_labels),
        ("wrong-numerator", "TP + FP + FN", group, both_labels),
    ]
    for kind, other in (("FP", "FN"), ("FN", "FP")):
        ratios += [
            ("class-zero-as-positive", "TN", f"TN + {kind}", "The positive class is 1."),
            ("class-zero-as-positive", kind, f"TN + {kind}", no_negatives),
            ("true-negatives-counted", "TP + TN", f"TP + TN + {kind}", both_labels),
            ("wrong-numerator", f"TP + {kind}", ALL, f"{both_labels} {no_negatives}"),
            ("wrong-numerator", f"TP + {kind}", f"TP + {other}", both_labels),
        ]
        for wrong in (f"TP + TN + {kind}", f"TP + TP + {kind}", f"TN + {kind}"):
            ratios.append(("wrong-denominator", "TP", wrong, one_error))
    ratios += [("both-errors", "TP", wrong, one_error) for wrong in ("TP + FP + FN", "FP + FN")]
    return {
        Mistake(name, found=add(top), group=add(bottom)): (
            f"Your result is {enclosed(top)} / {enclosed(bottom)}. {advice}"
        )
        for name, top, bottom, advice in ratios
    } | {
        Mistake("count-only", group=lambda: 1): "This is a count. Turn it into a fraction.",
        **common("missing-parentheses", result=lambda found, group: 1 + group - found),
    }


def enclosed(terms: str) -> str:
    return f"({terms})" if "+" in terms else terms
