"""Week 12: Laplace's approximation, the evidence, and Bayesian logistic regression."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import scipy
import sympy as sp
from numpy.random import Generator

from ..checking import Exercise, Mistake
from ..checking.exercise import Arguments
from ..formulas.cross_entropy import stable_cost
from ..formulas.laplace import bic, laplace_covariance, laplace_log_evidence, log_joint
from ..formulas.laplace_steps import averaged_probit_score, peak_variance
from ..formulas.logistic import predict_proba, sigmoid
from ..formulas.newton import hessian
from ..formulas.predictive import predictive_proba, sampled_proba, score_variance
from .draws import between, design, numbers, problem, problems, weights_and_rows
from .week import Week

Formula = Callable[..., Any]


def _covariance(rng: Generator, size: int) -> np.ndarray:
    """Entries of one decimal, none of them 0, with a diagonal large enough to be a covariance."""
    upper = np.triu(numbers(rng, size, size, low=0.2, high=0.5), 1)
    variances = size / 2 + abs(numbers(rng, size, low=0.6, high=1.4))
    return upper + upper.T + np.diag(variances)


def _joint_problems(rng: Generator) -> Iterator[Arguments]:
    for w, X, y in problems(rng):
        yield w, X, y, between(rng, 2.2, 4.5)


def _counts(rng: Generator) -> Iterator[Arguments]:
    for _ in range(6):
        yield tuple(rng.choice(np.arange(2, 10), 2, replace=False).tolist())


def _peaks(rng: Generator) -> Iterator[Arguments]:
    # The Hessian alone has an inverse, so that leaving out the prior gives a definite result.
    for n, d in ((3, 1), (5, 2), (6, 1), (8, 3), (7, 2)):
        w, X, _ = problem(rng, n, d)
        while np.linalg.cond(hessian(w, X)) > 100:
            w, X, _ = problem(rng, n, d)
        yield w, X, between(rng, 2.2, 4.5)


def _bumps(rng: Generator) -> Iterator[Arguments]:
    for size in (2, 1, 3, 4, 5):
        yield -between(rng, 2, 9), _covariance(rng, size)


def _samples_and_rows(rng: Generator) -> Iterator[Arguments]:
    for count, n, d in ((3, 1, 1), (4, 3, 1), (5, 2, 2), (3, 6, 3), (7, 5, 2)):
        samples, X = numbers(rng, count, d + 1), design(rng, n, d)
        while abs(X @ samples.T).min() < 0.005:  # Rounding would decide a vote at a score of 0.
            X = design(rng, n, d)
        yield samples, X


def _posteriors_and_rows(rng: Generator) -> Iterator[Arguments]:
    for w, X in weights_and_rows(rng):
        yield w, _covariance(rng, len(w)), X


def _uncertain_scores(rng: Generator) -> Iterator[Arguments]:
    for mu in numbers(rng, 6, high=3).tolist():
        yield mu, between(rng, 1.3, 2.4), between(rng, 0.3, 0.6)


def _log_likelihood(w: np.ndarray, X: np.ndarray, y: np.ndarray, *_: float) -> float:
    return -len(y) * stable_cost(w, X, y)


def _penalty(weights: np.ndarray, lam: float) -> float:
    return lam / 2 * np.sum(weights**2)


def _log_normalizer(lam: float) -> float:
    """The logarithm of the constant in front of one weight's prior."""
    return np.log(lam / (2 * np.pi)) / 2


def _joint_with_normalizers(count: Callable[[int], int]) -> Formula:
    """The log joint with `count(D)` of the prior's constants in place of D."""
    return lambda w, X, y, lam: (
        log_joint(w, X, y, lam) + (count(len(w) - 1) - (len(w) - 1)) * _log_normalizer(lam)
    )


def _covariance_from(precision: Formula) -> Formula:
    """The inverse of `precision(H, E, lam, N)`, where H is the Hessian of the mean cost."""

    def covariance(w: np.ndarray, X: np.ndarray, lam: float) -> np.ndarray:
        E = np.diag(np.arange(len(w)) > 0).astype(float)
        return np.linalg.inv(precision(hessian(w, X), E, lam, len(X)))

    return covariance


