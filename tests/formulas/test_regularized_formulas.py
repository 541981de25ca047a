"""Week 6 against outside oracles."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, PredefinedSplit, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
from support import central_differences

from mlutils import datasets
from mlutils.exercises.shared.draws import problem
from mlutils.formulas import regularized, validation
from mlutils.formulas.arrays import add_ones
from mlutils.formulas.penalty_steps import squared_length_bound

generators = st.integers(0).map(np.random.default_rng)
lams = st.floats(0.01, 100)


def oracle(lam):
    return LogisticRegression(C=1 / lam, solver="newton-cholesky", tol=1e-12)


def test_cost_and_gradient_match_the_values_published_in_ngs_course():
    w, y = np.array([-2.0, -1, 1, 2]), np.array([1, 0, 1, 0, 1])
    X = add_ones(np.arange(1, 16).reshape(5, 3, order="F") / 10)
    assert_allclose(regularized.regularized_cost(w, X, y, 3), 2.534819, rtol=0, atol=5e-7)
    published = [0.146561, -0.548558, 0.724722, 1.398003]
    assert_allclose(regularized.regularized_gradient(w, X, y, 3), published, rtol=0, atol=5e-7)


@given(generators, st.integers(1, 7))
def test_polynomial_features_agree_with_scikit_learn(rng, degree):
    X = rng.normal(size=(5, 2))
    expected = PolynomialFeatures(degree, include_bias=False).fit_transform(X)
    assert_allclose(regularized.polynomial_features(X, degree), expected)


@given(generators, lams)
def test_gradient_is_the_slope_of_the_cost(rng, lam):
    w, X, y = problem(rng, 7, 3)
    slopes = central_differences(lambda v: regularized.regularized_cost(v, X, y, lam), w)
    assert_allclose(regularized.regularized_gradient(w, X, y, lam), slopes, atol=1e-7)


@settings(max_examples=25)
@given(generators, lams)
def test_fit_agrees_with_scikit_learn_and_keeps_within_the_bound(rng, lam):
    _, X, y = problem(rng, 9, 3)
    model = oracle(lam).fit(X[:, 1:], y)
    w = regularized.fit_regularized(X, y, lam)
    assert_allclose(w, np.r_[model.intercept_, model.coef_[0]], atol=1e-3)
    assert w[1:] @ w[1:] <= squared_length_bound(lam, len(y))


def test_penalty_at_the_bound_equals_the_loss_of_a_coin_flip():
    penalty = 3 / (2 * 10) * float(squared_length_bound(3, 10))
    assert_allclose(penalty, metrics.log_loss([0, 1], [0.5, 0.5]))


@given(generators, st.integers(10, 60), st.integers(2, 10))
def test_folds_have_the_sizes_of_scikit_learns(rng, N, n_folds):
    sizes = [len(rows) for _, rows in KFold(n_folds).split(np.zeros(N))]
    assert_array_equal(np.bincount(validation.assign_folds(N, n_folds, rng)), sizes)


def test_cross_validation_agrees_with_a_scikit_learn_pipeline():
    tumors = datasets.tumors("radius", "texture", "area")
    folds = validation.assign_folds(len(tumors.y), 5, np.random.default_rng(0))
    pipeline = make_pipeline(StandardScaler(), oracle(3))
    scores = cross_val_score(
        pipeline, tumors.X, tumors.y, cv=PredefinedSplit(folds), scoring="neg_log_loss"
    )
    ours = validation.cross_validate(
        lambda X, y: regularized.fit_regularized(X, y, 3), tumors.X, tumors.y, folds
    )
    assert_allclose(ours, -scores.mean(), rtol=1e-5)
