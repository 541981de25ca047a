"""Week 9: generative models."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import sympy as sp
from numpy.random import Generator

from ..checking.exercise import Arguments
from ..formulas.arrays import center
from ..formulas.generative import (
    gaussian_log_density,
    gaussian_weights,
    naive_bayes_scores,
    shared_covariance,
    word_probabilities,
)
from ..formulas.generative_steps import gaussian_bias, poisson_score, posterior_score, word_weight
from ..formulas.logistic_steps import log_odds
from .legacy import Exercise, Mistake
from .shared.draws import between, by_class, labels, numbers, probabilities
from .week import Week

#: (N, D, K), smallest first.
SHAPES = ((5, 1, 2), (5, 3, 2), (7, 2, 3), (8, 4, 2), (11, 3, 4))


def _covariance(rng: Generator, d: int) -> np.ndarray:
    """Positive definite, because the diagonal outweighs the rest of each row."""
    above = np.triu(numbers(rng, d, d, high=0.7), 1)
    return above + above.T + np.diag(abs(numbers(rng, d, low=2.6, high=4)))


def _priors(rng: Generator, n_classes: int) -> np.ndarray:
    while True:
        priors = (1 + rng.multinomial(20 - n_classes, np.ones(n_classes) / n_classes)) / 20
        if np.ptp(priors):
            return priors


def _class_labels(rng: Generator, n: int, n_classes: int) -> np.ndarray:
    """Two or more of each class, so that every class has a spread."""
    return rng.permutation(np.r_[np.arange(n_classes), labels(rng, n - n_classes, n_classes)])


def _densities_and_prior(rng: Generator) -> Iterator[Arguments]:
    for prior in probabilities(rng):
        yield *probabilities(rng, 2), prior


def _gaussians(rng: Generator) -> Iterator[Arguments]:
    for n, d in ((3, 2), (2, 1), (2, 3), (5, 2), (6, 4)):
        yield numbers(rng, n, d, high=3), numbers(rng, d), _covariance(rng, d)


def _labeled_rows(rng: Generator) -> Iterator[Arguments]:
    for n, d, k in SHAPES:
        yield numbers(rng, n, d, high=3), _class_labels(rng, n, k)


def _two_bells(rng: Generator) -> Iterator[Arguments]:
    for prior in probabilities(rng):
        means = rng.permutation([between(rng, 0.3, 1.4), between(rng, 1.6, 3)])
        yield *(means * rng.choice([-1, 1], 2)).tolist(), between(rng, 1.3, 4), prior


def _gaussian_classes(rng: Generator) -> Iterator[Arguments]:
    for d, k in ((1, 2), (3, 2), (2, 4), (4, 3)):
        yield _priors(rng, k), numbers(rng, k, d, high=3), _covariance(rng, d)


def _words(rng: Generator, n: int, d: int) -> np.ndarray:
    return rng.permuted(np.resize([1.0, 0.0, 1.0], (n, d)))


def _labeled_emails(rng: Generator) -> Iterator[Arguments]:
    for (n, d, k), smoothing in zip((*SHAPES, SHAPES[2]), (1, 3, 0.5, 4, 2, 0), strict=True):
        yield _words(rng, n, d), _class_labels(rng, n, k), smoothing


def _emails_and_filters(rng: Generator) -> Iterator[Arguments]:
    for n, d, k in ((3, 1, 2), *SHAPES[1:]):
        yield _words(rng, n, d), _priors(rng, k), np.reshape(probabilities(rng, k * d), (k, d))


def _counts_and_rates(rng: Generator) -> Iterator[Arguments]:
    for x in (2, 3, 6, 5, 1, 4):
        rates = rng.permutation([between(rng, 1.2, 2.5), between(rng, 3, 6)])
        yield x, *rates.tolist()


POSTERIOR_SCORE = Exercise(
    posterior_score,
    title="Derive: Bayes' rule as a score",
    points=1,
    symbolic=True,
    cases=_densities_and_prior,
    hints=(
        "The score is the log-odds (section 1.4): ln of P(y = 1 | x) over P(y = 0 | x).",
        "Write both posteriors by Bayes' rule. They have the same denominator, which cancels.",
        "Class 1 contributes `prior * f1`. What is the prior of class 0?",
    ),
    terms={
        "the part with the densities": lambda f0, f1, prior: sp.log(f1 / f0),
        "the part with the prior": lambda f0, f1, prior: log_odds(prior),
    },
    mistakes=(
        Mistake(
            "prior-left-out",
            "This is right only when the classes are equally common. Bayes' rule multiplies each "
            "density by its class's prior.",
            lambda f0, f1, prior: posterior_score(f0, f1, 0.5),
        ),
        Mistake(
            "one-prior-only",
            "Only class 1 has its prior. The density of class 0 needs one too, and the two "
            "priors add up to 1.",
            lambda f0, f1, prior: sp.log(prior * f1 / f0),
        ),
        Mistake(
            "classes-swapped",
            "This is the log-odds of class 0. The score should rise when class 1 gets likelier.",
            lambda f0, f1, prior: -posterior_score(f0, f1, prior),
        ),
        Mistake(
            "raw-prior",
            "You added the prior itself to a logarithm. Both classes' priors belong inside it, "
            "each with its own density.",
            lambda f0, f1, prior: sp.log(f1 / f0) + prior,
        ),
        Mistake(
            "priors-swapped",
            "Each density has the other class's prior. `prior` belongs to class 1.",
            lambda f0, f1, prior: posterior_score(f0, f1, 1 - prior),
        ),
        Mistake(
            "odds",
            "These are the odds, which cannot be negative. The score is their logarithm.",
            lambda f0, f1, prior: sp.exp(posterior_score(f0, f1, prior)),
        ),
        Mistake(
            "posterior",
            "This is the posterior probability itself. You want the z whose sigmoid it is.",
            lambda f0, f1, prior: 1 / (1 + sp.exp(-posterior_score(f0, f1, prior))),
        ),
        Mistake(
            "log-posterior",
            "This is ln P(y = 1 | x). The log-odds also subtracts ln P(y = 0 | x).",
            lambda f0, f1, prior: -sp.log(1 + sp.exp(-posterior_score(f0, f1, prior))),
        ),
        Mistake(
            "class-1-score",
            "This is ln(prior × density) for class 1 alone. The sigmoid needs the difference "
            "between the two classes' scores.",
            lambda f0, f1, prior: sp.log(prior * f1),
        ),
        Mistake(
            "ratio-of-logs",
            "You divided one class's logarithm by the other's. The logarithm of a ratio is a "
            "difference.",
            lambda f0, f1, prior: sp.log(prior * f1) / sp.log((1 - prior) * f0),
        ),
        Mistake(
            "densities-without-log",
            "The ratio of the densities is added as it is. It belongs inside the logarithm, like "
            "the ratio of the priors.",
            lambda f0, f1, prior: f1 / f0 + log_odds(prior),
        ),
        Mistake(
            "prior-odds-without-log",
            "The ratio of the priors is added as it is. It belongs inside the logarithm, like the "
            "ratio of the densities.",
            lambda f0, f1, prior: sp.log(f1 / f0) + prior / (1 - prior),
        ),
        Mistake(
            "logs-multiplied",
            "You multiplied the two logarithms. The logarithm of a product is a sum.",
            lambda f0, f1, prior: sp.log(f1 / f0) * log_odds(prior),
        ),
        Mistake(
            "priors-outside-log",
            "Each prior multiplies the logarithm of its density. It should multiply the density "
            "itself, before the logarithm is taken.",
            lambda f0, f1, prior: prior * sp.log(f1) - (1 - prior) * sp.log(f0),
        ),
        Mistake(
            "not-normalized",
            "You took the log-odds of `prior * f1`, which is only the top of Bayes' rule. The "
            "posterior also has a denominator, with `f0` in it.",
            lambda f0, f1, prior: log_odds(prior * f1),
        ),
    ),
)


def _distance_term(X: np.ndarray, mean: np.ndarray, covariance: np.ndarray) -> np.ndarray:
    return gaussian_log_density(X, mean, covariance) - _log_peak(covariance)


def _log_peak(covariance: np.ndarray) -> float:
    return -np.linalg.slogdet(2 * np.pi * covariance)[1] / 2


def _squared_distances(deviations: np.ndarray, covariance: np.ndarray) -> np.ndarray:
    return -2 * _distance_term(deviations, np.zeros(len(covariance)), covariance)


def _with_distance(squared: Callable[..., Any]) -> Callable[..., np.ndarray]:
    """The log density, had `squared(deviations, covariance)` been the squared distances."""
    return lambda X, mean, covariance: _log_peak(covariance) - squared(X - mean, covariance) / 2


GAUSSIAN_LOG_DENSITY = Exercise(
    gaussian_log_density,
    title="The Gaussian's log density",
    points=3,
    cases=_gaussians,
    hints=(
        "Only the squared distance differs from row to row. The other two terms are constants.",
        "For one row, with `d = x - mean`, the squared distance is d times the inverse "
        "covariance times d. A loop over the rows is a fine start.",
        "For all rows at once: multiply the (N, D) deviations by the inverse with `@`, then by "
        "the deviations again with `*`, and add up along `axis=1`.",
    ),
    terms={
        "the term with the squared distance": _distance_term,
        "the term with the determinant": lambda X, mean, covariance: np.full(
            len(X), -np.linalg.slogdet(covariance)[1] / 2
        ),
        "the term with 2π": lambda X, mean, covariance: np.full(
            len(X), -len(mean) * np.log(2 * np.pi) / 2
        ),
    },
    mistakes=(
        Mistake(
            "no-inverse",
            "The distance uses the covariance where it needs the inverse. A wide spread should "
            "make a point count as nearer, not farther.",
            _with_distance(lambda d, covariance: np.sum(d @ covariance * d, axis=1)),
        ),
        Mistake(
            "entrywise-inverse",
            "You took the reciprocal of each entry of the covariance, as `1 / A` and `A ** -1` "
            "do. The inverse of a matrix is `np.linalg.inv`.",
            _with_distance(lambda d, covariance: np.sum(d @ (1 / covariance) * d, axis=1)),
        ),
        Mistake(
            "plain-distance",
            "You used the ordinary squared distance to the mean. The inverse covariance belongs "
            "between the two deviations.",
            _with_distance(lambda d, covariance: np.sum(d**2, axis=1)),
        ),
        Mistake(
            "variances-only",
            "The distance uses only the variances, so your ellipses cannot tilt. It needs the "
            "inverse of the whole covariance.",
            _with_distance(lambda d, covariance: np.sum(d**2 / np.diag(covariance), axis=1)),
        ),
        Mistake(
            "every-pair-of-rows",
            "Your (N, N) result pairs every row with every other. Only its diagonal, each row "
            "with itself, holds the squared distances.",
            _with_distance(lambda d, covariance: d @ np.linalg.solve(covariance, d.T)),
        ),
        Mistake(
            "density-not-log",
            "This is the density itself. Return its logarithm.",
            lambda X, mean, covariance: np.exp(gaussian_log_density(X, mean, covariance)),
        ),
        Mistake(
            "exponent-only",
            "This is only the exponent. The two constant terms make the density integrate to 1, "
            "and they matter as soon as two classes have different covariances.",
            _distance_term,
        ),
        Mistake(
            "determinant-without-log",
            "The determinant enters as it is, where the formula has its logarithm.",
            lambda X, mean, covariance: (
                gaussian_log_density(X, mean, covariance)
                - ((determinant := np.linalg.det(covariance)) - np.log(determinant)) / 2
            ),
        ),
        Mistake(
            "two-pi-once",
            "This is right for one feature only. The term ln 2π comes once for each feature.",
            lambda X, mean, covariance: (
                gaussian_log_density(X, mean, covariance) + (len(mean) - 1) * np.log(2 * np.pi) / 2
            ),
        ),
        Mistake(
            "rows-for-features",
            "ln 2π is multiplied by the number of rows. D is the number of features.",
            lambda X, mean, covariance: (
                gaussian_log_density(X, mean, covariance)
                + (len(mean) - len(X)) * np.log(2 * np.pi) / 2
            ),
        ),
        Mistake(
            "mean-not-subtracted",
            "Your Gaussian is centered on the origin. Measure each row from `mean`.",
            lambda X, mean, covariance: gaussian_log_density(X, 0 * mean, covariance),
        ),
        Mistake(
            "pairs-of-rows-added",
            "Each row's distance has the other rows mixed in, as when an (N, N) product is summed "
            "along an axis. Only its diagonal pairs each row with itself.",
            _with_distance(lambda d, covariance: d @ np.linalg.solve(covariance, d.sum(axis=0))),
        ),
        Mistake(
            "distances-added",
            "The squared distances of all the rows are added into one number. Each row needs its "
            "own.",
            _with_distance(lambda d, covariance: _squared_distances(d, covariance).sum()),
        ),
        Mistake(
            "log-likelihood",
            "This is the total over the rows. Return one log density for each row.",
            lambda *gaussian: gaussian_log_density(*gaussian).sum(),
        ),
        Mistake(
            "distance-not-squared",
            "You have the Mahalanobis distance where the formula has its square. The product needs "
            "no square root.",
            _with_distance(lambda d, covariance: _squared_distances(d, covariance) ** 0.5),
        ),
        Mistake(
            "distance-squared-twice",
            "You squared the product in the first term. It is the squared distance already.",
            _with_distance(lambda d, covariance: _squared_distances(d, covariance) ** 2),
        ),
        Mistake(
            "inverse-twice",
            "The inverse covariance acts twice, once on each copy of the deviation. It stands "
            "between them only once.",
            _with_distance(lambda d, covariance: _squared_distances(d, covariance @ covariance)),
        ),
        Mistake(
            "one-deviation",
            "The first term has the deviation from the mean only once. It stands on both sides of "
            "the inverse covariance.",
            _with_distance(lambda d, covariance: np.linalg.solve(covariance, d.T).sum(axis=0)),
        ),
        Mistake(
            "deviations-squared-first",
            "Each deviation is multiplied only by itself. The inverse covariance stands between "
            "the two copies, so that different features meet.",
            _with_distance(lambda d, covariance: np.linalg.solve(covariance, d.T**2).sum(axis=0)),
        ),
        Mistake(
            "independent-features",
            "You added up one bell for each feature, which treats the features as independent. The "
            "entries off the covariance's diagonal matter too.",
            lambda X, mean, covariance: gaussian_log_density(X, mean, np.diag(np.diag(covariance))),
        ),
        Mistake(
            "product-of-variances",
            "You multiplied the variances where the formula has the determinant. The two agree "
            "only for a diagonal covariance.",
            lambda X, mean, covariance: (
                _distance_term(X, mean, covariance) + _log_peak(np.diag(np.diag(covariance)))
            ),
        ),
        Mistake(
            "mean-of-the-rows",
            "You measured from the mean of the rows of `X`. The Gaussian is given: its center is "
            "the argument `mean`.",
            lambda X, mean, covariance: gaussian_log_density(X, X.mean(axis=0), covariance),
        ),
        Mistake(
            "two-outside-log",
            "The last term has π ln 2, as `np.log(2) * np.pi` gives. The logarithm is of the whole "
            "product 2π.",
            lambda X, mean, covariance: (
                gaussian_log_density(X, mean, covariance)
                + len(mean) * (np.log(2 * np.pi) - np.log(2) * np.pi) / 2
            ),
        ),
    ),
)


def _own_covariances(X: np.ndarray, y: np.ndarray, ddof: int = 0) -> np.ndarray:
    return np.array([center(X_k).T @ center(X_k) / (len(X_k) - ddof) for X_k in by_class(X, y)])


SHARED_COVARIANCE = Exercise(
    shared_covariance,
    title="The shared covariance",
    points=2,
    cases=_labeled_rows,
    hints=(
        "Measure every example from the mean of its own class, then treat them all as one group.",
        "`X[y == k]` is the rows of class k. Its scatter matrix is a sum of outer products, as in "
        "week 8.",
        "With the deviations as the rows of `A`, the sum of outer products is `A.T @ A`. Add "
        "that up over the classes, and divide once.",
    ),
    mistakes=(
        Mistake(
            "global-mean",
            "You measured from the mean of all the data, so the gaps between the classes count "
            "as spread. Measure each example from its own class's mean.",
            lambda X, y: shared_covariance(X, 0 * y),
        ),
        Mistake(
            "np-cov-of-everything",
            "This is `np.cov` of all the data, which ignores the classes and divides by N - 1. "
            "Measure each example from its own class's mean, and divide by N.",
            lambda X, y: _own_covariances(X, 0 * y, ddof=1)[0],
        ),
        Mistake(
            "n-minus-1",
            "You divided by N - 1, as `np.cov` does by default. Maximum likelihood divides by N.",
            lambda X, y: shared_covariance(X, y) * len(y) / (len(y) - 1),
        ),
        Mistake(
            "first-two-classes",
            "This is the shared covariance of classes 0 and 1 alone. There may be more classes.",
            lambda X, y: shared_covariance(X[y < 2], y[y < 2]),
        ),
        Mistake(
            "n-minus-k",
            "You divided by N - K. That is the unbiased estimate of statistics books; maximum "
            "likelihood divides by N.",
            lambda X, y: shared_covariance(X, y) * len(y) / (len(y) - y.max() - 1),
        ),
        Mistake(
            "class-size-minus-1",
            "Each class's covariance has the divisor N_k - 1, which is `np.cov`'s default. "
            "Maximum likelihood divides by N_k.",
            lambda X, y: np.average(_own_covariances(X, y, 1), axis=0, weights=np.bincount(y)),
        ),
        Mistake(
            "unweighted-mean",
            "Every class's covariance counts equally, however few examples it has. Each example "
            "should count equally, so a larger class weighs more.",
            lambda X, y: _own_covariances(X, y).mean(axis=0),
        ),
        Mistake(
            "unweighted-np-cov",
            "Two things. The classes count equally whatever their sizes, and each covariance has "
            "`np.cov`'s divisor N_k - 1. Every example should have the same weight, 1/N.",
            lambda X, y: _own_covariances(X, y, ddof=1).mean(axis=0),
        ),
        Mistake(
            "covariances-added",
            "You added the classes' covariances. The shared one is their average, weighted by "
            "class size.",
            lambda X, y: _own_covariances(X, y).sum(axis=0),
        ),
        Mistake(
            "scatter",
            "This is the within-class scatter, a sum. A covariance is a mean over the examples.",
            lambda X, y: shared_covariance(X, y) * len(y),
        ),
        Mistake(
            "two-classes-only",
            "This is right for two classes, but leaves out the examples of any others.",
            lambda X, y: shared_covariance(X[y < 2], y[y < 2]) * np.mean(y < 2),
        ),
        Mistake(
            "inner-product",
            "You have one number, from inner products of the deviations. The covariance needs "
            "outer products, which are (D, D).",
            lambda X, y: np.trace(shared_covariance(X, y)),
        ),
        Mistake(
            "not-centered",
            "You multiplied the rows as they are. Subtract its own class's mean from each row "
            "first.",
            lambda X, y: X.T @ X / len(X),
        ),
        Mistake(
            "between-classes",
            "This is the spread of the class means around the overall mean. You want the spread of "
            "the examples around their class means.",
            lambda X, y: shared_covariance(X, 0 * y) - shared_covariance(X, y),
        ),
        Mistake(
            "variances-only",
            "These are the variances alone. The covariance has an entry for every pair of "
            "features, from outer products.",
            lambda X, y: np.diag(shared_covariance(X, y)),
        ),
        Mistake(
            "zeros-off-diagonal",
            "The diagonal is right, but the rest is 0. Entry (i, j) multiplies the deviations of "
            "two different features.",
            lambda X, y: np.diag(np.diag(shared_covariance(X, y))),
        ),
        Mistake(
            "variances-broadcast",
            "Every row holds the variances, as when `d * d.T` is added to a matrix. Transposing a "
            "flat array does nothing: use `np.outer`.",
            lambda X, y: np.tile(np.diag(shared_covariance(X, y)), (X.shape[1], 1)),
        ),
        Mistake(
            "inner-product-broadcast",
            "Every entry is the same, as when the number `d.T @ d` is added to a matrix. For a "
            "flat array that is an inner product: use `np.outer`.",
            lambda X, y: np.full((X.shape[1],) * 2, np.trace(shared_covariance(X, y))),
        ),
        Mistake(
            "scatters-weighted",
            "Each class's scatter, a sum, is weighted by N_k / N, so its size counts twice. Those "
            "weights are for the classes' covariances, which are means.",
            lambda X, y: np.tensordot(np.bincount(y) ** 2 / len(y), _own_covariances(X, y), 1),
        ),
        Mistake(
            "divided-twice",
            "Each class's part is divided by N_k, and then the total by N. Divide only once, so "
            "that every example has the weight 1/N.",
            lambda X, y: _own_covariances(X, y).sum(axis=0) / len(y),
        ),
        Mistake(
            "divided-by-classes",
            "You divided by the number of classes. The mean is over the N examples.",
            lambda X, y: shared_covariance(X, y) * len(y) / (y.max() + 1),
        ),
        Mistake(
            "last-class-only",
            "Only the last class's scatter is in your total. Add each class's to what you have so "
            "far.",
            lambda X, y: _own_covariances(X, y)[-1] * np.mean(y == y.max()),
        ),
        Mistake(
            "last-class-skipped",
            "The last class is missing, as when a loop runs over `range(y.max())`. There is one "
            "more class than the largest label.",
            lambda X, y: np.tensordot(np.bincount(y)[:-1] / len(y), _own_covariances(X, y)[:-1], 1),
        ),
        Mistake(
            "one-for-each-class",
            "These are the classes' own covariances. Combine them into one, weighted by class "
            "size.",
            _own_covariances,
        ),
    ),
)


def _means_term(mu0: Any, mu1: Any, v: Any, prior: Any) -> Any:
    return gaussian_bias(mu0, mu1, v, 0.5)


GAUSSIAN_BIAS = Exercise(
    gaussian_bias,
    title="Derive: the bias for two Gaussians",
    points=2,
    symbolic=True,
    cases=_two_bells,
    hints=(
        "z is ln f1 - ln f0 plus the log-odds of the prior. The factors in front of the two "
        "exponentials are equal, and cancel.",
        "Expand -(x - mu1)² / (2v) + (x - mu0)² / (2v). The bias is everything in z without an x.",
        "Equivalently, the bias is z at x = 0. Mind which square has the minus sign.",
    ),
    terms={
        "the part with the means": _means_term,
        "the part with the prior": lambda mu0, mu1, v, prior: log_odds(prior),
    },
    mistakes=(
        Mistake(
            "prior-left-out",
            "The priors are missing. Their log-odds contains no x, so it is part of the bias.",
            _means_term,
        ),
        Mistake(
            "means-swapped",
            "The part with the means has the wrong sign. The exponent of class 1 is negative, "
            "and that of class 0 is subtracted from it.",
            lambda mu0, mu1, v, prior: gaussian_bias(mu1, mu0, v, prior),
        ),
        Mistake(
            "half-lost",
            "The part with the means is twice too large. The 2 in the exponent's denominator "
            "cancels in the weight, but not in the bias.",
            lambda mu0, mu1, v, prior: gaussian_bias(mu0, mu1, v / 2, prior),
        ),
        Mistake(
            "variance-squared",
            "You squared `v`. It is the variance, which is already the square of the standard "
            "deviation.",
            lambda mu0, mu1, v, prior: gaussian_bias(mu0, mu1, v**2, prior),
        ),
        Mistake(
            "one-prior-only",
            "You have the logarithm of class 1's prior, but have not subtracted class 0's.",
            lambda mu0, mu1, v, prior: gaussian_bias(mu0, mu1, v, prior) + sp.log(1 - prior),
        ),
        Mistake(
            "square-of-difference",
            "You squared the difference of the means. Expanding the two exponents leaves the "
            "difference of their squares.",
            lambda mu0, mu1, v, prior: gaussian_bias(0, mu1 - mu0, v, prior),
        ),
        Mistake(
            "weight-for-bias",
            "This is w1, the factor of x. The bias is the part of z without x.",
            lambda mu0, mu1, v, prior: (mu1 - mu0) / v,
        ),
        Mistake(
            "square-of-difference-added",
            "You have the square of the difference of the means. Expanding the two exponents "
            "leaves the difference of their squares, which is not the same.",
            lambda mu0, mu1, v, prior: gaussian_bias(mu1 - mu0, 0, v, prior),
        ),
        Mistake(
            "squares-added",
            "Both squared means have a minus sign. Class 0's exponent is subtracted, which turns "
            "its sign.",
            lambda mu0, mu1, v, prior: gaussian_bias(mu0, mu1, v, prior) - mu0**2 / v,
        ),
        Mistake(
            "both-squares-positive",
            "Both squared means have a plus sign. The minus in front of class 1's square applies "
            "to every term of its expansion.",
            lambda mu0, mu1, v, prior: gaussian_bias(mu0, mu1, v, prior) + mu1**2 / v,
        ),
        Mistake(
            "means-not-squared",
            "The means are not squared. Each exponent's square leaves the square of its mean.",
            lambda mu0, mu1, v, prior: (mu0 - mu1) / (2 * v) + log_odds(prior),
        ),
        Mistake(
            "prior-odds-without-log",
            "The ratio of the priors is added as it is. A score takes its logarithm.",
            lambda mu0, mu1, v, prior: _means_term(mu0, mu1, v, prior) + prior / (1 - prior),
        ),
        Mistake(
            "raw-prior",
            "You added the prior itself. The score has its log-odds, as in exercise 1.",
            lambda mu0, mu1, v, prior: _means_term(mu0, mu1, v, prior) + prior,
        ),
        Mistake(
            "prior-inside-fraction",
            "The priors' log-odds is divided by 2v too. Only the exponents have that denominator.",
            lambda mu0, mu1, v, prior: (mu0**2 - mu1**2 + log_odds(prior)) / (2 * v),
        ),
        Mistake(
            "class-1-only",
            "This is the bias of class 1's score alone. Subtract that of class 0.",
            lambda mu0, mu1, v, prior: sp.log(prior) - mu1**2 / (2 * v),
        ),
        Mistake(
            "boundary-for-bias",
            "This is the x at which z is 0. The bias is the reverse: z where x is 0.",
            lambda mu0, mu1, v, prior: gaussian_bias(mu0, mu1, v, prior) * v / (mu0 - mu1),
        ),
    ),
)


def _with_bias(bias: Callable[..., Any]) -> Callable[..., np.ndarray]:
    """The weights, had `bias(priors, q)` been the first row; q is each mean's squared distance."""

    def weights(priors: np.ndarray, means: np.ndarray, covariance: np.ndarray) -> np.ndarray:
        W = gaussian_weights(priors, means, covariance)
        return np.vstack([bias(priors, 2 * (np.log(priors) - W[0])), W[1:]])

    return weights


