"""What an author states about an exercise."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

Arguments = tuple[Any, ...]


@dataclass(frozen=True)
class Mistake:
    """A known way to go wrong. It is named only when it explains every draw.

    `commit` takes the exercise's arguments and makes the mistake. An answer that returns the
    same values, or raises the same error, has made it too. Where a mistake has many forms,
    `recognize(result, *arguments)` is asked instead, about each wrong result, and `commit` is
    one example for the tests.
    """

    id: str
    message: str
    commit: Callable[..., Any]
    recognize: Callable[..., Any] | None = None


@dataclass(frozen=True)
class Exercise:
    """A function to write. Its name and signature are those of `reference`."""

    reference: Callable[..., Any]
    title: str
    points: int
    #: Yields argument tuples, smallest first. They must pickle, to reach the grader's sandbox.
    cases: Callable[[np.random.Generator], Iterable[Arguments]]
    hints: Sequence[str]
    mistakes: Sequence[Mistake]
    #: A derivation step: the answer gets SymPy symbols, and `cases` gives values to substitute.
    symbolic: bool = False
    #: Additive parts of the answer by name, so that a wrong one can be pointed out.
    terms: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    tolerance: float = 1e-6
    #: Said to an answer that is within `tolerance` but not exact.
    if_inexact: str = ""
    #: Maps results that mean the same to one form, such as a direction to unit length.
    canonical: Callable[[np.ndarray], np.ndarray] | None = None
    #: `accepts(result, *arguments)` replaces the comparison where many results are right.
    accepts: Callable[..., Any] | None = None

    @property
    def name(self) -> str:
        return self.reference.__name__

    @property
    def parameters(self) -> tuple[str, ...]:
        return tuple(inspect.signature(self.reference).parameters)

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"
