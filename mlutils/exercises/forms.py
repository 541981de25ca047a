"""One misunderstanding that can be written down in several ways."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from .legacy import Mistake

Form = Callable[..., Any]


def matches_a_form(forms: Iterable[Form], result: Any, *arguments: Any) -> bool:
    values = (np.asarray(form(*arguments), dtype=float) for form in forms)
    return any(np.allclose(result, value, equal_nan=True) for value in values)


def in_any_form(name: str, message: str, *forms: Form) -> Mistake:
    """A mistake that is made by any of `forms`, each of which returns the right shape."""
    return Mistake(name, message, forms[0], lambda *case: matches_a_form(forms, *case))
