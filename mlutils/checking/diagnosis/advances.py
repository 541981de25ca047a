"""Changes that do not cure an answer, but take it further: one fault of several, put right."""

from ..answers import Effect
from ..attempt import Attempt
from .finding import Finding
from .inside import Inside, look_inside
from .repair import COMMON, RESHAPING, slip
from .searching import try_edits

MOST_TRIED = 3


def best_advance(attempt: Attempt) -> tuple[Finding, bool] | None:
    """The edit that brings out the most steps that the code lacked, and whether that proves it.

    One new step may be chance, where the learner takes another route. It is not, if their own code
    then makes the next step of it.
    """
    if not (before := look_inside(attempt)):
        return None
    # Anything that gets past an error brings out the steps behind it.
    kinds = RESHAPING | {"axis", "function", "number"} if attempt.probe.outcome.error else COMMON
    tried = try_edits(attempt, kinds, sought=before.missing)
    hopeful = [variant for variant in tried if any(_promise(attempt, before, variant.effect))]
    hopeful.sort(key=lambda variant: _promise(attempt, before, variant.effect), reverse=True)
    for variant in hopeful[:MOST_TRIED]:
        finding = slip(attempt, variant)
        assert finding.repair
        mended = attempt.repaired(finding.repair)
        after = look_inside(mended) if mended.failures and not mended.hung else None
        if after and before.found <= after.found and not attempt.is_spoiled_by(finding.repair):
            gained = {
                step
                for part, (step, _) in after.matches.items()
                if step not in before.found and {*variant.parts} & {*after.feeding([part])}
            }
            if gained or (variant.kind in RESHAPING and _mends_shape(attempt, variant.effect)):
                return finding, len(gained) > 1 and variant.kind not in ("extra", "number")
    return None


def _promise(attempt: Attempt, inside: Inside, effect: Effect) -> tuple[int, bool]:
    return len({inside.missing[key] for key in effect.found}), _mends_shape(attempt, effect)


def _mends_shape(attempt: Attempt, effect: Effect) -> bool:
    return attempt.probe.actual is None and attempt.fits_probe(effect.numbers)
