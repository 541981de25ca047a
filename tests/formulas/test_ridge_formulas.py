"""Week 5 against outside oracles."""

import numpy as np
import pytest
import sympy as sp
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn import metrics
from sklearn.linear_model import LinearRegression, Ridge
from support import central_differences

from mlutils.formulas import penalty_steps, ridge
from mlutils.formulas.arrays import add_ones

generators = st.integers(0).map(np.random.default_rng)
lams = st.floats(0.01, 100)


def regression(rng, n=12, d=3):
    return rng.normal(size=d + 1), add_ones(rng.normal(size=(n, d))), rng.normal(5, size=n)


def weights_of(model, X, y):
    model.fit(X[:, 1:], y)
    return np.r_[model.intercept_, model.coef_]


@given(generators)
def test_least_squares_agrees_with_scikit_learn(rng):
    w, X, y = regression(rng)
    assert_allclose(ridge.squared_cost(w, X, y), metrics.mean_squared_error(y, X @ w) / 2)
    assert_allclose(ridge.normal_equation(X, y), weights_of(LinearRegression(), X, y), atol=1e-9)


@pytest.mark.parametrize(("n", "d"), [(12, 3), (4, 9)], ids=["tall", "wide"])
@given(generators, lams)
def test_scikit_learns_ridge_is_our_solution_and_the_bottom_of_our_cost(n, d, rng, lam):
    _, X, y = regression(rng, n, d)
    best = weights_of(Ridge(alpha=lam), X, y)
    assert_allclose(ridge.ridge_weights(X, y, lam), best, atol=1e-8)
    slopes = central_differences(lambda w: ridge.ridge_cost(w, X, y, lam), best)
    assert_allclose(slopes, 0, atol=1e-7)
    matrix = penalty_steps.ridge_matrix(X, np.diag([0] + [1] * d), lam)
    assert_allclose(matrix @ best, X.T @ y, atol=1e-8)


@given(generators, lams)
def test_step_follows_the_measured_gradient(rng, lam):
    w, X, y = regression(rng)
    slopes = central_differences(lambda v: ridge.ridge_cost(v, X, y, lam), w)
    assert_allclose(ridge.ridge_step(w, X, y, 0.3, lam), w - 0.3 * slopes, atol=1e-6)


@given(generators)
def test_bias_and_variance_add_up_to_the_squared_error(rng):
    predictions, truth = rng.normal(size=(7, 4)), rng.normal(size=4)
    squared_bias, variance = ridge.bias_and_variance(predictions, truth)
    assert_allclose(variance, np.trace(np.cov(predictions.T, bias=True)) / 4)
    error = metrics.mean_squared_error(np.tile(truth, (7, 1)), predictions)
    assert_allclose(squared_bias + variance, error)


def test_derivation_steps_agree_with_sympy():
    w_j, other, lam, N, rate = sp.symbols("w_j other lam N rate", positive=True)
    slope = sp.diff(lam / (2 * N) * (w_j**2 + other**2), w_j)
    assert penalty_steps.penalty_slope(w_j, lam, N).equals(slope)
    assert penalty_steps.decay_factor(rate, lam, N).equals((w_j - rate * slope) / w_j)
