"""Find the one small change that would make a wrong answer right, and point at it."""

import numpy as np

from ..attempt import Attempt
from ..values import Value, parts_of
from .finding import Finding

MOST_VERIFIED = 10

SLIPS = {
    "parentheses": "In `{}`, parentheses are missing or enclose the wrong part.",
    "sign": "A sign is wrong in `{}`.",
    "product": "`{}` uses the wrong kind of product: `*` is entry by entry, and `@` also adds up.",
    "axis": "`{}` runs along the wrong axis, or needs an option such as `axis` or `keepdims`.",
    "comparison": "`{}` is the wrong comparison.",
    "indentation": "`{}` is on the wrong side of a loop: it runs too often, or too seldom.",
    "accumulate": "`{}` mixes up `=`, which replaces a value, and `+=`, which adds to it.",
    "operator": "`{}` uses the wrong operator.",
    "function": "`{}` is the wrong function.",
    "order": "In `{}`, two things are in the wrong order.",
    "extra": "`{}` is one operation or term too many.",
    "number": "A number is wrong in `{}`.",
    "variable": "`{}` uses one variable where it needs another.",
    "statement": "The line `{}` should not be there.",
    "missing-sign": "`{}` needs the opposite sign.",
    "missing-transpose": "`{}` needs to be transposed.",
    "missing-square": "`{}` lacks a square.",
    "missing-root": "`{}` lacks a square root.",
    "missing-half": "`{}` is twice what it should be.",
    "missing-double": "`{}` is half of what it should be.",
    "missing-complement": "`{}` stands where 1 minus it belongs.",
    "missing-column": "`{}` needs to be a column here, to line up with rows.",
    "missing-bias": "`{}` includes its first entry, which should be left out here.",
    "missing-copy": "`{}` is used where a copy of it is needed, so later changes reach both.",
    "missing-absolute": "`{}` lacks an absolute value.",
    "missing-solution": "`{}` is a whole report, in which the solution is the attribute `x`.",
    "missing-item": "`{}` gives several things, of which you need only the first.",
}


def single_slip(attempt: Attempt) -> Finding | None:
    # The smallest case is too easy to get right by luck, and the largest is slow.
    trial = attempt.failures[len(attempt.failures) // 2]
    hopeful = [
        variant
        for variant in attempt.answers.vary(attempt.call(trial.arguments))
        if variant.kind in SLIPS
        and attempt.is_right(
            _shaped(variant.numbers, trial.expected), trial.arguments, trial.expected
        )
    ]
    for variant in hopeful[:MOST_VERIFIED]:
        if attempt.is_cured_by(lambda a, edit=variant.edit: attempt.run(a, edit=edit).value):  # type: ignore[misc]
            place = SLIPS[variant.kind].format(variant.culprit)
            name = variant.kind if variant.kind.startswith("missing") else f"{variant.kind}-slip"
            return Finding(name, f"One small change would make it right. {place}")
    return None


def _shaped(numbers: tuple[float, ...], expected: Value) -> Value | None:
    parts = parts_of(expected)
    ends = np.cumsum([part.size for part in parts])
    if len(numbers) != ends[-1]:
        return None
    pieces = zip(np.split(np.array(numbers), ends[:-1]), parts, strict=True)
    shaped = tuple(piece.reshape(part.shape) for piece, part in pieces)
    return shaped if isinstance(expected, tuple) else shaped[0]