def _covariance_weighted_by(factor: Formula) -> Formula:
    """Laplace's covariance, with `factor(p)` in place of p(1 - p)."""

    def covariance(w: np.ndarray, X: np.ndarray, lam: float) -> np.ndarray:
        summed = (X.T * factor(predict_proba(w, X))) @ X
        return _covariance_from(lambda H, E, lam, N: summed + lam * E)(w, X, lam)

    return covariance


def _log_width(S: np.ndarray) -> float:
    return np.log(np.linalg.det(S)) / 2


def _log_two_pi(count: float) -> float:
    return count / 2 * np.log(2 * np.pi)


def _diagonal(S: np.ndarray) -> np.ndarray:
    return np.diag(np.diag(S))


def _kappa(v: np.ndarray) -> np.ndarray:
    return 1 / np.sqrt(1 + np.pi * v / 8)


def _predicting(formula: Formula) -> Formula:
    """A prediction from `formula(mu, v)`, the mean and variance of each score."""
    return lambda w, S, X: formula(X @ w, score_variance(S, X))


LOG_JOINT = Exercise(
    log_joint,
    title="Likelihood times prior",
    points=2,
    cases=_joint_problems,
    hints=(
        "The logarithm of a product is a sum: ln L, plus the logarithm of each weight's prior.",
        "ln L is minus N times the mean cost. The bias has the density 1, so it adds nothing.",
        "Each entry of `w[1:]` adds half of ln(lam / 2π), and subtracts lam / 2 times its square.",
    ),
    terms={
        "the log-likelihood": _log_likelihood,
        "the prior's exponent": lambda w, X, y, lam: -_penalty(w[1:], lam),
        "the prior's constant": lambda w, X, y, lam: (len(w) - 1) * _log_normalizer(lam),
    },
    mistakes=(
        Mistake(
            "mean-for-sum",
            "Your log-likelihood is a mean over the examples. The likelihood is a product over "
            "them, so its logarithm is a sum: more data must count for more against the prior.",
            lambda w, X, y, lam: log_joint(w, X, y, lam) + (len(y) - 1) * stable_cost(w, X, y),
        ),
        Mistake(
            "constant-left-out",
            "The prior's constant, the square root in front, is missing. It does not move the "
            "peak, but it depends on lam and on D, and section 12.4 needs it.",
            _joint_with_normalizers(lambda D: 0),
        ),
        Mistake(
            "constant-once",
            "The prior's constant is counted once. Each of the D weights brings its own.",
            _joint_with_normalizers(lambda D: 1),
        ),
        Mistake(
            "constant-for-bias",
            "The prior's constant is counted D + 1 times. The bias has the density 1, so only "
            "the other D weights bring one.",
            _joint_with_normalizers(lambda D: D + 1),
        ),
        Mistake(
            "square-root-lost",
            "The logarithm of the prior's constant is twice too large. The square root becomes "
            "a factor ½.",
            _joint_with_normalizers(lambda D: 2 * D),
        ),
        Mistake(
            "prior-on-bias",
            "The bias has the Gaussian prior too. Its prior is flat, so leave `w[0]` out.",
            lambda w, X, y, lam: log_joint(w, X, y, lam) - _penalty(w[:1], lam),
            recognize=lambda result, w, X, y, lam: np.isclose(
                result - log_joint(w, X, y, lam) + _penalty(w[:1], lam), [0, _log_normalizer(lam)]
            ).any(),
        ),
        Mistake(
            "lam-as-variance",
            "You used lam as the prior's variance. It is the precision, 1 / variance.",
            lambda w, X, y, lam: log_joint(w, X, y, 1 / lam),
        ),
        Mistake(
            "penalty-divided-by-n",
            "The prior's exponent is divided by N, as in week 6's mean cost. The prior does not "
            "depend on how many examples there are.",
            lambda w, X, y, lam: log_joint(w, X, y, lam) + _penalty(w[1:], lam) * (1 - 1 / len(y)),
        ),
        Mistake(
            "loss-for-likelihood",
            "You add the summed loss. The log-likelihood is minus that.",
            lambda w, X, y, lam: log_joint(w, X, y, lam) - 2 * _log_likelihood(w, X, y),
        ),
        Mistake(
            "no-logarithm",
            "This is the product itself, which rounds to 0 on large data sets. Return its "
            "logarithm, built as a sum.",
            lambda w, X, y, lam: np.exp(log_joint(w, X, y, lam)),
        ),
        Mistake(
            "prior-on-bias-and-no-constant",
            "Two things. The bias is in the prior's exponent, though its prior is flat. And the "
            "prior's constant, the square root in front, is missing.",
            lambda w, X, y, lam: _log_likelihood(w, X, y) - _penalty(w, lam),
        ),
        Mistake(
            "mean-and-no-constant",
            "Two things. The log-likelihood is a mean where it should be a sum. And the prior's "
            "constant, the square root in front, is missing.",
            lambda w, X, y, lam: -stable_cost(w, X, y) - _penalty(w[1:], lam),
        ),
        Mistake(
            "missing-parentheses",
            "`lam / 2 * np.pi` divides by 2 and then multiplies by π. The divisor needs "
            "parentheses.",
            lambda w, X, y, lam: log_joint(w, X, y, lam) + (len(w) - 1) * np.log(np.pi),
        ),
        Mistake(
            "constant-not-logged",
            "The prior's constant is added as it stands. It needs its logarithm, like everything "
            "else.",
            lambda w, X, y, lam: (
                log_joint(w, X, y, lam)
                + (len(w) - 1) * (np.exp(_log_normalizer(lam)) - _log_normalizer(lam))
            ),
        ),
    ),
)

