import numpy as np
import pandas as pd

from .. import right, wrong


@right
def cheapest_action(p, costs):
    actions = range(costs.shape[1])
    return [min(actions, key=lambda a: (1 - q) * costs[0, a] + q * costs[1, a]) for q in p]


@right
def cheapest_action(p, costs):
    return np.argmax(-costs[0][:, None] * (1 - p) - costs[1][:, None] * p, axis=0)


@right
def cheapest_action(p, costs):
    return [
        min(range(len(costs[0])), key=lambda a: (1 - q) * costs[0][a] + q * costs[1][a]) for q in p
    ]


@right
def cheapest_action(p, C):
    actions = np.zeros(len(p))
    for n, q in enumerate(p):
        actions[n] = np.argmin(np.array([1 - q, q]) @ C)
    return actions


@right
def cheapest_action(probs, table):
    actions = range(len(table[0]))
    return [min(actions, key=lambda a, q=q: np.interp(q, [0, 1], table[:, a])) for q in probs]


@right
def cheapest_action(p, costs):
    return pd.DataFrame(costs[0] + np.outer(p, costs[1] - costs[0])).idxmin(axis=1)


@wrong("classes-swapped")
def cheapest_action(p, costs):
    return np.argmin(np.outer(p, costs[0]) + np.outer(1 - p, costs[1]), axis=1)


@wrong("classes-swapped")
def cheapest_action(p, costs):
    """Swaps p and 1 - p."""
    return np.argmin(np.c_[p, 1 - p] @ costs, axis=1)


@wrong("value-for-position")
def cheapest_action(p, costs):
    """Returns the lowest cost rather than its action."""
    return np.min(np.c_[1 - p, p] @ costs, axis=1)


@wrong("action-count-assumed")
def cheapest_action(p, costs):
    """Always considers three actions."""
    return np.argmin([(1 - p) * costs[0, a] + p * costs[1, a] for a in range(3)], axis=0)


@wrong("class-decided-first")
def cheapest_action(p, costs):
    """Picks the likelier class first, then the cheapest action for that class."""
    return costs[(p >= 0.5).astype(int)].argmin(axis=1)


@wrong(None)
def cheapest_action(p, costs):
    """Never updates the lowest cost, so takes the last action that beats action 0."""
    chosen = np.zeros(len(p), dtype=int)
    for n, q in enumerate(p):
        expected = (1 - q) * costs[0] + q * costs[1]
        lowest = expected[0]
        for a in range(1, len(expected)):
            if expected[a] < lowest:
                chosen[n] = a
    return chosen


@wrong("class-0-left-out")
def cheapest_action(p, costs):
    """Leaves out the parentheses around 1 - p."""
    q = p[:, None]
    return np.argmin(1 - q * costs[0] + q * costs[1], axis=1)
