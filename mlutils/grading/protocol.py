"""What the judge and a worker say to each other.

A request is pickled, since the judge is trusted. A reply is one line of JSON, and any process
that has run a student's code may lie in it, so it is read only as the plain type asked for.
"""

import json
import math
from base64 import b64encode
from dataclasses import asdict, dataclass, fields, make_dataclass
from typing import Any

import numpy as np

from ..checking.answers import Error, Outcome
from ..checking.values import MOST_ENTRIES, Value, parts_of


@dataclass(frozen=True)
class Step:
    """A statement that the answers depend on."""

    #: The position of its cell.
    cell: int
    #: The names that it sets.
    names: tuple[str, ...]
    line: str
    #: Its syntax error, if it has one.
    error: Error | None = None


@dataclass(frozen=True)
class Array:
    shape: tuple[int, ...]
    floats: bytes


#: An `Outcome` without its value.
Observed: Any = make_dataclass(
    "Observed", [(field.name, field.type) for field in fields(Outcome) if field.name != "value"]
)


@dataclass(frozen=True)
class PlainOutcome:
    observed: Observed
    value: Array | None
    parts: tuple[Array, ...]

    @staticmethod
    def of(outcome: Outcome) -> "PlainOutcome":
        observed = Observed(*(getattr(outcome, field.name) for field in fields(Observed)))
        if outcome.value is None:
            return PlainOutcome(observed, None, ())
        arrays = tuple(Array(part.shape, part.tobytes()) for part in parts_of(outcome.value))
        if isinstance(outcome.value, tuple):
            return PlainOutcome(observed, None, arrays)
        return PlainOutcome(observed, arrays[0], ())

    def restore(self) -> Outcome:
        """Raises ValueError if an array is not what it claims to be."""
        value: Value | None = _array(self.value) if self.value else tuple(map(_array, self.parts))
        return Outcome(value=value if self.value or self.parts else None, **vars(self.observed))


def _array(array: Array) -> np.ndarray:
    # An empty array can claim any size along its other axes.
    if min(array.shape, default=0) < 0 or math.prod(n or 1 for n in array.shape) > MOST_ENTRIES:
        raise ValueError("Impossible shape.")
    return np.frombuffer(array.floats).reshape(array.shape).copy()


def encode(serial: int, reply: object) -> bytes:
    def plain(value: Any) -> Any:
        return b64encode(value).decode() if isinstance(value, bytes) else asdict(value)

    text = json.dumps([serial, reply], default=plain, ensure_ascii=False)
    return text.encode(errors="replace") + b"\n"