PEAK_VARIANCE = Exercise(
    peak_variance,
    title="Derive: Laplace's variance for a rate",
    points=2,
    symbolic=True,
    cases=_counts,
    hints=(
        "Work with ln f = a ln q + b ln(1 - q). Set its slope to 0 to find the peak.",
        "The peak is at q = a / (a + b). Differentiate once more, then put that q in.",
        "Minus the second derivative is a / q² + b / (1 - q)². The variance is its reciprocal.",
    ),
    mistakes=(
        Mistake(
            "precision-for-variance",
            "This is the precision A. A sharp peak has a large A and a small variance.",
            lambda a, b: 1 / peak_variance(a, b),
        ),
        Mistake(
            "minus-lost",
            "Your variance is negative. The second derivative at a peak is below 0, and the "
            "precision is minus that.",
            lambda a, b: -peak_variance(a, b),
        ),
        Mistake(
            "standard-deviation",
            "This is the standard deviation. The variance is its square.",
            lambda a, b: sp.sqrt(peak_variance(a, b)),
        ),
        Mistake(
            "inner-derivative-lost",
            "The two terms of your second derivative have opposite signs. Each derivative of "
            "the term with 1 - q brings out a factor -1, so both end up negative.",
            lambda a, b: a * b / ((a + b) ** 2 * (b - a)),
        ),
        Mistake(
            "variance-of-one-flight",
            "This is q(1 - q) at the peak, the variance of a single label. The uncertainty "
            "about q must shrink as a + b grows.",
            lambda a, b: peak_variance(a, b) * (a + b),
        ),
        Mistake(
            "peak-for-variance",
            "This is the position of the peak, which is the Gaussian's mean. Its variance comes "
            "from the second derivative there.",
            lambda a, b: a / (a + b),
        ),
        Mistake(
            "exact-variance",
            "This is the exact variance of the beta distribution. Laplace's approximation uses "
            "only the curvature of ln f at its peak.",
            lambda a, b: (a + 1) * (b + 1) / ((a + b + 2) ** 2 * (a + b + 3)),
        ),
    ),
)

