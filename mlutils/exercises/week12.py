"""Week 12: Laplace's approximation, the evidence, and Bayesian logistic regression."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import scipy
import sympy as sp
from numpy.random import Generator

from ..checking.exercise import Arguments
from ..formulas.cross_entropy import stable_cost
from ..formulas.laplace import bic, laplace_covariance, laplace_log_evidence, log_joint
from ..formulas.laplace_steps import averaged_probit_score, peak_variance
from ..formulas.logistic import predict_proba, sigmoid
from ..formulas.newton import hessian
from ..formulas.predictive import predictive_proba, sampled_proba, score_variance
from .forms import in_any_form
from .legacy import Exercise, Mistake
from .shared.draws import between, design, numbers, problem, problems, weights_and_rows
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


def _log_priors(w: np.ndarray, lam: float) -> np.ndarray:
    """One for each weight but the bias."""
    return _log_normalizer(lam) - lam / 2 * w[1:] ** 2


def _joint_with_squares(total: Formula) -> Formula:
    """The log joint with `total(w[1:])` in place of the sum of the squared weights."""
    return lambda w, X, y, lam: (
        log_joint(w, X, y, lam) + _penalty(w[1:], lam) - lam / 2 * total(w[1:])
    )


def _class_1_log_likelihood(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    return y @ np.log(predict_proba(w, X))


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


def _zero_corner(A: np.ndarray) -> np.ndarray:
    return np.where(np.arange(A.size).reshape(A.shape) > 0, A, 0)


def _precision(w: np.ndarray, X: np.ndarray, lam: float) -> np.ndarray:
    return np.linalg.inv(laplace_covariance(w, X, lam))


def _bic_with(fit: Formula) -> Formula:
    """The BIC with `fit(w, X, y)` in place of ln L."""
    return lambda w, X, y: len(w) * np.log(len(y)) - 2 * fit(w, X, y)


def _bic_charging(charge: Formula) -> Formula:
    """The BIC with `charge(M, N)` in place of M ln N."""
    return lambda w, X, y: charge(len(w), len(y)) - 2 * _log_likelihood(w, X, y)


def _evidence_with(term: Formula) -> Formula:
    """The log evidence with `term(S)` in place of half the logarithm of the determinant."""
    return lambda log_peak, S: log_peak + _log_two_pi(len(S)) + term(S)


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
        Mistake(
            "logarithms-multiplied",
            "You multiply the two logarithms. The logarithm of a product is their sum.",
            lambda w, X, y, lam: _log_likelihood(w, X, y) * _log_priors(w, lam).sum(),
        ),
        in_any_form(
            "prior-not-logged",
            "The prior enters as a density, beside the logarithm of the likelihood. Take its "
            "logarithm too, and add.",
            lambda w, X, y, lam: _log_likelihood(w, X, y) + np.exp(_log_priors(w, lam).sum()),
            lambda w, X, y, lam: _log_likelihood(w, X, y) * np.exp(_log_priors(w, lam).sum()),
            lambda w, X, y, lam: _log_likelihood(w, X, y) + np.exp(_log_priors(w, lam)).sum(),
        ),
        Mistake(
            "densities-added",
            "You add the weights' densities and then take the logarithm. The prior is their "
            "product, so it is the logarithms that add.",
            lambda w, X, y, lam: (
                _log_likelihood(w, X, y) + scipy.special.logsumexp(_log_priors(w, lam))
            ),
        ),
        in_any_form(
            "wrong-standard-deviation",
            "Your prior has the standard deviation 1 / lam, or lam. Its variance is 1 / lam, and "
            "the standard deviation is the square root of that.",
            lambda w, X, y, lam: log_joint(w, X, y, lam**2),
            lambda w, X, y, lam: log_joint(w, X, y, lam**-2),
        ),
        Mistake(
            "cost-for-likelihood",
            "You add the mean cost where ln L belongs. ln L is minus N times that cost.",
            lambda w, X, y, lam: stable_cost(w, X, y) + _log_priors(w, lam).sum(),
        ),
        in_any_form(
            "logarithm-of-cost",
            "You take the logarithm of the cost. The cost is made of logarithms already: ln L is "
            "minus N times it.",
            lambda w, X, y, lam: np.log(stable_cost(w, X, y)) + _log_priors(w, lam).sum(),
            lambda w, X, y, lam: np.log(-_log_likelihood(w, X, y)) + _log_priors(w, lam).sum(),
        ),
        Mistake(
            "class-1-only",
            "Your likelihood counts only the examples of class 1. Each example of class 0 adds "
            "ln(1 - p).",
            lambda w, X, y, lam: _class_1_log_likelihood(w, X, y) + _log_priors(w, lam).sum(),
        ),
        Mistake(
            "squared-after-sum",
            "You add the weights and then square. Each weight is squared on its own.",
            _joint_with_squares(lambda weights: weights.sum() ** 2),
        ),
        in_any_form(
            "not-squared",
            "The prior's exponent lacks its square. It needs the sum of the squared weights.",
            _joint_with_squares(np.sum),
            _joint_with_squares(np.linalg.norm),
        ),
        Mistake(
            "constant-for-each-example",
            "The prior's constant is counted once for each example. It comes once for each of the "
            "D weights.",
            lambda w, X, y, lam: (
                log_joint(w, X, y, lam) + (len(y) - len(w) + 1) * _log_normalizer(lam)
            ),
        ),
        Mistake(
            "prior-left-out",
            "This is ln L alone. Add the logarithm of the prior.",
            _log_likelihood,
        ),
        Mistake(
            "likelihood-left-out",
            "This is the logarithm of the prior alone. Add ln L.",
            lambda w, X, y, lam: _log_priors(w, lam).sum(),
        ),
        in_any_form(
            "regularized-cost",
            "This is week 6's regularized cost, or minus it. That is a mean, and has no constant. "
            "Here ln L is a sum, and the prior keeps its square roots.",
            lambda w, X, y, lam: -stable_cost(w, X, y) - _penalty(w[1:], lam) / len(y),
            lambda w, X, y, lam: stable_cost(w, X, y) + _penalty(w[1:], lam) / len(y),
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
        Mistake(
            "second-derivative",
            "This is the second derivative of ln f at the peak. Change its sign for the precision, "
            "and take the reciprocal for the variance.",
            lambda a, b: -1 / peak_variance(a, b),
        ),
        Mistake(
            "logarithm-left-out",
            "You use the curvature of f itself. Laplace's approximation expands ln f.",
            lambda a, b: peak_variance(a, b) / ((a / (a + b)) ** a * (b / (a + b)) ** b),
        ),
        in_any_form(
            "one-term-only",
            "Your second derivative has only one of its two terms. Both a ln q and b ln(1 - q) are "
            "curved.",
            lambda a, b: a / (a + b) ** 2,
            lambda a, b: b / (a + b) ** 2,
        ),
        Mistake(
            "reciprocal-of-each-term",
            "Your variance is 1 / (a + b), as when each term of A is inverted on its own. Add the "
            "terms first, then take the reciprocal.",
            lambda a, b: 1 / (a + b),
        ),
        Mistake(
            "squares-lost",
            "Your variance is 1 / (2(a + b)), as when the denominators of the second derivative "
            "are not squared. The derivative of 1 / q is -1 / q².",
            lambda a, b: 1 / (2 * (a + b)),
        ),
        in_any_form(
            "wrong-peak",
            "The curvature is taken at the wrong q. The peak is where a / q equals b / (1 - q).",
            lambda a, b: 1 / (4 * (a + b)),
            lambda a, b: 1 / ((a + b) ** 2 * (a / b**2 + b / a**2)),
        ),
        Mistake(
            "variance-of-count",
            "This is N q(1 - q), the variance of the number of flights with damage. The rate is "
            "that number divided by N.",
            lambda a, b: a * b / (a + b),
        ),
        Mistake(
            "beta-formula",
            "This is the textbook variance of a beta distribution with parameters a and b. "
            "Laplace's approximation uses only the curvature of ln f at its peak.",
            lambda a, b: a * b / ((a + b) ** 2 * (a + b + 1)),
        ),
        Mistake(
            "precision-as-deviation",
            "You square 1 / A, but it is the variance already.",
            lambda a, b: peak_variance(a, b) ** 2,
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
            _precision,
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
            lambda w, X, lam: 1 / _precision(w, X, lam),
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
        in_any_form(
            "prior-off-diagonal",
            "lam is added off the diagonal too. The weights are independent in the prior, so its "
            "part is an identity matrix, with a 0 for the bias.",
            _covariance_from(lambda H, E, lam, N: N * H + lam * _zero_corner(np.ones_like(H))),
            _covariance_from(lambda H, E, lam, N: N * H + lam * np.outer(np.diag(E), np.diag(E))),
            _covariance_from(lambda H, E, lam, N: N * H + lam * np.diag(E)),
        ),
        in_any_form(
            "wrong-entry-spared",
            "The prior's precision is on the bias, and missing from another weight. Only the "
            "top-left entry of the prior's part is 0.",
            _covariance_from(lambda H, E, lam, N: N * H + lam * E[::-1, ::-1]),
            _covariance_from(lambda H, E, lam, N: N * H + lam * (np.eye(len(H)) - E)),
        ),
        Mistake(
            "corner-of-sum-zeroed",
            "The top-left entry of the whole precision is 0. Only the prior's part has a 0 there: "
            "the data does inform the bias.",
            lambda w, X, lam: np.linalg.inv(_zero_corner(_precision(w, X, lam))),
        ),
        Mistake(
            "prior-added-after-inverse",
            "The prior's precision is added after the inverse is taken. Add the two precisions "
            "first, then invert.",
            lambda w, X, lam: laplace_covariance(w, X, 0) + lam * _zero_corner(np.eye(len(w))),
        ),
        in_any_form(
            "diagonal-only",
            "Your covariance is diagonal. The weights are correlated, so invert the whole matrix "
            "and keep all of it.",
            lambda w, X, lam: _diagonal(1 / _precision(w, X, lam)),
            lambda w, X, lam: _diagonal(laplace_covariance(w, X, lam)),
        ),
        Mistake(
            "divided-by-n-again",
            "You divide the mean cost's Hessian by N. To turn a mean into a sum, multiply.",
            _covariance_from(lambda H, E, lam, N: H / N + lam * E),
        ),
        Mistake(
            "wrong-count",
            "The mean cost's Hessian is multiplied by the number of weights. The sum is over the N "
            "examples.",
            _covariance_from(lambda H, E, lam, N: len(H) * H + lam * E),
        ),
        Mistake(
            "multiplied-by-n-twice",
            "The data's part is N times too large. `hessian` needs the factor N, but a sum over "
            "the examples has it already.",
            _covariance_from(lambda H, E, lam, N: N**2 * H + lam * E),
        ),
        Mistake(
            "prior-doubled",
            "The prior's part is twice too large. The 2 from differentiating the square cancels "
            "the ½.",
            _covariance_from(lambda H, E, lam, N: N * H + 2 * lam * E),
        ),
        Mistake(
            "not-inverted-and-mean-loss",
            "Two things. This is a precision, which still has to be inverted. And it has the "
            "Hessian of the mean cost, which is N times too small.",
            lambda w, X, lam: hessian(w, X) + lam * _zero_corner(np.eye(len(w))),
        ),
        Mistake(
            "scores-for-probabilities",
            "Each example is weighted by z(1 - z). The scores must go through the sigmoid first.",
            _covariance_weighted_by(lambda p: (z := scipy.special.logit(p)) * (1 - z)),
        ),
        Mistake(
            "weight-twice",
            "Each example's p(1 - p) appears squared, as when both copies of `X` are scaled by it. "
            "Scale only one.",
            _covariance_weighted_by(lambda p: (p * (1 - p)) ** 2),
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
        in_any_form(
            "logarithm-missing",
            "The determinant is added without its logarithm.",
            _evidence_with(lambda S: np.linalg.det(S) / 2),
            _evidence_with(lambda S: np.linalg.det(S) ** 0.5),
            _evidence_with(np.linalg.det),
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
        Mistake(
            "width-not-logged",
            "The width is added as it stands. `log_peak` is a logarithm, so the width needs its "
            "logarithm too.",
            lambda log_peak, S: log_peak + np.exp(laplace_log_evidence(0, S)),
        ),
        in_any_form(
            "two-pi-not-logged",
            "The factor with 2π is added without its logarithm.",
            lambda log_peak, S: log_peak + (2 * np.pi) ** (len(S) / 2) + _log_width(S),
            lambda log_peak, S: log_peak + len(S) * np.pi + _log_width(S),
        ),
        Mistake(
            "logarithm-twice",
            "Your result is `nan`, as when you take the logarithm of `log_peak`. That is a "
            "logarithm already, and may be negative.",
            lambda log_peak, S: laplace_log_evidence(np.log(log_peak), S),
        ),
        Mistake(
            "peak-not-a-logarithm",
            "You add the height, exp(`log_peak`), to logarithms. Add `log_peak` as it is.",
            lambda log_peak, S: laplace_log_evidence(np.exp(log_peak), S),
        ),
        in_any_form(
            "logarithms-multiplied",
            "You multiply logarithms. The logarithm of a product is the sum of the logarithms.",
            lambda log_peak, S: log_peak * _log_two_pi(len(S)) * _log_width(S),
            lambda log_peak, S: log_peak * laplace_log_evidence(0, S),
            lambda log_peak, S: log_peak + _log_two_pi(len(S)) * _log_width(S),
        ),
        Mistake(
            "entries-counted",
            "Your M is the number of entries of `S`, as `S.size` gives. It is the number of rows.",
            lambda log_peak, S: log_peak + _log_two_pi(S.size) + _log_width(S),
        ),
        Mistake(
            "bias-counted-twice",
            "Your M is one too large. `S` has a row for the bias already.",
            lambda log_peak, S: laplace_log_evidence(log_peak, S) + _log_two_pi(1),
        ),
        Mistake(
            "trace-for-determinant",
            "You add up the diagonal of `S`. A volume is a product of widths, which the "
            "determinant gives.",
            _evidence_with(lambda S: np.log(np.trace(S)) / 2),
        ),
        Mistake(
            "root-of-logarithm",
            "You take the square root of the determinant's logarithm. The root is inside the "
            "logarithm, where it becomes a factor ½.",
            _evidence_with(lambda S: np.sqrt(2 * _log_width(S))),
        ),
        Mistake(
            "determinant-to-the-m",
            "The determinant has the exponent M / 2, like 2π. It covers all M directions already, "
            "so its exponent is ½.",
            _evidence_with(lambda S: len(S) * _log_width(S)),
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
            _bic_charging(lambda M, N: 2 * M),
        ),
        Mistake(
            "counts-swapped",
            "M and N have changed places. The logarithm is of the number of examples.",
            _bic_charging(lambda M, N: N * np.log(M)),
        ),
        in_any_form(
            "cost-for-likelihood",
            "You take the logarithm of the cost. The cost is made of logarithms already: ln L is "
            "minus N times it.",
            _bic_with(lambda w, X, y: np.log(stable_cost(w, X, y))),
            _bic_with(lambda w, X, y: np.log(len(y) * stable_cost(w, X, y))),
        ),
        Mistake(
            "bias-counted-twice",
            "Your M is one too large. `w` and `X` include the bias already.",
            _bic_charging(lambda M, N: (M + 1) * np.log(N)),
        ),
        in_any_form(
            "wrong-base",
            "The logarithm of N has the base 10 or 2. The BIC uses the natural one, `np.log`.",
            _bic_charging(lambda M, N: M * np.log10(N)),
            _bic_charging(lambda M, N: M * np.log2(N)),
        ),
        in_any_form(
            "logarithm-misplaced",
            "The logarithm in your charge is missing, or covers M too. Each of the M weights costs "
            "ln N.",
            _bic_charging(lambda M, N: M * N),
            _bic_charging(lambda M, N: np.log(M * N)),
        ),
        Mistake(
            "entries-counted",
            "Your N is the number of entries of `X`, as `X.size` gives. It is the number of rows.",
            _bic_charging(lambda M, N: M * np.log(M * N)),
        ),
        Mistake(
            "mean-cost-as-log-likelihood",
            "You put the mean cost in the place of ln L. ln L is minus N times it.",
            _bic_with(stable_cost),
        ),
        Mistake(
            "likelihood-not-logged",
            "The fit's term has L itself. It needs ln L.",
            _bic_with(lambda w, X, y: np.exp(_log_likelihood(w, X, y))),
        ),
        Mistake(
            "class-1-only",
            "Your likelihood counts only the examples of class 1. Each example of class 0 adds "
            "ln(1 - p).",
            _bic_with(_class_1_log_likelihood),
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
        in_any_form(
            "one-sample-only",
            "This is the prediction of a single sample. Average over all of them.",
            lambda samples, X: predict_proba(samples[0], X),
            lambda samples, X: predict_proba(samples[-1], X),
        ),
        Mistake(
            "median-for-mean",
            "This is the median of the samples' probabilities, which ignores how far the doubters "
            "are from the rest. Take the mean.",
            lambda samples, X: np.median(sigmoid(X @ samples.T), axis=1),
        ),
        Mistake(
            "not-averaged",
            "This is every sample's prediction for every row. Average over the samples.",
            lambda samples, X: sigmoid(X @ samples.T),
        ),
        Mistake(
            "averaged-over-everything",
            "You average over the rows of `X` as well, which leaves one number. Give `mean` the "
            "samples' axis.",
            lambda samples, X: sampled_proba(samples, X).mean(),
        ),
        in_any_form(
            "scores-summed",
            "You add up the samples' scores and then take one sigmoid. Each sample needs its own "
            "sigmoid, and the mean comes last.",
            lambda samples, X: predict_proba(samples.sum(axis=0), X),
            lambda samples, X: predict_proba(samples.sum(axis=0), X) / len(samples),
        ),
        in_any_form(
            "wrong-count",
            "The sum is divided by the wrong count. There are T samples, the rows of `samples`.",
            lambda samples, X: sigmoid(X @ samples.T).sum(axis=1) / samples.shape[1],
            lambda samples, X: sigmoid(X @ samples.T).sum(axis=1) / (len(samples) - 1),
        ),
        Mistake(
            "geometric-mean",
            "You average the logarithms of the probabilities. Average the probabilities "
            "themselves.",
            lambda samples, X: np.exp(np.log(sigmoid(X @ samples.T)).mean(axis=1)),
        ),
        Mistake(
            "sigmoid-of-weights",
            "The sigmoid is applied to the weights. It belongs on the scores.",
            lambda samples, X: X @ sigmoid(samples).mean(axis=0),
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
        Mistake(
            "covariance-left-out",
            "This is xᵀx, as if `S` were the identity matrix. `S` belongs between the two copies "
            "of x.",
            lambda S, X: (X**2).sum(axis=1),
        ),
        Mistake(
            "squared-again",
            "This is the square of the variance. xᵀS x has both factors of x already.",
            lambda S, X: score_variance(S, X) ** 2,
        ),
        Mistake(
            "features-squared-first",
            "Each feature is multiplied only by itself. Entry (i, j) of `S` belongs with feature i "
            "times feature j.",
            lambda S, X: (X**2 @ S).sum(axis=1),
        ),
        Mistake(
            "diagonal-and-features-once",
            "Two things. Only the diagonal of `S` is used, though the weights are correlated. And "
            "each row of `X` enters once, where it should enter twice.",
            lambda S, X: X @ np.diag(S),
        ),
        in_any_form(
            "spread-of-entries",
            "You take the variance of the entries of a row, as `np.var` does. The doubt is in the "
            "weights, and xᵀS x is the variance already.",
            lambda S, X: (X @ S).var(axis=1),
            lambda S, X: (X @ S * X).var(axis=1),
        ),
        Mistake(
            "mean-for-sum",
            "The products in each row are averaged. xᵀS x is their sum.",
            lambda S, X: score_variance(S, X) / len(S),
        ),
        Mistake(
            "divided-by-n",
            "You divide by N. Each row has its own variance, and nothing is averaged.",
            lambda S, X: score_variance(S, X) / len(X),
        ),
        Mistake(
            "rows-added-up",
            "This is the total of all the rows' variances. Return one for each row.",
            lambda S, X: score_variance(S, X).sum(),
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
        Mistake(
            "sign-reversed",
            "The sign is reversed. The event is θ - c z ≤ 0, whose mean is -c·mu, and the third "
            "fact has a minus sign of its own.",
            lambda mu, v, c: -averaged_probit_score(mu, v, c),
        ),
        Mistake(
            "variance-not-scaled",
            "The variance of c z has lost its factor. Multiplying z by c multiplies its standard "
            "deviation by c.",
            lambda mu, v, c: c * mu / sp.sqrt(1 + v),
        ),
        Mistake(
            "factor-ignored",
            "This is the answer for c = 1. The factor c changes both the mean and the variance of "
            "c z.",
            lambda mu, v, c: mu / sp.sqrt(1 + v),
        ),
        Mistake(
            "multiplied-by-deviation",
            "You multiply by the standard deviation, so doubt makes the curve steeper. Divide by "
            "it.",
            lambda mu, v, c: c * mu * sp.sqrt(1 + c**2 * v),
        ),
        in_any_form(
            "deviation-for-variance",
            "The standard deviation of z stands under your square root, where variances are added.",
            lambda mu, v, c: c * mu / sp.sqrt(1 + c * sp.sqrt(v)),
            lambda mu, v, c: c * mu / sp.sqrt(1 + c**2 * sp.sqrt(v)),
        ),
        Mistake(
            "factor-on-threshold",
            "c² multiplies the threshold's variance in your answer. It is z that is multiplied by "
            "c.",
            lambda mu, v, c: c * mu / sp.sqrt(c**2 + v),
        ),
        Mistake(
            "mean-scaled-twice",
            "The mean has the factor c². Only the variance does: the mean of c z is c·mu.",
            lambda mu, v, c: c * averaged_probit_score(mu, v, c),
        ),
        in_any_form(
            "particular-factor",
            "You have put in c² = π / 8. The exercise asks for a general `c`.",
            lambda mu, v, c: mu / sp.sqrt(1 + sp.pi * v / 8),
            lambda mu, v, c: c * mu / sp.sqrt(1 + sp.pi * v / 8),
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
        in_any_form(
            "scale-power",
            "Your κ has the wrong power of π / 8. That number is c² already, and it multiplies v "
            "as it stands.",
            _predicting(lambda mu, v: sigmoid(_kappa(v * np.pi / 8) * mu)),
            _predicting(lambda mu, v: sigmoid(_kappa(v / np.sqrt(np.pi / 8)) * mu)),
        ),
        in_any_form(
            "one-left-out",
            "The 1 in κ is missing, or outside the square root. It is added to π v / 8 under the "
            "root.",
            _predicting(lambda mu, v: sigmoid(mu / np.sqrt(np.pi * v / 8))),
            _predicting(lambda mu, v: sigmoid(mu / (1 + np.sqrt(np.pi * v / 8)))),
        ),
        Mistake(
            "sigmoid-twice",
            "κ multiplies a probability, which then goes through the sigmoid again. μ is the score "
            "`X @ w`.",
            _predicting(lambda mu, v: sigmoid(_kappa(v) * sigmoid(mu))),
        ),
        Mistake(
            "left-as-probit",
            "This is Φ(u) of exercise 8. It is close, but the formula of section 12.8 turns Φ back "
            "into a sigmoid.",
            _predicting(lambda mu, v: scipy.special.ndtr(np.sqrt(np.pi / 8) * _kappa(v) * mu)),
        ),
        Mistake(
            "variances-added-up",
            "All the rows share one variance, their total. Each row has its own.",
            _predicting(lambda mu, v: sigmoid(_kappa(v.sum()) * mu)),
        ),
        Mistake(
            "covariance-inverted",
            "Your variances come from the inverse of `S`. It is the covariance already.",
            lambda w, S, X: predictive_proba(w, np.linalg.inv(S), X),
        ),
        in_any_form(
            "variance-without-features",
            "Your variance is the same for every row, since it is made without `X`. The score's "
            "variance is xᵀS x.",
            lambda w, S, X: sigmoid(_kappa(w @ S @ w) * (X @ w)),
            lambda w, S, X: sigmoid(_kappa(np.trace(S)) * (X @ w)),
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
