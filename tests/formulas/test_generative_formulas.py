"""Week 9's formulas against SciPy and scikit-learn."""

import numpy as np
import pytest
from scipy import special, stats
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.naive_bayes import BernoulliNB

from mlutils import datasets
from mlutils.formulas.generative import (
    gaussian_log_density,
    gaussian_weights,
    naive_bayes_scores,
    shared_covariance,
    word_probabilities,
)
from mlutils.formulas.generative_steps import (
    gaussian_bias,
    poisson_score,
    posterior_score,
    word_weight,
)

each_seed = pytest.mark.parametrize("seed", range(5))


@each_seed
def test_log_density_matches_scipy(seed):
    rng = np.random.default_rng(seed)
    d = seed + 1
    X, mean, root = rng.normal(size=(7, d)), rng.normal(size=d), rng.normal(size=(d + 2, d))
    expected = stats.multivariate_normal(mean, root.T @ root).logpdf(X)
    assert gaussian_log_density(X, mean, root.T @ root) == pytest.approx(expected)


@pytest.mark.parametrize("load", [datasets.penguins, datasets.wine])
def test_gaussian_classes_match_scikit_learn(load):
    data = load()
    oracle = LinearDiscriminantAnalysis(solver="lsqr").fit(data.X, data.y)
    covariance = shared_covariance(data.X, data.y)
    assert covariance == pytest.approx(oracle.covariance_)
    W = gaussian_weights(oracle.priors_, oracle.means_, covariance)
    assert np.vstack([oracle.intercept_, oracle.coef_.T]) == pytest.approx(W)


@pytest.mark.parametrize("smoothing", [0.5, 1, 4])
@pytest.mark.parametrize("load", [datasets.spam, datasets.digits])
def test_naive_bayes_matches_scikit_learn(load, smoothing):
    data = load()
    X = 1.0 * (data.X > 0)
    oracle = BernoulliNB(alpha=smoothing).fit(X, data.y)
    M = word_probabilities(X, data.y, smoothing)
    np.testing.assert_allclose(M, np.exp(oracle.feature_log_prob_))
    Z = naive_bayes_scores(X, np.exp(oracle.class_log_prior_), M)
    np.testing.assert_allclose(Z, oracle.predict_joint_log_proba(X))


@each_seed
def test_steps_match_scipys_distributions(seed):
    a, b, prior, v = np.random.default_rng(seed).uniform(0.1, 0.9, 4)
    posterior = prior * b / (prior * b + (1 - prior) * a)
    assert float(posterior_score(a, b, prior)) == pytest.approx(special.logit(posterior))

    at_zero = np.diff(stats.norm.logpdf(0, [a, b], np.sqrt(v)))[0] + special.logit(prior)
    assert float(gaussian_bias(a, b, v, prior)) == pytest.approx(at_zero)

    absent, present = np.diff(stats.bernoulli.logpmf([[0], [1]], [a, b]))[:, 0]
    assert float(word_weight(a, b)) == pytest.approx(present - absent)

    expected = np.diff(stats.poisson.logpmf(seed, [a, b]))[0]
    assert float(poisson_score(seed, a, b)) == pytest.approx(expected)
