"""Put a step's right value in place of a part of the code. If that cures it, the fault is there."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..answers import Call, Change
from ..attempt import Attempt, Repair
from ..exercise import Arguments
from ..model import Fault, Path, Run
from ..values import close, flat
from .finding import Finding, listing, quoted, remembered
from .imitation import other_routes, telling_faults
from .inside import EXACT, SCALES, Inside, Scale, entries, factor, key_of, look_inside
from .pairs import likeliest_pairs

MOST_VERIFIED = 6
MOST_PAIRS = 25
MOST_LINES = 3
MOST_ROUTES = 4
WRONG_STEP = "wrong-step"
CONTROL: Scale = (-3, 0)

Layout = Callable[[list[Any]], list[Any]]


def _in_rows(values: list[Any]) -> list[Any]:
    return [row for value in values for row in value]


#: How a part may hold a step's values: as they are, turned, or a piece in each pass of a loop.
LAYOUTS: tuple[Layout, ...] = (
    lambda values: values,
    lambda values: [value.T for value in values],
    lambda values: [value[:, None] for value in values],
    lambda values: [np.array(values)],
    lambda values: [np.array(values).squeeze()[..., None]],
    _in_rows,
    lambda values: [row[:, None] for value in values for row in value],
    lambda values: [column for value in values for column in value.T],
    lambda values: [entry for value in values for entry in value.ravel()],
)


@dataclass(frozen=True)
class Substitution:
    part: int
    step: Path
    scale: Scale = EXACT
    layout: Layout = LAYOUTS[0]
    #: A harmless departure from the usual steps, if the value is to be taken from there.
    route: tuple[Fault, ...] = ()
    #: Whether the value has the shape that the part has now.
    fits: bool = False
    #: Other parts with the same code and the same values.
    twins: tuple[int, ...] = ()

    def values(self, run: Run) -> list[Any]:
        values = run.values[self.step]
        try:
            if self.scale != EXACT:
                values = [factor(self.scale, run) * np.asarray(value) for value in values]
            return self.layout(values)
        except (AttributeError, IndexError, TypeError, ValueError):  # It lacks those axes.
            return []

    def change(self, attempt: Attempt, arguments: Arguments) -> Change:
        values = self.values(attempt.model.recall(arguments, *self.route))
        return Change(values=dict.fromkeys((self.part, *self.twins), values))


def applying(attempt: Attempt, *changes: Substitution | Change) -> Repair:
    def repair(call: Call) -> Call:
        total = call.change or Change()
        for one in changes:
            total |= one if isinstance(one, Change) else one.change(attempt, call.arguments)
        return replace(call, change=total)

    return repair


@remembered
def substitutions(attempt: Attempt) -> list[tuple[Substitution, np.ndarray]]:
    """Each that gives numbers, with those numbers; the earliest part first."""
    if not (inside := look_inside(attempt)):
        return []
    run = attempt.model.recall(attempt.probe.arguments)
    routes = _routes_taken(attempt, inside)
    parts = [p for p in inside.suspects if p not in routes and not inside.is_only_passed_on(p)]
    found = {inside.matches[part][0] for part in inside.sound} - inside.last_steps
    missing = [step for step in inside.steps if step not in found]
    options = [
        replace(option, route=route, twins=inside.twins(part))
        for scale in SCALES
        for route in dict.fromkeys([*routes.values(), ()])
        for part in parts
        for step in missing
        for option in _options(inside, run, part, step, scale)
    ]
    changes = [option.change(attempt, attempt.probe.arguments) for option in options]
    results = attempt.answers.experiment(attempt.call(attempt.probe.arguments), changes)
    tried = [
        (o, numbers) for o, numbers in zip(options, results, strict=False) if numbers is not None
    ]
    return sorted(tried, key=lambda pair: inside.suspects.index(pair[0].part))


def wrong_step(attempt: Attempt) -> Finding | None:
    inside = look_inside(attempt)
    if not inside or not (cure := _first_cure(attempt, lambda step: step not in inside.last_steps)):
        return None
    found = described(attempt, cure)
    if found.id == WRONG_STEP:
        lines = [
            p.number for p in inside.doubted_lines(cure.part) if p.line != found.places[0].line
        ]
        also = f" It is built on {_lines(lines)}." if 0 < len(lines) <= MOST_LINES else ""
        message = f"{found.message}{also} With that put right, the rest works."
        found = replace(found, message=f"{inside.right_so_far()} {message}".lstrip())
    return replace(found, repair=applying(attempt, cure))


def two_wrong_steps(attempt: Attempt) -> Finding | None:
    if not (inside := look_inside(attempt)):
        return None
    options = [pair for pair in substitutions(attempt) if _is_plain(attempt, inside, pair[0])]
    if not (pair := curing_pair(attempt, options)):
        return None
    cures = [options[i][0] for i in pair]
    if any(a.part in inside.in_doubt([b.part]) for a, b in (cures, cures[::-1])):
        return None
    first, second = (described(attempt, cure) for cure in cures)
    both = Finding(None, "Two things are wrong. First:").then(first).then(second, "Second:")
    return replace(both, repair=applying(attempt, *cures))


def curing_pair(
    attempt: Attempt, options: Sequence[tuple[Substitution | Change, np.ndarray]]
) -> tuple[int, int] | None:
    """The positions of two changes that cure together, given what each gives by itself."""
    probe = attempt.probe
    if probe.actual is None:
        return None
    now = flat(probe.actual)
    useful = [
        i
        for i, (_, numbers) in enumerate(options)
        if numbers.shape == now.shape
        and not close(numbers, now, 1e-9)
        and not attempt.solves_probe(numbers)
    ]
    exact, near = likeliest_pairs([options[i][1] for i in useful], now, flat(probe.expected))
    pairs = [(useful[i], useful[j]) for i, j in [*exact, *near][:MOST_PAIRS]]
    repairs = [applying(attempt, options[i][0], options[j][0]) for i, j in pairs]
    call = attempt.call(probe.arguments)
    results = attempt.answers.experiment(call, [one(call).change or Change() for one in repairs])
    for pair, repair, numbers in zip(pairs, repairs, results, strict=False):
        if attempt.solves_probe(numbers) and attempt.is_mended_by(repair):
            return pair
    return None


def wrong_last_step(attempt: Attempt) -> Finding | None:
    """Little is left between the values that are right and the result."""
    inside = look_inside(attempt)
    if not inside or not (cure := _first_cure(attempt, lambda step: step in inside.last_steps)):
        return None
    places = inside.doubted_lines(cure.part)
    if not inside.right_so_far() or not 0 < len(places) <= MOST_LINES:
        return None
    where = _lines([place.number for place in places])
    message = f"{inside.right_so_far()} The fault is in what is made of that, on {where}."
    return Finding(WRONG_STEP, message, places=tuple(places))


def described(attempt: Attempt, cure: Substitution) -> Finding:
    """By the name of its mistake, if the part's own value is that of a known one."""
    inside = look_inside(attempt)
    assert inside
    part, wanted = inside.parts[cure.part], SCALES[cure.scale].format(inside.steps[cure.step])
    for fault, run in telling_faults(attempt) if part.numbers is not None else ():
        faulty = entries(run, cure.step)
        is_near = (
            len({path[-1] for path in fault.alternatives}) == 1
            and faulty
            and key_of(factor(cure.scale, run) * faulty[0]) in inside.keys
        )
        if is_near and cure.part in inside.giving(cure.step, cure.scale, inside.runs(fault)):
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


