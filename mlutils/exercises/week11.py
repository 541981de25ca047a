"""Week 11: softmax regression, probit regression and canonical links."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import scipy
import sympy as sp
from numpy.random import Generator

from ..checking.exercise import Arguments
from ..formulas.arrays import add_ones
from ..formulas.cross_entropy import stable_cost
from ..formulas.discriminants import one_hot
from ..formulas.link_steps import count_loss_slope, noisy_label_proba, probit_slope, softmax_slope
from ..formulas.logistic import sigmoid
from ..formulas.probit import probit_cost
from ..formulas.softmax import softmax, softmax_cost, softmax_gradient, softmax_hessian_block
from .forms import in_any_form, matches_a_form
from .legacy import Exercise, Mistake
from .shared.draws import SIZES, between, design, labels, numbers, probabilities, problem
from .week import Week

Formula = Callable[..., Any]

#: (N, D, K). N, D + 1 and K all differ, so that a wrong axis or divisor shows.
CLASS_SIZES = ((4, 1, 3), (5, 2, 2), (6, 2, 4), (7, 3, 3), (8, 1, 5))


def _score_tables(rng: Generator) -> Iterator[Arguments]:
    for shape in ((2, 3), (4, 2), (3, 5), (1, 4)):
        yield (numbers(rng, *shape, high=3),)
    yield (np.array([[1000.0, 1001.0, 1002.0], [-1000.0, -1002.0, -1001.0]]),)
    yield (np.array([[2000.0, 0.0, -2000.0], [-900.0, 899.0, 900.0]]),)


def _class_problems(rng: Generator) -> Iterator[Arguments]:
    for n, d, n_classes in CLASS_SIZES:
        W, X = numbers(rng, d + 1, n_classes, high=0.9), design(rng, n, d)
        yield W, X, labels(rng, n, n_classes)


def _problems_with_an_absent_class(rng: Generator) -> Iterator[Arguments]:
    yield from _class_problems(rng)
    yield numbers(rng, 3, 4, high=0.9), design(rng, 6, 2), labels(rng, 6, 3)


def _extreme_class_problems(rng: Generator) -> Iterator[Arguments]:
    yield from _class_problems(rng)
    X, y = add_ones(np.array([[1.0], [-1.0], [0.0], [1.0]])), np.array([0, 1, 2, 2])
    for size in (40.0, 1000.0):
        yield np.array([[0.0, 0.0, 0.0], [-size, 0.0, size]]), X, y
    yield np.array([[-1000.0, -1001.0, -1002.0], [0.0, 0.0, 1.0]]), X, y


def _class_pairs(rng: Generator) -> Iterator[Arguments]:
    pairs = ((0, 0), (0, 1), (3, 1), (2, 2), (1, 4))
    for (W, X, _), (k, j) in zip(_class_problems(rng), pairs, strict=True):
        yield W, X, k, j


def _two_probabilities(rng: Generator) -> Iterator[Arguments]:
    for p in probabilities(rng, 4):
        yield p, round((1 - p) * between(rng, 0.2, 0.6), 3), 0
        yield p, p, 1


def _probit_problems(rng: Generator) -> Iterator[Arguments]:
    for n, d in SIZES[:5]:
        w, X, y = problem(rng, n, d)
        yield w / 2, X, y
    both_ways = add_ones(np.array([[1.0], [-1.0], [0.0]]))
    yield np.array([0.0, 10.0]), both_ways, np.array([0, 0, 1])
    yield np.array([0.0, 50.0]), both_ways, np.array([1, 1, 0])
    yield np.array([0.0, 1000.0]), both_ways, np.array([0, 1, 1])


def _probit_points(rng: Generator) -> Iterator[Arguments]:
    for position, p in enumerate(probabilities(rng, 8)):
        yield p, 1 - position % 2, round(float(_density(scipy.special.ndtri(p))), 3)


def _counts(rng: Generator) -> Iterator[Arguments]:
    # Positive scores, so that an answer that takes their logarithm still gives numbers.
    for y in (3, 0, 2, 5, 1, 4):
        yield between(rng, 0.2, 2.5), y, float(numbers(rng))


def _density(z: Any) -> Any:
    return np.exp(-(z**2) / 2) / np.sqrt(2 * np.pi)


def _is_extreme(*arguments: np.ndarray) -> bool:
    """Whether a case has large scores. It is (Z,), or begins with the weights and X."""
    scores = arguments[0] if len(arguments) == 1 else arguments[1] @ arguments[0]
    return abs(scores).max() > 8


def _safe_or_not(name: str, message: str, *forms: Formula) -> Mistake:
    """A mistake told by moderate scores alone, since the same code may also overflow."""

    def recognize(result: Any, *arguments: np.ndarray) -> bool:
        return _is_extreme(*arguments) or matches_a_form(forms, result, *arguments)

    return Mistake(name, message, forms[0], recognize)


def _lost_in_tails(commit: Formula, advice: str) -> Mistake:
    def recognize(result: Any, *arguments: np.ndarray) -> bool:
        return _is_extreme(*arguments) and not np.isfinite(result)

    message = f"It is right for moderate scores, but gives `inf` or `nan` for large ones. {advice}"
    return Mistake("not-exact-in-tails", message, commit, recognize)


def _capped(reference: Formula, commit: Formula, advice: str) -> Mistake:
    def recognize(result: Any, *arguments: np.ndarray) -> bool:
        exact = reference(*arguments)
        return 0 <= result < exact and (_is_extreme(*arguments) or result > 0.99 * exact)

    message = (
        "It is right for moderate scores, but too small for large ones. Clipping, or adding a "
        f"small number inside the logarithm, puts a ceiling on the loss. {advice}"
    )
    return Mistake("clipped", message, commit, recognize)


def _otherwise_unsafe(textbook: Formula) -> Mistake:
    """Goes before `_safe_or_not`, which would claim an answer that fails only in the tails."""
    return Mistake(
        "wrong-for-large-scores",
        "It is right for moderate scores, but not for large ones. Compute the logarithm straight "
        "from the scores, with no probability and no patch in between.",
        lambda *arguments: np.nan_to_num(textbook(*arguments)),
        recognize=lambda result, *arguments: _is_extreme(*arguments),
    )


def _textbook_softmax_cost(W: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    return -np.log(_own(softmax(X @ W), y)).mean()


def _normalize(E: np.ndarray) -> np.ndarray:
    return E / _totals(E)


def _totals(table: np.ndarray) -> np.ndarray:
    return table.sum(axis=1, keepdims=True)


def _peaks(Z: np.ndarray) -> np.ndarray:
    return Z.max(axis=1, keepdims=True)


def _shifted(Z: np.ndarray) -> np.ndarray:
    return Z - _peaks(Z)


def _shifted_exp(Z: np.ndarray) -> np.ndarray:
    return np.exp(_shifted(Z))


def _has_a_tie(P: np.ndarray) -> bool:
    """Whether the two largest probabilities of some row are equal."""
    second, first = np.sort(P, axis=1)[:, -2:].T
    return bool(np.any((first == second) & (first > 0.3)))


def _own(table: np.ndarray, y: np.ndarray) -> np.ndarray:
    return table[np.arange(len(y)), y]


def _log_softmax(Z: np.ndarray, axis: int | None = 1) -> np.ndarray:
    return scipy.special.log_softmax(Z, axis=axis)


def _log_sum_exp(W: np.ndarray, X: np.ndarray) -> float:
    return scipy.special.logsumexp(X @ W, axis=1).mean()


def _two_class_losses(P: np.ndarray, y: np.ndarray) -> np.ndarray:
    return -np.log(np.where(one_hot(y, P.shape[1]), P, 1 - P))


def _gradient_from(P: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return X.T @ (P - one_hot(y, P.shape[1])) / len(y)


def _gradient_with(activation: Formula) -> Formula:
    return lambda W, X, y: _gradient_from(activation(X @ W), X, y)


def _block_with(factor: Formula, activation: Formula = softmax) -> Formula:
    """The Hessian block, with `factor(p_k, p_j, I_kj)` in place of the softmax's slope."""

    def block(W: np.ndarray, X: np.ndarray, k: int, j: int) -> np.ndarray:
        P = activation(X @ W)
        return (X.T * factor(P[:, k], P[:, j], int(k == j))) @ X / len(X)

    return block


