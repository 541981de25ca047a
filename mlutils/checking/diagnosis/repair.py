"""Find the one small change, or the two, that would make a wrong answer right."""

from dataclasses import replace
from math import isclose

import numpy as np

from ..answers import Change, Variant
from ..attempt import Attempt, Repair
from ..values import close
from .finding import BEHIND_THAT, Finding, quoted, remembered
from .imitation import explains, numbers_of, telling_faults
from .inside import look_inside, signs_of
from .places import described, plain_substitutions
from .slips import DEPTH
from .substitution import applying, curing_pair

MOST_VERIFIED = 10

SLIPS = {
    "parentheses": "In {}, parentheses are missing or enclose the wrong part.",
    "sign": "A sign is wrong in {}.",
    "product": "{} uses the wrong kind of product: `*` is entry by entry, and `@` also adds up.",
    "axis": "{} runs along the wrong axis, or needs an option such as `axis` or `keepdims`.",
    "comparison": "{} is the wrong comparison.",
    "indentation": "{} is on the wrong side of a loop: it runs too often, or too seldom.",
    "accumulate": "{} mixes up `=`, which replaces a value, and `+=`, which adds to it.",
    "operator": "{} uses the wrong operator.",
    "function": "{} is the wrong function.",
    "order": "In {}, two things are in the wrong order.",
    "transpose": "{} should not be transposed.",
    "index": "{} indexes the wrong axis. `A[i]` is a row, and `A[:, i]` a column.",
    "shape": "{} counts all the entries, where the number of rows is needed.",
    "constant": "In {}, the number should not be there.",
    "extra": "{} is one operation or term too many.",
    "number": "A number is wrong in {}.",
    "variable": "{}, at the place marked below, is the wrong variable.",
    "return": "{} is computed, but there is no `return` in front of it.",
    "branch": "{} starts a new `if`, so the cases above reach its `else` too. Use `elif`.",
    "statement": "The line {} should not be there.",
    "missing-sign": "{} needs the opposite sign.",
    "missing-transpose": "{} needs to be transposed.",
    "missing-square": "{} lacks a square.",
    "missing-root": "{} lacks a square root.",
    "missing-half": "{} is twice what it should be.",
    "missing-double": "{} is half of what it should be.",
    "missing-complement": "{} stands where 1 minus it belongs.",
    "missing-column": "{} needs to be a column here, to line up with rows.",
    "missing-flat": "{} has two axes, and needs to be flat here.",
    "missing-bias": "{} includes its first entry, which should be left out here.",
    "missing-copy": "{} is used where a copy of it is needed, so later changes reach both.",
    "missing-absolute": "{} lacks an absolute value.",
    "missing-sum": "The entries of {} have yet to be added up.",
    "missing-diagonal": "{} is a whole matrix, of which you need only the diagonal.",
    "missing-range": "{} is a number. To count up to it, a loop needs `range`.",
    "missing-one-more": "{} is too small by 1.",
    "missing-one-less": "{} is too large by 1.",
    "missing-solution": "{} is a whole report, in which the solution is the attribute `x`.",
    "missing-item": "{} gives several things, of which you need only the first.",
    "missing-last": "{} is a whole list, of which you need only the last item.",
}
#: These can mend a shape, but can hardly bring in a misconception that was not there.
RESHAPING = {"return", "product", "order", "transpose", "index", "shape", "parentheses"}
RESHAPING |= {f"missing-{step}" for step in ("transpose", "column", "flat", "range", "last")}
SMALL = {"accumulate", "branch", "comparison", "constant", "indentation", "number", "sign"}
SMALL |= {"parentheses"}


@remembered
def variants(attempt: Attempt) -> list[Variant]:
    if not (inside := look_inside(attempt)):
        return []
    call = attempt.call(attempt.probe.arguments)
    found = attempt.answers.vary(call, {*inside.suspects}, inside.sound)
    return [variant for variant in found if variant.kind in SLIPS]


@remembered
def curing_edit(attempt: Attempt) -> Variant | None:
    hopeful = [variant for variant in variants(attempt) if attempt.solves_probe(variant.numbers)]
    hopeful = [_simplest(attempt, variant) for variant in hopeful]
    cures = (v for v in hopeful[:MOST_VERIFIED] if attempt.is_mended_by(repair_by(attempt, v)))
    return next(cures, None)