def _with_products(products: Callable[..., Any]) -> Callable[..., np.ndarray]:
    """The weights, had `products(means, V)` been q; V holds the feature weights."""

    def weights(priors: np.ndarray, means: np.ndarray, covariance: np.ndarray) -> np.ndarray:
        V = gaussian_weights(priors, means, covariance)[1:]
        return np.vstack([np.log(priors) - products(means, V) / 2, V])

    return weights


GAUSSIAN_WEIGHTS = Exercise(
    gaussian_weights,
    title="From Gaussians to weights",
    points=3,
    cases=_gaussian_classes,
    hints=(
        "Work on one class at a time: its D feature weights first, and then its bias.",
        "`np.linalg.solve(covariance, means[k])` gives the feature weights of class k. The "
        "bias reuses them, in a dot product with the same mean.",
        "Start from `W = np.zeros((D + 1, K))`, and fill `W[1:, k]` and `W[0, k]`.",
    ),
    terms={
        "the block of feature weights": _with_bias(lambda priors, q: 0 * q),
        "the priors' part of the biases": lambda priors, means, covariance: gaussian_weights(
            priors, 0 * means, covariance
        ),
        "the means' part of the biases": lambda priors, means, covariance: np.vstack(
            [-_squared_distances(means, covariance) / 2, 0 * means.T]
        ),
    },
    mistakes=(
        Mistake(
            "prior-left-out",
            "The feature weights are right, but the biases leave out the priors.",
            _with_bias(lambda priors, q: -q / 2),
        ),
        Mistake(
            "raw-prior",
            "The biases add the priors themselves. A score is a logarithm, so it takes ln(prior).",
            _with_bias(lambda priors, q: priors - q / 2),
        ),
        Mistake(
            "half-lost",
            "In the biases, the term with the means is twice too large. It has a factor 1/2.",
            _with_bias(lambda priors, q: np.log(priors) - q),
        ),
        Mistake(
            "bias-sign",
            "In the biases, the term with the means is added. It comes from a negative exponent, "
            "and is subtracted.",
            _with_bias(lambda priors, q: np.log(priors) + q / 2),
        ),
        Mistake(
            "prior-only-bias",
            "The biases hold only the priors. Without the term with the means, a class gains "
            "just by lying far from the origin.",
            _with_bias(lambda priors, q: np.log(priors)),
        ),
        Mistake(
            "no-inverse",
            "You multiplied by the covariance. Both formulas have its inverse.",
            lambda priors, means, covariance: gaussian_weights(
                priors, means, np.linalg.inv(covariance)
            ),
        ),
        Mistake(
            "entrywise-inverse",
            "You took the reciprocal of each entry of the covariance. That is not the inverse of "
            "the matrix: use `np.linalg.solve` or `np.linalg.inv`.",
            lambda priors, means, covariance: np.vstack(
                [
                    np.log(priors) - np.sum(means @ (1 / covariance) * means, axis=1) / 2,
                    (1 / covariance) @ means.T,
                ]
            ),
        ),
        Mistake(
            "bias-without-covariance",
            "The biases use each mean's ordinary squared length. The inverse covariance belongs "
            "between the two copies of the mean.",
            lambda priors, means, covariance: _with_bias(
                lambda priors, q: np.log(priors) - np.sum(means**2, axis=1) / 2
            )(priors, means, covariance),
        ),
        Mistake(
            "bias-summed-over-classes",
            "Every bias has the terms of all the means added together. Each class needs only its "
            "own: sum over the features, and not over the classes.",
            _with_bias(lambda priors, q: np.log(priors) - q.sum() / 2),
        ),
        Mistake(
            "bias-last",
            "The numbers are right, but the biases are in the last row. They go first, to meet "
            "the column of ones.",
            lambda *model: np.roll(gaussian_weights(*model), -1, axis=0),
        ),
        Mistake(
            "no-bias-row",
            "These are the feature weights alone. The biases go in a row above them.",
            lambda *model: gaussian_weights(*model)[1:],
        ),
        Mistake(
            "pairs-of-means-added",
            "Each bias has the other classes' means mixed in, as when a (K, K) product is summed "
            "along an axis. Only its diagonal pairs each mean with itself.",
            _with_products(lambda means, V: np.sum(means @ V, axis=0)),
        ),
        Mistake(
            "every-pair-of-means",
            "You have K rows of biases, from a (K, K) product that pairs every mean with every "
            "other. Only its diagonal pairs each mean with itself.",
            _with_products(lambda means, V: means @ V),
        ),
        Mistake(
            "inverse-twice",
            "The biases use the squared length of the feature weights, so the inverse covariance "
            "acts twice. Multiply the weights by the mean.",
            _with_products(lambda means, V: np.sum(V**2, axis=0)),
        ),
        Mistake(
            "mean-once",
            "The biases add up the feature weights as they are. Each is multiplied by its entry of "
            "the mean first.",
            _with_products(lambda means, V: V.sum(axis=0)),
        ),
        Mistake(
            "bias-without-inverse",
            "The feature weights are right, but the biases use the covariance where they need its "
            "inverse.",
            lambda priors, means, covariance: _with_products(
                lambda means, V: np.sum(means @ covariance * means, axis=1)
            )(priors, means, covariance),
        ),
        Mistake(
            "prior-log-odds",
            "The biases have each prior's log-odds. That was for the difference of two scores; a "
            "class's own score has only the logarithm of its own prior.",
            _with_bias(lambda priors, q: np.log(priors / (1 - priors)) - q / 2),
        ),
        Mistake(
            "means-for-weights",
            "The biases are right, but the feature weights are the means themselves. They need the "
            "inverse covariance too.",
            lambda priors, means, covariance: np.vstack(
                [gaussian_weights(priors, means, covariance)[0], means.T]
            ),
        ),
        Mistake(
            "variances-only",
            "You used only the variances. Both formulas need the inverse of the whole covariance.",
            lambda priors, means, covariance: gaussian_weights(
                priors, means, np.diag(np.diag(covariance))
            ),
        ),
        Mistake(
            "determinant-kept",
            "The biases keep the term with the determinant. That classifies alike, since it is the "
            "same for every class, but the weights asked for drop it.",
            lambda priors, means, covariance: _with_bias(
                lambda priors, q: np.log(priors) - (q + np.linalg.slogdet(covariance)[1]) / 2
            )(priors, means, covariance),
        ),
        Mistake(
            "constants-kept",
            "The biases keep the terms with the determinant and 2π. That classifies alike, since "
            "they are the same for every class, but the weights asked for drop them.",
            lambda priors, means, covariance: _with_bias(
                lambda priors, q: np.log(priors) - q / 2 + _log_peak(covariance)
            )(priors, means, covariance),
        ),
        Mistake(
            "ones-for-biases",
            "The first row is all ones. The ones belong to `X`; this row holds the biases that "
            "they multiply.",
            _with_bias(lambda priors, q: np.ones_like(q)),
        ),
    ),
)


