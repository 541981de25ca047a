"""An answer that is right, but for the numbers of another variant."""

from functools import partial
from typing import Any

from ..attempt import Attempt, evaluate
from ..diagnosis.finding import Finding
from ..diagnosis.imitation import imitates
from .variants import Values

READ_YOURS = 'Run `given("{}")` to see yours.'


def other_numbers(attempt: Attempt, own: Values, worked: Values) -> Finding | None:
    """`own` and `worked` are the answer's constants in this variant, and in the worked one."""
    advice = READ_YOURS.format(attempt.exercise.name)

    def fits(constants: dict[str, Any]) -> bool:
        function = partial(attempt.exercise.steps, **constants)
        return all(imitates(evaluate(function, t.arguments), t, attempt) for t in attempt.trials)

    if attempt.error or not attempt.failures or attempt.probe.actual is None:
        return None
    if fits(dict(worked)):
        message = f"This is the answer for the numbers of the worked solution. {advice}"
        return Finding("worked-variant", message)
    # One result is too little evidence, and a 0, 1 or 2 may be there for any reason.
    written = {n for n in attempt.source.integers if n > 2 and len(attempt.trials) > 1}
    for name in (name for name, value in own.items() if type(value) is int):
        for number in sorted(written):
            if fits({**own, name: number}):
                message = (
                    f"This would be right if the problem had {number} in place of {own[name]}."
                )
                return Finding("other-number", f"{message} {advice}")
    return None
