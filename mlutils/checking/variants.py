"""Run a function's edited versions on one case, within a fixed amount of work."""

import ast
from collections.abc import Iterator, Mapping
from copy import deepcopy
from types import ModuleType
from typing import Any

import numpy as np

from .answers import Source, Variant
from .edits import Editor
from .exercise import Arguments
from .values import parts_of, to_value
from .watch import NeverReturns, Watch

#: Work is counted in lines and calls, not seconds, so that feedback is the same on every rerun.
#: The total comes to about 50 ms.
MOST_WORK = 30_000
MOST_STEPS = 8_000
MOST_NUMBERS = 200
MOST_CULPRIT = 70

MATHEMATICAL = {"itertools", "math", "mlutils", "numpy", "pandas", "scipy", "statistics", "sympy"}
SIDE_EFFECTS = {"eval", "exec", "get_ipython", "input", "open"}


def only_computes(source: Source, variables: Mapping[str, Any]) -> bool:
    """Whether it is harmless to run this function hundreds of times in altered forms."""

    def is_mathematical(thing: Any) -> bool:
        if getattr(thing, "__globals__", None) is variables:
            return True  # A helper; what it reads is listed too.
        if isinstance(thing, ModuleType):
            return thing.__name__.partition(".")[0] in MATHEMATICAL
        origin = getattr(thing, "__module__", None) or type(thing).__module__
        return origin.partition(".")[0] in MATHEMATICAL | {"builtins"}

    reads = [variables[name] for name in source.reads if name in variables]
    return not SIDE_EFFECTS.intersection(source.reads) and all(map(is_mathematical, reads))


def try_edits(editor: Editor, arguments: Arguments, variables: dict[str, Any]) -> Iterator[Variant]:
    work = 0
    for position, edit in enumerate(editor.edits):
        if work > MOST_WORK:
            return
        copies = [a.copy() if isinstance(a, np.ndarray) else deepcopy(a) for a in arguments]
        watch = Watch(variables, most_steps=MOST_STEPS)
        try:
            function = editor.apply(edit)
            with watch:
                value = to_value(function(*copies))
        except (Exception, SystemExit, NeverReturns):
            continue
        finally:
            work += editor.size + watch.lines + 2 * watch.calls
        if value is None:
            continue
        numbers = np.concatenate([part.ravel() for part in parts_of(value)])
        if numbers.size <= MOST_NUMBERS and np.isfinite(numbers).all():
            culprit = ast.unparse(edit.culprit).partition("\n")[0].replace("`", "'")
            short = culprit if len(culprit) <= MOST_CULPRIT else f"{culprit[:MOST_CULPRIT]}..."
            yield Variant(position, edit.kind, short, tuple(numbers.tolist()))