def _estimated_as(estimate: Callable[..., Any]) -> Callable[..., np.ndarray]:
    """A row `estimate(count, N_k, smoothing, X, y)` for each class."""
    return lambda X, y, smoothing: np.array(
        [estimate(X_k.sum(axis=0), len(X_k), smoothing, X, y) for X_k in by_class(X, y)]
    )


WORD_PROBABILITIES = Exercise(
    word_probabilities,
    title="Word probabilities",
    points=2,
    cases=_labeled_emails,
    hints=(
        "For each class, count the emails that contain each word, and count all its emails.",
        "`X[y == k].sum(axis=0)` is the first count, for every word at once.",
        "The imaginary emails add `smoothing` to that count. How many do they add to the class?",
    ),
    mistakes=(
        Mistake(
            "no-smoothing",
            "These are the plain fractions, so an unseen word gets probability 0. "
            "`smoothing` is not used.",
            lambda X, y, smoothing: word_probabilities(X, y, 0),
        ),
        Mistake(
            "always-add-one",
            "This is right only for `smoothing = 1`. Use the argument.",
            lambda X, y, smoothing: word_probabilities(X, y, 1),
        ),
        Mistake(
            "numerator-only",
            "The imaginary emails are in the count but not in the class's size, so a probability "
            "can exceed 1.",
            _estimated_as(lambda count, n, a, X, y: (count + a) / n),
        ),
        Mistake(
            "all-imaginary-have-the-word",
            "All the imaginary emails are counted as containing the word. Only half of them do.",
            _estimated_as(lambda count, n, a, X, y: (count + 2 * a) / (n + 2 * a)),
        ),
        Mistake(
            "fraction-for-count",
            "The numerator has the fraction of emails with the word. It needs their number.",
            _estimated_as(lambda count, n, a, X, y: (count / n + a) / (n + 2 * a)),
        ),
        Mistake(
            "smoothing-once",
            "The denominator has the imaginary emails with the word, but not those without it.",
            _estimated_as(lambda count, n, a, X, y: (count + a) / (n + a)),
        ),
        Mistake(
            "classes-for-outcomes",
            "The denominator adds `smoothing` once for each class. It is added once for each "
            "outcome, present or absent, however many classes there are.",
            _estimated_as(lambda count, n, a, X, y: (count + a) / (n + (y.max() + 1) * a)),
        ),
        Mistake(
            "words-for-outcomes",
            "The denominator adds `smoothing` once for each word. Every word is a coin of its "
            "own, with two outcomes.",
            _estimated_as(lambda count, n, a, X, y: (count + a) / (n + X.shape[1] * a)),
        ),
        Mistake(
            "multinomial",
            "Each row adds up to 1, as if the words competed for one place in the email. Here "
            "each word is present or absent on its own: divide by a number of emails.",
            _estimated_as(lambda count, n, a, X, y: (count + a) / np.sum(count + a)),
        ),
        Mistake(
            "divided-by-all",
            "The denominator counts the emails of all classes. A probability within class k "
            "needs the size of that class.",
            _estimated_as(lambda count, n, a, X, y: (count + a) / (len(X) + 2 * a)),
        ),
        Mistake(
            "two-not-scaled",
            "The denominator always adds 2, which is right only for `smoothing = 1`.",
            _estimated_as(lambda count, n, a, X, y: (count + a) / (n + 2)),
        ),
        Mistake(
            "two-classes-only",
            "This is right for two classes, but there are no rows for any others.",
            lambda X, y, smoothing: word_probabilities(X, y, smoothing)[:2],
        ),
        Mistake(
            "denominator-only",
            "The imaginary emails are in the class's size but not in the count, so an unseen word "
            "still gets probability 0.",
            _estimated_as(lambda count, n, a, X, y: count / (n + 2 * a)),
        ),
        Mistake(
            "smoothing-after-dividing",
            "You added `smoothing` to the finished fraction. The imaginary emails join the counts, "
            "before the division.",
            _estimated_as(lambda count, n, a, X, y: count / n + a),
        ),
        Mistake(
            "smoothing-for-every-email",
            "`smoothing` is added once for every email, as when it is inside the sum. Add it once, "
            "to the finished count.",
            _estimated_as(lambda count, n, a, X, y: (count + n * a) / (n + 2 * a)),
        ),
        Mistake(
            "classes-pooled",
            "The numerator counts the word in the emails of all classes. Row k needs only those of "
            "class k.",
            _estimated_as(lambda count, n, a, X, y: (X.sum(axis=0) + a) / (n + 2 * a)),
        ),
        Mistake(
            "labels-ignored",
            "Every class gets the same row, computed from all the emails. Row k needs only those "
            "of class k.",
            _estimated_as(lambda count, n, a, X, y: (X.sum(axis=0) + a) / (len(X) + 2 * a)),
        ),
        Mistake(
            "class-given-word",
            "You divided by the number of emails that have the word, which asks how likely the "
            "class is, given the word. You want the reverse: divide by the class's size.",
            _estimated_as(lambda count, n, a, X, y: (count + a) / (X.sum(axis=0) + 2 * a)),
        ),
        Mistake(
            "words-for-emails",
            "The denominator counts the words in the class's emails. It should count the emails.",
            _estimated_as(lambda count, n, a, X, y: (count + a) / (count.sum() + 2 * a)),
        ),
        Mistake(
            "features-for-emails",
            "The denominator has the number of features, where it needs the number of emails in "
            "the class.",
            _estimated_as(lambda count, n, a, X, y: (count + a) / (X.shape[1] + 2 * a)),
        ),
        Mistake(
            "last-class-skipped",
            "The last class has no row, as when a loop runs over `range(y.max())`. There is one "
            "more class than the largest label.",
            lambda X, y, smoothing: word_probabilities(X, y, smoothing)[:-1],
        ),
    ),
)