def idle_crash(attempt: Attempt) -> Finding | None:
    inside = look_inside(attempt)
    if not inside or not inside.crash_is_idle:
        return None
    line = inside.parts[inside.around_crash[0]].place
    deletions = (v for v in variants(attempt) if v.kind == "statement" and v.place.holds(line))
    repair = next((repair_by(attempt, variant) for variant in deletions), None)
    return Finding(
        "idle-line", "Nothing that you return is computed from that line.", repair=repair
    )


def single_slip(attempt: Attempt) -> Finding | None:
    if not (edit := curing_edit(attempt)):
        return None
    return Finding(None, "One small change would make it right.").then(_slip(attempt, edit))


def two_slips(attempt: Attempt) -> Finding | None:
    options = [(_change(variant), variant.numbers) for variant in variants(attempt)]
    if not (pair := curing_pair(attempt, options)):
        return None
    first, second = (_slip(attempt, variants(attempt)[i]) for i in pair)
    both = Finding(None, "Two small changes would make it right.").then(first).then(second)
    return replace(both, repair=applying(attempt, *(options[i][0] for i in pair)))


def slip_and_step(attempt: Attempt) -> Finding | None:
    small = [variant for variant in variants(attempt) if variant.kind in SMALL | {"missing-sign"}]
    steps = plain_substitutions(attempt)
    pair = curing_pair(attempt, [*((_change(v), v.numbers) for v in small), *steps])
    if not pair or not pair[0] < len(small) <= pair[1]:
        return None
    edit, cure = small[pair[0]], steps[pair[1] - len(small)][0]
    both = Finding(None, "Two things are wrong. First:").then(_slip(attempt, edit))
    both = both.then(described(attempt, cure), "Second:")
    return replace(both, repair=applying(attempt, _change(edit), cure))


def slip_and_more(attempt: Attempt) -> Finding | None:
    """One slip, and another fault that the slip hides."""
    table = [(fault, numbers_of(run)) for fault, run in telling_faults(attempt)]
    reshaping = [variant for variant in variants(attempt) if variant.kind in RESHAPING]
    candidates = reshaping
    if attempt.probe.actual is not None:
        # Any edit may bring a known mistake in, so that must show in the code as it is.
        evident = {fault for fault, run in telling_faults(attempt) if signs_of(attempt, run) > 0}
        table = [
            (fault, numbers) for fault, numbers in table if fault in evident and fault.depth < DEPTH
        ]
        candidates = [variant for variant in variants(attempt) if variant.kind in SMALL]
    for variant in candidates:
        for fault, numbers in table:
            if _agree(variant.numbers, numbers):
                variant = _simplest(attempt, variant)
                mended = attempt.repaired(repair_by(attempt, variant)).without_edges()
                if mended.failures and explains(mended, fault):
                    later = Finding(fault.id, fault.message)
                    return _slip(attempt, variant).then(later, BEHIND_THAT)
    for variant in reshaping[:1] if attempt.error else ():
        mended = attempt.repaired(repair_by(attempt, variant)).without_edges()
        edit = curing_edit(mended) if mended.failures else None
        if edit and edit.place.line != variant.place.line:
            both = _slip(attempt, variant).then(_slip(attempt, edit), BEHIND_THAT)
            return replace(both, repair=applying(attempt, _change(variant), _change(edit)))
    return None


def repair_by(attempt: Attempt, edit: Variant) -> Repair:
    return applying(attempt, _change(edit))


def _agree(ours: np.ndarray, theirs: np.ndarray) -> bool:
    """Of thousands of pairs, nearly all differ in their first entries."""
    is_near = ours.shape == theirs.shape != (0,) and isclose(
        ours[0], theirs[0], abs_tol=1e-6, rel_tol=1e-6
    )
    return is_near and close(ours, theirs, 1e-6)


def _simplest(attempt: Attempt, edit: Variant) -> Variant:
    """If the same comes of deleting its line, the edit only makes that line harmless."""
    deletions = (
        v for v in variants(attempt) if v.kind == "statement" and v.place.holds(edit.place)
    )
    return next((v for v in deletions if np.array_equal(v.numbers, edit.numbers)), edit)


def _change(edit: Variant) -> Change:
    return Change((edit.edit,))


def _slip(attempt: Attempt, edit: Variant) -> Finding:
    name = edit.kind if edit.kind.startswith("missing") else f"{edit.kind}-slip"
    message = SLIPS[edit.kind].format(quoted(edit.place))
    return Finding(name, message, places=(edit.place,), repair=repair_by(attempt, edit))
