"""Which parts of a learner's code give the value of a step, and which are still in doubt."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from ..answers import Part, Place, Trace
from ..attempt import Attempt, Trial
from ..model import WHOLE, Fault, Path, Run
from ..values import close_entries, flat, key_of, to_value
from .finding import listing, remembered
from .slips import examples

MOST_CASES = 3
MOST_LISTED = 3

#: A value is often computed with its sign or its 1/N left for later: (sign, power of N).
Scale = tuple[int, int]
SCALES: dict[Scale, str] = {
    (1, 0): "{}",
    (-1, 0): "minus {}",
    (1, 1): "N times {}",
    (-1, 1): "minus N times {}",
    (1, -1): "{} divided by N",
}
EXACT = (1, 0)


class Inside:
    def __init__(self, attempt: Attempt, traced: Sequence[tuple[Trial, Trace]]) -> None:
        self._attempt = attempt
        self._traced = traced
        self.trace = traced[0][1]
        self.parts = self.trace.parts
        self._runs = self.runs()

    def runs(self, *faults: Fault) -> list[Run]:
        return [self._attempt.model.recall(trial.arguments, *faults) for trial, _ in self._traced]

    @cached_property
    def steps(self) -> dict[Path, str]:
        """The named steps, in order. Of several with one value, the outermost."""
        titles = {**self._attempt.model.titles}
        titles.setdefault(WHOLE, "the result")
        distinct: dict[bytes, Path] = {}
        for path in sorted(titles, key=lambda path: (path == WHOLE, len(path))):
            if numbers := entries(self._runs[0], path):
                distinct.setdefault(numbers[0].round(9).tobytes(), path)
        return {path: title for path, title in titles.items() if path in distinct.values()}

    @cached_property
    def last_steps(self) -> set[Path]:
        """Those whose values are the result."""
        whole = entries(self._runs[0], WHOLE)[:1]
        return {
            p for p in self.steps if whole and _alike(whole[0], entries(self._runs[0], p), 1e-9)
        }

    @cached_property
    def matches(self) -> dict[int, tuple[Path, Scale]]:
        """The parts that give a step's value, at some scale."""
        found: dict[int, tuple[Path, Scale]] = {}
        for scale in SCALES:
            for path in self.steps:
                for number in self.giving(path, scale, self._runs):
                    found.setdefault(number, (path, scale))
        return found

    @cached_property
    def found(self) -> set[Path]:
        return {path for path, _ in self.matches.values()}

    @cached_property
    def missing(self) -> dict[float, Path]:
        """The steps that no part gives, by their keys. Whole numbers would turn up by chance."""
        run = self._runs[0]
        keys = {
            key_of(factor(scale, run) * entries(run, path)[0]): path
            for path in self.steps
            for scale in SCALES
            if path not in self.found and entries(run, path)[0][-1] % 1
        }
        there = {key_of(part.numbers) for part in self.parts}
        return {key: path for key, path in keys.items() if key and key not in there}

    @cached_property
    def sound(self) -> set[int]:
        return {number for number, (_, scale) in self.matches.items() if scale == EXACT}

    @cached_property
    def suspects(self) -> list[int]:
        """What feeds the failure and is not known to be right, in the order of computing."""
        return self.in_doubt([*self.trace.roots, *self.around_crash])

    @cached_property
    def around_crash(self) -> list[int]:
        """The parts of the line on which the answer stopped."""
        error = self._traced[0][0].outcome.error
        line = error and error.place and (error.place.function, error.place.number)
        return [i for i, p in enumerate(self.parts) if (p.place.function, p.place.number) == line]

    @cached_property
    def crash_is_idle(self) -> bool:
        """It stops on a line that computes nothing for the result."""
        crash = [n for n in self.around_crash if self.parts[n].role != "given"]
        return bool(crash and self.trace.roots) and not {*crash} & {*self.feeding(self.trace.roots)}

    def in_doubt(self, roots: Iterable[int]) -> list[int]:
        # A count may well equal that of another step.
        return self.feeding(roots, {n for n in self.sound if not is_a_count(self.parts[n])})

    def feeding(self, roots: Iterable[int], but: Collection[int] = ()) -> list[int]:
        """These parts and all that they come from, in the order of computing."""
        reached, pending = set(), list(roots)
        while pending:
            if (number := pending.pop()) not in reached and number not in but:
                reached.add(number)
                pending += self.parts[number].sources
        return [n for n in dict.fromkeys([*self.trace.order, *sorted(reached)]) if n in reached]

    def twins(self, number: int) -> tuple[int, ...]:
        part = self.parts[number]
        return tuple(
            n
            for n in (self.suspects if part.role == "computed" and part.numbers is not None else ())
            if n != number
            and self.parts[n].place.code == part.place.code
            and np.array_equal(self.parts[n].numbers, part.numbers)  # type: ignore[arg-type]
        )

    def doubted_lines(self, part: int) -> list[Place]:
        """On each line that may be to blame for a part's value, the last thing computed."""
        doubted = (
            self.parts[n]
            for n in self.feeding([part], self.sound)
            if self.parts[n].role == "computed"
        )
        return list({(p.place.function, p.place.number): p.place for p in doubted}.values())

    def is_last(self, part: int) -> bool:
        """Whether nothing more is computed from it."""
        later = (n for n in self.suspects if n != part and self.parts[n].role == "computed")
        return part not in self.feeding(later)

    def is_only_passed_on(self, part: int) -> bool:
        """A helper is not to blame for what it makes of a wrong argument."""
        main = self.parts[0].place.function
        if self.parts[part].place.function == main:
            return False
        return any(place.function == main for place in self.doubted_lines(part))

    @cached_property
    def keys(self) -> set[float | None]:
        """A quick way to tell whether some doubted part has a certain value, up to its sign."""
        return {key_of(self.parts[number].numbers) for number in self.suspects} - {None}

    def right_so_far(self) -> str:
        """A sentence that lists the last steps that some part gives, or none."""
        found = {self.matches[number][0] for number in self.sound} - self.last_steps
        # A column of ones somewhere deep down is no achievement.
        found = {
            path for path in found if len(path) == 1 or np.ptp(entries(self._runs[0], path)[0])
        }
        inner = {path for path in found if any(path[:n] in found for n in range(len(path)))}
        titles = [title for path, title in self.steps.items() if path in found - inner]
        return f"Right so far: {listing(titles[-MOST_LISTED:])}." if titles else ""

    def spoiled(self, run: Run) -> list[Path]:
        """The steps that a faulty run on the probe has wrong, in order."""
        pairs = ((path, entries(run, path), entries(self._runs[0], path)) for path in self.steps)
        return [
            path for path, wrong, right in pairs if wrong and not _alike(wrong[0], right[:1], 1e-9)
        ]

    def giving(self, path: Path, scale: Scale, runs: Sequence[Run]) -> list[int]:
        """The parts that have this step's value, as these runs had it, in each of their cases."""
        candidates = [n for n in self.trace.order if self.parts[n].role != "given"]
        tolerance = self._attempt.exercise.tolerance
        for (_, trace), run in zip(self._traced, runs, strict=False):
            wanted = [factor(scale, run) * numbers for numbers in entries(run, path)]
            candidates = [
                n
                for n in candidates
                if n < len(trace.parts)
                and (not trace.parts[n].runs or _gives(trace.parts[n], wanted, tolerance))
            ]
            if not candidates:
                break
        return candidates