def located(attempt: Attempt, faults: Sequence[Fault], finding: Finding) -> Finding:
    """Add the parts of the code at which these faults are made, if an experiment confirms it."""
    if not (inside := look_inside(attempt)):
        return finding
    run = attempt.model.recall(attempt.probe.arguments)
    cures = []
    for fault in faults:
        runs = inside.runs(fault)
        wrong = (
            option
            for step in inside.steps
            for scale in SCALES
            for part in inside.giving(step, scale, runs)
            if part in inside.suspects and inside.matches.get(part) != (step, scale)
            for option in _fitting(inside, run, Substitution(part, step, scale))
        )
        cures += sorted(wrong, key=lambda option: inside.suspects.index(option.part))[:1]
    if len(cures) < len(faults) or not attempt.is_mended_by(repair := applying(attempt, *cures)):
        return finding
    places = tuple(
        inside.parts[cure.part].place for cure in cures if cure.step not in inside.last_steps
    )
    return replace(finding, places=places, repair=repair)


def _is_plain(attempt: Attempt, inside: Inside, option: Substitution) -> bool:
    """Not a step in another's place, or with its sign turned: two of those can make up any sum."""
    numbers = inside.parts[option.part].numbers
    if option.step in inside.last_steps or numbers is None or option.part in inside.matches:
        return False
    run = attempt.model.recall(attempt.probe.arguments)
    wanted = factor(option.scale, run) * entries(run, option.step)[0]
    return option.scale[0] > 0 or numbers.sum() * wanted.sum() > 0


