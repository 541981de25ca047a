"""Random problems, against scikit-learn, statsmodels, SciPy and exact arithmetic."""

import numpy as np
import pytest
import statsmodels.api as sm
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy import special, stats
from sklearn import discriminant_analysis, linear_model, multiclass, naive_bayes

from mlutils import datasets, models

quick = settings(max_examples=15, derandomize=True, deadline=None, database=None)
seeds, widths, class_counts = st.integers(0, 10**6), st.integers(1, 6), st.integers(2, 4)
lams = st.sampled_from([0, 1e-3, 1, 50])


def sklearn_logistic(lam):
    C = 1 / lam if lam else np.inf
    return linear_model.LogisticRegression(C=C, solver="newton-cholesky", tol=1e-12)


def assert_same_weights(ours, theirs, atol=1e-8):
    assert_allclose(ours.coef_, theirs.coef_, atol=atol, strict=True)
    assert_allclose(ours.intercept_, theirs.intercept_, atol=atol, strict=True)


@quick
@given(seeds, widths, lams)
def test_logistic(draw, seed, D, lam):
    X, y = draw(seed, 200, D)
    ours, theirs = models.LogisticRegression(lam).fit(X, y), sklearn_logistic(lam).fit(X, y)
    assert_same_weights(ours, theirs)
    assert_allclose(ours.predict_proba(X), theirs.predict_proba(X), atol=1e-9)


@quick
@given(seeds, widths)
def test_probit(draw, seed, D):
    X, y = draw(seed, 200, D)
    ours = models.ProbitRegression().fit(X, y)
    theirs = sm.Probit(y, sm.add_constant(X)).fit(disp=0)
    assert_allclose(ours.predict_proba(X)[:, 1], theirs.predict(), atol=1e-9)
    assert_allclose(ours.standard_errors(X, y), theirs.bse)


@quick
@given(seeds, widths, class_counts, lams)
def test_softmax(draw, seed, D, K, lam):
    X, y = draw(seed, 300, D, K)
    ours = models.SoftmaxRegression(lam).fit(X, y)
    theirs = sklearn_logistic(lam / 2 if K == 2 else lam).fit(X, y)  # two rows share the penalty
    assert_same_weights(ours, theirs, atol=1e-7)
    assert_allclose(ours.predict_log_proba(X), theirs.predict_log_proba(X), atol=1e-6)


@quick
@given(seeds, widths, class_counts)
def test_one_vs_all(draw, seed, D, K):
    X, y = draw(seed, 200, D, K)
    ours = models.OneVsAll(models.LogisticRegression(1)).fit(X, y)
    theirs = multiclass.OneVsRestClassifier(sklearn_logistic(1)).fit(X, y)
    assert_allclose(ours.predict_proba(X), theirs.predict_proba(X), atol=1e-8)
    assert_allclose(np.squeeze(X @ ours.coef_.T + ours.intercept_), theirs.decision_function(X))


@quick
@given(seeds, st.integers(1, 60), lams.filter(bool))
def test_ridge_even_with_more_columns_than_rows(draw, seed, D, lam):
    X, y = draw(seed, 30, D)
    ours, theirs = models.Ridge(lam).fit(X, y), linear_model.Ridge(lam, solver="svd").fit(X, y)
    assert_same_weights(ours, theirs)
    assert_allclose(ours.score(X, y), theirs.score(X, y))


def test_ridge_on_a_degree_10_polynomial_against_exact_arithmetic():
    rng = np.random.default_rng(0)
    powers = rng.uniform(-9, -3, size=(30, 1)) ** np.arange(11)  # like NIST's Filip
    y = rng.normal(size=30)
    A, b = (sympy.Matrix(M).applyfunc(sympy.Rational) for M in (powers, y))
    exact = np.array((A.T * A).LUsolve(A.T * b), dtype=float).ravel()
    assert_allclose(models.Ridge().fit(powers[:, 1:], y).coef_, exact[1:], rtol=1e-6)


@quick
@given(seeds, widths, class_counts)
def test_least_squares_classifier(draw, seed, D, K):
    X, y = draw(seed, 100, D, K)
    ours = models.LeastSquaresClassifier().fit(X, y)
    theirs = linear_model.RidgeClassifier(alpha=0).fit(X, y).decision_function(X)
    assert_allclose(ours.decision_function(X), theirs if K == 2 else (theirs + 1) / 2, atol=1e-10)


