"""Two faults that show only together: two changes to the code, or one and a known mistake."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from ..answers import Change, Effect
from ..attempt import Attempt
from ..model import WHOLE, Fault
from ..values import close, flat, key_of
from .finding import Finding
from .imitation import explains, numbers_of, telling_faults
from .inside import EXACT, look_inside, signs_of
from .pairs import likeliest_pairs
from .places import described, matters, plain_substitutions
from .repair import COMMON, RESHAPING, change_by, simplest, slip, variants
from .searching import try_changes
from .slips import DEPTH
from .substitution import Substitution, applying

MOST_PAIRS = 40
LIKELIEST = 6
SMALL = {"accumulate", "branch", "comparison", "constant", "indentation", "number", "sign"}
SMALL |= {"parentheses"}

#: Faults, by the key of their result on the probe.
ByResult = dict[float | None, list[Fault]]


def two_slips(attempt: Attempt) -> Finding | None:
    options = [(change_by(variant), variant.effect) for variant in variants(attempt)]
    if not (pair := _curing_pair(attempt, options)):
        return None
    edits = [variants(attempt)[i] for i in pair]
    if not any(edit.kind in COMMON for edit in edits):  # Two odd edits may cancel anything.
        return None
    first, second = (slip(attempt, edit) for edit in edits)
    both = Finding(None, "Two small changes would make it right.").then(first).then(second)
    return replace(both, repair=applying(attempt, *(options[i][0] for i in pair)))


def step_and_another(attempt: Attempt) -> Finding | None:
    """A wrong step, with a small slip or with a second one that does not feed it."""
    small = [variant for variant in variants(attempt) if variant.kind in SMALL | {"missing-sign"}]
    options: list[tuple[Change | Substitution, Effect]] = [(change_by(v), v.effect) for v in small]
    options += plain_substitutions(attempt)
    if not (inside := look_inside(attempt)) or not (pair := _curing_pair(attempt, options)):
        return None
    one, step = (options[i][0] for i in pair)
    if isinstance(step, Change):
        return None
    if isinstance(one, Change):
        first = slip(attempt, small[pair[0]])
    elif any(a.part in inside.in_doubt([b.part]) for a, b in ((one, step), (step, one))):
        return None
    else:
        first = described(attempt, one)
    both = Finding(None, "Two things are wrong. First:").then(first)
    both = both.then(described(attempt, step), "Second:")
    return replace(both, repair=applying(attempt, one, step))


def slip_and_known(attempt: Attempt) -> Finding | None:
    """An edit that leaves just the results of a known mistake."""
    kinds = SMALL if attempt.probe.actual is not None else RESHAPING
    # Behind an error little shows, but to mend a shape hardly brings a mistake in.
    known = _known(attempt, must_show=not attempt.error)
    for variant in variants(attempt):
        if variant.kind in kinds and key_of(variant.effect.numbers) in known:
            finding = slip(attempt, simplest(variant, variants(attempt)))
            if _leaves_one_of(known, attempt, finding, variant.effect):
                return finding
    return None


def step_and_known(attempt: Attempt) -> Finding | None:
    known = _known(attempt, must_show=True)
    for option, effect in plain_substitutions(attempt):
        if option.scale == EXACT and key_of(effect.numbers) in known:
            finding = replace(described(attempt, option), repair=applying(attempt, option))
            if _leaves_one_of(known, attempt, finding, effect) and matters(attempt, option):
                return finding
    return None


def _known(attempt: Attempt, must_show: bool) -> ByResult:
    """A change may bring a mistake in, unless that shows in the code as it was written."""
    if not look_inside(attempt) or (must_show and attempt.is_discrete):
        return {}
    table = defaultdict(list)
    for fault, run in telling_faults(attempt):
        is_of_a_step = fault.depth < DEPTH and WHOLE not in fault.alternatives
        if not must_show or (is_of_a_step and signs_of(attempt, run) > 0):
            table[key_of(numbers_of(run))].append(fault)
    return table


def _leaves_one_of(known: ByResult, attempt: Attempt, finding: Finding, effect: Effect) -> bool:
    assert finding.repair
    if attempt.is_spoiled_by(finding.repair):
        return False
    mended = attempt.repaired(finding.repair)
    faults = known[key_of(effect.numbers)]
    return bool(mended.failures) and any(
        explains(mended, fault)
        and (attempt.error or _shown_in(attempt, fault) == _shown_in(mended, fault))
        for fault in faults
    )


def _shown_in(attempt: Attempt, fault: Fault) -> set[int]:
    """The parts that have the first step which this spoils. It must be so before a change too."""
    if not (inside := look_inside(attempt)):
        return set()
    runs = inside.runs(fault)
    return {n for step in inside.spoiled(runs[0])[:1] for n in inside.giving(step, EXACT, runs)}


def _curing_pair(
    attempt: Attempt, options: Sequence[tuple[Substitution | Change, Effect]]
) -> tuple[int, int] | None:
    """The positions of two changes that cure only together, given what each gives by itself."""
    probe = attempt.probe
    if probe.actual is None:
        return None
    now = flat(probe.actual)

    results = {
        i: numbers
        for i, (_, effect) in enumerate(options)
        if (numbers := effect.numbers) is not None
        and numbers.shape == now.shape
        and not close(numbers, now, 1e-9)
        and not attempt.solves_probe(numbers)
    }
    useful = [*results]
    exact, near = likeliest_pairs([*results.values()], now, flat(probe.expected))
    # Two of the likeliest slips are a better account than two odd ones that happen to cancel.
    guesses = dict.fromkeys([*combinations(range(len(useful[:LIKELIEST])), 2), *exact, *near])
    pairs = [(useful[i], useful[j]) for i, j in guesses][:MOST_PAIRS]
    repairs = [applying(attempt, options[i][0], options[j][0]) for i, j in pairs]
    call = replace(attempt.call(probe.arguments), change=None)
    effects = try_changes(attempt, [one(call).change or Change() for one in repairs])
    for pair, repair, effect in zip(pairs, repairs, effects, strict=False):
        if attempt.solves_probe(effect.numbers) and attempt.is_mended_by(repair):
            return pair
    return None
