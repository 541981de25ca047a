"""From the name of a variant to its values, and from those into functions and texts."""

import hashlib
import inspect
import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import partial, update_wrapper
from typing import Any

import numpy as np

from ..model import parameters
from ..values import show

Values = Mapping[str, Any]

#: The variant that has worked solutions.
SELF_STUDY = ""
#: Braces and dollars belong to LaTeX.
BLANK = re.compile(r"<<(\w+)(?::([^<>]+))?>>")


def variant_of(key: str, student: str) -> str:
    """One student's variant in the assignment with this key. Case and spaces do not matter."""
    return f"{key}/{''.join(unicodedata.normalize('NFKC', student).casefold().split())}"


def generator(problem: str, variant: str) -> np.random.Generator:
    digest = hashlib.sha256(ascii((problem, variant)).encode()).digest()
    return np.random.default_rng(int.from_bytes(digest))


def filled(text: str, values: Values) -> str:
    """`text` with a value in place of each `<<name>>` or `<<name:.2f>>`."""

    def written(blank: re.Match[str]) -> str:
        value, form = values[blank[1]], blank[2] or ""
        return format(value, form) if form or isinstance(value, str | int) else _plain(value)

    return BLANK.sub(written, text)


def _plain(value: Any) -> str:
    return re.sub(r"(?<=\[) +|(?<=, ) +", "", show(value, digits=6))


def ask(function: Callable[..., Any], values: Values) -> Any:
    """Call `function` with the values that it names."""
    return function(**{name: values[name] for name in parameters(function)})


class Bound:
    """A function whose keyword-only arguments are a variant's values, drawn when first needed."""

    def __init__(self, function: Callable[..., Any], values: Callable[[], Values]) -> None:
        update_wrapper(self, function)
        every = inspect.signature(function).parameters.values()
        self.__signature__ = inspect.Signature([p for p in every if p.kind != p.KEYWORD_ONLY])
        self.names = [p.name for p in every if p.kind == p.KEYWORD_ONLY]
        self._function, self._values = function, values

    @property
    def constants(self) -> Values:
        return {name: self._values()[name] for name in self.names}

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self._function(*arguments, **keywords, **self.constants)

    def __reduce__(self) -> tuple[Any, ...]:
        # The other values, such as held-out labels, stay out of the grader's sandbox.
        return Bound, (self._function, partial(dict, self.constants))