WORD_WEIGHT = Exercise(
    word_weight,
    title="Derive: the weight of a word",
    points=1,
    symbolic=True,
    cases=lambda rng: [tuple(probabilities(rng, 2)) for _ in range(6)],
    hints=(
        "The weight is how much z_1 - z_0 changes when x_j goes from 0 to 1.",
        "x_j appears twice in each class's score: once as x_j, and once inside 1 - x_j.",
        "In z_1 its factor is ln(m1) - ln(1 - m1). Subtract its factor in z_0.",
    ),
    terms={
        "the part from the word's presence": lambda m0, m1: sp.log(m1 / m0),
        "the part from its absence": lambda m0, m1: sp.log((1 - m0) / (1 - m1)),
    },
    mistakes=(
        Mistake(
            "absence-left-out",
            "This is what the word adds when it is present. But its arrival also removes what "
            "its absence added: x_j is in the factor 1 - x_j too.",
            lambda m0, m1: sp.log(m1 / m0),
        ),
        Mistake(
            "absence-sign",
            "The terms with 1 - m have the wrong sign. In (1 - x_j) ln(1 - m), x_j has a minus.",
            lambda m0, m1: sp.log(m1 * (1 - m1) / (m0 * (1 - m0))),
        ),
        Mistake(
            "classes-swapped",
            "The sign is reversed. A word that is likelier in class 1 should raise the score.",
            lambda m0, m1: word_weight(m1, m0),
        ),
        Mistake(
            "one-class-only",
            "This is the word's factor in z_1 alone. Subtract its factor in z_0.",
            lambda m0, m1: log_odds(m1),
        ),
        Mistake(
            "odds-ratio",
            "This is the factor by which the word multiplies the odds. The weight is added to "
            "the score, so it is the logarithm of that.",
            lambda m0, m1: sp.exp(word_weight(m0, m1)),
        ),
        Mistake(
            "bias-part",
            "This is the part that has no x_j, and goes into the bias.",
            lambda m0, m1: sp.log((1 - m1) / (1 - m0)),
        ),
        Mistake(
            "ratio-of-log-odds",
            "You divided one class's log-odds by the other's. The scores are subtracted, and so "
            "are their factors of x_j.",
            lambda m0, m1: log_odds(m1) / log_odds(m0),
        ),
        Mistake(
            "ratio-of-logs",
            "You divided the logarithms of the probabilities. Subtract the classes' scores, and "
            "collect both places where x_j appears.",
            lambda m0, m1: sp.log(m1) / sp.log(m0),
        ),
        Mistake(
            "no-logarithms",
            "This is the difference of the probabilities. The scores are made of their logarithms, "
            "and x_j appears twice in each.",
            lambda m0, m1: m1 - m0,
        ),
        Mistake(
            "difference-of-odds",
            "You subtracted the odds. The factor of x_j in each score is their logarithm.",
            lambda m0, m1: m1 / (1 - m1) - m0 / (1 - m0),
        ),
        Mistake(
            "log-odds-added",
            "You added the two classes' log-odds. A word that is equally likely in both should get "
            "the weight 0.",
            lambda m0, m1: log_odds(m1) + log_odds(m0),
        ),
        Mistake(
            "bracket-lost",
            "ln(1 - m0) has the wrong sign. It has a minus in class 0's factor, and that whole "
            "factor is subtracted.",
            lambda m0, m1: word_weight(m0, m1) - 2 * sp.log(1 - m0),
        ),
    ),
)


