"""Which problems a review holds, and why."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from ..checking.problems import DataTask, Mend, Problem
from ..exercises import PROBLEM_SETS, PROBLEMS, UNIT_OF, WEEKS
from ..history import BORROWED, HINT, MISTAKE, PASSED, REVIEW, Event

#: A set of about 24 points takes 90 minutes, and a second try is quicker: about 20 minutes.
POINTS = 8
DAY = 24 * 60 * 60
#: A week is due after this many days, and after twice as long with each review of it that passes.
FIRST_INTERVAL = 4
#: Time alone never outweighs a mistake that has not been put right.
MOST_OVERDUE = 1.5
TROUBLES = {BORROWED: 3, MISTAKE: 2, HINT: 1}
#: How much of a trouble's weight goes to a problem, by how the two are related.
ITSELF, SAME_MISTAKE, BUILDS_ON, SAME_WEEK = 2, 1.5, 1.2, 0.8


@dataclass(frozen=True)
class Reason:
    weight: float
    #: The exercise or the week that it is about. Each counts fully for one problem only.
    subject: str | int
    text: str


def choose(history: Sequence[Event], now: float, rng: Random) -> list[tuple[Problem, str]]:
    """The problems that are most needed, each with its weightiest reason, in the course's order."""
    events = [event for event in history if event.name in UNIT_OF]
    unaided = _unaided_passes(events)
    candidates = list(_candidates(events))
    reasons = {problem: list(_reasons(problem, events, unaided, now)) for problem in candidates}
    last_seen = {event.name: event.time for event in events}
    rng.shuffle(candidates)
    used: Counter[str | int] = Counter()

    def weight(reason: Reason) -> float:
        return reason.weight / (1 + 2 * used[reason.subject])

    def need(problem: Problem) -> tuple[float, int]:
        # The first reason counts most, or a week of small slips would outweigh all else.
        weights = sorted(map(weight, reasons[problem]), reverse=True)
        return sum(w / 4**i for i, w in enumerate(weights)), -last_seen.get(problem.name, 0)

    chosen: dict[Problem, str] = {}
    room = POINTS
    while fitting := [p for p in candidates if p not in chosen and p.points <= room]:
        problem = max(fitting, key=need)
        reason = max(reasons[problem], key=weight)
        chosen[problem] = reason.text
        used.update({reason.subject, UNIT_OF[problem.name].number})
        room -= problem.points
    return [(problem, chosen[problem]) for problem in reasons if problem in chosen]


def _candidates(events: Sequence[Event]) -> Iterator[Problem]:
    """From the weeks that are at least half done."""
    tried = {event.name for event in events}
    for problem_set in PROBLEM_SETS:
        lesson = WEEKS[problem_set.number].exercises
        is_half_done = 2 * sum(exercise.name in tried for exercise in lesson) >= len(lesson)
        if is_half_done or any(problem.name in tried for problem in problem_set.problems):
            yield from filter(_suits_a_review, problem_set.problems)


def _suits_a_review(problem: Problem) -> bool:
    """A new variant must ask something new, and a data task takes too long."""
    return isinstance(problem, Mend) or (problem.is_personal and not isinstance(problem, DataTask))


def _unaided_passes(events: Sequence[Event]) -> list[Event]:
    """Passes with no mistake, hint or borrowing before them in the same variant."""
    first = {(event.name, event.variant): event for event in reversed(events)}
    return [e for e in events if e.kind == PASSED and first[e.name, e.variant] is e]


def _reasons(
    problem: Problem, events: Sequence[Event], unaided: Sequence[Event], now: float
) -> Iterator[Reason]:
    week = UNIT_OF[problem.name].number
    for event in (event for event in events if event.kind in TROUBLES):
        closeness, link = _relation(problem, event)
        # A problem at least as close to the trouble, passed unaided since, has settled it.
        if closeness and not any(
            later.time >= event.time
            and later.name in PROBLEMS
            and _relation(PROBLEMS[later.name], event)[0] >= closeness
            for later in unaided
        ):
            text = f"{_ago(event, now).capitalize()}, {_told(event)}. {link}"
            yield Reason(TROUBLES[event.kind] * closeness, event.name, text)

    of_week = [event for event in events if UNIT_OF[event.name].number == week]
    passes = [event for event in of_week if event.kind == PASSED]
    reviews = {e.variant for e in unaided if e in of_week and e.variant.startswith(REVIEW)}
    last = (passes or of_week)[-1]
    overdue = max(now - last.time, 0) / (FIRST_INTERVAL * 2 ** len(reviews) * DAY)
    did = "passed something in" if passes else "worked on"
    text = f"You last {did} week {week} {_ago(last, now)}."
    if overdue < 1:
        text = f"This is more practice on week {week}, which is not due yet."
    yield Reason(MOST_OVERDUE * overdue / (1 + overdue), week, text)


def _relation(problem: Problem, trouble: Event) -> tuple[float, str]:
    if trouble.name == problem.name:
        return ITSELF, "Here it is again, in a new variant."
    # Ids such as `wrong-half` mean one thing within a week, but not always across the course.
    week = UNIT_OF[trouble.name]
    is_same_week = week.number == UNIT_OF[problem.name].number
    if is_same_week and any(trouble.detail == mistake.id for mistake in problem.mistakes):
        return SAME_MISTAKE, "This problem invites the same mistake."
    if trouble.name in problem.reference.__code__.co_names:
        return BUILDS_ON, "This problem builds on it."
    if is_same_week and not week.is_problem_set:
        return SAME_WEEK, "This problem is on the same lesson."
    return 0, ""


def _told(trouble: Event) -> str:
    if trouble.kind == MISTAKE:
        return f"`check` found a mistake in your `{trouble.name}`"
    return f"you {'borrowed' if trouble.kind == BORROWED else 'took a hint for'} `{trouble.name}`"


def _ago(event: Event, now: float) -> str:
    days = int((now - event.time) // DAY)
    return f"{days} days ago" if days > 1 else "a day ago" if days == 1 else "within the last day"