LAPLACE_COVARIANCE = Exercise(
    laplace_covariance,
    title="The covariance of the weights",
    points=3,
    cases=_peaks,
    hints=(
        "Build the precision matrix A, from the data's part and the prior's part. Then invert it.",
        "The data's part is a sum over the examples, so it is N times `hessian(w, X)`.",
        "The prior's part is `lam * np.eye(len(w))` with its top-left entry set to 0. "
        "`np.linalg.inv` inverts a matrix.",
    ),
    mistakes=(
        Mistake(
            "not-inverted",
            "This is the precision A. The covariance is its inverse: where the posterior curves "
            "sharply, the weights vary little.",
            lambda w, X, lam: np.linalg.inv(laplace_covariance(w, X, lam)),
        ),
        Mistake(
            "prior-left-out",
            "The prior is missing: your result does not change with lam. It adds its precision "
            "to the data's.",
            _covariance_from(lambda H, E, lam, N: N * H),
        ),
        Mistake(
            "mean-loss-with-summed-prior",
            "You used the Hessian of the mean cost, so all the data counts as one example. "
            "The log-likelihood is a sum, and its Hessian is N times larger.",
            _covariance_from(lambda H, E, lam, N: H + lam * E),
        ),
        Mistake(
            "mean-cost",
            "Your covariance is N times too large, as when week 6's mean cost is differentiated. "
            "The log-posterior is minus N times that cost.",
            _covariance_from(lambda H, E, lam, N: H + lam * E / N),
        ),
        Mistake(
            "prior-on-bias",
            "The bias gets the prior's precision too. Its prior is flat, so the top-left entry "
            "of the prior's part is 0.",
            _covariance_from(lambda H, E, lam, N: N * H + lam * np.eye(len(H))),
        ),
        Mistake(
            "lam-added-everywhere",
            "lam is added to every entry of the matrix. It belongs on the diagonal only, and not "
            "at the bias.",
            _covariance_from(lambda H, E, lam, N: N * H + lam),
        ),
        Mistake(
            "lam-as-variance",
            "You add 1 / lam, the prior's variance. Precisions add, and the prior's is lam.",
            _covariance_from(lambda H, E, lam, N: N * H + E / lam),
        ),
        Mistake(
            "prior-divided-by-n",
            "The prior's part is divided by N, as in week 6's mean cost, though the data's part "
            "is a sum. The prior's precision is lam itself.",
            _covariance_from(lambda H, E, lam, N: N * H + lam * E / N),
        ),
        Mistake(
            "prior-times-n",
            "The prior's part is multiplied by N. Only the mean cost's Hessian needs that factor.",
            _covariance_from(lambda H, E, lam, N: N * (H + lam * E)),
        ),
        Mistake(
            "entrywise-inverse",
            "You took the reciprocal of each entry, as `1 / A` and `A ** -1` do. The inverse of "
            "a matrix is `np.linalg.inv`.",
            lambda w, X, lam: 1 / np.linalg.inv(laplace_covariance(w, X, lam)),
        ),
        Mistake(
            "r-missing",
            "Every example counts in full, as in linear regression. Each should be weighted by "
            "its p(1 - p).",
            _covariance_weighted_by(np.ones_like),
        ),
        Mistake(
            "p-for-slope",
            "Each example is weighted by p. The weight is the sigmoid's slope, p(1 - p).",
            _covariance_weighted_by(lambda p: p),
        ),
        Mistake(
            "mean-loss-and-prior-on-bias",
            "Two things. You used the Hessian of the mean cost, which is N times too small. And "
            "the bias gets the prior's precision, though its prior is flat.",
            _covariance_from(lambda H, E, lam, N: H + lam * np.eye(len(H))),
        ),
        Mistake(
            "not-inverted-and-prior-on-bias",
            "Two things. This is a precision, which still has to be inverted. And the bias gets "
            "the prior's share, though its prior is flat.",
            lambda w, X, lam: len(X) * hessian(w, X) + lam * np.eye(len(w)),
        ),
        Mistake(
            "prior-subtracted",
            "The prior's precision is subtracted. A prior makes the weights more certain, so it "
            "adds.",
            _covariance_from(lambda H, E, lam, N: N * H - lam * E),
        ),
        Mistake(
            "half-kept",
            "The prior's part is half what it should be. Differentiating the square cancels the ½.",
            _covariance_from(lambda H, E, lam, N: N * H + lam / 2 * E),
        ),
        Mistake(
            "covariances-added",
            "You invert the two parts separately and add them. It is precisions that add: add "
            "first, then invert.",
            lambda w, X, lam: laplace_covariance(w, X, 0) + np.diag(np.arange(len(w)) > 0) / lam,
        ),
    ),
)