@remembered
def look_inside(attempt: Attempt) -> Inside | None:
    trials = [*dict.fromkeys([attempt.probe, *attempt.failures[::-1], *attempt.trials[::-1]])]
    traced = []
    for trial in trials[:MOST_CASES]:
        if not (trace := attempt.answers.trace(attempt.call(trial.arguments))):
            return None
        traced.append((trial, trace))
    return Inside(attempt, traced)


def signs_of(attempt: Attempt, run: Run) -> int:
    """1 if the code seems to have a step as a faulty run has it; -1 if it has that step right."""
    if not (inside := look_inside(attempt)):
        return 0
    spoiled = inside.spoiled(run)
    if any(inside.matches[part][0] in spoiled for part in inside.sound):
        return -1
    numbers = entries(run, spoiled[0])[0] if spoiled else np.empty(0)
    # Zeros and ones are in any code.
    if key_of(numbers) not in inside.keys or {*numbers.tolist()} in ({0}, {1}):
        return 0
    signs = ((1, 0), (-1, 0))
    return int(any({*inside.giving(spoiled[0], s, [run])} & {*inside.suspects} for s in signs))


def is_a_count(part: Part) -> bool:
    return part.shape == () and part.numbers is not None and not (part.numbers % 1).any()


def factor(scale: Scale, run: Run) -> float:
    return scale[0] * float(examples(run.given)) ** scale[1]


@lru_cache(maxsize=512)
def entries(run: Run, path: Path) -> list[np.ndarray]:
    """All that a step gave, in one flat array; and again as if its axes were reversed."""
    values: list[Any] = [to_value(value) for value in run.values.get(path, ())]
    if not values or any(value is None or not flat(value).size for value in values):
        return []
    plain = np.concatenate([flat(value) for value in values])
    if any(isinstance(value, tuple) or value.shape != values[0].shape for value in values):
        return [plain]
    return [plain, np.array(values).T.ravel()]


def _gives(part: Part, wanted: list[np.ndarray], tolerance: float) -> bool:
    return part.numbers is not None and _alike(part.numbers, wanted, tolerance)


def _alike(numbers: np.ndarray, wanted: list[np.ndarray], tolerance: float) -> bool:
    """In a loop, the same value may be computed again and again."""
    if not wanted or not numbers.size or not wanted[0].size or numbers.size % wanted[0].size:
        return False
    first = wanted[0][0]
    if not abs(numbers[0] - first) <= tolerance * (abs(first) + 0.01):
        return False
    rows = numbers.reshape(-1, wanted[0].size)
    return any(close_entries(rows, one, tolerance).all() for one in wanted)
