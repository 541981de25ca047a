"""Lets the weeks that are not yet written as steps run. It goes with the last of them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .. import checking


@dataclass(frozen=True)
class Mistake:
    id: str
    message: str
    commit: Callable[..., Any]
    recognize: Callable[..., Any] | None = None

    def converted(self) -> checking.Mistake:
        return checking.Mistake(
            self.id, self.recognize, result=lambda given: self.commit(*given.values())
        )


def Exercise(reference: Any, mistakes: Any, terms: Any = None, **rest: Any) -> Any:
    return checking.Exercise(
        reference, steps=reference, mistakes={m.converted(): m.message for m in mistakes}, **rest
    )
