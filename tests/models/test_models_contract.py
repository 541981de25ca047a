"""scikit-learn's own checks, and the parts of its contract that they leave out."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.base import clone
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder
from sklearn.utils.estimator_checks import check_estimator

from mlutils import datasets, models

pytestmark = pytest.mark.filterwarnings(
    "ignore::sklearn.exceptions.SkipTestWarning", "ignore:The perceptron did not converge"
)


def failures(model, expected=None):
    results = check_estimator(model, expected_failed_checks=expected, on_fail=None)
    return [result for result in results if result["status"] in ("failed", "xfail")]


def refusal(failure):
    """The message of the estimator's own error, which some checks wrap in one of theirs."""
    error = failure["exception"]
    while not isinstance(error, ValueError) or "raises error if" in str(error):
        error = error.__context__
    return str(error)


@pytest.mark.parametrize(
    "model",
    [
        models.BayesianLogisticRegression(),
        models.Ridge(),
        models.LeastSquaresClassifier(),
        models.Perceptron(),
        models.LogisticRegression(lam=1),
        models.LogisticRegression(lam="cv"),
        models.ProbitRegression(lam=1),
        models.SoftmaxRegression(lam=1),
        models.OneVsAll(models.LogisticRegression(lam=1)),
        models.OneVsAll(models.Perceptron()),
        models.Ridge(lam="cv"),
        models.FisherDiscriminant(smoothing=0.01),
        models.GaussianClassifier(smoothing=0.01),
        models.GaussianClassifier(shared_covariance=False, smoothing=0.01),
        models.BernoulliNaiveBayes(binarize=0),
    ],
    ids=repr,
)
def test_check_estimator(model):
    assert failures(model) == []


# In these checks, a column gives the label away, or there are more columns than rows.
SINGULAR = [
    "check_sample_weights_shape",
    "check_sample_weights_not_overwritten",
    "check_sample_weight_equivalence_on_dense_data",
    "check_sample_weight_equivalence_on_sparse_data",
]
SEPARABLE = [
    *SINGULAR,
    "check_classifiers_classes",
    "check_dict_unchanged",
    "check_dont_overwrite_parameters",
    "check_estimators_fit_returns_self",
    "check_estimators_overwrite_params",
    "check_estimators_pickle",
    "check_f_contiguous_array_estimator",
    "check_fit2d_1feature",
    "check_fit2d_predict1d",
    "check_methods_sample_order_invariance",
    "check_methods_subset_invariance",
    "check_pipeline_consistency",
    "check_positive_only_tag_during_fit",
    "check_readonly_memmap_input",
]


@pytest.mark.parametrize(
    ("model", "checks", "reason"),
    [
        (models.LogisticRegression(), SEPARABLE, "separable, so no maximum-likelihood fit"),
        (models.ProbitRegression(), SEPARABLE, "separable, so no maximum-likelihood fit"),
        (models.SoftmaxRegression(), SEPARABLE, "separable, so no maximum-likelihood fit"),
        (models.FisherDiscriminant(), SINGULAR, "covariance is singular"),
        (models.GaussianClassifier(), SINGULAR, "covariance is singular"),
        # This check ignores the tag `positive_only`, while another demands the refusal.
        (models.PoissonNaiveBayes(), ["check_decision_proba_consistency"], "Negative values"),
    ],
)
def test_a_default_fails_only_the_checks_whose_data_has_no_fit(model, checks, reason):
    failed = failures(model, dict.fromkeys(checks, reason))
    assert {failure["check_name"] for failure in failed} == set(checks)
    assert all(failure["status"] == "xfail" and reason in refusal(failure) for failure in failed)


def test_bernoulli_fails_only_for_want_of_a_tag_that_asks_for_0_and_1():
    assert all("0 or 1" in refusal(failure) for failure in failures(models.BernoulliNaiveBayes()))


def outputs(model, X):
    methods = "decision_function", "predict_proba", "transform"
    return [getattr(model, name)(X) for name in methods if hasattr(model, name)] or model.predict(X)


@pytest.mark.parametrize(("N", "offset"), [(150, 0), (150, 1e9), (6000, 0)])
def test_a_weight_counts_as_copies(model, draw, N, offset):
    X, y = draw(0, N, 3, 2 if getattr(model, "_two_classes_only", False) else 3)
    X = X.mean(axis=0) < X if "NaiveBayes" in repr(model) else X + offset
    copies = np.random.default_rng(0).integers(4, size=N)
    repeated = X.repeat(copies, axis=0), y.repeat(copies)
    expected = clone(model).fit(*repeated)
    model.fit(X, y, sample_weight=copies)
    for ours, theirs in zip(outputs(model, X), outputs(expected, X), strict=True):
        assert_allclose(ours, theirs, atol=1e-6)
    assert_allclose(model.score(X, y, copies), expected.score(*repeated))
    if hasattr(model, "log_likelihood"):
        assert_allclose(model.log_likelihood(X, y, copies), expected.log_likelihood(*repeated))
    if hasattr(model, "log_evidence_"):
        assert_allclose(model.log_evidence_, expected.log_evidence_)


@pytest.mark.parametrize("size", [1e-20, 1e20])
def test_the_size_of_the_weights_does_not_matter_without_a_penalty(unpenalized, bits, size):
    X, y = np.hstack([bits[0], bits[0] + 1e6]), bits[1]
    weights = np.random.default_rng(0).uniform(0.1, 1, len(y))
    expected = outputs(clone(unpenalized).fit(X, y, weights), X)[0]
    assert_allclose(outputs(unpenalized.fit(X, y, size * weights), X)[0], expected, atol=1e-8)


def test_a_class_of_weight_0_is_left_out():
    iris = datasets.iris()
    model = models.LogisticRegression().fit(iris.X, iris.y, sample_weight=iris.y > 0)
    assert list(model.classes_) == [1, 2]
    assert model.summary(iris.X, iris.y, sample_weight=iris.y > 0).n_rows == 100


@pytest.mark.parametrize(
    ("weight", "message"), [(-1, "negative in row 7"), (np.nan, "missing value .* row 7")]
)
def test_bad_weights(bits, weight, message):
    with pytest.raises(ValueError, match=f"sample_weight .*{message}"):
        models.Ridge().fit(*bits, sample_weight=np.where(np.arange(120) == 7, weight, 1))


def test_names_in_and_out():
    iris = datasets.iris()
    X = pd.DataFrame(iris.X, columns=iris.features, index=range(10, 160))
    model = models.FisherDiscriminant().set_output(transform="pandas")
    projected = model.fit_transform(X, iris.y)
    assert tuple(model.feature_names_in_) == iris.features
    assert list(projected) == ["fisherdiscriminant0", "fisherdiscriminant1"]
    assert projected.index.equals(X.index)
    assert "FisherDiscriminant" in model._repr_html_()
    assert not hasattr(model.fit(iris.X, iris.y), "feature_names_in_")


def test_after_a_default_one_hot_encoder(bits):
    X, y = bits
    pipeline = make_pipeline(OneHotEncoder(), models.LogisticRegression()).fit(X, y)
    assert_allclose(
        pipeline.predict_proba(X), models.LogisticRegression().fit(X, y).predict_proba(X)
    )
