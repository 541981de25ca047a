"""Write the test that fails"""

import numpy as np

from ....checking.problems import Counterexample, Flaw
from ...shared.draws import numbers


def draw(rng):
    return {"digits": int(rng.integers(4, 13)), "x": numbers(rng, 1, low=1.5, high=5)[0]}


STATEMENT = """
```python
def loss(w1, x, y):
    p = np.clip(sigmoid(w1 * x), 1e-<<digits>>, 1 - 1e-<<digits>>)
    return -y * np.log(p) - (1 - y) * np.log(1 - p)
```

Your test has the feature $x = <<x>>$.
"""


def _test_past_the_clip(distance, digits, x):
    return (digits * np.log(10) + distance) / x, 0


def clipping_test(*, digits, x):
    return _test_past_the_clip(1.5, digits, x)


def measure(answer, digits, x):
    w1, y = answer
    true = np.logaddexp(0, (1 - 2 * y) * w1 * x)
    return {"label": y, "true": true, "shortfall": true - min(true, digits * np.log(10))}


FLAWS = {
    Flaw("not-a-label", lambda label: label not in (0, 1), lambda: (0, 5)):
        "The second number is the label, 0 or 1.",
    Flaw("sure-and-right", lambda true: true < 0.01, lambda x: (20 / x, 1)):
        "Your model is sure and right, so both losses are nearly 0. Clipping hides only large "
        "losses.",
    Flaw("clip-not-reached", lambda shortfall: shortfall < 1, lambda x: (3 / x, 0)):
        "The true loss is <<true:.2f>>, and the code is short of it by only <<shortfall:.2f>>. "
        "What is the largest loss that the code can return?",
    Flaw("far-past-the-clip", lambda shortfall: shortfall > 2, lambda x: (1000 / x, 0)):
        "That exposes it, but by <<shortfall:.1f>>. Work out where the fault begins, and stay "
        "close to that.",
}  # fmt: skip

HINTS = (
    "The clip puts a ceiling on the loss. Take the logarithm of the clip's limit to find it.",
    "Far on the wrong side, the true loss is almost exactly the size of the score (section 2.8).",
)
PROBLEM = Counterexample(
    clipping_test, __doc__, draw, STATEMENT, FLAWS, HINTS, points=2, measure=measure
)
