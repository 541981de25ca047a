"""Read the runs"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand
from ....formulas.arrays import add_ones
from ....formulas.logistic import sigmoid
from ....formulas.newton import hessian

STEPS = 8


def _run(X, y, mean, curvature):
    """The lengths of the gradient and of the weights, at each step from zero."""
    w, lengths = np.zeros(2), []
    for _ in range(STEPS + 1):
        g = X.T @ (mean(X @ w) - y) / len(y)
        lengths.append((max(np.linalg.norm(g), 1e-15), np.linalg.norm(w)))
        w = w - np.linalg.solve(curvature(w), g)
    return np.transpose(lengths)


def draw(rng):
    x = np.sort(rng.uniform(0.6, 2, 40) * np.resize([-1, 1], 40))
    X, apart = add_ones(x[:, None]), 1 * (x > 0)
    mixed = np.where(np.isin(np.arange(40), [12, 17, 23]), 1 - apart, apart)
    runs = {
        "overlap": _run(X, mixed, sigmoid, lambda w: hessian(w, X)),
        "separable": _run(X, apart, sigmoid, lambda w: hessian(w, X)),
        "squares": _run(X, 3 * mixed, lambda z: z, lambda w: X.T @ X / len(X)),
        "descent": _run(X, mixed, sigmoid, lambda w: np.eye(2) / 2),
    }
    order = rng.permutation(list(runs)).tolist()
    gradients, weights = np.swapaxes([runs[name] for name in order], 0, 1)
    run = {name: number for number, name in enumerate(order, start=1)}
    return {"gradients": gradients, "weights": weights, "run": run}


STATEMENT = "Each column below is one run. A gradient below $10^{-15}$ is drawn at that height."


def which_runs(*, run):
    overlap = run["overlap"]
    separable = run["separable"]
    descent = run["descent"]
    squares = run["squares"]
    return overlap, separable, descent, squares


MISTAKES = {
    Mistake(
        "runaway-taken-for-descent",
        separable=lambda run: run["descent"],
        descent=lambda run: run["separable"],
    ):
        "Two runs shrink the gradient by a steady factor, and you have swapped them. In which do "
        "the weights have somewhere to settle?",
    Mistake(
        "one-step-for-logistic",
        overlap=lambda run: run["squares"],
        squares=lambda run: run["overlap"],
    ): "A Newton step lands exactly on the minimum only if the cost is a bowl. Which cost is?",
    Mistake(
        "separable-taken-for-easy",
        overlap=lambda run: run["separable"],
        separable=lambda run: run["overlap"],
    ):
        "You take separable classes for the easy case. The digits can double only near a minimum. "
        "Is there one?",
}  # fmt: skip
HINTS = (
    "On a logarithmic axis, a fixed factor at each step gives a straight line.",
    "A small gradient does not prove that there is a minimum. Look at the lower row too.",
)
PROBLEM = ByHand(
    which_runs,
    __doc__,
    draw,
    STATEMENT,
    MISTAKES,
    HINTS,
    points=2,
    hands_out=("gradients", "weights"),
)