@quick
@given(seeds, widths, class_counts, st.booleans())
def test_gaussian_classes(draw, seed, D, K, shared):
    X, y = draw(seed, 200, D, K)
    parts = [X[y == k] for k in range(K)]
    covariances = np.array([np.atleast_2d(np.cov(part.T, bias=True)) for part in parts])
    if shared:
        covariances[:] = np.average(covariances, axis=0, weights=np.bincount(y))
    joint = [
        np.log(len(part)) + stats.multivariate_normal(part.mean(axis=0), S).logpdf(X)
        for part, S in zip(parts, covariances, strict=True)
    ]
    ours = models.GaussianClassifier(shared).fit(X, y)
    assert_allclose(ours.predict_proba(X), special.softmax(joint, axis=0).T, atol=1e-10)
    assert_allclose(ours.covariance_, covariances[0] if shared else covariances)
    assert_allclose(ours.means_, [part.mean(axis=0) for part in parts])


@quick
@given(seeds, widths, class_counts)
def test_fisher(draw, seed, D, K):
    X, y = draw(seed, 200, D, K)
    ours = models.FisherDiscriminant().fit(X, y)
    theirs = discriminant_analysis.LinearDiscriminantAnalysis(solver="eigen").fit(X, y)
    expected = theirs.scalings_[:, : K - 1] * np.sqrt(1 - K / len(X))
    assert_allclose(np.abs(ours.scalings_), np.abs(expected), atol=1e-8)
    assert np.array_equal(ours.predict(X), theirs.predict(X))


@quick
@given(seeds, widths, class_counts, st.sampled_from([0.01, 1, 5]))
def test_bernoulli_naive_bayes(draw, seed, D, K, smoothing):
    X, y = draw(seed, 60, D, K)
    ours = models.BernoulliNaiveBayes(smoothing).fit(X > 0, y)
    theirs = naive_bayes.BernoulliNB(alpha=smoothing).fit(X, y)
    assert_allclose(ours.predict_proba(X > 0), theirs.predict_proba(X))


@pytest.mark.parametrize("K", [2, 10])
def test_poisson_naive_bayes_with_rates_of_zero(K):
    digits = datasets.digits()
    X, y = digits.X[digits.y < K], digits.y[digits.y < K]
    joint = [
        np.log(np.sum(y == k)) + stats.poisson.logpmf(X, X[y == k].mean(axis=0)).sum(axis=1)
        for k in range(K)
    ]
    proba = models.PoissonNaiveBayes().fit(X, y).predict_proba(X)
    assert_allclose(proba, special.softmax(joint, axis=0).T, atol=1e-10)


def test_a_row_that_every_class_rules_out_gets_the_limit_of_little_smoothing():
    X, y = [[0, 0, 1], [0, 0, 0], [0, 0, 1], [1, 1, 0], [1, 1, 1]], [0, 0, 0, 1, 1]
    new = [[1, 0, 1], [0, 1, 0], [1, 1, 1]]
    limit = naive_bayes.BernoulliNB(alpha=1e-9).fit(X, y).predict_proba(new)
    assert_allclose(models.BernoulliNaiveBayes(0).fit(X, y).predict_proba(new), limit, atol=1e-6)


@quick
@given(seeds, widths, lams.filter(bool))
def test_laplace_covariance(draw, seed, D, lam):
    X, y = draw(seed, 100, D)
    ours = models.BayesianLogisticRegression(lam).fit(X, y)
    assert_same_weights(ours, sklearn_logistic(lam).fit(X, y))
    H = -sm.Logit(y, sm.add_constant(X)).hessian(np.append(ours.intercept_, ours.coef_))
    assert_allclose(ours.covariance_, np.linalg.inv(H + np.diag([0] + [lam] * D)), atol=1e-10)
    assert np.array_equal(ours.predict(X), ours.predict_proba(X).argmax(axis=1))


def test_evidence_against_integration_on_a_grid(draw):
    X, y = draw(0, 400, 1)
    grid, spacing = np.linspace(-3, 3, 121, retstep=True)
    Z = grid[:, None, None] + grid[:, None] * X[:, 0]
    joint = special.log_expit((2 * y - 1) * Z).sum(axis=2) + stats.norm(0, 0.5).logpdf(grid)
    evidence = models.BayesianLogisticRegression(lam=4).fit(X, y).log_evidence_
    assert_allclose(evidence, special.logsumexp(joint) + 2 * np.log(spacing), atol=0.01)


@quick
@given(seeds, widths)
def test_perceptron_separates_whatever_is_separable(draw, seed, D):
    X, _ = draw(seed, 60, D)
    y = X[:, 0] > np.median(X[:, 0])
    X = X * 10.0 ** np.arange(D) + 1e6
    model = models.Perceptron().fit(X, y)
    assert model.converged_
    assert model.score(X, y) == 1
