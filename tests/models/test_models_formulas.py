"""Each model computes what the course's formulas define, by the method that the course teaches."""

from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from support import central_differences

from mlutils import datasets, models
from mlutils.formulas import (
    discriminants,
    fisher,
    generative,
    laplace,
    newton,
    one_vs_all,
    perceptron,
    predictive,
    probit,
    regularized,
    ridge,
    softmax,
    validation,
)
from mlutils.formulas.arrays import add_ones
from mlutils.models import hard_data, large_data
from mlutils.models.losses import LogisticLoss
from mlutils.models.newton import Objective


def weights(model):
    return np.vstack([model.intercept_, np.atleast_2d(model.coef_).T]).squeeze()


@pytest.fixture
def two(draw):
    return draw(0, 120, 3)


@pytest.fixture
def three(draw):
    return draw(0, 120, 3, 3)


@pytest.mark.parametrize("lam", [0, 1])
@pytest.mark.parametrize(
    ("make", "data"),
    [
        (models.LogisticRegression, datasets.challenger()),
        (models.LogisticRegression, datasets.tumors("radius", "texture", "area", "smoothness")),
        (models.LogisticRegression, datasets.spam()),
        (models.BayesianLogisticRegression, datasets.credit()),
        (models.ProbitRegression, datasets.beetles()),
        (models.SoftmaxRegression, datasets.vowels()),
        (models.SoftmaxRegression, datasets.penguins("bill_length", "flipper_length")),
    ],
)
def test_the_plain_newton_loop_fits_the_courses_data(make, data, lam, monkeypatch):
    monkeypatch.delattr(large_data, "Search")
    monkeypatch.delattr(hard_data, "minimize")
    assert make(lam).fit(data.X, data.y).score(data.X, data.y) > 0.7


def test_the_objective_is_n_times_the_courses_cost(two):
    (X, y), w = two, np.array([0.3, -1, 0.5, 2])
    A, ours = add_ones(X), partial(Objective, LogisticLoss(y, 2), X)
    assert_allclose(ours(3).cost(w) / 120, regularized.regularized_cost(w, A, y, 3))
    assert_allclose(ours(3).gradient(w) / 120, regularized.regularized_gradient(w, A, y, 3))
    assert_allclose(ours(0).hessian(w) / 120, newton.hessian(w, A))


def test_logistic(two):
    (X, y), w = two, np.zeros(4)
    for _ in range(10):
        w = newton.newton_step(w, add_ones(X), y)
    model = models.LogisticRegression().fit(X, y)
    assert_allclose(weights(model), w)
    assert_allclose(model.summary(X, y).bic, laplace.bic(w, add_ones(X), y))
    penalized = weights(models.LogisticRegression(3).fit(X, y))
    assert_allclose(penalized, regularized.fit_regularized(add_ones(X), y, 3), atol=1e-5)


def test_week_6s_lambda_is_that_of_a_model_behind_a_scaler(two):
    (X, y), folds = two, np.arange(120) % 5
    X = X * [1, 10, 100]
    pipeline = make_pipeline(StandardScaler(), models.LogisticRegression(3))
    ours = -cross_val_score(pipeline, X, y, cv=PredefinedSplit(folds), scoring="neg_log_loss")
    theirs = validation.cross_validate(partial(regularized.fit_regularized, lam=3), X, y, folds)
    assert_allclose(ours.mean(), theirs, rtol=1e-5)


def test_probit(two):
    X, y = two
    w = weights(models.ProbitRegression().fit(X, y))
    cost = partial(probit.probit_cost, X=add_ones(X), y=y)
    assert_allclose(central_differences(cost, w), 0, atol=1e-8)


def test_softmax(three):
    X, y = three
    W = weights(models.SoftmaxRegression(3).fit(X, y))
    gradient = softmax.softmax_gradient(W, add_ones(X), y)
    assert_allclose(gradient, -3 / 120 * W * [[0], [1], [1], [1]], atol=1e-10)


def test_bayesian(two):
    X, y = two
    model, A = models.BayesianLogisticRegression(3).fit(X, y), add_ones(X)
    w = weights(model)
    S = laplace.laplace_covariance(w, A, 3)
    assert_allclose(model.covariance_, S)
    assert_allclose(model.predict_proba(X)[:, 1], predictive.predictive_proba(w, S, A))
    assert_allclose(
        model.log_evidence_, laplace.laplace_log_evidence(laplace.log_joint(w, A, y, 3), S)
    )


def test_one_vs_all(three):
    X, y = StandardScaler().fit_transform(three[0]), three[1]
    W = one_vs_all.train_one_vs_all(add_ones(X), y, 3, rate=2, steps=1500)
    assert_allclose(weights(models.OneVsAll(models.LogisticRegression()).fit(X, y)), W, atol=1e-5)


def test_least_squares(three):
    X, y = three
    assert_allclose(weights(models.Ridge(3).fit(X, y)), ridge.ridge_weights(add_ones(X), y, 3))
    W = discriminants.least_squares_weights(add_ones(X), discriminants.one_hot(y, 3))
    assert_allclose(weights(models.LeastSquaresClassifier().fit(X, y)), W)


def test_fisher(two):
    X, y = two
    ours, w = models.FisherDiscriminant().fit(X, y).scalings_[:, 0], fisher.fisher_direction(X, y)
    assert_allclose(ours / np.linalg.norm(ours), w / np.linalg.norm(w))


@pytest.mark.filterwarnings("ignore:The perceptron did not converge")
def test_the_perceptron_starts_at_least_squares_and_then_adds_its_mistake():
    X, t = np.array([[0.0], [1], [2], [3], [4], [30]]), np.array([-1, 1, 1, 1, 1, 1])
    X = (X - X.mean()) / X.std()  # as the estimator whitens it
    first, mean_of_two = (weights(models.Perceptron(n).fit(X, t)) for n in (1, 2))
    assert_allclose(first, np.linalg.lstsq(add_ones(X), t)[0])
    update = perceptron.perceptron_epoch(first, add_ones(X)[:1], t[:1]) - first
    rates = (mean_of_two - first) / update
    assert rates[0] > 0
    assert_allclose(rates, rates[0])


def test_perceptron(two):
    X, t = two[0], np.sign(two[0] @ [1, -2, 1])
    w = weights(models.Perceptron().fit(X, t))
    assert np.array_equal(perceptron.perceptron_epoch(w, add_ones(X), t), w)


@pytest.mark.parametrize("smoothing", [0, 0.5])
def test_gaussian(three, smoothing):
    X, y = three
    model = models.GaussianClassifier(smoothing=smoothing).fit(X, y)
    S = generative.shared_covariance(X, y) + smoothing * np.eye(3)
    W = generative.gaussian_weights(model.priors_, model.means_, S)
    assert_allclose(model.predict_proba(X), softmax.softmax(add_ones(X) @ W))

    model.set_params(shared_covariance=False).fit(X, y)
    covariances = [np.cov(X[y == k].T, bias=True) + smoothing * np.eye(3) for k in range(3)]
    Z = np.transpose([*map(partial(generative.gaussian_log_density, X), model.means_, covariances)])
    assert_allclose(model.predict_proba(X), softmax.softmax(Z + np.log(model.priors_)))


def test_naive_bayes(three):
    X, y = three
    model, bits = models.BernoulliNaiveBayes(2, binarize=0.5).fit(X, y), 1 * (X > 0.5)
    M = generative.word_probabilities(bits, y, 2)
    Z = generative.naive_bayes_scores(bits, np.bincount(y) / 120, M)
    assert_allclose(model.decision_function(X), Z)
