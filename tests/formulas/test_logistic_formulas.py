"""Weeks 0 to 2 against outside oracles."""

import mpmath
import numpy as np
import scipy.special
import sympy as sp
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import metrics, preprocessing
from sklearn.linear_model import LogisticRegression
from support import central_differences

from mlutils.exercises.shared.draws import problem
from mlutils.formulas import arrays, cross_entropy, logistic, logistic_steps

problems = st.builds(
    problem, st.integers(0).map(np.random.default_rng), st.integers(3, 9), st.integers(1, 4)
)


@given(problems)
def test_array_formulas(case):
    w, X, _ = case
    assert_allclose(arrays.mean_square(w), metrics.mean_squared_error(w, 0 * w))
    assert_allclose(arrays.center(X), preprocessing.scale(X, with_std=False), atol=1e-14)
    assert_array_equal(arrays.add_ones(X), preprocessing.add_dummy_feature(X))
    assert_allclose(arrays.linear_scores(w, X), np.einsum("j,nj->n", w, X))


@given(problems)
def test_model_and_cost_agree_with_scikit_learn(case):
    w, X, y = case
    model = LogisticRegression()
    model.intercept_, model.coef_, model.classes_ = w[:1], w[None, 1:], np.array([0, 1])
    p, labels = model.predict_proba(X[:, 1:])[:, 1], model.predict(X[:, 1:])
    assert_allclose(logistic.predict_proba(w, X), p)
    assert_array_equal(logistic.predict(w, X), labels)
    assert_allclose(logistic.accuracy(y, labels), metrics.accuracy_score(y, labels))
    assert_allclose(cross_entropy.cost(w, X, y), metrics.log_loss(y, p))


@given(problems)
def test_gradients_agree_with_finite_differences(case):
    w, X, y = case

    def cost(weights):
        return cross_entropy.cost(weights, X, y)

    gradient = cross_entropy.gradient(w, X, y)
    assert_allclose(gradient, central_differences(cost, w), atol=1e-8)
    assert_allclose(cross_entropy.numerical_gradient(cost, w, 1e-5), gradient, atol=1e-8)


@given(st.floats(-1000, 1000), st.sampled_from([0, 1]))
def test_stable_cost_agrees_with_arbitrary_precision(z, y):
    with mpmath.workdps(500):
        p = 1 / (1 + mpmath.exp(-mpmath.mpf(z)))
        exact = float(-mpmath.log(p if y else 1 - p))
    result = cross_entropy.stable_cost(np.array([z]), np.ones((1, 1)), np.array([y]))
    assert_allclose(result, exact, rtol=1e-14, atol=1e-14)


@given(st.floats(0.001, 0.999))
def test_sigmoid_and_log_odds_agree_with_scipy(p):
    z = scipy.special.logit(p)
    assert_allclose(logistic.sigmoid(z), p)
    assert_allclose(float(logistic_steps.log_odds(p)), z, atol=1e-12)


@given(st.tuples(*[st.floats(-5, 5)] * 4), st.floats(0.1, 5))
def test_boundaries_have_the_stated_geometry(numbers, r):
    a, b, x1, x2 = numbers
    score = logistic.add_squares(np.array([[x1, x2]])) @ logistic.circle_weights(a, b, r)
    assert_allclose(score, np.hypot(x1 - a, x2 - b) ** 2 - r**2, atol=1e-12)
    assert_allclose(a + b * x1 + r * logistic_steps.boundary_x2(a, b, r, x1), 0, atol=1e-12)


@given(st.floats(-2, 2), st.floats(-2, 2), st.sampled_from([0, 1]))
def test_chain_rule_steps_agree_with_sympy(weight, x_j, y):
    w, q = sp.symbols("w q")
    p = 1 / (1 + sp.exp(-w * x_j - 0.3))
    positive, negative = -y * sp.log(q), -(1 - y) * sp.log(1 - q)
    pairs = [
        (logistic_steps.loss_slope(p, y), sp.diff(positive + negative, q).subs(q, p)),
        (logistic_steps.sigmoid_slope(p) * x_j, sp.diff(p, w)),
        (logistic_steps.positive_term_slope(p, y, x_j), sp.diff(positive.subs(q, p), w)),
        (logistic_steps.negative_term_slope(p, y, x_j), sp.diff(negative.subs(q, p), w)),
        (logistic_steps.loss_curvature(p, x_j), sp.diff((positive + negative).subs(q, p), w, 2)),
    ]
    for step, derivative in pairs:
        assert abs((step - derivative).subs(w, weight)) < 1e-9