def _present(X: np.ndarray, priors: np.ndarray, M: np.ndarray) -> np.ndarray:
    return X @ np.log(M).T


def _absent(X: np.ndarray, priors: np.ndarray, M: np.ndarray) -> np.ndarray:
    return _present(1 - X, priors, 1 - M)


def _log_likelihoods(X: np.ndarray, priors: np.ndarray, M: np.ndarray) -> np.ndarray:
    return naive_bayes_scores(X, np.ones_like(priors), M)


NAIVE_BAYES_SCORES = Exercise(
    naive_bayes_scores,
    title="The spam filter",
    points=2,
    cases=_emails_and_filters,
    hints=(
        "A score has three parts: the prior, the words that are present and those that are not.",
        "Each sum over the words j pairs a row of `X` with a row of `M`. A matrix product does "
        "that for all emails and classes: (N, D) times (D, K).",
        "The present words give `X @ np.log(M).T`. The absent ones follow the same pattern.",
    ),
    terms={
        "the part for the words that are present": _present,
        "the part for the words that are absent": _absent,
        "the prior's part": lambda X, priors, M: np.tile(np.log(priors), (len(X), 1)),
    },
    mistakes=(
        Mistake(
            "absent-words-ignored",
            "Only the words that are present count. A missing word is evidence too: it has the "
            "probability 1 - m.",
            lambda X, priors, M: _present(X, priors, M) + np.log(priors),
        ),
        Mistake(
            "prior-left-out",
            "These are the log-likelihoods alone, as if the classes were equally common. "
            "The priors are missing.",
            _log_likelihoods,
        ),
        Mistake(
            "raw-prior",
            "You added the priors themselves to logarithms. They need a logarithm too.",
            lambda X, priors, M: _log_likelihoods(X, priors, M) + priors,
        ),
        Mistake(
            "prior-multiplied",
            "You multiplied the log-likelihood by the prior. The logarithm of a product is a sum.",
            lambda X, priors, M: _log_likelihoods(X, priors, M) * priors,
        ),
        Mistake(
            "prior-for-every-word",
            "The prior is counted once for every word. It belongs outside the sum over j.",
            lambda X, priors, M: naive_bayes_scores(X, priors ** X.shape[1], M),
        ),
        Mistake(
            "no-logarithm",
            "This is the product of the probabilities. The score is its logarithm, best computed "
            "as a sum, since a long product rounds to 0.",
            lambda X, priors, M: np.exp(naive_bayes_scores(X, priors, M)),
        ),
        Mistake(
            "log-posterior",
            "These are the logarithms of the posteriors. They pick the same class, but the scores "
            "asked for come before the division in Bayes' rule.",
            lambda *model: (
                (Z := naive_bayes_scores(*model)) - np.logaddexp.reduce(Z, axis=1)[:, None]
            ),
        ),
        Mistake(
            "present-and-absent-swapped",
            "Present and absent have changed places. `M` is the probability that a word is there.",
            lambda X, priors, M: naive_bayes_scores(1 - X, priors, M),
        ),
        Mistake(
            "one-minus-log",
            "You have 1 - ln m where the formula has ln(1 - m).",
            lambda X, priors, M: (
                _present(X, priors, M) + (1 - X) @ (1 - np.log(M)).T + np.log(priors)
            ),
        ),
        Mistake(
            "probabilities-added",
            "You added up the words' probabilities. It is their logarithms that add.",
            lambda X, priors, M: X @ M.T + (1 - X) @ (1 - M).T + np.log(priors),
        ),
        Mistake(
            "absent-words-subtracted",
            "The part for the absent words is subtracted. Both parts are logarithms of "
            "probabilities, and both are added.",
            lambda X, priors, M: naive_bayes_scores(X, priors, M) - 2 * _absent(X, priors, M),
        ),
        Mistake(
            "absent-words-use-m",
            "An absent word gets ln m, like a present one, so every email has the same scores. Its "
            "probability is 1 - m.",
            lambda X, priors, M: _present(np.ones_like(X), priors, M) + np.log(priors),
        ),
        Mistake(
            "absent-part-for-present-words",
            "ln(1 - m) is counted for the words that are present. It belongs to the others, which "
            "1 - x picks out.",
            lambda X, priors, M: _present(X, priors, M * (1 - M)) + np.log(priors),
        ),
        Mistake(
            "absent-part-for-all-words",
            "ln(1 - m) is counted for every word. It belongs only to the absent ones, which 1 - x "
            "picks out.",
            lambda X, priors, M: naive_bayes_scores(X, priors, M) + _present(X, priors, 1 - M),
        ),
        Mistake(
            "bias-without-absent-words",
            "Each present word adds its log-odds, but the rest of that rearrangement is missing: "
            "the sum of ln(1 - m) over all the words.",
            lambda X, priors, M: naive_bayes_scores(X, priors, M) - np.log(1 - M).sum(axis=1),
        ),
        Mistake(
            "log-of-sum",
            "You took the logarithm after adding up the words' probabilities. They multiply, so it "
            "is their logarithms that add.",
            lambda X, priors, M: np.log(X @ M.T + (1 - X) @ (1 - M).T) + np.log(priors),
        ),
        Mistake(
            "logs-of-two-sums",
            "The logarithms are taken after the sums over the words. Take the logarithm of each "
            "probability first.",
            lambda X, priors, M: np.log(X @ M.T) + np.log((1 - X) @ (1 - M).T) + np.log(priors),
        ),
        Mistake(
            "log-prior-multiplied",
            "You multiplied by the prior's logarithm. The logarithm of a product is a sum.",
            lambda X, priors, M: _log_likelihoods(X, priors, M) * np.log(priors),
        ),
        Mistake(
            "mean-over-words",
            "You averaged over the words. Each is a further piece of evidence, so their terms add.",
            lambda X, priors, M: _log_likelihoods(X, priors, M) / X.shape[1] + np.log(priors),
        ),
        Mistake(
            "posteriors",
            "These are the posteriors. The scores asked for are logarithms, and come before the "
            "division in Bayes' rule.",
            lambda *model: (
                (joint := np.exp(naive_bayes_scores(*model))) / joint.sum(axis=1)[:, None]
            ),
        ),
        Mistake(
            "winning-class",
            "This is the class with the highest score. Return the scores themselves.",
            lambda *model: naive_bayes_scores(*model).argmax(axis=1),
        ),
    ),
)

