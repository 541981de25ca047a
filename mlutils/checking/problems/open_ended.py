"""Problems with many right answers: any that has none of the stated flaws."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..attempt import Attempt
from ..diagnosis.finding import Finding
from ..exercise import Arguments
from ..values import Value, copies
from .problem import Problem
from .unreadable import unreadable
from .variants import Values, ask, filled

OUT_OF_RANGE = "I cannot compute with this result. Read again what it must be."


@dataclass(frozen=True, eq=False)
class Flaw:
    """A reason to refuse an answer. Both functions get the values that they name.

    `applies` may also name `answer` and what `measure` found. `example` gives a result that has
    this flaw and none before it, for the tests.
    """

    id: str
    applies: Callable[..., Any]
    example: Callable[..., Any]


@dataclass(frozen=True, eq=False, kw_only=True)
class OpenEnded(Problem):
    """`mistakes` maps each `Flaw` to its message. The first that applies is named."""

    #: Gets `answer` and the values that it names, and gives more values for flaws and messages.
    measure: Callable[..., Values] = dict

    def fields(self, values: Callable[[], Values]) -> dict[str, Any]:
        def accepts(result: Value, *arguments: Any) -> bool:
            return self._flaw(result, arguments, values()) is None

        return {"accepts": accepts, "mistakes": {}}

    def explain(self, attempt: Attempt, values: Values) -> Finding:
        if finding := unreadable(attempt):
            return finding
        trial = attempt.failures[0]
        assert trial.actual is not None
        finding = self._flaw(trial.actual, copies(trial.arguments), values)
        assert finding
        return finding

    def named(self, arguments: Arguments, values: Values) -> dict[str, Any]:
        return {**values, **dict(zip(self.posed().parameters, arguments, strict=True))}

    def _flaw(self, result: Value, arguments: Arguments, values: Values) -> Finding | None:
        known = self.named(arguments, values) | {"answer": result}
        try:
            known |= ask(self.measure, known)
            flaw = next((flaw for flaw in self.mistakes if ask(flaw.applies, known)), None)
        except (ArithmeticError, IndexError, ValueError):
            return Finding("out-of-range", OUT_OF_RANGE)
        return flaw and Finding(flaw.id, filled(self.mistakes[flaw], known))


class Counterexample(OpenEnded):
    """Numbers with stated properties, such as a test that exposes a bug."""


class DataTask(OpenEnded):
    """Predictions for held-out rows, by any method. The course's estimators are allowed."""

    def fields(self, values: Callable[[], Values]) -> dict[str, Any]:
        return super().fields(values) | {"may_use": ("models",)}
