"""Week 4 against outside oracles."""

import numpy as np
import sympy as sp
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier

from mlutils import datasets
from mlutils.exercises.shared.draws import labels
from mlutils.formulas import evaluation, evaluation_steps, one_vs_all
from mlutils.formulas.arrays import add_ones
from mlutils.formulas.scaling import standardize

generators = st.integers(0).map(np.random.default_rng)


def test_one_vs_all_is_scikit_learns_where_a_minimum_exists():
    wine = datasets.wine("alcohol", "hue")
    X, y = standardize(wine.X, wine.X), wine.y
    model = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-12)
    oracle = OneVsRestClassifier(model).fit(X, y)
    W = one_vs_all.train_one_vs_all(add_ones(X), y, 3, 5, 1000)
    assert_allclose(W.T, [np.r_[m.intercept_, m.coef_[0]] for m in oracle.estimators_], rtol=1e-4)
    assert_array_equal(one_vs_all.predict_one_vs_all(W, add_ones(X)), oracle.predict(X))


@given(generators, st.integers(1, 40), st.floats(0, 1))
def test_split_keeps_each_row_once_with_its_label(rng, n, fraction):
    y = np.arange(n)
    X_train, X_test, y_train, y_test = evaluation.train_test_split(-y[:, None], y, fraction, rng)
    assert abs(len(y_test) - fraction * n) <= 0.5
    assert_array_equal(np.sort(np.r_[y_train, y_test]), y)
    assert_array_equal(np.r_[X_train, X_test][:, 0], -np.r_[y_train, y_test])


@given(generators)
def test_counts_and_ratios(rng):
    y, predicted = labels(rng, 15, 4), labels(rng, 15, 4)
    expected = metrics.confusion_matrix(y, predicted, labels=range(5))
    assert_array_equal(evaluation.confusion_matrix(y, predicted, 5), expected)
    y, predicted = y % 2, predicted % 2
    assert_allclose(evaluation.precision(y, predicted), metrics.precision_score(y, predicted))
    assert_allclose(evaluation.recall(y, predicted), metrics.recall_score(y, predicted))


@given(generators)
def test_roc_curve_and_area_with_ties(rng):
    y, p = labels(rng, 15), rng.integers(6, size=15) / 5
    *rates, thresholds = metrics.roc_curve(y, p)
    assert_allclose([evaluation.roc_point(y, p, t) for t in thresholds], np.transpose(rates))
    assert_allclose(evaluation.area_under_roc(y, p), metrics.roc_auc_score(y, p))


def test_threshold_balances_the_expected_costs():
    p, c_fp, c_fn = sp.symbols("p c_fp c_fn")
    assert sp.solve((1 - p) * c_fp - p * c_fn, p) == [evaluation_steps.cost_threshold(c_fp, c_fn)]