LAPLACE_LOG_EVIDENCE = Exercise(
    laplace_log_evidence,
    title="The evidence",
    points=2,
    cases=_bumps,
    hints=(
        "Take the logarithm of the formula for Z. Its three factors become three terms.",
        "The first term is given. The exponents M / 2 and 1 / 2 come down as factors, and M is "
        "the number of rows of `S`.",
        "The last term is half the logarithm of `np.linalg.det(S)`.",
    ),
    terms={
        "`log_peak`": lambda log_peak, S: log_peak,
        "the term with 2π": lambda log_peak, S: _log_two_pi(len(S)),
        "the term with the determinant": lambda log_peak, S: _log_width(S),
    },
    mistakes=(
        Mistake(
            "precision-for-covariance",
            "The determinant's term has the wrong sign. That sign goes with the precision A, but "
            "`S` is its inverse: a wider bump holds more volume.",
            lambda log_peak, S: laplace_log_evidence(log_peak, np.linalg.inv(S)),
        ),
        Mistake(
            "square-root-lost",
            "The determinant's term is twice too large. A width is a standard deviation, so the "
            "determinant is under a square root.",
            lambda log_peak, S: laplace_log_evidence(log_peak, S) + _log_width(S),
        ),
        Mistake(
            "two-pi-left-out",
            "The term with 2π is missing. It grows with M, so it does not cancel when models of "
            "different sizes are compared.",
            lambda log_peak, S: log_peak + _log_width(S),
        ),
        Mistake(
            "two-pi-once",
            "The factor √(2π) is counted once. Each of the M directions brings one.",
            lambda log_peak, S: log_peak + _log_two_pi(1) + _log_width(S),
        ),
        Mistake(
            "bias-not-counted",
            "Your M is one too small. It counts the bias too, so it is the size of `S`.",
            lambda log_peak, S: log_peak + _log_two_pi(len(S) - 1) + _log_width(S),
        ),
        Mistake(
            "diagonal-only",
            "You used only the diagonal of `S`. Correlated weights fill less volume than their "
            "variances suggest, and the determinant accounts for that.",
            lambda log_peak, S: laplace_log_evidence(log_peak, _diagonal(S)),
        ),
        Mistake(
            "logarithm-missing",
            "The determinant is added without its logarithm.",
            lambda log_peak, S: log_peak + _log_two_pi(len(S)) + np.linalg.det(S) / 2,
        ),
        Mistake(
            "divided-by-volume",
            "You divide the height by the Gaussian's volume, as a density does. The integral is "
            "the height times that volume.",
            lambda log_peak, S: log_peak - laplace_log_evidence(0, S),
        ),
        Mistake(
            "evidence-itself",
            "This is Z, which rounds to 0 on large data sets. Return ln Z, built as a sum.",
            lambda log_peak, S: np.exp(laplace_log_evidence(log_peak, S)),
        ),
        Mistake(
            "logarithm-times-width",
            "`log_peak` is multiplied by the width. It is a logarithm, so add the width's "
            "logarithm to it.",
            lambda log_peak, S: log_peak * np.exp(laplace_log_evidence(0, S)),
        ),
    ),
)

