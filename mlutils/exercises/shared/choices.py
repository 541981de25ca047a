"""Choosing the best column in each row of a table."""

from collections.abc import Callable

import numpy as np

from ...checking import Mistake
from .draws import Array


def mischosen(best: Callable[..., Array], option: str, entry: str) -> dict[Mistake, str]:
    """For the step `chosen = best(table, axis=1)`, where `best` is `np.argmax` or `np.argmin`."""
    return {
        Mistake("wrong-axis", chosen=lambda table: best(table, axis=0)):
            f"You find the best example for each {option}, not the best {option} for each example.",
        Mistake("no-axis", chosen=lambda table: best(table)):
            "This is one position in the whole table. Give `axis`, to get one for each example.",
        Mistake("value-for-position", chosen=lambda table, right: np.choose(right, table.T)):
            f"You return each example's best {entry}. Return the number of the {option} with it.",
        Mistake("table-returned", chosen=lambda table: table):
            f"This is the {entry} of every {option}. One step remains: choose from each row.",
    }  # fmt: skip
