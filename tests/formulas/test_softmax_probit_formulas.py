"""Week 11 against outside oracles."""

import mpmath
import numpy as np
import scipy.special
import scipy.stats
import statsmodels.api as sm
import sympy as sp
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn import metrics

from mlutils import datasets
from mlutils.exercises.shared.draws import design, labels, numbers, problem
from mlutils.formulas import link_steps
from mlutils.formulas.arrays import add_ones
from mlutils.formulas.probit import probit_cost
from mlutils.formulas.softmax import softmax, softmax_cost, softmax_gradient, softmax_hessian_block

generators = st.integers(0).map(np.random.default_rng)


@given(generators, st.sampled_from([1, 30, 1000]))
def test_softmax_and_its_cost_match_scipy_at_any_scale(rng, scale):
    W, X, y = scale * numbers(rng, 3, 4), design(rng, 7, 2), labels(rng, 7, 4)
    assert_allclose(softmax(X @ W), scipy.special.softmax(X @ W, axis=1), atol=1e-300)
    log_P = scipy.special.log_softmax(X @ W, axis=1)
    assert_allclose(softmax_cost(W, X, y), -log_P[range(7), y].mean(), atol=1e-10)


@given(generators)
def test_softmax_cost_and_derivatives_match_multinomial_logit(rng):
    W, X, y = numbers(rng, 3, 4), design(rng, 9, 2), labels(rng, 9, 4)
    assert_allclose(softmax_cost(W, X, y), metrics.log_loss(y, softmax(X @ W)))
    # statsmodels holds the first class's weights at 0.
    model, free = sm.MNLogit(y, X), (W[:, 1:] - W[:, :1]).ravel("F")
    gradient = softmax_gradient(W, X, y)
    assert_allclose(gradient[:, 1:].ravel("F"), -model.score(free) / 9, atol=1e-12)
    assert_allclose(gradient.sum(axis=1), 0, atol=1e-12)
    H = np.block([[softmax_hessian_block(W, X, k, j) for j in (1, 2, 3)] for k in (1, 2, 3)])
    assert_allclose(H, -model.hessian(free) / 9, atol=1e-12)


@given(generators)
def test_probit_cost_and_slope_match_statsmodels(rng):
    w, X, y = problem(rng, 8, 2)
    model, z = sm.Probit(y, X), X @ w
    assert_allclose(probit_cost(w, X, y), -model.loglike(w) / 8)
    slopes = link_steps.probit_slope(scipy.stats.norm.cdf(z), y, scipy.stats.norm.pdf(z))
    assert_allclose(X.T @ slopes, -model.score(w), atol=1e-9)


def test_probit_cost_is_exact_in_the_tails():
    for z in (10, 50, 1000):
        exact = -float(mpmath.log(mpmath.ncdf(-z)))
        assert_allclose(probit_cost(np.array([z]), np.ones((1, 1)), np.array([0])), exact)


def test_probit_cost_gives_the_published_deviance_of_the_beetles():
    beetles = datasets.beetles()
    fractions = [beetles.y[beetles.X[:, 0] == dose].mean() for dose in beetles.X[:, 0]]
    lowest = metrics.log_loss(beetles.y, fractions)
    cost = probit_cost(np.array([-34.935, 19.728]), add_ones(beetles.X), beetles.y)
    assert_allclose(2 * len(beetles.y) * (cost - lowest), 10.12, atol=5e-3)


def test_softmax_slope_is_the_derivative():
    z = sp.symbols("z:3")
    p = [sp.exp(score) / sum(map(sp.exp, z)) for score in z]
    for k, j in np.ndindex(3, 3):
        slope = link_steps.softmax_slope(p[k], p[j], int(k == j))
        assert sp.simplify(p[k].diff(z[j]) - slope) == 0


def test_noisy_label_proba_matches_a_simulation():
    truth, flipped = np.random.default_rng(0).random((2, 200_000)) < [[0.8], [0.15]]
    assert_allclose(link_steps.noisy_label_proba(0.8, 0.15), np.mean(truth ^ flipped), atol=0.005)


@given(generators)
def test_count_loss_slope_matches_poisson_regression(rng):
    w, X, counts = numbers(rng, 2), design(rng, 5, 1), rng.integers(6, size=5)
    slope = sum(map(link_steps.count_loss_slope, X @ w, counts, X[:, 1]))
    assert_allclose(float(slope), -sm.Poisson(counts, X).score(w)[1], atol=1e-10)