BIC = Exercise(
    bic,
    title="The Bayesian information criterion",
    points=1,
    cases=problems,
    hints=(
        "There are two terms: one for the fit, and one for the number of weights.",
        "ln L is minus N times the mean cost. M counts the bias too.",
        "The first term is 2N times `stable_cost`, and M is `len(w)`.",
    ),
    terms={
        "the fit's term": lambda w, X, y: -2 * _log_likelihood(w, X, y),
        "the charge for the weights": lambda w, X, y: len(w) * np.log(len(y)),
    },
    mistakes=(
        Mistake(
            "mean-for-sum",
            "The fit's term uses the mean loss. ln L is a sum over the examples.",
            lambda w, X, y: 2 * stable_cost(w, X, y) + len(w) * np.log(len(y)),
        ),
        Mistake(
            "bias-not-counted",
            "Your M is one too small. The bias is fitted too, so it counts.",
            lambda w, X, y: bic(w, X, y) - np.log(len(y)),
        ),
        Mistake(
            "evidence-scale",
            "This is the estimate of ln Z, as in PRML 4.139. The BIC is -2 times that, so that "
            "lower is better.",
            lambda w, X, y: -bic(w, X, y) / 2,
        ),
        Mistake(
            "loss-for-likelihood",
            "The fit's term has the wrong sign, so a worse fit gets a better BIC. ln L is minus "
            "the summed loss.",
            lambda w, X, y: bic(w, X, y) + 4 * _log_likelihood(w, X, y),
        ),
        Mistake(
            "factor-2-lost",
            "The fit's term is half what it should be. It is -2 ln L.",
            lambda w, X, y: bic(w, X, y) + _log_likelihood(w, X, y),
        ),
        Mistake(
            "akaike",
            "You charge 2 for each weight, which is Akaike's criterion, AIC. The BIC's charge "
            "grows with the number of examples.",
            lambda w, X, y: 2 * len(w) - 2 * _log_likelihood(w, X, y),
        ),
        Mistake(
            "counts-swapped",
            "M and N have changed places. The logarithm is of the number of examples.",
            lambda w, X, y: len(y) * np.log(len(w)) - 2 * _log_likelihood(w, X, y),
        ),
        Mistake(
            "cost-for-likelihood",
            "You take the logarithm of the cost. The cost is made of logarithms already: ln L is "
            "minus N times it.",
            lambda w, X, y: len(w) * np.log(len(y)) - 2 * np.log(stable_cost(w, X, y)),
        ),
    ),
)

SAMPLED_PROBA = Exercise(
    sampled_proba,
    title="Predicting by sampling",
    points=1,
    cases=_samples_and_rows,
    hints=(
        "Let every sample predict every row of `X`. Then average over the samples.",
        "One matrix product gives all the scores, with shape (N, T).",
        "Take the sigmoid of `X @ samples.T`, and only then the mean along the samples' axis.",
    ),
    mistakes=(
        Mistake(
            "averaged-too-early",
            "You average the weights, or the scores, and then take the sigmoid. That is one model "
            "again, with no uncertainty left. Average the probabilities.",
            lambda samples, X: predict_proba(samples.mean(axis=0), X),
        ),
        Mistake(
            "wrong-axis",
            "You average over the rows of `X`, which leaves a number for each sample. Average "
            "over the samples.",
            lambda samples, X: sampled_proba(X, samples),
        ),
        Mistake(
            "sum-for-mean",
            "The samples' probabilities are added up but not divided by T.",
            lambda samples, X: sampled_proba(samples, X) * len(samples),
        ),
        Mistake(
            "divided-by-rows",
            "You divide by the number of rows of `X`. The mean is over the T samples.",
            lambda samples, X: sampled_proba(samples, X) * len(samples) / len(X),
        ),
        Mistake(
            "votes",
            "This is the fraction of samples that predict class 1. Average their probabilities, "
            "not their labels.",
            lambda samples, X: (X @ samples.T >= 0).mean(axis=1),
        ),
        Mistake(
            "no-sigmoid",
            "This is the mean score. Turn each score into a probability before you average.",
            lambda samples, X: X @ samples.mean(axis=0),
        ),
        Mistake(
            "last-sample-only",
            "Only the last sample counts. Your loop overwrites the total instead of adding to it.",
            lambda samples, X: predict_proba(samples[-1], X) / len(samples),
        ),
    ),
)

