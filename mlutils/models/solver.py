"""The solver behind logistic, probit, softmax and Bayesian logistic regression.

`newton` is the method of PRML 4.3.3, and settles every case. `shortcut.solve` is tried first:
it is much faster on large data, and gives up unless it can show that its answer is right.
"""

import numpy as np

from mlutils.models import columns, shortcut
from mlutils.models.columns import EPS
from mlutils.models.inputs import Array
from mlutils.models.losses import Loss
from mlutils.models.objective import Objective
from mlutils.models.separation import Noise, refuse_complete_separation, refuse_partial_separation


@np.errstate(all="ignore")  # exp may overflow: 1 / (1 + inf) is the right answer
def minimize(loss: Loss, X: Array, lam: float) -> tuple[Array, Array]:
    """Weights (D+1, M) for X - origin that minimize loss + lam/2 |W[1:]|², and that origin."""
    N, D = X.shape
    if N > D:
        W = shortcut.solve(Objective(loss, X, _free_bias(lam * np.eye(D))))
        if W is not None:
            return W, np.zeros(D)

    # Offsets, units or repeated columns may be to blame, so move to coordinates without them.
    origin = columns.typical_row(X)
    _, R = columns.split_mean(columns.design_triangle(X, origin))
    noise = columns.rounding_noise(R, origin, N)
    B = columns.whitening(R, columns.independent_directions(R, noise, lam), lam)
    root = np.sqrt(lam) * B
    objective = Objective(loss, columns.project(X, origin, B), _free_bias(root.T @ root))

    def noise_in(chosen: Array) -> Array:
        """The rounding errors in the chosen rows of X, carried to the new coordinates."""
        parts = [columns.lengths(X[rows][chosen[rows]] - origin) for rows in columns.blocks(N, D)]
        some = columns.rounding_noise(np.array(parts), origin, chosen.sum())
        return np.append(16 * EPS * np.sqrt(N), np.minimum(some, noise) @ np.abs(B))

    W = shortcut.solve(objective)
    if W is None:
        W = newton(objective, noise_in)
    return np.vstack([W[:1], B @ W[1:]]), origin


def newton(objective: Objective, noise_in: Noise) -> Array:
    """Newton steps (4.92) until the scores stop moving, or the loss can fall no further."""
    W, stalls = np.zeros(objective.shape), 0
    for iteration in range(2000):
        refuse_complete_separation(objective, W)
        gradient, scale = objective.gradient(W)
        step, singular = _newton_step(objective.hessian(W), gradient)
        reach = np.abs(objective.scores(step)).max()
        if reach < 1e-7 and not singular:
            return W + step
        negligible = 1e-14 if iteration < 80 else 1e-10  # rounding can block the last stretch
        stalls += -float(np.vdot(gradient, step)) <= negligible * scale
        if stalls == 4:
            refuse_partial_separation(objective, W, noise_in)
            return W
        # Halve a long step for as long as it overshoots the lowest point on its line.
        while reach > 0.5 and np.vdot(objective.gradient(W + step)[0], step) > 0:
            step, reach = step / 2, reach / 2
        W = W + step
    raise ValueError("The fit did not converge. Use a larger lam.")


def _newton_step(H: Array, gradient: Array) -> tuple[Array, bool]:
    """-H⁻¹ gradient, kept finite where H is flat, and whether H is nearly singular."""
    by_score = H.diagonal().reshape(-1, len(gradient))
    unit = np.tile(np.sqrt(np.maximum(by_score.max(axis=0), 1e-300)), len(by_score))
    curvatures, V = np.linalg.eigh(H / unit / unit[:, None])
    V /= unit[:, None]
    rounding = 16 * EPS * max(curvatures[-1], 1)
    step = -V @ (gradient.ravel("F") @ V / np.maximum(curvatures, rounding))
    return step.reshape(gradient.shape, order="F"), curvatures[0] < 1e-10


def _free_bias(penalty: Array) -> Array:
    padded = np.zeros((len(penalty) + 1, len(penalty) + 1))
    padded[1:, 1:] = penalty
    return padded
