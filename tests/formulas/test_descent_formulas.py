"""Week 3 against outside oracles."""

import numpy as np
import pytest
import sympy as sp
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.preprocessing import StandardScaler
from support import central_differences

from mlutils import datasets
from mlutils.exercises.shared.draws import problem
from mlutils.formulas import descent, descent_steps, scaling
from mlutils.formulas.arrays import add_ones

generators = st.integers(0).map(np.random.default_rng)
problems = st.builds(problem, generators, st.integers(3, 9), st.integers(1, 4))


def mean_loss(w, X, y):
    return log_loss(y, 1 / (1 + np.exp(-X @ w)))


@pytest.mark.parametrize(
    "fit",
    [descent.fit_logistic, lambda X, y: descent.gradient_descent(np.zeros(3), X, y, 10, 300)],
    ids=["BFGS", "descent"],
)
def test_fit_on_scaled_features_is_scikit_learns_on_raw_ones(fit):
    tumors = datasets.tumors("radius", "texture")
    X, y = tumors.X, tumors.y
    oracle = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-12).fit(X, y)
    w = fit(add_ones(scaling.standardize(X, X)), y)
    raw = scaling.original_weights(w, X.mean(axis=0), X.std(axis=0))
    assert_allclose(raw, np.r_[oracle.intercept_, oracle.coef_[0]], rtol=1e-3)


@pytest.mark.parametrize("seed", range(3))
def test_a_step_follows_the_measured_slope(seed):
    w, X, y = problem(np.random.default_rng(seed), 7, 2)
    slope = central_differences(lambda v: mean_loss(v, X, y), w)
    cost, gradient = descent.cost_and_gradient(w, X, y)
    assert_allclose([cost, *gradient], [mean_loss(w, X, y), *slope], atol=1e-7)
    assert_allclose(descent.gradient_descent(w, X, y, 0.4, 1), w - 0.4 * slope, atol=1e-7)


@given(problems)
def test_line_search_returns_the_first_halving_that_drops_enough(case):
    w, X, y = case
    here, g = descent.cost_and_gradient(w, X, y)
    rates = 20 * 0.5 ** np.arange(30)
    costs = np.logaddexp(0, (1 - 2 * y) * ((w - rates[:, None] * g) @ X.T)).mean(axis=1)
    assert descent.line_search(w, X, y, 20) == rates[here - costs >= rates * (g @ g) / 2][0]


@given(generators, st.sampled_from([0, 0.1, 7]))
def test_standardize_is_scikit_learns_even_with_a_constant_column(rng, constant):
    X, X_train = rng.normal(3, 5, (4, 3)), rng.normal(3, 5, (7, 3))
    X_train[:, 1] = constant
    expected = StandardScaler().fit(X_train).transform(X)
    assert_allclose(scaling.standardize(X, X_train), expected, atol=1e-12)


def test_steps_on_a_parabola():
    w, w_old, m, c, rate = sp.symbols("w w_old m c rate")
    slope = sp.diff(c * (w - m) ** 2 / 2, w)
    assert sp.cancel((w - rate * slope - m) / (w - m) - descent_steps.descent_factor(rate, c)) == 0
    assert sp.cancel(descent_steps.secant_step(w_old, slope.subs(w, w_old), w, slope)) == m


@given(st.floats(0.1, 1), st.floats(1, 10))
def test_best_rate_wins_a_grid_search(low, high):
    rates = np.linspace(0, 2, 20_001)
    slower = np.maximum(abs(1 - rates * low), abs(1 - rates * high))
    assert_allclose(descent_steps.best_rate(low, high), rates[slower.argmin()], atol=1e-4)