SCORE_VARIANCE = Exercise(
    score_variance,
    title="The variance of a score",
    points=2,
    cases=lambda rng: [(S, X) for _, S, X in _posteriors_and_rows(rng)],
    hints=(
        "For one row x, the variance is `x @ S @ x`. You need that number for each row.",
        "Row n of `X @ S` is the first half of that product for example n.",
        "Multiply `X @ S` by `X` entry by entry, and add up each row.",
    ),
    mistakes=(
        Mistake(
            "all-pairs",
            "This (N, N) matrix holds the covariance of every pair of scores. The variances are "
            "its diagonal, which you can get without building the rest.",
            lambda S, X: X @ S @ X.T,
        ),
        Mistake(
            "rows-of-pairs-summed",
            "Each result adds up a score's covariances with all N scores. Only the one with "
            "itself is wanted.",
            lambda S, X: X @ S @ X.sum(axis=0),
        ),
        Mistake(
            "standard-deviation",
            "This is the standard deviation. The variance is its square.",
            lambda S, X: np.sqrt(score_variance(S, X)),
        ),
        Mistake(
            "diagonal-only",
            "Only the diagonal of `S` is used. The weights are correlated, so their errors can "
            "cancel or add up in the score.",
            lambda S, X: score_variance(_diagonal(S), X),
        ),
        Mistake(
            "inverted",
            "You used the inverse of `S`. It is the covariance already.",
            lambda S, X: score_variance(np.linalg.inv(S), X),
        ),
        Mistake(
            "covariance-twice",
            "`S` enters twice, as when `X @ S` is squared. It belongs once, between the two "
            "copies of x.",
            lambda S, X: score_variance(S @ S, X),
        ),
        Mistake(
            "features-once",
            "Each row of `X @ S` is added up as it is. It must first meet the features again.",
            lambda S, X: (X @ S).sum(axis=1),
        ),
        Mistake(
            "wrong-axis",
            "You add over the examples, which leaves a number for each weight. Add along each row.",
            lambda S, X: (X @ S * X).sum(axis=0),
        ),
        Mistake(
            "bias-left-out",
            "The bias's row and column of `S` are left out. The bias has no penalty, but it is "
            "uncertain like any other weight.",
            lambda S, X: score_variance(S[1:, 1:], X[:, 1:]),
        ),
    ),
)

AVERAGED_PROBIT_SCORE = Exercise(
    averaged_probit_score,
    title="Derive: the average of a probit curve",
    points=2,
    symbolic=True,
    cases=_uncertain_scores,
    hints=(
        "You want the probability that θ - c z is at most 0. Find its mean and its variance.",
        "Its mean is -c·mu. Its variance is that of θ plus that of c z.",
        "A Gaussian is at most 0 with the probability Φ(-mean / standard deviation).",
    ),
    mistakes=(
        Mistake(
            "variance-ignored",
            "This is the curve at the mean score, not the mean of the curve. The variance of z "
            "adds to the threshold's noise.",
            lambda mu, v, c: c * mu,
        ),
        Mistake(
            "square-root-lost",
            "You divide by the variance of θ - c z. Divide by its standard deviation.",
            lambda mu, v, c: c * mu / (1 + c**2 * v),
        ),
        Mistake(
            "factor-not-squared",
            "Multiplying z by c multiplies its variance by c², not by c.",
            lambda mu, v, c: c * mu / sp.sqrt(1 + c * v),
        ),
        Mistake(
            "variances-subtracted",
            "Variances add, even when the variables are subtracted: both are sources of noise.",
            lambda mu, v, c: c * mu / sp.sqrt(1 - c**2 * v),
        ),
        Mistake(
            "v-as-deviation",
            "`v` is squared in your answer, but it is the variance already.",
            lambda mu, v, c: averaged_probit_score(mu, v**2, c),
        ),
        Mistake(
            "deviations-added",
            "You add the two standard deviations. It is the variances that add.",
            lambda mu, v, c: c * mu / (1 + c * sp.sqrt(v)),
        ),
        Mistake(
            "threshold-noise-left-out",
            "The threshold's own variance, 1, is missing. With v = 0 you should get c·mu.",
            lambda mu, v, c: mu / sp.sqrt(v),
        ),
        Mistake(
            "mean-not-scaled",
            "The mean of c z has the factor c too. With v = 0 you should get c·mu.",
            lambda mu, v, c: averaged_probit_score(mu, v, c) / c,
        ),
    ),
)

