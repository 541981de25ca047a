"""Where the fault lies: in the first part whose replacement by a step cures the answer."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import chain, islice

from ..answers import Effect
from ..attempt import Attempt
from ..model import Fault, Path
from ..values import key_of
from .finding import REST_WORKS, Finding, listing, quoted, remembered
from .imitation import telling_faults
from .inside import EXACT, SCALES, Inside, Scale, entries, factor, look_inside
from .substitution import Substitution, applying, fitting, substitutions

WRONG_STEP = "wrong-step"
MOST_VERIFIED = 6
MOST_LINES = 3
SPOILED: Scale = (-3, 0)

#: Each substitution, with what the answer then gives.
Tried = list[tuple[Substitution, Effect]]


def wrong_step(attempt: Attempt) -> Finding | None:
    inside = look_inside(attempt)
    if not inside or not (cure := _first_cure(attempt, inside.steps.keys() - inside.last_steps)):
        return None
    found = described(attempt, cure)
    if found.id == WRONG_STEP:
        own_line = found.places[0].line
        lines = [p.number for p in inside.doubted_lines(cure.part) if p.line != own_line]
        also = f" It is built on {_lines(lines)}." if 0 < len(lines) <= MOST_LINES else ""
        message = f"{found.message}{also}{REST_WORKS}"
        found = replace(found, message=f"{inside.right_so_far()} {message}".lstrip())
    return replace(found, repair=applying(attempt, cure))


def wrong_last_step(attempt: Attempt) -> Finding | None:
    """Little is left between the values that are right and the result."""
    inside = look_inside(attempt)
    if not inside or not (cure := _first_cure(attempt, inside.last_steps)):
        return None
    places = inside.doubted_lines(cure.part)
    if not inside.right_so_far() or not 0 < len(places) <= MOST_LINES:
        return None
    where = _lines([place.number for place in places])
    message = f"{inside.right_so_far()} The fault is in what is made of that, on {where}."
    return Finding(WRONG_STEP, message, places=tuple(places))


def located(attempt: Attempt, faults: Sequence[Fault], finding: Finding) -> Finding:
    """Add the parts of the code at which these faults are made, if an experiment confirms it."""
    finding = replace(finding, faults=faults)
    if not (inside := look_inside(attempt)):
        return finding
    run = attempt.model.recall(attempt.probe.arguments)
    cures: list[Substitution] = []
    for fault in faults:
        runs = inside.runs(fault)
        wrong = [
            Substitution(part, step, scale, twins=inside.twins(part))
            for step in inside.steps
            for scale in SCALES
            for part in inside.giving(step, scale, runs)
            if part in inside.suspects and inside.matches.get(part) != (step, scale)
        ]
        wrong.sort(key=lambda option: inside.suspects.index(option.part))
        # The fault may have changed the step's shape.
        fitted = (one for option in wrong for one in fitting(inside, run, option))
        cures += islice(chain(fitted, wrong), 1)
    if len(cures) < len(faults) or not attempt.is_mended_by(repair := applying(attempt, *cures)):
        return finding
    places = (inside.parts[cure.part].place for cure in cures if cure.step not in inside.last_steps)
    return replace(finding, places=tuple(places), repair=repair)


def _first_cure(attempt: Attempt, steps: Collection[Path]) -> Substitution | None:
    hopeful = [
        one
        for one, effect in _in_their_places(attempt)
        if one.step in steps and attempt.solves_probe(effect.numbers)
    ]
    return next((one for one in hopeful[:MOST_VERIFIED] if _truly_cures(attempt, one)), None)


def _truly_cures(attempt: Attempt, option: Substitution) -> bool:
    return attempt.is_mended_by(applying(attempt, option)) and matters(attempt, option)


def matters(attempt: Attempt, option: Substitution) -> bool:
    """If a wrong value does the same, the part only switches something, and is not that step."""
    if attempt.is_discrete or attempt.exercise.canonical:
        return True
    both = (applying(attempt, one) for one in (option, replace(option, scale=SPOILED)))
    return not attempt.same(*(attempt.run(attempt.probe.arguments, one).value for one in both))


def plain_substitutions(attempt: Attempt) -> Tried:
    inside = look_inside(attempt)
    return [
        pair for pair in _in_their_places(attempt) if inside and _is_plain(attempt, inside, pair[0])
    ]


@remembered
def _in_their_places(attempt: Attempt) -> Tried:
    """`np.sum(v)` works with the right sum for `v` too, but it is the sum that should give it."""

    tried = [
        (one, effect, (one.step, effect.numbers.round(9).tobytes()))
        for one, effect in substitutions(attempt)
        if effect.numbers is not None
    ]
    fitted = {outcome for one, _, outcome in tried if one.fits}
    return [(one, effect) for one, effect, outcome in tried if one.fits or outcome not in fitted]


def described(attempt: Attempt, cure: Substitution) -> Finding:
    inside = look_inside(attempt)
    assert inside
    part, wanted = inside.parts[cure.part], SCALES[cure.scale].format(inside.steps[cure.step])
    if fault := _mistake_in(attempt, inside, cure):
        return Finding(fault.id, fault.message, places=(part.place,))
    name = f"`{part.name}`" if part.name else quoted(part.place)
    subject = f"{name}, on line {part.place.number},"
    if cure.part in inside.matches:
        other, scale = inside.matches[cure.part]
        message = f"{subject} gives {SCALES[scale].format(inside.steps[other])}, not {wanted}."
    else:
        verb = "by then hold" if part.role == "variable" else "give"
        message = f"{subject} should {verb} {wanted}, and does not."
    return Finding(WRONG_STEP, message, places=(part.place,))


def _mistake_in(attempt: Attempt, inside: Inside, cure: Substitution) -> Fault | None:
    """The one under which the step has the value that the part has now."""
    for fault, run in telling_faults(attempt):
        faulty = entries(run, cure.step)
        is_of_one_step = len({path[-1] for path in fault.alternatives}) == 1
        may_be_there = faulty and key_of(factor(cure.scale, run) * faulty[0]) in inside.keys
        if (
            is_of_one_step
            and may_be_there
            and cure.part in inside.giving(cure.step, cure.scale, inside.runs(fault))
        ):
            return fault
    return None


def _is_plain(attempt: Attempt, inside: Inside, option: Substitution) -> bool:
    """Not a step in another's place, or with its sign turned: two of those can make up any sum."""
    numbers = inside.parts[option.part].numbers
    if option.step in inside.last_steps or option.part in inside.matches:
        return False
    if inside.is_last(option.part):  # That would throw all the rest away.
        return False
    if numbers is None:
        return option.scale == EXACT
    run = attempt.model.recall(attempt.probe.arguments)
    wanted = factor(option.scale, run) * entries(run, option.step)[0]
    return option.scale[0] > 0 or numbers.sum() * wanted.sum() > 0


def _lines(numbers: Sequence[int]) -> str:
    return f"line{'s' * (len({*numbers}) > 1)} {listing(map(str, sorted(numbers)))}"
