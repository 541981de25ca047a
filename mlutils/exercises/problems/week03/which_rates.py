"""Read the rate from the path"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand
from ...shared.draws import between


def draw(rng):
    high = between(rng, 2.3, 2.7)
    rates = {
        "small": 0.4 / high,
        "lands": 1 / high,
        "best": 2 / (1 + high),
        "limit": 2 / high,
        "beyond": 2.15 / high,
        "gentle": 1,
    }
    order = rng.permutation(list(rates)).tolist()
    curvatures, start = rng.permutation([1, high]), rng.choice([-1, 1], 2)
    factors = np.array([1 - rates[name] * curvatures for name in order])
    return {
        "start": start,
        "curvatures": curvatures,
        "paths": start * factors[:, None] ** np.arange(5)[:, None],
        "panel": {name: number for number, name in enumerate(order, start=1)},
    }


STATEMENT = "Every path starts at `w = <<start>>`."


def which_rates(*, panel):
    lands = panel["lands"]
    limit = panel["limit"]
    gentle = panel["gentle"]
    best = panel["best"]
    return lands, limit, gentle, best


MISTAKES = {
    Mistake(
        "directions-swapped",
        lands=lambda panel: panel["gentle"],
        gentle=lambda panel: panel["lands"],
    ): "You have swapped the two directions. The curvature is high where the contours lie close.",
    Mistake("limit-diverges", limit=lambda panel: panel["beyond"]):
        "In your second panel the swings grow. What exactly is the factor at that rate?",
    Mistake(
        "limit-and-best-swapped",
        limit=lambda panel: panel["best"],
        best=lambda panel: panel["limit"],
    ): "In your last panel the swings never shrink, so that rate cannot be the best.",
    Mistake("best-is-smooth", best=lambda panel: panel["small"]):
        "Your last panel never overshoots. The best rate makes one of the factors negative.",
    Mistake("lands-slowly", lands=lambda panel: panel["small"]):
        "In your first panel both weights only creep. Work out the factor across the valley.",
    Mistake("best-lands", best=lambda panel: panel["lands"]):
        "In your last panel one weight arrives at once, but a run lasts until the slower one does. "
        "A higher rate would speed that one up.",
    Mistake("gentle-overshoots", gentle=lambda panel: panel["beyond"]):
        "In your third panel no weight reaches 0 in one step. Work out the factor along the "
        "valley.",
}  # fmt: skip

HINTS = (
    "For each rate, write down the two factors: across the valley, and along it.",
    "What does a weight do when its factor is 0? When it is -1?",
)
PROBLEM = ByHand(
    which_rates,
    __doc__,
    draw,
    STATEMENT,
    MISTAKES,
    HINTS,
    points=2,
    hands_out=("curvatures", "paths"),
)