PREDICTIVE_PROBA = Exercise(
    predictive_proba,
    title="The predictive probability",
    points=2,
    cases=_posteriors_and_rows,
    tolerance=1e-3,
    if_inexact="It is slightly off, as when π is rounded. `np.pi` has all its digits.",
    hints=(
        "For each row you need the mean of the score, its variance, and then κ.",
        "The means are `X @ w`, and `score_variance(S, X)` gives the variances.",
        "κ is 1 over the square root of 1 + π v / 8. It multiplies the mean inside the sigmoid.",
    ),
    mistakes=(
        Mistake(
            "plug-in",
            "This is the plug-in prediction, which ignores `S`. Shrink each score by its κ first.",
            _predicting(lambda mu, v: sigmoid(mu)),
        ),
        Mistake(
            "deviation-for-variance",
            "Your κ has the score's standard deviation where its variance belongs.",
            _predicting(lambda mu, v: sigmoid(_kappa(np.sqrt(v)) * mu)),
        ),
        Mistake(
            "variance-squared",
            "The variance is squared inside κ. `score_variance` gives the variance already.",
            _predicting(lambda mu, v: sigmoid(_kappa(v**2) * mu)),
        ),
        Mistake(
            "square-root-lost",
            "Your κ lacks its square root, so the scores shrink too much.",
            _predicting(lambda mu, v: sigmoid(_kappa(v) ** 2 * mu)),
        ),
        Mistake(
            "kappa-inverted",
            "Your scores grow with the variance, so doubt makes the model more confident. "
            "Divide by the square root.",
            _predicting(lambda mu, v: sigmoid(mu / _kappa(v))),
        ),
        Mistake(
            "kappa-outside",
            "κ multiplies the probability, which pulls it toward 0. It should multiply the score, "
            "which pulls the probability toward 0.5.",
            _predicting(lambda mu, v: _kappa(v) * sigmoid(mu)),
        ),
        Mistake(
            "scale-left-out",
            "The factor π / 8 is missing from κ. It converts between the sigmoid and Φ.",
            _predicting(lambda mu, v: sigmoid(mu / np.sqrt(1 + v))),
        ),
        Mistake(
            "not-converted-back",
            "You apply Φ to the shrunken score. That score is on the sigmoid's scale.",
            _predicting(lambda mu, v: scipy.special.ndtr(_kappa(v) * mu)),
        ),
        Mistake(
            "all-pairs",
            "Your κ is an (N, N) matrix, as when it is made from `X @ S @ X.T`. Each row needs "
            "one variance, which `score_variance` gives.",
            lambda w, S, X: sigmoid(_kappa(X @ S @ X.T) * (X @ w)),
        ),
        Mistake(
            "diagonal-only",
            "Your variances use only the diagonal of `S`. The correlations count too.",
            lambda w, S, X: predictive_proba(w, _diagonal(S), X),
        ),
        Mistake(
            "no-sigmoid",
            "This is the shrunken score. The sigmoid turns it into a probability.",
            _predicting(lambda mu, v: _kappa(v) * mu),
        ),
        Mistake(
            "scale-upside-down",
            "Your κ has 8 / π where π / 8 belongs.",
            _predicting(lambda mu, v: sigmoid(mu / np.sqrt(1 + 8 * v / np.pi))),
        ),
        Mistake(
            "parentheses-misplaced",
            "The 1 in κ is divided by 8 too. With no variance, κ must be 1.",
            _predicting(lambda mu, v: sigmoid(mu / np.sqrt((1 + np.pi * v) / 8))),
        ),
        Mistake(
            "probit-scale-kept",
            "Your score still has the factor c of exercise 8. Going back from Φ to the sigmoid "
            "divides it out.",
            _predicting(lambda mu, v: sigmoid(np.sqrt(np.pi / 8) * _kappa(v) * mu)),
        ),
        Mistake(
            "one-variance-for-all",
            "All the rows share one variance, their mean. Each row has its own.",
            _predicting(lambda mu, v: sigmoid(_kappa(v.mean()) * mu)),
        ),
    ),
)

WEEK = Week(
    "12_bayesian_logistic_regression",
    "Bayesian logistic regression",
    (
        LOG_JOINT,
        PEAK_VARIANCE,
        LAPLACE_COVARIANCE,
        LAPLACE_LOG_EVIDENCE,
        BIC,
        SAMPLED_PROBA,
        SCORE_VARIANCE,
        AVERAGED_PROBIT_SCORE,
        PREDICTIVE_PROBA,
    ),
)