POISSON_SCORE = Exercise(
    poisson_score,
    title="Derive: the score of a count",
    points=1,
    symbolic=True,
    cases=_counts_and_rates,
    hints=(
        "Take the logarithm of the Poisson probability. Its three factors become three terms.",
        "The logarithm of r to the power x is x ln r, and that of exp(-r) is -r.",
        "Subtract class 0 from class 1. The term with x! is the same in both.",
    ),
    terms={
        "the term with `x`": lambda x, r0, r1: x * sp.log(r1 / r0),
        "the term without `x`": lambda x, r0, r1: r0 - r1,
    },
    mistakes=(
        Mistake(
            "exponential-dropped",
            "The factors exp(-r) are missing. They have no x, but they differ between the "
            "classes, so they do not cancel.",
            lambda x, r0, r1: x * sp.log(r1 / r0),
        ),
        Mistake(
            "exponential-sign",
            "The term without x has the wrong sign. A count of 0 should favor the lower rate.",
            lambda x, r0, r1: x * sp.log(r1 / r0) + r1 - r0,
        ),
        Mistake(
            "classes-swapped",
            "The classes have changed places. A large count should favor the higher rate.",
            lambda x, r0, r1: poisson_score(x, r1, r0),
        ),
        Mistake(
            "ratio-not-log",
            "This is the ratio of the two probabilities. The score is its logarithm.",
            lambda x, r0, r1: sp.exp(poisson_score(x, r0, r1)),
        ),
        Mistake(
            "rates-without-log",
            "x is multiplied by the difference of the rates. Bringing the exponent x down leaves "
            "the logarithm of each rate.",
            lambda x, r0, r1: (x - 1) * (r1 - r0),
        ),
        Mistake(
            "ratio-of-logs",
            "You divided the logarithms of the rates. The logarithm of a ratio is a difference.",
            lambda x, r0, r1: x * sp.log(r1) / sp.log(r0) - (r1 - r0),
        ),
        Mistake(
            "bracket-lost",
            "Both rates are subtracted. Class 0's term -r0 is itself subtracted, which turns "
            "its sign.",
            lambda x, r0, r1: poisson_score(x, r0, r1) - 2 * r0,
        ),
        Mistake(
            "base-and-exponent-swapped",
            "You have r ln x. In r to the power x the exponent is x, and it is the exponent that "
            "comes down.",
            lambda x, r0, r1: (r1 - r0) * (sp.log(x) - 1),
        ),
        Mistake(
            "ratio-without-log",
            "x is multiplied by the ratio of the rates. Bringing the exponent x down leaves the "
            "logarithm of that ratio.",
            lambda x, r0, r1: x * r1 / r0 - (r1 - r0),
        ),
        Mistake(
            "count-lost",
            "The count does not appear. It is the exponent of each rate, and comes down as a "
            "factor.",
            lambda x, r0, r1: poisson_score(1, r0, r1),
        ),
        Mistake(
            "count-times-everything",
            "x multiplies the term from exp(-r) too. Only the rate's own power has the exponent x.",
            lambda x, r0, r1: x * poisson_score(1, r0, r1),
        ),
        Mistake(
            "exponential-kept",
            "The factors exp(-r) are added as they are. They are inside the logarithm too, which "
            "undoes the exponential.",
            lambda x, r0, r1: x * sp.log(r1 / r0) + sp.exp(-r1) - sp.exp(-r0),
        ),
        Mistake(
            "factorial-kept",
            "A term ln x! is left over. Both classes have it, so it cancels.",
            lambda x, r0, r1: poisson_score(x, r0, r1) - sp.loggamma(x + 1),
        ),
        Mistake(
            "factorial-twice",
            "The two terms ln x! add up. Class 0's is subtracted, so they cancel.",
            lambda x, r0, r1: poisson_score(x, r0, r1) - 2 * sp.loggamma(x + 1),
        ),
        Mistake(
            "log-of-difference",
            "You have the logarithm of the difference of the rates. A difference of logarithms is "
            "the logarithm of their ratio.",
            lambda x, r0, r1: x * sp.log(r1 - r0) - (r1 - r0),
        ),
    ),
)

WEEK = Week(
    "09_generative_models",
    "Generative models",
    (
        POSTERIOR_SCORE,
        GAUSSIAN_LOG_DENSITY,
        SHARED_COVARIANCE,
        GAUSSIAN_BIAS,
        GAUSSIAN_WEIGHTS,
        WORD_PROBABILITIES,
        NAIVE_BAYES_SCORES,
        WORD_WEIGHT,
        POISSON_SCORE,
    ),
)
