"""Find the factor between two series of results: a number, a size, an argument, or their ratio."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations
from numbers import Real

import numpy as np

from ..attempt import Attempt
from ..values import close_entries

NAMED_NUMBERS = {"ln 2": math.log(2), "ln 10": math.log(10), "√2": math.sqrt(2), "π": math.pi}


@dataclass(frozen=True)
class Factor:
    """`number * above / below`, where the last two name quantities that vary by case."""

    number: float
    above: str = ""
    below: str = ""

    @property
    def is_zero(self) -> bool:
        return abs(self.number) < 1e-6

    @property
    def is_sign(self) -> bool:
        return not self.above and not self.below and math.isclose(self.number, -1, rel_tol=1e-3)

    def __str__(self) -> str:
        """A predicate for a sentence, such as "has the wrong sign"."""
        if self.is_zero:
            return "is missing"
        if self.is_sign:
            return "has the wrong sign"
        top, bottom = _as_fraction(abs(self.number))
        above = " * ".join(x for x in (top, self.above) if x not in ("", "1"))
        below = " * ".join(x for x in (bottom, self.below) if x not in ("", "1"))
        if above and below:
            size = (
                f"is `{above} / {f'({below})' if '*' in below else below}` times what it should be"
            )
        elif above:
            size = f"is `{above}` times what it should be"
        else:
            size = f"is what it should be divided by `{below}`"
        return f"has the wrong sign, and apart from that {size}" if self.number < 0 else size


def find_factor(
    attempt: Attempt, actual: Sequence[np.ndarray], expected: Sequence[np.ndarray]
) -> Factor | None:
    """Return the simplest factor, other than 1, that takes each expected to its actual."""
    tolerance = attempt.exercise.tolerance
    target = np.concatenate([array.ravel() for array in actual])
    base = np.concatenate([array.ravel() for array in expected])
    # Any two numbers have a ratio; it takes several to make a pattern.
    if not np.isfinite([target, base]).all() or np.count_nonzero(base) < 3:
        return None
    sizes = [array.size for array in expected]
    for above, below, scale in _scales(attempt):
        scaled = base * np.repeat(scale, sizes)
        number = float(target @ scaled / (scaled @ scaled))
        if math.isfinite(number) and close_entries(target, number * scaled, tolerance).all():
            near_one = not above and not below and abs(number - 1) < 20 * tolerance
            return None if near_one else Factor(number, above, below)
    return None


def quantities(attempt: Attempt) -> dict[str, np.ndarray]:
    """The sizes and scalar arguments that differ between cases, by the code that gives them."""
    found: dict[str, np.ndarray] = {}
    for position, name in enumerate(attempt.exercise.parameters):
        values = [trial.arguments[position] for trial in attempt.trials]
        if all(isinstance(value, Real) for value in values):
            found[name] = np.array(values, dtype=float)
        elif all(isinstance(value, np.ndarray) and value.ndim for value in values):
            found[f"len({name})"] = np.array([len(value) for value in values], dtype=float)
            if all(value.ndim == 2 for value in values):
                found[f"{name}.shape[1]"] = np.array([v.shape[1] for v in values], dtype=float)
    distinct: dict[bytes, str] = {}
    for name, column in found.items():
        if np.ptp(column):
            distinct.setdefault(column.tobytes(), name)
    return {name: found[name] for name in distinct.values()}


def _scales(attempt: Attempt) -> Iterator[tuple[str, str, np.ndarray]]:
    varying = quantities(attempt)
    yield "", "", np.ones(len(attempt.trials))
    for name, column in varying.items():
        yield name, "", column
        yield "", name, 1 / column
    for name, column in varying.items():
        yield f"{name}**2", "", column**2
        yield "", f"{name}**2", 1 / column**2
        yield name, f"({name} - 1)", column / (column - 1)
        yield f"({name} - 1)", name, (column - 1) / column
    for above, below in permutations(varying, 2):
        yield above, below, varying[above] / varying[below]


def _as_fraction(number: float) -> tuple[str, str]:
    for name, value in NAMED_NUMBERS.items():
        if math.isclose(number, value, rel_tol=1e-4):
            return name, "1"
        if math.isclose(number, 1 / value, rel_tol=1e-4):
            return "1", name
    fraction = Fraction(number).limit_denominator(1000 if number < 0.05 else 12)
    if math.isclose(number, fraction, rel_tol=1e-4):
        return str(fraction.numerator), str(fraction.denominator)
    return f"{number:.4g}", "1"
