"""Keep the perceptron busy"""

from ....checking.problems import Counterexample, Flaw
from ...shared.draws import between

LIMIT, MOST_UPDATES = 3, 2000


def draw(rng):
    """Draw until a gap is found that needs about as many updates as are asked for."""
    first = between(rng, 1, 2.2)
    while True:
        gap = between(rng, 0.03, 0.6)
        if 30 < (count := _updates(first, first + gap)) < 600:
            fewest = int(count / rng.uniform(1.02, 1.12))
            return {"first": first, "gap": gap, "fewest": fewest, "most": round(1.15 * fewest)}


STATEMENT = """
The first example has $x = <<first>>$. Make the perceptron need from **<<fewest>> to <<most>>**
updates.
"""


def _updates(first, second):
    w0 = w1 = count = 0
    while count < MOST_UPDATES:
        before = count
        for x, t in ((first, -1), (second, 1)):
            if t * (w0 + w1 * x) <= 0:
                w0, w1, count = w0 + t, w1 + t * x, count + 1
        if count == before:
            break
    return count


def slow_perceptron(*, first, gap):
    return first + gap


def measure(answer, first):
    return {"count": _updates(first, float(answer))}


FLAWS = {
    Flaw("not-separable", lambda answer, first: answer == first, lambda first: first):
        "Your two examples coincide. No boundary separates them, so the perceptron never stops.",
    Flaw("too-far-out", lambda answer: abs(answer) > LIMIT, lambda: 10):
        "Keep your example between -3 and 3. The radius is one way to slow it down; find the "
        "other.",
    Flaw("margin-too-wide", lambda count, fewest: count < fewest, lambda: -2):
        "It stops after update <<count>>. By section 8.7, what makes a problem hard?",
    Flaw("margin-too-narrow", lambda count, most: count > most, lambda first: first + 1e-06):
        "It is still not done after <<most>> updates. A wider gap tends to need fewer, though not "
        "at every step.",
}  # fmt: skip

HINTS = (
    "The bound grows as the margin shrinks. What limits the margin of two examples?",
    "Write a function that counts the updates, and try it at every hundredth near the first.",
)
PROBLEM = Counterexample(
    slow_perceptron, __doc__, draw, STATEMENT, FLAWS, HINTS, points=2, measure=measure
)
