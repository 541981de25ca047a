"""The cheapest action"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.actions import cheapest_action
from ..shared.choices import mischosen
from ..shared.draws import Cases, Rng


def cases(rng: Rng) -> Cases:
    yield np.array([0.1, 0.6, 0.9]), np.array([[0.0, 4], [1, 0]])
    yield np.array([0.1, 0.4, 0.7, 0.95]), np.array([[0.0, 1, 9], [4, 1, 0]])
    yield np.array([0.2, 0.4, 0.6, 0.8]), np.array([[3.0, 6], [9, 2]])
    for n, actions in ((6, 3), (7, 4), (9, 5)):
        # Costs that rise for one class and fall for the other leave most actions in play.
        rising = np.sort(rng.integers(1, 9, (2, actions))).cumsum(axis=1)
        costs = rng.permutation(np.array([rising[0], rising[1, ::-1]], dtype=float), axis=1)
        p = rng.permutation(np.arange(1, 100)) / 100
        best, second = np.sort(np.column_stack([1 - p, p]) @ costs).T[:2]
        yield p[second - best > 0.005][:n], costs


def steps(p, costs):
    prices = costs
    chance = p
    if_0 = np.outer(1 - chance, prices[0])  #: the term for class 0
    if_1 = np.outer(chance, prices[1])  #: the term for class 1
    table = if_0 + if_1  #: the expected costs
    chosen = table.argmin(axis=1)
    return chosen


MISTAKES = {
    **mischosen(np.argmin, "action", "expected cost"),
    Mistake("classes-swapped", chance=lambda p: 1 - p):
        "The probabilities meet the wrong rows. `p` is that of class 1, and goes with `costs[1]`.",
    Mistake("costliest-action", table=lambda right: -right):
        "You pick the action with the highest expected cost. These are costs, not scores.",
    Mistake("class-decided-first", chance=lambda p: p.round()):
        "You act as if the likelier class were certain. An unlikely mistake can cost too much.",
    Mistake("class-0-left-out", if_0=lambda: 0):
        "You pick the same action whatever p is: the one that is cheapest for class 1. Are the "
        "costs for class 0 left out, or has their weight, 1 - p, lost its parentheses?",
    Mistake("class-1-left-out", if_1=lambda: 0):
        "Only the costs for class 0 count. Add what each action costs if the class is 1.",
    Mistake("class-0-not-weighted", if_0=lambda prices: prices[0]):
        "The costs for class 0 count in full. They arise only with probability 1 - p.",
    Mistake("larger-term-only", table=lambda if_0, if_1: np.maximum(if_0, if_1)):
        "You judge each action by the larger of its two terms. The expected cost is their sum.",
    Mistake("one-action-for-all", chosen=lambda table: table.sum(axis=0).argmin()):
        "You choose one action for all the examples together. Choose one for each.",
    Mistake("spam-costs-written-in", prices=lambda: [[0, 0.3, 10], [1, 0.3, 0]]):
        "You use the spam filter's thresholds or costs. Work from `costs`, which may be any table.",
    Mistake(
        "action-count-assumed",
        prices=(lambda costs: costs[:, [0, 1, 2]], lambda costs: costs[:, :2]),
    ): "You assume two or three actions. `costs` has a column for each, and may have any number.",
    Mistake("likelier-class-returned", chosen=lambda p: p >= 0.5):
        "You return the likelier class. The result is an action, and depends on `costs`.",
    Mistake(
        "two-action-threshold",
        chosen=lambda p, costs: p > costs[0, 1] / (costs[0, 1] + costs[1, 0]),
    ): "The threshold of section 4.7 holds only for two actions, where a right decision is free.",
}  # fmt: skip

HINTS = (
    "Make a table of expected costs, with a row for each example and a column for each "
    "action. Then pick from each row.",
    "Row 0 of `costs` is weighted by the probability of class 0, and row 1 by that of class 1.",
    "An (N, 2) array of both probabilities, times `costs`, is the table. `argmin` along the "
    "right axis gives positions, where `min` gives values.",
)
EXERCISE = Exercise(cheapest_action, __doc__, cases, steps, MISTAKES, HINTS, points=2)
