"""What can be said of a derivation's expression as algebra."""

from ..attempt import Attempt
from .finding import Finding, listing, remembered

MOST_TERMS = 3


def right_only_for_labels(attempt: Attempt) -> Finding | None:
    exercise = attempt.exercise
    for name in exercise.switches:
        position = exercise.parameters.index(name)
        if all(trial.right == (trial.arguments[position] in (0, 1)) for trial in attempt.trials):
            message = (
                f"This has the right value when `{name}` is 0 or 1, but it is another expression, "
                f"as {name}² is not {name}. Treat `{name}` like any constant: later steps add and "
                "cancel these terms as algebra."
            )
            return Finding("right-only-for-labels", message)
    return None


def whole_terms(attempt: Attempt) -> Finding | None:
    """Terms too many or too few, with all the others right."""
    found = wrong_terms(attempt)
    return found if found and found.id != "wrong-term" else None


@remembered
def wrong_terms(attempt: Attempt) -> Finding | None:
    call = attempt.call(attempt.probe.arguments)
    terms = attempt.answers.compare_terms(call) if attempt.probe.outcome.formula else None
    if terms is None or not terms.right or max(len(terms.extra), len(terms.missing)) > MOST_TERMS:
        return None
    # Terms that differ on both sides may only be grouped in another way.
    if terms.extra and terms.missing and len(terms.extra) + len(terms.missing) > 2:
        return None
    right = listing(f"`{term}`" for term in terms.right[:MOST_TERMS])
    message = f"Multiplied out, your expression rightly has {right}."
    if terms.extra:
        message += f" It should not have {listing(f'`{term}`' for term in terms.extra)}."
    if terms.missing:
        message += f" It lacks {listing(map(_term_with, terms.missing))}."
    if terms.extra and terms.missing:
        return Finding("wrong-term", message)
    return Finding("extra-term" if terms.extra else "missing-term", message)


def _term_with(symbols: tuple[str, ...]) -> str:
    return (
        f"a term with {listing(f'`{name}`' for name in symbols)}" if symbols else "a constant term"
    )
