"""Say why an answer failed: find a fault, put it right, and look again."""

from dataclasses import replace
from functools import partial, reduce

from ..attempt import Attempt
from . import known
from .besides import besides
from .finding import (
    ONE_CHANGE,
    REST_IS_RIGHT,
    REST_WORKS,
    Finding,
    excerpts,
    listing,
    quoted,
    smallest_case,
)
from .order import MOST_FAULTS, VAGUE, explain, first_of

UNEXPLAINED = "The result is wrong, and not in a way I recognize. Work this case out by hand."
BEHIND_THAT = "There is another fault behind that one."
ALSO = "There is a second fault."
STILL_WRONG = "With that put right, the result is still wrong."


def diagnose(attempt: Attempt) -> Finding:
    narrow = attempt.without_edges()
    finding = explain(narrow) or _unexplained(narrow)
    if finding.show_case:
        finding = _with_later_faults(narrow, finding)
    if not narrow.failures and attempt.failures:
        finding = finding.then(first_of([known.known_mistake], attempt), ALSO)
    case = smallest_case(narrow) if finding.show_case else [finding.evidence]
    return replace(finding, evidence="\n".join([*excerpts(finding.places), *case]).strip("\n"))


def _unexplained(attempt: Attempt) -> Finding:
    titles = [title for path, title in attempt.model.titles.items() if len(path) == 1][:4]
    route = f" The usual route goes through {listing(titles)}." if titles else ""
    return Finding(None, UNEXPLAINED + route, is_partial=True)


def _with_later_faults(attempt: Attempt, finding: Finding) -> Finding:
    """Put the fault right, and see what else fails."""
    tried, last = [attempt], finding
    while len(tried) < MOST_FAULTS and (later := first_of([partial(_behind, last)], tried[-1])):
        if last.repair:
            tried.append(tried[-1].repaired(last.repair))
        if later.id == last.id and later.id in VAGUE and len(later.places) == 1:
            later = replace(later, message=f"The same happens at {quoted(later.places[0])}.")
            finding = finding.then(later)
        else:
            finding = _left_open(finding).then(later, BEHIND_THAT if later.id else STILL_WRONG)
        last = later
    tried += [tried[-1].repaired(last.repair)] if last.repair else []
    return reduce(Finding.then, besides(tried, finding), finding)


def _left_open(finding: Finding) -> Finding:
    """Without the claim that this is all."""
    message = finding.message.removesuffix(REST_IS_RIGHT).removesuffix(REST_WORKS)
    return replace(finding, message=message.replace(f"{ONE_CHANGE} ", ""))


def _behind(finding: Finding, attempt: Attempt) -> Finding | None:
    mended = attempt.repaired(finding.repair) if finding.repair else None
    if mended and mended.failures and not mended.hung:
        if not mended.with_edges:
            return explain(mended) or Finding(None, "", is_partial=True)
        # The right values that were put in may be what fails on an extreme case, so do not search.
        if later := known.known_mistake(mended):
            return replace(later, repair=None, faults=())
    if finding.faults and not attempt.with_edges:
        return known.at_the_edges(attempt, finding.faults)
    return None
