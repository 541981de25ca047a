"""Put a step's right value in place of a part of the code, and see what the answer then gives."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..answers import Call, Change
from ..attempt import Attempt, Repair
from ..exercise import Arguments
from ..model import Fault, Path, Run
from ..values import close, flat
from .finding import remembered
from .imitation import other_routes
from .inside import EXACT, SCALES, Inside, Scale, factor, look_inside
from .pairs import likeliest_pairs

MOST_PAIRS = 25
MOST_ROUTES = 4
MOST_LAYOUTS = 3

Layout = Callable[[list[Any]], list[Any]]

#: How a part may hold a step's values: as they are, a piece in each pass of a loop, or turned.
LAYOUTS: tuple[Layout, ...] = (
    lambda values: values,
    lambda values: [row for value in values for row in value],
    lambda values: [value.T for value in values],
    lambda values: [value[:, None] for value in values],
    lambda values: [np.array(values)],
    lambda values: [np.array(values).squeeze()[..., None]],
    lambda values: [row[:, None] for value in values for row in value],
    lambda values: [column for value in values for column in value.T],
    lambda values: [entry for value in values for entry in value.ravel()],
)
PLAIN_LAYOUTS = LAYOUTS[:2]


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
    """Each that gives numbers on the probe, with those numbers; the earliest part first."""
    if not (inside := look_inside(attempt)):
        return []
    arguments = attempt.probe.arguments
    run, routes = attempt.model.recall(arguments), _routes_taken(attempt, inside)
    parts = {
        part: inside.twins(part)
        for part in inside.suspects
        if inside.parts[part].role != "given"
        and part not in routes
        and not inside.is_only_passed_on(part)
    }
    found = {inside.matches[part][0] for part in inside.sound} - inside.last_steps
    options = [
        option
        for scale in SCALES
        for route in dict.fromkeys([*routes.values(), ()])
        for part, twins in parts.items()
        for step in inside.steps
        # Rescaling a part that is right would only cancel a wrong factor somewhere else.
        if step not in found and step not in inside.matches.get(part, ())
        for option in _laid_out(
            inside, run, Substitution(part, step, scale, route=route, twins=twins)
        )
    ]
    changes = [option.change(attempt, arguments) for option in options]
    results = attempt.answers.experiment(attempt.call(arguments), changes)
    tried = [(o, n) for o, n in zip(options, results, strict=False) if n is not None]
    return sorted(tried, key=lambda pair: inside.suspects.index(pair[0].part))


def fitting(inside: Inside, run: Run, option: Substitution) -> list[Substitution]:
    """In each layout that gives the step the shape that the part has."""
    part = inside.parts[option.part]
    distinct: dict[bytes, Substitution] = {}
    for laid_out, values in _layouts(run, option) if part.shape is not None else ():
        is_whole = inside.around_crash or not part.runs % len(values)
        if is_whole and np.shape(values[0]) == part.shape:
            distinct.setdefault(np.asarray(values[0]).tobytes(), replace(laid_out, fits=True))
    return [*distinct.values()]


def curing_pair(
    attempt: Attempt, options: Sequence[tuple[Substitution | Change, np.ndarray]]
) -> tuple[int, int] | None:
    """The positions of two changes that cure only together, given what each gives by itself."""
    probe = attempt.probe
    if probe.actual is None:
        return None
    now = flat(probe.actual)

    def is_useful(numbers: np.ndarray) -> bool:
        has_effect = numbers.shape == now.shape and not close(numbers, now, 1e-9)
        return has_effect and not attempt.solves_probe(numbers)

    useful = [i for i, (_, numbers) in enumerate(options) if is_useful(numbers)]
    exact, near = likeliest_pairs([options[i][1] for i in useful], now, flat(probe.expected))
    pairs = [(useful[i], useful[j]) for i, j in [*exact, *near][:MOST_PAIRS]]
    repairs = [applying(attempt, options[i][0], options[j][0]) for i, j in pairs]
    call = attempt.call(probe.arguments)
    results = attempt.answers.experiment(call, [one(call).change or Change() for one in repairs])
    for pair, repair, numbers in zip(pairs, repairs, results, strict=False):
        if attempt.solves_probe(numbers) and attempt.is_mended_by(repair):
            return pair
    return None


def _laid_out(inside: Inside, run: Run, option: Substitution) -> list[Substitution]:
    part = inside.parts[option.part]
    is_reached = part.runs or option.part in inside.around_crash
    if (fits := fitting(inside, run, option)) or option.scale != EXACT or not is_reached:
        return fits[:MOST_LAYOUTS]
    # Its shape may be just what is wrong with it.
    may_repeat = inside.around_crash or part.runs > 1
    distinct: dict[object, Substitution] = {}
    for laid_out, values in _layouts(run, option):
        is_alike = laid_out.layout in PLAIN_LAYOUTS or np.ndim(values[0]) == len(part.shape or ())
        if is_alike and (may_repeat or len(values) == 1):
            distinct.setdefault((len(values), np.shape(values[0])), laid_out)
    return [*distinct.values()][:MOST_LAYOUTS] or [option]


def _layouts(run: Run, option: Substitution) -> Iterator[tuple[Substitution, list[Any]]]:
    for layout in LAYOUTS:
        values = Substitution(option.part, option.step, EXACT, layout).values(run)
        if values and not isinstance(values[0], tuple):
            yield replace(option, layout=layout), values


def _routes_taken(attempt: Attempt, inside: Inside) -> dict[int, tuple[Fault, ...]]:
    """The parts that give a step as some harmless departure has it."""
    taken: dict[int, tuple[Fault, ...]] = {}
    for fault in other_routes(attempt)[:MOST_ROUTES] if not attempt.is_discrete else ():
        runs = inside.runs(fault)
        parts = (part for step in inside.steps for part in inside.giving(step, EXACT, runs))
        taken = {part: (fault,) for part in parts if part not in inside.sound} | taken
    return taken
