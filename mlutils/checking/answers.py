"""The line between the judge and a learner's code. Only plain data comes back across it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import inf
from typing import Any, Literal, Protocol

from .exercise import Arguments
from .values import Value

NEVER_RETURNS = "NeverReturns"
STRAY_SYMBOLS = "StraySymbols"
CRASHED = "Crashed"
OUT_OF_MEMORY = "MemoryError"
#: After one of these, an answer is not called again.
FATAL = (NEVER_RETURNS, CRASHED, OUT_OF_MEMORY)


@dataclass(frozen=True)
class Source:
    """What can be told about a function without running it."""

    #: The positional parameters, or None if there is no telling.
    parameters: tuple[str, ...] | None = None
    required: int = 0
    unused: tuple[str, ...] = ()
    #: Every outer name that it, or a helper it calls, reads.
    reads: tuple[str, ...] = ()
    #: Those of them that hold data or nothing at all.
    variables: Mapping[str, Literal["array", "number", "undefined"]] = field(default_factory=dict)
    loop_runs_once: bool = False
    #: The attributes and outer names, and the small integers, written in the function itself.
    mentions: tuple[str, ...] = ()
    integers: tuple[int, ...] = ()


@dataclass(frozen=True)
class Call:
    """A request to run the learner's namesake of `reference`."""

    reference: Callable[..., Any]
    arguments: Arguments
    #: Outer names to rebind while it runs.
    replacing: Mapping[str, Any] = field(default_factory=dict)
    symbolic: bool = False
    #: Run it with this one of its `Variant` edits.
    edit: int | None = None
    #: Give up after this many lines and calls.
    most_steps: float = inf


@dataclass(frozen=True)
class Error:
    kind: str
    message: str
    #: The innermost line of the learner's own code.
    line: str = ""


@dataclass(frozen=True)
class Outcome:
    """What came of a call. `value` is None unless the result was numbers."""

    value: Value | None = None
    type_name: str = "NoneType"
    error: Error | None = None
    printed: str = ""
    warning: str = ""
    changed_arguments: tuple[int, ...] = ()
    repeatable: bool = True
    #: It was given a random generator, and drew nothing from it.
    idle_generator: bool = False
    ran_reference: bool = False
    #: A derivation's expression, as text and typeset.
    formula: str = ""
    latex: str = ""


@dataclass(frozen=True)
class Variant:
    """What a call would give after one small edit of the function."""

    edit: int
    kind: str
    #: The code that the edit touches.
    culprit: str
    #: The entries of the result.
    numbers: tuple[float, ...]


class Answers(Protocol):
    """A learner's functions, in this process or in a sandbox."""

    def describe(self, name: str) -> Source | None:
        """Return None if there is no function of that name."""

    def run(self, call: Call) -> Outcome: ...

    def vary(self, call: Call) -> list[Variant]: ...