def _block_of_two_classes(W: np.ndarray, X: np.ndarray, k: int, j: int) -> np.ndarray:
    p_k, p_j = softmax(X @ W[:, [k, j]]).T
    return (X.T * softmax_slope(p_k, p_j, int(k == j))) @ X / len(X)


def _cost_with(curve: Formula) -> Formula:
    """The textbook log loss, with p = curve(z)."""
    return lambda w, X, y: -np.mean(np.log(np.where(y, curve(X @ w), 1 - curve(X @ w))))


def _cost_from(class_1: Formula, class_0: Formula) -> Formula:
    """The mean loss, from what stands for ln p and for ln(1 - p) as functions of the score."""
    return lambda w, X, y: -np.mean(np.where(y, class_1(X @ w), class_0(X @ w)))


def _log_cdf(z: Any) -> Any:
    return scipy.special.log_ndtr(z)


def _cdf(z: Any) -> Any:
    return scipy.special.ndtr(z)


def _class_1_term(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    return -np.mean(y * _log_cdf(X @ w))


SOFTMAX = Exercise(
    softmax,
    title="A softmax that cannot overflow",
    points=2,
    cases=_score_tables,
    hints=(
        "Three steps: shift each row, exponentiate, and divide each row by its own total.",
        "Shift each row so that its largest score becomes 0. A row is reduced with `axis=1`.",
        "`Z.max(axis=1, keepdims=True)` has shape (N, 1), so it broadcasts along the rows. "
        "The sum needs the same two options.",
    ),
    mistakes=(
        Mistake(
            "no-shift",
            "It is right for moderate scores, but exp(1000) overflows and exp(-1000) rounds to 0. "
            "Shift each row before you exponentiate (section 11.1).",
            lambda Z: _normalize(np.exp(Z)),
        ),
        Mistake(
            "global-maximum",
            "One shift is used for the whole matrix, so a row far below the others becomes 0 / 0. "
            "Each row needs its own.",
            lambda Z: _normalize(np.exp(Z - Z.max())),
        ),
        Mistake(
            "clipped",
            "It is right for moderate scores, but large scores that differ get the same "
            "probability, as when they are clipped. Shift each row instead, which keeps the "
            "differences.",
            lambda Z: softmax(np.clip(Z, -500, 500)),
            recognize=lambda result, Z: _is_extreme(Z) and _has_a_tie(result),
        ),
        Mistake(
            "unsafe-shift",
            "It is right for moderate scores, but not for large ones. Whatever is exponentiated "
            "must be at most 0, and exactly 0 somewhere in each row. Only one shift does that.",
            lambda Z: _normalize(np.exp(Z - Z.mean(axis=1, keepdims=True))),
            recognize=lambda result, Z: _is_extreme(Z),
        ),
        Mistake(
            "keepdims-missing",
            "An array of shape (N,) lines up with the columns of an (N, K) matrix, not with its "
            "rows. Keep each row's maximum and sum as a column, with `keepdims=True`.",
            lambda Z: _shifted_exp(Z) / _shifted_exp(Z).sum(axis=1),
        ),
        Mistake(
            "wrong-axis",
            "Your columns sum to 1. A row is one example, and it is that example's K "
            "probabilities that must sum to 1.",
            lambda Z: softmax(Z.T).T,
            recognize=lambda result, Z: _is_extreme(Z) or np.allclose(result.sum(axis=0), 1),
        ),
        Mistake(
            "whole-matrix",
            "The whole matrix sums to 1. Each row should, so the sum needs an axis.",
            lambda Z: softmax(Z.reshape(1, -1)).reshape(Z.shape),
            recognize=lambda result, Z: _is_extreme(Z) or np.isclose(result.sum(), 1),
        ),
        _safe_or_not(
            "column-maximum",
            "Each column is shifted by its maximum. That changes the differences within a row, "
            "and so the probabilities. Only a shift shared by a whole row cancels.",
            lambda Z: softmax(Z - Z.max(axis=0)),
        ),
        _safe_or_not(
            "shifted-on-top-only",
            "The numerator is shifted but the denominator is not, so the shift does not cancel.",
            lambda Z: _shifted_exp(Z) / _totals(np.exp(Z)),
        ),
        _safe_or_not(
            "not-normalized",
            "These are the exponentials. Each row still has to be divided by its sum.",
            _shifted_exp,
            np.exp,
        ),
        _safe_or_not(
            "scores-negated",
            "The lowest score gets the highest probability. Unlike the sigmoid's, the softmax's "
            "exponent has no minus sign.",
            lambda Z: softmax(-Z),
        ),
        _safe_or_not(
            "no-exponential",
            "The scores are divided by their sum with no exponential. Exponentiate them first, "
            "which makes them positive.",
            _normalize,
            lambda Z: _normalize(_shifted(Z)),
        ),
        _safe_or_not(
            "sigmoids-rescaled",
            "These are sigmoids divided by their sum. The softmax uses plain exponentials.",
            lambda Z: _normalize(sigmoid(Z)),
        ),
        _safe_or_not(
            "log-probabilities",
            "These are the logarithms of the probabilities. Exponentiate them.",
            _log_softmax,
        ),
        _safe_or_not(
            "divided-not-shifted",
            "The scores are scaled down by a division, which changes their differences and so the "
            "probabilities. Only subtracting a number cancels.",
            lambda Z: softmax(Z / _peaks(Z)),
            lambda Z: softmax(Z / _peaks(abs(Z))),
            lambda Z: softmax(Z / Z.max()),
            lambda Z: softmax(Z / abs(Z).max()),
        ),
        _safe_or_not(
            "shifted-too-late",
            "The maximum is subtracted after the exponential, where it neither cancels nor "
            "prevents the overflow. Shift the scores.",
            lambda Z: _normalize(np.exp(Z) - _peaks(Z)),
            lambda Z: _normalize(_shifted(np.exp(Z))),
        ),
        _safe_or_not(
            "shifted-below-only",
            "The denominator is shifted but the numerator is not, so the shift does not cancel.",
            lambda Z: np.exp(Z) / _totals(_shifted_exp(Z)),
        ),
        _safe_or_not(
            "sum-of-scores",
            "The denominator adds up the scores. It should add up their exponentials, the same "
            "numbers that are in the numerators.",
            lambda Z: _shifted_exp(Z) / _totals(Z),
            lambda Z: _shifted_exp(Z) / _totals(_shifted(Z)),
            lambda Z: np.exp(Z) / _totals(Z),
        ),
        _safe_or_not(
            "exponential-of-sum",
            "The denominator is the exponential of a sum. It should be the sum of the "
            "exponentials.",
            lambda Z: np.exp(_shifted(Z) - _totals(_shifted(Z))),
            lambda Z: np.exp(Z - _totals(Z)),
        ),
        _safe_or_not(
            "sigmoid-for-softmax",
            "Each score goes through its own sigmoid, so the rows do not sum to 1. The scores of a "
            "row must share one denominator.",
            sigmoid,
            lambda Z: sigmoid(_shifted(Z)),
        ),
        _safe_or_not(
            "one-in-denominator",
            "Your denominator has an extra 1, like the sigmoid's. There the 1 is the other class's "
            "exponential; here the sum has every class already.",
            lambda Z: _shifted_exp(Z) / (1 + _totals(_shifted_exp(Z))),
            lambda Z: np.exp(Z) / (1 + _totals(np.exp(Z))),
        ),
        _safe_or_not(
            "hard-maximum",
            "The highest score gets all the probability. The softmax gives each class a share, in "
            "proportion to its exponential.",
            lambda Z: 1.0 * (_shifted(Z) == 0),
        ),
    ),
)

SOFTMAX_COST = Exercise(
    softmax_cost,
    title="The cost for K classes",
    points=2,
    cases=_extreme_class_problems,
    hints=(
        "Work from the scores `X @ W`, and never form a probability.",
        "Each example costs the log-sum-exp of its row, minus the score of its true class.",
        "`Z[np.arange(len(y)), y]` picks each row's true score. `logsumexp` needs `axis=1`.",
    ),
    terms={
        "the log-sum-exp": lambda W, X, y: _log_sum_exp(W, X),
        "the true class's score": lambda W, X, y: -_own(X @ W, y).mean(),
    },
    mistakes=(
        _lost_in_tails(
            _textbook_softmax_cost,
            "An exponential overflows, or a probability rounds to 0 before its logarithm is "
            "taken. Even a safe softmax does the second. Use the log-sum-exp form of section 11.2.",
        ),
        _capped(
            softmax_cost,
            lambda W, X, y: -np.log(_own(softmax(X @ W), y) + 1e-12).mean(),
            "A true class that is 2000 behind should cost 2000.",
        ),
        _otherwise_unsafe(_textbook_softmax_cost),
        _safe_or_not(
            "sum-for-mean",
            "You added the losses up but did not divide by N. The cost is their mean.",
            lambda W, X, y: softmax_cost(W, X, y) * len(y),
        ),
        _safe_or_not(
            "minus-lost",
            "Your cost is negative: it is the mean of ln p. The loss is minus that.",
            lambda W, X, y: -softmax_cost(W, X, y),
        ),
        _safe_or_not(
            "mean-over-classes",
            "Your cost is K times too small, as when `np.mean` runs over a whole (N, K) matrix. "
            "Add over the classes, and average over the examples only.",
            lambda W, X, y: softmax_cost(W, X, y) / W.shape[1],
        ),
        _safe_or_not(
            "every-label-for-every-row",
            "Every example is paired with every label, as in `Z[:, y]`, which has shape (N, N). "
            "Row n needs only the entry in column `y[n]`.",
            lambda W, X, y: -_log_softmax(X @ W)[:, y].mean(),
        ),
        _safe_or_not(
            "whole-matrix",
            "The exponentials are summed over the whole matrix. Each example has its own sum, "
            "over its K classes: give the axis.",
            lambda W, X, y: -_own(_log_softmax(X @ W, None), y).mean(),
        ),
        _safe_or_not(
            "wrong-axis",
            "The exponentials are summed over the examples. Sum them over the classes, `axis=1`.",
            lambda W, X, y: -_own(_log_softmax(X @ W, 0), y).mean(),
        ),
        _safe_or_not(
            "two-class-loss",
            "The wrong classes are charged -ln(1 - p) as well. With K classes the loss has only "
            "the true class's term; the sum to 1 already holds the others down.",
            lambda W, X, y: _two_class_losses(softmax(X @ W), y).sum() / len(y),
        ),
        _safe_or_not(
            "labels-from-1",
            "Each example is charged for the class before its own. Labels run from 0 to K - 1, "
            "so they are column numbers as they stand.",
            lambda W, X, y: softmax_cost(W, X, y - 1),
        ),
        _safe_or_not(
            "predicted-class",
            "You charge for the class with the highest score. The loss is about the true class.",
            lambda W, X, y: softmax_cost(W, X, (X @ W).argmax(axis=1)),
        ),
        _safe_or_not(
            "shift-not-restored",
            "Each row's maximum is taken out of the log-sum-exp and never put back. Either add it "
            "again, or shift the true class's score too.",
            lambda W, X, y: softmax_cost(W, X, y) - (X @ W).max(axis=1).mean(),
        ),
        _safe_or_not(
            "no-logarithm",
            "You average the true class's probability, with a minus sign. The loss is minus its "
            "logarithm.",
            lambda W, X, y: -_own(softmax(X @ W), y).mean(),
        ),
        _safe_or_not(
            "sigmoid-for-softmax",
            "The true class's score goes through a sigmoid, so its rivals play no part. The "
            "probability comes from the softmax of the whole row.",
            lambda W, X, y: np.logaddexp(0, -_own(X @ W, y)).mean(),
        ),
        _safe_or_not(
            "softmax-twice",
            "Probabilities stand where the scores belong, so the softmax is applied twice. The "
            "log-sum-exp form takes `X @ W` itself.",
            lambda W, X, y: -_own(_log_softmax(softmax(X @ W)), y).mean(),
        ),
        _safe_or_not(
            "probability-subtracted",
            "You subtract the true class's probability from the log-sum-exp. It is the true "
            "class's score that is subtracted.",
            lambda W, X, y: _log_sum_exp(W, X) - _own(softmax(X @ W), y).mean(),
        ),
        _safe_or_not(
            "label-subtracted",
            "You subtract the class number itself. Use it as an index, to pick that class's score.",
            lambda W, X, y: _log_sum_exp(W, X) - y.mean(),
        ),
        _safe_or_not(
            "labels-as-factors",
            "The class number is used as a factor, so class 0 counts for nothing and class 2 "
            "counts double. Only one-hot labels can be factors. Use `y` as an index.",
            lambda W, X, y: -np.mean(y * _own(_log_softmax(X @ W), y)),
            lambda W, X, y: -np.mean(y * _log_softmax(X @ W).sum(axis=1)),
            lambda W, X, y: -np.mean(y[:, None] * _log_softmax(X @ W)),
            lambda W, X, y: _log_sum_exp(W, X) - np.mean(y * (X @ W).sum(axis=1)),
        ),
        _safe_or_not(
            "every-class-charged",
            "All K classes enter where only the true one should, so the labels play no part. Pick "
            "column `y[n]` from row n.",
            lambda W, X, y: -_log_softmax(X @ W).mean(),
            lambda W, X, y: -_log_softmax(X @ W).sum() / len(y),
            lambda W, X, y: _log_sum_exp(W, X) - (X @ W).sum() / len(y),
        ),
        _safe_or_not(
            "maximum-for-log-sum-exp",
            "You have each row's largest score in place of its log-sum-exp. The two are close only "
            "when one score is far ahead.",
            lambda W, X, y: -_own(_shifted(X @ W), y).mean(),
        ),
        _safe_or_not(
            "sum-not-logged",
            "The sum of the exponentials is used without its logarithm.",
            lambda W, X, y: np.mean(np.exp(X @ W).sum(axis=1) - _own(X @ W, y)),
            lambda W, X, y: np.mean(_shifted_exp(X @ W).sum(axis=1) - _own(_shifted(X @ W), y)),
        ),
        _safe_or_not(
            "logarithm-of-mean",
            "You average the probabilities and then take the logarithm. Each example has its own "
            "logarithm, and the mean comes last.",
            lambda W, X, y: -np.log(_own(softmax(X @ W), y).mean()),
        ),
        _safe_or_not(
            "true-score-shifted-alone",
            "Each row's maximum is counted once too often. Shift both the log-sum-exp and the true "
            "class's score, or neither.",
            lambda W, X, y: softmax_cost(W, X, y) + _peaks(X @ W).mean(),
        ),
        _safe_or_not(
            "true-score-averaged",
            "The true class's score is divided by K, as when `np.mean` runs over the one-hot "
            "labels times the scores. Add along each row instead.",
            lambda W, X, y: _log_sum_exp(W, X) - _own(X @ W, y).mean() / W.shape[1],
        ),
        _safe_or_not(
            "sum-over-all-pairs",
            "Every example is paired with every label and the pairs are added up, as in `Z[:, y]`, "
            "which has shape (N, N). Row n needs only the entry in column `y[n]`.",
            lambda W, X, y: -_log_softmax(X @ W)[:, y].sum() / len(y),
            lambda W, X, y: _log_sum_exp(W, X) - (X @ W)[:, y].sum() / len(y),
        ),
    ),
)

SOFTMAX_SLOPE = Exercise(
    softmax_slope,
    title="Derive: how a probability changes with a score",
    points=2,
    symbolic=True,
    cases=_two_probabilities,
    hints=(
        "Take the logarithm first: ln p_k is z_k minus the logarithm of the sum of exponentials.",
        "The derivative of z_k with respect to z_j is `I_kj`. Only one term of the sum has z_j.",
        "You should find that the derivative of ln p_k is `I_kj - p_j`. And (ln u)' = u' / u.",
    ),
    terms={
        "the numerator's term": lambda p_k, p_j, I_kj: p_k * I_kj,
        "the denominator's term": lambda p_k, p_j, I_kj: -p_k * p_j,
    },
    mistakes=(
        Mistake(
            "own-score-only",
            "This is right for k = j only. Raising another class's score must lower p_k, so the "
            "slope is negative there. `I_kj` tells the cases apart.",
            lambda p_k, p_j, I_kj: p_k * (1 - p_j),
            recognize=lambda result, p_k, p_j, I_kj: (
                I_kj == 0 and np.isclose(result, np.outer([p_k, p_j], [1 - p_k, 1 - p_j])).any()
            ),
        ),
        Mistake(
            "other-scores-only",
            "This is right for k ≠ j only. When k = j the numerator changes too.",
            lambda p_k, p_j, I_kj: -p_k * p_j,
        ),
        Mistake(
            "classes-independent",
            "Your slope is 0 for k ≠ j. But every score is in the denominator, so raising one "
            "takes probability from all the other classes.",
            lambda p_k, p_j, I_kj: I_kj * p_k * (1 - p_k),
        ),
        Mistake(
            "slope-of-logarithm",
            "This is the slope of ln p_k. One step remains to get the slope of p_k.",
            lambda p_k, p_j, I_kj: I_kj - p_j,
        ),
        Mistake(
            "same-class-twice",
            "For k ≠ j you have the square of one probability. Differentiating the sum with "
            "respect to z_j picks out exp(z_j), while the numerator is still exp(z_k).",
            lambda p_k, p_j, I_kj: p_k * (I_kj - p_k),
            recognize=lambda result, p_k, p_j, I_kj: (
                I_kj == 0 and np.isclose(result, [-(p_k**2), -(p_j**2)]).any()
            ),
        ),
        Mistake(
            "sign-reversed",
            "The sign is reversed. Raising a class's own score must raise its probability.",
            lambda p_k, p_j, I_kj: -softmax_slope(p_k, p_j, I_kj),
        ),
        Mistake(
            "divided-for-multiplied",
            "You divide the slope of ln p_k by p_k. That slope is the slope of p_k divided by p_k "
            "already, so undo the division.",
            lambda p_k, p_j, I_kj: (I_kj - p_j) / p_k,
        ),
        Mistake(
            "coupling-sign",
            "This is right for k = j, but has the wrong sign for k ≠ j. Raising another class's "
            "score must lower p_k.",
            lambda p_k, p_j, I_kj: p_k * (I_kj - p_j) * (2 * I_kj - 1),
        ),
        Mistake(
            "denominator-sign",
            "The term that comes from the denominator has the wrong sign. A larger denominator "
            "lowers p_k.",
            lambda p_k, p_j, I_kj: p_k * (I_kj + p_j),
        ),
        in_any_form(
            "factor-on-one-term",
            "p_k multiplies only one of your two terms. It multiplies the whole slope of ln p_k.",
            lambda p_k, p_j, I_kj: p_k * I_kj - p_j,
            lambda p_k, p_j, I_kj: I_kj - p_k * p_j,
        ),
        Mistake(
            "denominator-held-fixed",
            "You differentiate the numerator only. The score z_j is in the denominator too.",
            lambda p_k, p_j, I_kj: p_k * I_kj,
        ),
        Mistake(
            "cases-swapped",
            "The two cases have changed places. `I_kj` is 1 when k = j, which is when the "
            "numerator changes.",
            lambda p_k, p_j, I_kj: p_k * (1 - I_kj - p_j),
        ),
        Mistake(
            "cases-overlap",
            "For k = j you add the formula for k ≠ j to the right one, so p_k p_j is subtracted "
            "twice.",
            lambda p_k, p_j, I_kj: I_kj * p_k * (1 - p_k) - p_k * p_j,
        ),
        Mistake(
            "slope-of-loss",
            "This is the slope of -ln p_k, the loss. The exercise asks for the slope of p_k "
            "itself.",
            lambda p_k, p_j, I_kj: p_j - I_kj,
        ),
    ),
)

SOFTMAX_GRADIENT = Exercise(
    softmax_gradient,
    title="The gradient for K classes",
    points=2,
    cases=_problems_with_an_absent_class,
    hints=(
        "It is week 2's gradient with a column of errors for each class.",
        "The errors are the probabilities minus the one-hot labels, both of shape (N, K). "
        "K is `W.shape[1]`.",
        "One matrix product turns `X` (N, D+1) and the errors (N, K) into (D+1, K). Divide by N.",
    ),
    terms={
        "the part with the probabilities": lambda W, X, y: X.T @ softmax(X @ W) / len(y),
        "the part with the labels": lambda W, X, y: -X.T @ one_hot(y, W.shape[1]) / len(y),
    },
    mistakes=(
        Mistake(
            "y-minus-p",
            "Every sign is reversed. The error is the probability minus the one-hot label.",
            lambda W, X, y: -softmax_gradient(W, X, y),
        ),
        Mistake(
            "sum-for-mean",
            "Your gradient is N times too large. The cost is a mean, so its gradient is one too.",
            lambda W, X, y: softmax_gradient(W, X, y) * len(y),
        ),
        Mistake(
            "labels-not-one-hot",
            "The class number itself is subtracted from the probabilities. Subtract 1 in the true "
            "class's column and 0 in the others: that is `one_hot`.",
            lambda W, X, y: X.T @ (softmax(X @ W) - y[:, None]) / len(y),
        ),
        Mistake(
            "flat-labels",
            "An (N, K) matrix has met an array of shape (N,), and they do not line up. If that "
            "array is `y`, turn it into an (N, K) matrix with `one_hot` first.",
            lambda W, X, y: softmax(X @ W) - y,
        ),
        Mistake(
            "sigmoid-for-softmax",
            "Each score goes through its own sigmoid, which gives the gradient of one-vs-all. "
            "Here the probabilities come from the softmax.",
            _gradient_with(sigmoid),
        ),
        Mistake(
            "no-softmax",
            "Your error is the score minus the label, as for least squares. It needs the "
            "probability.",
            lambda W, X, y: _gradient_from(X @ W, X, y),
        ),
        Mistake(
            "wrong-axis",
            "Your probabilities sum to 1 over the examples. They should over the classes.",
            lambda W, X, y: _gradient_from(softmax((X @ W).T).T, X, y),
        ),
        Mistake(
            "true-class-only",
            "Each example moves only its own class's column. The other classes have errors too: "
            "their probability minus 0.",
            lambda W, X, y: _gradient_from(softmax(X @ W) * one_hot(y, W.shape[1]), X, y),
        ),
        Mistake(
            "extra-slope",
            "There is a factor p(1 - p) too many. The softmax's slope has already canceled "
            "against the logarithm's (section 11.3).",
            lambda W, X, y: (
                X.T @ (((P := softmax(X @ W)) - one_hot(y, W.shape[1])) * P * (1 - P)) / len(y)
            ),
        ),
        Mistake(
            "labels-for-probabilities",
            "Your error uses the predicted class, as 0s and a 1. It should use the probabilities.",
            lambda W, X, y: _gradient_from(one_hot((X @ W).argmax(axis=1), W.shape[1]), X, y),
        ),
        Mistake(
            "classes-counted-from-labels",
            "It fails when a class has no example in `y`, as when K is worked out from the labels. "
            "K is the number of columns of `W`.",
            lambda W, X, y: X.T @ (softmax(X @ W) - one_hot(y, y.max() + 1)) / len(y),
        ),
        Mistake(
            "mean-over-classes",
            "Your gradient is K times too small, as when you divide by the size of an (N, K) "
            "matrix. Average over the examples only.",
            lambda W, X, y: softmax_gradient(W, X, y) / W.shape[1],
        ),
        in_any_form(
            "wrong-count",
            "You divide by one of the sizes of `W`. The mean is over the N examples.",
            lambda W, X, y: softmax_gradient(W, X, y) * len(y) / W.shape[1],
            lambda W, X, y: softmax_gradient(W, X, y) * len(y) / len(W),
        ),
        in_any_form(
            "not-normalized",
            "Your probabilities are exponentials that were never divided by their row's sum.",
            _gradient_with(np.exp),
            _gradient_with(_shifted_exp),
        ),
        Mistake(
            "whole-matrix",
            "Your probabilities sum to 1 over the whole matrix. Each row should. SciPy's `softmax` "
            "needs `axis=1` for that.",
            _gradient_with(lambda Z: np.exp(_log_softmax(Z, None))),
        ),
        Mistake(
            "log-probabilities",
            "Your error has the logarithm of the probability. It needs the probability itself.",
            _gradient_with(_log_softmax),
        ),
        in_any_form(
            "every-label-for-every-row",
            "1 is subtracted from whole columns, as `P[:, y] -= 1` does. Row n loses 1 only in "
            "column `y[n]`.",
            lambda W, X, y: X.T @ (softmax(X @ W) - np.isin(range(W.shape[1]), y)) / len(y),
            lambda W, X, y: X.T @ (softmax(X @ W) - 1) / len(y),
        ),
        Mistake(
            "labels-from-1",
            "The 1 of each label is one column too far left. Labels run from 0 to K - 1, so they "
            "are column numbers as they stand.",
            lambda W, X, y: softmax_gradient(W, X, (y - 1) % W.shape[1]),
        ),
        Mistake(
            "averaged-too-early",
            "The errors are averaged before they meet the features. Each example's error belongs "
            "with that example's own features.",
            lambda W, X, y: np.outer(X.mean(axis=0), softmax_gradient(W, X, y)[0]),
        ),
        Mistake(
            "features-left-out",
            "These are the mean errors, one for each class. Multiply each example's errors by its "
            "features before you average.",
            lambda W, X, y: softmax_gradient(W, X, y)[0],
        ),
        Mistake(
            "update-for-gradient",
            "These are the weights after a step of gradient descent. Return the gradient alone.",
            lambda W, X, y: W - softmax_gradient(W, X, y),
        ),
    ),
)

SOFTMAX_HESSIAN_BLOCK = Exercise(
    softmax_hessian_block,
    title="One block of the Hessian",
    points=2,
    cases=_class_pairs,
    hints=(
        "It is week 10's Hessian, with another factor in place of p(1 - p).",
        "Example n's factor is the softmax's slope, made from columns k and j of the "
        "probabilities. In Python, `k == j` counts as 1 or 0.",
        "With the factors in an array `r` of shape (N,), `X.T * r` scales each example. "
        "Multiply that by `X`, and divide by N.",
    ),
    mistakes=(
        Mistake(
            "sum-for-mean",
            "Your block is N times too large. It belongs to the mean cost.",
            lambda W, X, k, j: softmax_hessian_block(W, X, k, j) * len(X),
        ),
        Mistake(
            "minus-in-front",
            "Every sign is reversed, which would make the cost curve downward. Some printings of "
            "PRML 4.110 have a minus sign in front; it is a misprint.",
            lambda W, X, k, j: -softmax_hessian_block(W, X, k, j),
        ),
        Mistake(
            "classes-independent",
            "Your block is 0 for k ≠ j, as it would be for one-vs-all. The softmax couples the "
            "classes: p_k depends on every score.",
            _block_with(lambda p_k, p_j, I_kj: I_kj * p_k * (1 - p_k)),
        ),
        Mistake(
            "always-same-class",
            "It is right for k = j, but for k ≠ j you have 1 where I_kj is 0.",
            _block_with(lambda p_k, p_j, I_kj: p_k * (1 - p_j)),
            recognize=lambda result, W, X, k, j: any(
                np.allclose(result, _block_with(lambda p, q, _: p * (1 - q))(W, X, *pair))
                for pair in ((k, j), (j, k))
            ),
        ),
        Mistake(
            "never-same-class",
            "It is right for k ≠ j, but for k = j the term with I_kj is missing.",
            _block_with(lambda p_k, p_j, I_kj: -p_k * p_j),
        ),
        Mistake(
            "coupling-sign",
            "It is right for k = j, but has the wrong sign for k ≠ j. Raising one class's score "
            "lowers the others' probabilities.",
            _block_with(lambda p_k, p_j, I_kj: abs(softmax_slope(p_k, p_j, I_kj))),
        ),
        Mistake(
            "same-class-twice",
            "For k ≠ j you have the square of one class's probability. The factor needs one "
            "probability from each of the two classes.",
            _block_with(lambda p_k, p_j, I_kj: p_k * (I_kj - p_k)),
        ),
        Mistake(
            "slope-of-logarithm",
            "Your factor is the slope of ln p_k. It lacks the p_k in front.",
            _block_with(lambda p_k, p_j, I_kj: I_kj - p_j),
        ),
        Mistake(
            "sigmoid-for-softmax",
            "Your probabilities come from the sigmoid of each score. Use the softmax of the row.",
            _block_with(softmax_slope, sigmoid),
        ),
        Mistake(
            "factor-twice",
            "Each example's factor appears squared, as when both copies of `X` are scaled by it. "
            "Scale only one.",
            _block_with(lambda *arguments: softmax_slope(*arguments) ** 2),
        ),
        Mistake(
            "parentheses-missing",
            "p_k multiplies only I_kj in your factor. It should multiply p_j too.",
            _block_with(lambda p_k, p_j, I_kj: p_k * I_kj - p_j),
        ),
        Mistake(
            "factor-averaged-first",
            "The factors are averaged before they meet the features. Each example's factor "
            "belongs with that example's own outer product.",
            _block_with(lambda *arguments: softmax_slope(*arguments).mean()),
        ),
        in_any_form(
            "two-class-factor",
            "For k ≠ j you have week 10's p(1 - p) for one of the two classes. The factor needs "
            "both classes, and I_kj.",
            _block_with(lambda p_k, p_j, I_kj: p_k * (1 - p_k)),
            _block_with(lambda p_k, p_j, I_kj: p_j * (1 - p_j)),
        ),
        Mistake(
            "cases-swapped",
            "Your I_kj is 1 where it should be 0, and 0 where it should be 1. It is 1 for k = j.",
            _block_with(lambda p_k, p_j, I_kj: p_k * (1 - I_kj - p_j)),
        ),
        Mistake(
            "denominator-sign",
            "p_k p_j is added in your factor. It comes from the softmax's denominator, and is "
            "subtracted.",
            _block_with(lambda p_k, p_j, I_kj: p_k * (I_kj + p_j)),
        ),
        Mistake(
            "no-softmax",
            "Your factor is made from the scores. Turn them into probabilities first.",
            _block_with(softmax_slope, lambda Z: Z),
        ),
        Mistake(
            "wrong-axis",
            "Your probabilities sum to 1 over the examples. They should over the classes: take the "
            "softmax of all the scores, and only then pick the two columns.",
            _block_with(softmax_slope, lambda Z: softmax(Z.T).T),
        ),
        Mistake(
            "whole-matrix",
            "Your probabilities sum to 1 over the whole matrix. Each row should. SciPy's `softmax` "
            "needs `axis=1` for that.",
            _block_with(softmax_slope, lambda Z: np.exp(_log_softmax(Z, None))),
        ),
        Mistake(
            "two-classes-only",
            "Your softmax sees only the scores of classes k and j. Its denominator needs all K of "
            "them.",
            _block_of_two_classes,
        ),
        Mistake(
            "factor-left-out",
            "Every example counts in full, as in least squares. Each is weighted by the slope of "
            "exercise 3.",
            lambda W, X, k, j: X.T @ X / len(X),
        ),
        Mistake(
            "inner-for-outer",
            "You have the number xᵀx where the matrix x xᵀ belongs. For flat arrays `x @ x.T` is a "
            "number; `np.outer` makes the matrix.",
            lambda W, X, k, j: np.trace(softmax_hessian_block(W, X, k, j)),
        ),
        Mistake(
            "inner-product-everywhere",
            "All your entries are the same, since xᵀx is a number. The block needs the matrix x "
            "xᵀ, which `np.outer` makes.",
            lambda W, X, k, j: np.full(
                (len(W), len(W)), np.trace(softmax_hessian_block(W, X, k, j))
            ),
        ),
        in_any_form(
            "wrong-count",
            "You divide by one of the sizes of `W`. The mean is over the N examples.",
            lambda W, X, k, j: softmax_hessian_block(W, X, k, j) * len(X) / W.shape[1],
            lambda W, X, k, j: softmax_hessian_block(W, X, k, j) * len(X) / len(W),
        ),
    ),
)

PROBIT_COST = Exercise(
    probit_cost,
    title="The probit cost",
    points=2,
    cases=_probit_problems,
    hints=(
        "An example of class 1 costs -ln Φ(z). Write the cost for class 0 without a subtraction.",
        "By symmetry, 1 - Φ(z) is Φ(-z). `scipy.special.log_ndtr` gives ln Φ in one step.",
        "`2 * y - 1` is +1 for class 1 and -1 for class 0. Multiply the scores by it.",
    ),
    terms={
        "the `y` term": _class_1_term,
        "the `(1 - y)` term": lambda w, X, y: _class_1_term(-w, X, 1 - y),
    },
    mistakes=(
        _lost_in_tails(
            _cost_with(_cdf),
            "Φ(z) or 1 - Φ(z) rounds to 0 before its logarithm is taken. Use `log_ndtr` for "
            "both classes (section 11.6).",
        ),
        _capped(
            probit_cost,
            _cost_with(lambda z: np.clip(_cdf(z), 1e-15, 1 - 1e-15)),
            "A score of 50 on the wrong side should cost about 1255.",
        ),
        _otherwise_unsafe(_cost_with(_cdf)),
        _safe_or_not(
            "sum-for-mean",
            "You added the losses up but did not divide by N. The cost is their mean.",
            lambda w, X, y: probit_cost(w, X, y) * len(y),
        ),
        _safe_or_not(
            "minus-lost",
            "Your cost is negative: it is the mean log-likelihood. The loss is minus that.",
            lambda w, X, y: -probit_cost(w, X, y),
        ),
        _safe_or_not(
            "logistic",
            "This is the cost of logistic regression. The probit model has Φ in place of the "
            "sigmoid.",
            stable_cost,
        ),
        _safe_or_not(
            "classes-swapped",
            "The classes are swapped. The label is 1 when the score reaches the threshold, so "
            "Φ(z) is the probability of class 1.",
            lambda w, X, y: probit_cost(w, X, 1 - y),
        ),
        _safe_or_not(
            "erf-not-rescaled",
            "Your curve is too steep by a factor √2, as when `erf` is given z for z / √2.",
            lambda w, X, y: probit_cost(np.sqrt(2) * w, X, y),
        ),
        _safe_or_not(
            "plus-minus-form",
            "-ln Φ(y·z) is the loss for labels -1 and +1. With our labels, every example of "
            "class 0 costs ln 2 whatever the weights are.",
            lambda w, X, y: -_log_cdf(y * (X @ w)).mean(),
        ),
        _safe_or_not(
            "one-minus-log",
            "For class 0 you have 1 - ln Φ(z) where the loss has ln(1 - Φ(z)). Use the symmetry "
            "of Φ instead of subtracting.",
            lambda w, X, y: -np.mean(1 - y + (2 * y - 1) * _log_cdf(X @ w)),
        ),
        _safe_or_not(
            "labels-ignored",
            "Every example is charged -ln Φ(z), as if it were in class 1.",
            lambda w, X, y: probit_cost(w, X, np.ones_like(y)),
        ),
        _safe_or_not(
            "density-for-cdf",
            "You used the density φ, the bell curve. The probability is the area under it, Φ.",
            _cost_with(_density),
            lambda w, X, y: -np.log(_density(X @ w)).mean(),
        ),
        _safe_or_not(
            "minus-outside",
            "For class 0 you have -ln Φ(z) where ln Φ(-z) belongs. The symmetry puts the minus "
            "sign on the score.",
            lambda w, X, y: -np.mean((2 * y - 1) * _log_cdf(X @ w)),
        ),
        _safe_or_not(
            "no-logarithm",
            "You average the true label's probability, with a minus sign. The loss is minus its "
            "logarithm.",
            lambda w, X, y: -_cdf((2 * y - 1) * (X @ w)).mean(),
        ),
        _safe_or_not(
            "sigmoid-inside",
            "The score goes through the sigmoid and then through Φ. Φ takes the score itself.",
            lambda w, X, y: -_log_cdf((2 * y - 1) * sigmoid(X @ w)).mean(),
        ),
        _safe_or_not(
            "one-minus-score",
            "For class 0 you have Φ(1 - z). It is the probability that is taken from 1, and 1 - "
            "Φ(z) is Φ(-z).",
            _cost_from(_log_cdf, lambda z: _log_cdf(1 - z)),
        ),
        _safe_or_not(
            "cdf-twice",
            "Φ is applied twice. `log_ndtr` computes Φ and its logarithm in one step, so it takes "
            "the score, not the probability.",
            _cost_from(lambda z: _log_cdf(_cdf(z)), lambda z: _log_cdf(_cdf(-z))),
            _cost_from(lambda z: _log_cdf(_cdf(z)), lambda z: _log_cdf(-_cdf(z))),
        ),
        _safe_or_not(
            "logarithm-as-probability",
            "For class 0 you have ln(1 - ln Φ(z)). `log_ndtr` gives a logarithm already, not p.",
            _cost_from(_log_cdf, lambda z: np.log1p(-_log_cdf(z))),
        ),
        _safe_or_not(
            "both-terms-for-all",
            "Every example is charged for both classes. Its label should switch one of the two "
            "terms off.",
            lambda w, X, y: -np.mean(_log_cdf(X @ w) + _log_cdf(-X @ w)),
        ),
        _safe_or_not(
            "sigmoid-as-stand-in",
            "This is the cost for a squeezed sigmoid. That is close to Φ in the middle, but not in "
            "the tails. Use Φ itself.",
            lambda w, X, y: stable_cost(1.6 * w, X, y),
            lambda w, X, y: stable_cost(1.7 * w, X, y),
            lambda w, X, y: stable_cost(1.702 * w, X, y),
        ),
        _safe_or_not(
            "rescaled-twice",
            "Your curve is too flat by a factor √2. That divisor belongs with `erf`; `ndtr` and "
            "`log_ndtr` take the score as it is.",
            lambda w, X, y: probit_cost(w / np.sqrt(2), X, y),
        ),
        _safe_or_not(
            "logistic-shortcut",
            "You use ln p - ln(1 - p) = z, as in section 2.8. That holds for the sigmoid only. "
            "Here each class needs its own ln Φ.",
            _cost_from(_log_cdf, lambda z: _log_cdf(z) - z),
            _cost_from(lambda z: _log_cdf(-z) + z, lambda z: _log_cdf(-z)),
        ),
    ),
)

PROBIT_SLOPE = Exercise(
    probit_slope,
    title="Derive: how the probit loss changes with the score",
    points=1,
    symbolic=True,
    cases=_probit_points,
    hints=(
        "There are two links, dℓ/dp and dp/dz. Only the second differs from week 2's.",
        "Φ is the area under φ up to z. How fast does that area grow with z?",
        "Multiply -y/p + (1 - y)/(1 - p) by the second link. This time nothing cancels.",
    ),
    terms={
        "the `y` term": lambda p, y, phi: -y * phi / p,
        "the `(1 - y)` term": lambda p, y, phi: (1 - y) * phi / (1 - p),
    },
    mistakes=(
        Mistake(
            "logistic",
            "This is the slope for the sigmoid, whose derivative p(1 - p) cancels the "
            "denominator. The derivative of Φ is `phi`, which does not.",
            lambda p, y, phi: p - y,
        ),
        Mistake(
            "minus-lost",
            "The sign is reversed: this is the slope of the log-likelihood. For y = 1, raising "
            "the score should lower the loss.",
            lambda p, y, phi: -probit_slope(p, y, phi),
        ),
        Mistake(
            "second-link-missing",
            "This is dℓ/dp. Multiply it by dp/dz.",
            lambda p, y, phi: probit_slope(p, y, 1),
        ),
        Mistake(
            "denominator-lost",
            "Your first link is p - y, but dℓ/dp has the denominator p(1 - p). In week 2 the "
            "sigmoid's slope canceled it; here it stays.",
            lambda p, y, phi: (p - y) * phi,
        ),
        Mistake(
            "inner-derivative-lost",
            "The `(1 - y)` term has the wrong sign. Differentiating ln(1 - p) also brings out "
            "the derivative of 1 - p.",
            lambda p, y, phi: (-y / p - (1 - y) / (1 - p)) * phi,
        ),
        Mistake(
            "class-1-only",
            "This is the `y` term alone, so an example of class 0 has no slope. Add the `(1 - y)` "
            "term.",
            lambda p, y, phi: -y * phi / p,
        ),
        Mistake(
            "multiplied-for-divided",
            "p(1 - p) is a factor in your answer, but it is the denominator of dℓ/dp.",
            lambda p, y, phi: (p - y) * phi * p * (1 - p),
        ),
        in_any_form(
            "half-the-denominator",
            "Only one of p and 1 - p divides your answer. Over a common denominator, dℓ/dp has "
            "their product, which needs parentheses in code.",
            lambda p, y, phi: (p - y) * phi / p * (1 - p),
            lambda p, y, phi: (p - y) * phi / p,
            lambda p, y, phi: (p - y) * phi / (1 - p),
        ),
        in_any_form(
            "divided-by-link",
            "You divide by `phi`. The chain rule multiplies its links.",
            lambda p, y, phi: probit_slope(p, y, 1 / phi),
            lambda p, y, phi: (p - y) * p * (1 - p) / phi,
        ),
        Mistake(
            "cdf-for-density",
            "Your second link is p, the height of Φ. The chain rule needs its slope.",
            lambda p, y, phi: probit_slope(p, y, p),
        ),
        Mistake(
            "sigmoid-rule-for-density",
            "Your second link is φ(1 - φ), on the pattern of the sigmoid's slope. The slope of Φ "
            "is φ itself.",
            lambda p, y, phi: probit_slope(p, y, phi * (1 - phi)),
        ),
        in_any_form(
            "link-on-one-term",
            "`phi` multiplies only one of the two terms of dℓ/dp. It multiplies both.",
            lambda p, y, phi: -y / p + (1 - y) / (1 - p) * phi,
            lambda p, y, phi: -y / p * phi + (1 - y) / (1 - p),
        ),
        Mistake(
            "labels-ignored",
            "This is the slope for y = 1, whatever the label is. An example of class 0 has the "
            "loss -ln(1 - p).",
            lambda p, y, phi: -phi / p,
        ),
        Mistake(
            "classes-swapped",
            "The labels are swapped: `y` goes with ln p, and `1 - y` with ln(1 - p).",
            lambda p, y, phi: probit_slope(p, 1 - y, phi),
        ),
        Mistake(
            "links-added",
            "You add the two links. The chain rule multiplies them.",
            lambda p, y, phi: probit_slope(p, y, 1) + phi,
        ),
    ),
)

NOISY_LABEL_PROBA = Exercise(
    noisy_label_proba,
    title="Derive: the probability of a noisy label",
    points=1,
    symbolic=True,
    cases=lambda rng: [(p, between(rng, 0.02, 0.3)) for p in probabilities(rng)],
    hints=(
        "There are two ways for a 1 to be recorded. Add their probabilities.",
        "Either the true label is 1 and it is kept, or the true label is 0 and it is flipped.",
        "The flip is independent of the label, so the first way has the probability p(1 - eps).",
    ),
    terms={
        "the term for a 1 that is kept": lambda p, eps: (1 - eps) * p,
        "the term for a 0 that is flipped": lambda p, eps: eps * (1 - p),
    },
    mistakes=(
        Mistake(
            "only-ones-flip",
            "This counts the true 1s that are kept. A true 0 that is flipped is recorded as 1 too.",
            lambda p, eps: (1 - eps) * p,
        ),
        Mistake(
            "only-zeros-flip",
            "Your formula gives 1 at p = 1, so a true 1 is never flipped. Flips go both ways.",
            lambda p, eps: p + eps * (1 - p),
        ),
        Mistake(
            "other-label",
            "This is the probability that a 0 is recorded. With eps = 0 the answer should be p.",
            lambda p, eps: 1 - noisy_label_proba(p, eps),
        ),
        Mistake(
            "redrawn-not-flipped",
            "This is for a label that is replaced by a coin toss with probability eps, which "
            "changes it only half the time. Here a flip always changes it.",
            lambda p, eps: noisy_label_proba(p, eps / 2),
        ),
        Mistake(
            "noise-added",
            "Adding eps can give a probability above 1. Weigh each of the two true labels by the "
            "chance that it ends up recorded as 1.",
            lambda p, eps: p + eps,
        ),
        Mistake(
            "flipped-zeros-alone",
            "This counts the true 0s that are flipped. A true 1 that is kept is recorded as 1 too.",
            lambda p, eps: eps * (1 - p),
        ),
        Mistake(
            "noise-subtracted",
            "Subtracting eps can give a probability below 0. Only the true 1s can be lost, and "
            "some true 0s are gained.",
            lambda p, eps: p - eps,
        ),
        Mistake(
            "floor-missing",
            "Your curve has the right slope but gives 0 at p = 0. A true 0 is still recorded as 1 "
            "when it is flipped.",
            lambda p, eps: (1 - 2 * eps) * p,
        ),
        Mistake(
            "ways-multiplied",
            "You multiply the two ways for a 1 to be recorded. Only one of them can happen, so "
            "their probabilities add.",
            lambda p, eps: p * (1 - eps) * (1 - p) * eps,
        ),
        Mistake(
            "flipped-ones",
            "This is the chance of a true 1 that is flipped, which is recorded as 0. Count the "
            "true 1s that are kept and the true 0s that are flipped.",
            lambda p, eps: p * eps,
        ),
        Mistake(
            "label-is-right",
            "This is the chance that the label is recorded correctly, whichever it is. A true 0 "
            "that is kept is not a recorded 1.",
            lambda p, eps: 1 - eps,
        ),
        Mistake(
            "noise-cancels",
            "Your formula comes down to p. The 1s that are lost and the 0s that are gained do not "
            "cancel: there are p of the one and 1 - p of the other.",
            lambda p, eps: p,
        ),
    ),
)

COUNT_LOSS_SLOPE = Exercise(
    count_loss_slope,
    title="Derive: the gradient for counts",
    points=2,
    symbolic=True,
    cases=_counts,
    hints=(
        "Write out ln P(y). The natural parameter is what multiplies y.",
        "That is ln m, so the canonical link sets z = ln m. Write -ln P(y) in terms of z.",
        "The loss is exp(z) - y z, plus a term without z. Differentiate it, then use dz/dw_j.",
    ),
    terms={
        "the prediction's term": lambda z, y, x_j: sp.exp(z) * x_j,
        "the `y` term": lambda z, y, x_j: -y * x_j,
    },
    mistakes=(
        Mistake(
            "minus-lost",
            "The sign is reversed: this is the slope of the log-likelihood, not of the loss.",
            lambda z, y, x_j: -count_loss_slope(z, y, x_j),
        ),
        Mistake(
            "last-link-missing",
            "This is the derivative with respect to the score. One link remains: dz/dw_j.",
            lambda z, y, x_j: count_loss_slope(z, y, 1),
        ),
        Mistake(
            "score-for-mean",
            "Your error is the score minus the count. It should be the predicted mean minus the "
            "count, and the score is not the mean here.",
            lambda z, y, x_j: (z - y) * x_j,
        ),
        Mistake(
            "identity-link",
            "This is the slope if the mean is the score itself, m = z. The canonical link makes "
            "the score equal to the natural parameter instead.",
            lambda z, y, x_j: (1 - y / z) * x_j,
        ),
        Mistake(
            "sigmoid-for-counts",
            "The sigmoid gives the mean of a 0/1 label. A count's mean can exceed 1, and it has "
            "another activation function.",
            lambda z, y, x_j: (1 / (1 + sp.exp(-z)) - y) * x_j,
        ),
        Mistake(
            "link-for-activation",
            "The logarithm is the link, which turns the mean into the score. To get the mean "
            "from the score you need its inverse.",
            lambda z, y, x_j: (sp.log(z) - y) * x_j,
        ),
        Mistake(
            "slope-in-mean",
            "You have dℓ/dm times x_j. The middle link, dm/dz, is missing.",
            lambda z, y, x_j: (1 - y / sp.exp(z)) * x_j,
        ),
        Mistake(
            "extra-slope",
            "There is a factor exp(z) too many. With the canonical link, the activation's slope "
            "cancels against the denominator of dℓ/dm.",
            lambda z, y, x_j: count_loss_slope(z, y, x_j) * sp.exp(z),
        ),
        in_any_form(
            "not-differentiated",
            "The loss itself, exp(z) - y z, is in your answer. The chain rule needs its "
            "derivative.",
            lambda z, y, x_j: (sp.exp(z) - y * z) * x_j,
            lambda z, y, x_j: sp.exp(z) - y * z,
        ),
        Mistake(
            "score-for-feature",
            "Your last link is z. The derivative of the score with respect to w_j is x_j.",
            lambda z, y, x_j: count_loss_slope(z, y, z),
        ),
        Mistake(
            "exponent-sign",
            "Your mean is exp(-z). The canonical link is z = ln m, so the mean grows with the "
            "score.",
            lambda z, y, x_j: (sp.exp(-z) - y) * x_j,
        ),
        in_any_form(
            "feature-on-one-term",
            "x_j multiplies only one of your two terms. It multiplies the whole error.",
            lambda z, y, x_j: sp.exp(z) - y * x_j,
            lambda z, y, x_j: sp.exp(z) * x_j - y,
        ),
        Mistake(
            "mean-term-lost",
            "The term with the mean is missing. The factor exp(-m) of P(y) depends on the weights "
            "too.",
            lambda z, y, x_j: -y * x_j,
        ),
        Mistake(
            "middle-link-lost-once",
            "The slope of the term m comes out as 1. But m depends on z, so that term needs dm/dz "
            "too.",
            lambda z, y, x_j: (1 - y) * x_j,
        ),
    ),
)

WEEK = Week(
    "11_softmax_and_probit",
    "Softmax and probit regression",
    (
        SOFTMAX,
        SOFTMAX_COST,
        SOFTMAX_SLOPE,
        SOFTMAX_GRADIENT,
        SOFTMAX_HESSIAN_BLOCK,
        PROBIT_COST,
        PROBIT_SLOPE,
        NOISY_LABEL_PROBA,
        COUNT_LOSS_SLOPE,
    ),
)
