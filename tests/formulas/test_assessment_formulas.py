"""Week 13 against outside oracles."""

import numpy as np
import pandas as pd
import pytest
import scipy.stats
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.calibration import calibration_curve
from sklearn.naive_bayes import GaussianNB

from mlutils.formulas import assessment
from mlutils.formulas.actions import cheapest_action
from mlutils.formulas.base_rate_steps import shifted_probability

generators = st.integers(0).map(np.random.default_rng)


@given(generators)
def test_already_seen_matches_pandas(rng):
    X, X_train = rng.integers(3, size=(2, 12, 3)).astype(float)
    expected = pd.MultiIndex.from_arrays(X.T).isin(pd.MultiIndex.from_arrays(X_train.T))
    assert_array_equal(assessment.already_seen(X, X_train), expected)


@given(generators)
def test_paired_difference_gives_the_paired_t_statistic(rng):
    a, b = rng.exponential(size=(2, 9))
    mean, error = assessment.paired_difference(a, b)
    assert_allclose(mean, a.mean() - b.mean())
    assert_allclose(mean / error, scipy.stats.ttest_rel(a, b).statistic)


@given(generators, st.integers(1, 12))
def test_reliability_curve_matches_scikit_learn(rng, n_bins):
    y, p = rng.integers(2, size=15), np.r_[0, 1, rng.random(13)]
    observed, promised = calibration_curve(y, p, n_bins=n_bins)
    curve = assessment.reliability_curve(y, p, np.linspace(0, 1, n_bins + 1))
    assert_allclose(curve, (promised, observed))


@pytest.mark.parametrize("level", [0.5, 0.9, 0.95])
def test_bootstrap_interval_matches_scipy_on_the_same_resamples(level):
    values, resamples = np.random.default_rng(0).exponential(size=20), []

    def mean_at(positions):
        resamples.append(positions.astype(int))
        return values[resamples[-1]].mean()

    expected = scipy.stats.bootstrap(
        [np.arange(20)], mean_at, n_resamples=200, confidence_level=level, method="percentile"
    ).confidence_interval
    assert_allclose(assessment.bootstrap_interval(values, np.array(resamples), level), expected)


@given(generators)
def test_cheapest_action_is_chows_reject_rule(rng):
    p, reject = rng.random(30), rng.uniform(0, 0.6)
    expected = np.where(np.minimum(p, 1 - p) > reject, 2, p > 0.5)
    assert_array_equal(cheapest_action(p, np.array([[0, 1, reject], [1, 0, reject]])), expected)


@given(generators)
def test_cheapest_of_two_actions_is_a_threshold(rng):
    p, (false_alarm, miss) = rng.random(30), rng.uniform(1, 9, 2)
    actions = cheapest_action(p, np.array([[0, false_alarm], [miss, 0]]))
    assert_array_equal(actions, p > false_alarm / (false_alarm + miss))


@given(generators)
def test_shifted_probability_matches_a_refit_with_the_new_prior(rng):
    X, y, rates = rng.normal(size=(20, 2)), np.arange(20) % 2, rng.uniform(0.05, 0.95, 2)
    old, new = (GaussianNB(priors=[1 - r, r]).fit(X, y).predict_proba(X)[:, 1] for r in rates)
    assert_allclose(shifted_probability(old, *rates), new)
