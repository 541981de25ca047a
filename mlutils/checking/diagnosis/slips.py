"""The slips that can happen to any step, so that no exercise has to list them."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from ..model import WHOLE, Fault, Model
from ..steps import Alternative

#: More than any inherited mistake's.
DEPTH = 100

FACTORS: dict[str, tuple[str, str, Alternative]] = {
    "negated": ("wrong-sign", "The sign of {} is reversed.", lambda right: -right),
    "doubled": ("wrong-factor", "You have twice {}.", lambda right: 2 * right),
    "halved": ("wrong-factor", "You have only half of {}.", lambda right: right / 2),
    "summed": (
        "wrong-factor",
        "You have N times {}, where N is the number of examples.",
        lambda right, given: right * _examples(given),
    ),
    "averaged": (
        "wrong-factor",
        "You have {} divided by N, the number of examples.",
        lambda right, given: right / _examples(given),
    ),
}
OTHERS: tuple[tuple[str, str, Alternative], ...] = (
    ("missing-term", "You have left out {}.", lambda right: 0 * right),
    ("missing-factor", "You have left out {}.", lambda right: 0 * right + 1),
    (
        "reciprocal",
        "You divide by {} where you should multiply, or the reverse.",
        lambda right: 1 / right,
    ),
    (
        "squared",
        "You have the square of {}: a square too many, or a root too few.",
        lambda right: right**2,
    ),
    (
        "square-root",
        "You have the square root of {}: a square is missing.",
        lambda right: np.sqrt(abs(right)),
    ),
    (
        "absolute-value",
        "You have the absolute value of {}, without the sign.",
        lambda right: abs(right),
    ),
    ("complement", "You have 1 minus {}.", lambda right: 1 - right),
    ("transposed", "You have the transpose of {}.", lambda right: np.transpose(right)),
)


def slips(model: Model) -> Iterator[Fault]:
    """Later steps come first: where a slip in a part is also one in the whole, say the whole."""
    for name, message, alternative in FACTORS.values():
        yield Fault(name, message.format("the whole result"), {WHOLE: alternative}, DEPTH)
    for path in sorted([*model.titles][::-1], key=len):
        for name, message, alternative in (*FACTORS.values(), *OTHERS) if path != WHOLE else ():
            yield Fault(name, message.format(model.titles[path]), {path: alternative}, DEPTH)


def _examples(given: Mapping[str, Any]) -> int:
    arrays = (value for value in given.values() if isinstance(value, np.ndarray))
    return given["N"] if "N" in given else len(given["X"] if "X" in given else next(arrays))
