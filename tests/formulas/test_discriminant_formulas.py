"""Weeks 7 and 8 against outside oracles."""

from itertools import combinations

import numpy as np
import pytest
import scipy
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LinearRegression, Perceptron
from sklearn.preprocessing import label_binarize
from sklearn.svm import SVC

from mlutils import datasets
from mlutils.formulas import discriminant_steps as steps
from mlutils.formulas import discriminants, fisher, perceptron
from mlutils.formulas.arrays import add_ones


@pytest.fixture(params=range(5))
def rng(request):
    return np.random.default_rng(request.param)


@pytest.fixture
def two_classes(rng):
    y = rng.permutation(np.arange(40) < 13).astype(int)
    return rng.normal(size=(40, 3)) @ rng.normal(size=(3, 3)) + y[:, None], y


class TestDiscriminants:
    def test_step_and_distance_reach_the_nearest_point_of_the_boundary(self, rng):
        w, x = rng.normal(size=3), rng.normal(size=2)
        shortest = scipy.linalg.lstsq(w[None, 1:], w[:1] + w[1:] @ x)[0]
        assert_allclose(steps.boundary_step(*w, *x) * w[1:], shortest)
        (distance,) = discriminants.signed_distance(w, add_ones([x]))
        assert_allclose(distance, np.sign(shortest @ w[1:]) * np.linalg.norm(shortest))

    def test_votes_match_scikit_learn(self, rng):
        X, y = rng.normal(size=(60, 2)), rng.integers(4, size=60)
        model = SVC(decision_function_shape="ovo").fit(X, y)
        Z = -model.decision_function(X)
        votes = discriminants.pairwise_votes(Z, list(combinations(range(4), 2)), 4)
        model.decision_function_shape = "ovr"  # The votes, plus a tie-breaker below 1/3.
        assert_array_equal(votes, model.decision_function(X).round())

    def test_pair_weights_say_which_class_leads(self, rng):
        W, X = rng.normal(size=(3, 4)), rng.normal(size=(50, 3))
        leads = X @ discriminants.pair_weights(W, 3, 1) > 0
        assert_array_equal(leads, (X @ W)[:, [3, 1]].argmax(axis=1))

    def test_score_between_is_the_score_on_the_path(self, rng):
        w, a, b = rng.normal(size=(3, 4))
        assert_allclose(steps.score_between(w @ a, w @ b, 0.3), w @ (a + 0.3 * (b - a)))

    def test_one_hot_matches_scikit_learn(self, rng):
        y = rng.integers(4, size=9)
        assert_array_equal(discriminants.one_hot(y, 5), label_binarize(y, classes=range(5)))

    def test_least_squares_gives_the_published_vowel_error_rates(self):
        train, test = datasets.vowels(), datasets.vowels(split="test")
        Y = discriminants.one_hot(train.y, 11)
        W = discriminants.least_squares_weights(add_ones(train.X), Y)
        rates = [np.mean((add_ones(s.X) @ W).argmax(axis=1) != s.y) for s in (train, test)]
        assert_allclose(rates, [0.48, 0.67], atol=0.005)

    def test_outer_class_score_is_the_regression_line(self):
        x = np.repeat([-2.5, 0, 2.5], [4, 2, 4])
        fitted = LinearRegression().fit(x[:, None], x > 0).predict(x[:, None])
        assert_allclose(steps.outer_class_score(x, 2.5, 0.2), fitted)


class TestFisher:
    def test_criterion_is_a_rescaled_t_statistic(self, two_classes):
        X, y = two_classes
        statistic = scipy.stats.ttest_ind(X[y == 0, 0], X[y == 1, 0]).statistic
        assert_allclose(fisher.fisher_criterion(X[:, 0], y), statistic**2 * (1 / 13 + 1 / 27) / 38)

    def test_slope_matches_finite_differences(self, two_classes, rng):
        (X, y), v = two_classes, rng.normal(size=3)
        d, u = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0), fisher.within_scatter(X, y) @ v
        measured = scipy.optimize.approx_fprime(v, lambda v: fisher.fisher_criterion(X @ v, y))
        assert_allclose(steps.criterion_slope(v @ d, v @ u, d, u), measured, atol=1e-6)

    def test_direction_matches_scikit_learn(self, two_classes):
        X, y = two_classes
        expected = LinearDiscriminantAnalysis(solver="lsqr").fit(X, y).coef_[0]
        assert_allclose(len(y) * fisher.fisher_direction(X, y), expected)

    def test_targets_add_the_rows_up_to_the_mean_difference(self, two_classes):
        X, y = two_classes
        difference = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
        assert_allclose(fisher.fisher_targets(y) @ X, len(y) * difference)

    def test_scatters_add_up_to_the_total(self):
        wine = datasets.wine()
        total = fisher.within_scatter(wine.X, wine.y) + fisher.between_scatter(wine.X, wine.y)
        assert_allclose(total, len(wine.y) * np.cov(wine.X.T, bias=True))

    def test_scatters_give_the_published_iris_proportions(self):
        iris = datasets.iris()
        scatters = fisher.between_scatter(iris.X, iris.y), fisher.within_scatter(iris.X, iris.y)
        values = scipy.linalg.eigvalsh(*scatters)[::-1]
        assert_allclose(values / values.sum(), [0.991212605, 0.008787395, 0, 0], atol=1e-9)


class TestPerceptron:
    def test_epoch_matches_scikit_learn(self, two_classes):
        X, t = add_ones(two_classes[0]), 2 * two_classes[1] - 1
        model = Perceptron(fit_intercept=False, shuffle=False).partial_fit(X, t, classes=[-1, 1])
        assert_allclose(perceptron.perceptron_epoch(np.zeros(4), X, t), model.coef_[0])

    def test_agreement_is_that_of_the_updated_weights(self, rng):
        w, x = rng.normal(size=(2, 4))
        t = -np.sign(w @ x)
        updated = perceptron.perceptron_epoch(w, [x], [t])
        assert_allclose(steps.agreement_after_update(w @ x, t, np.linalg.norm(x)), t * updated @ x)

    def test_bound_is_reached_by_perpendicular_examples(self, rng):
        # Each of the six is a mistake once, and no update helps another.
        X, t = 3 * scipy.stats.ortho_group.rvs(6, random_state=rng), rng.choice([-1, 1], 6)
        assert_allclose(perceptron.mistake_bound(t @ X, X, t), 6)