def _routes_taken(attempt: Attempt, inside: Inside) -> dict[int, tuple[Fault, ...]]:
    """The parts that give a step as some harmless departure has it."""
    taken: dict[int, tuple[Fault, ...]] = {}
    for fault in other_routes(attempt)[:MOST_ROUTES] if not attempt.is_discrete else ():
        runs = inside.runs(fault)
        parts = (part for step in inside.steps for part in inside.giving(step, EXACT, runs))
        taken = {part: (fault,) for part in parts if part not in inside.sound} | taken
    return taken


def _first_cure(attempt: Attempt, allowed: Callable[[Path], bool]) -> Substitution | None:
    tried = substitutions(attempt)
    hopeful = [one for one, numbers in tried if allowed(one.step) and attempt.solves_probe(numbers)]
    # `np.sum(v)` works with the right sum for `v` too, but it is the sum that should give it.
    fitting = {one.step for one in hopeful if one.fits}
    for one in [one for one in hopeful if one.fits or one.step not in fitting][:MOST_VERIFIED]:
        # If a wrong value cures it too, the part only switches something, and is not that step.
        control = replace(one, scale=CONTROL)
        if attempt.is_mended_by(applying(attempt, one)) and (
            attempt.is_discrete
            or attempt.exercise.canonical
            or not attempt.is_mended_by(applying(attempt, control))
        ):
            return one
    return None


def _options(inside: Inside, run: Run, part: int, step: Path, scale: Scale) -> list[Substitution]:
    # Rescaling a part that is right would only cancel a wrong factor somewhere else.
    if inside.parts[part].role == "given" or inside.matches.get(part, [None])[0] == step:
        return []
    option = Substitution(part, step, scale)
    fitting = list(_fitting(inside, run, option))[:2]
    if (
        fitting
        or scale != EXACT
        or (not inside.parts[part].runs and part not in inside.around_crash)
    ):
        return fitting
    # Its shape may be just what is wrong with it.
    axes, in_loop = (
        len(inside.parts[part].shape or ()),
        inside.around_crash or inside.parts[part].runs > 1,
    )
    others: dict[object, Substitution] = {}
    for position, layout in enumerate((LAYOUTS[0], _in_rows, *LAYOUTS)):
        values = replace(option, layout=layout).values(run)
        is_usable = values and not isinstance(values[0], tuple) and (in_loop or len(values) == 1)
        if is_usable and (position < 2 or np.ndim(values[0]) == axes):
            others.setdefault((len(values), np.shape(values[0])), replace(option, layout=layout))
    return [*others.values()][:3] or [option]


def _fitting(inside: Inside, run: Run, option: Substitution) -> Iterator[Substitution]:
    """The layouts in which the step has the shape that the part has."""
    part = inside.parts[option.part]
    seen = set()
    for layout in LAYOUTS if part.shape is not None else ():
        values = Substitution(option.part, option.step, EXACT, layout).values(run)
        if not values or isinstance(values[0], tuple) or np.shape(values[0]) != part.shape:
            continue
        is_new = (key := np.asarray(values[0]).tobytes()) not in seen
        if is_new and (inside.around_crash or not part.runs % len(values)):
            seen.add(key)
            yield replace(option, layout=layout, fits=True)


def _lines(numbers: Sequence[int]) -> str:
    return f"line{'s' * (len({*numbers}) > 1)} {listing(map(str, sorted(numbers)))}"
