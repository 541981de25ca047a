"""A fit is refused exactly when no maximum-likelihood fit exists."""

import numpy as np
import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy import optimize, special
from sklearn.preprocessing import PolynomialFeatures

from mlutils import datasets, models

pytestmark = pytest.mark.filterwarnings("error")

LIKELIHOODS = [models.LogisticRegression, models.ProbitRegression, models.SoftmaxRegression]
every_likelihood = pytest.mark.parametrize("make", LIKELIHOODS)


def a_fit_exists(X, y):
    """Stiemke's lemma: it does if positive multiples of the margins' gradients sum to 0."""
    codes, A = np.eye(y.max() + 1), np.column_stack([np.ones(len(X)), X])
    gradients = [np.kron(codes[own] - k, x) for x, own in zip(A, y, strict=True) for k in codes]
    G = np.transpose(gradients)
    return optimize.linprog(0 * G[0], A_eq=G, b_eq=0 * G[:, 0], bounds=(1, None)).success


@every_likelihood
@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 10**6))
@example(seed=302)
@example(seed=361)
@example(seed=449)
def test_small_tables_full_of_ties(make, seed):
    rng = np.random.default_rng(seed)
    D, K = rng.integers(1, 6), rng.integers(2, 5) if make is models.SoftmaxRegression else 2
    X = rng.integers(rng.integers(2, 5), size=(rng.integers(K + 2, 5 * (D + K)), D))
    Z = (X - X.mean()) @ rng.normal(size=(D, K)) + rng.gumbel(size=(len(X), K))
    y = np.unique(Z.argmax(axis=1), return_inverse=True)[1]
    assume(y.any())
    disguised = (X @ rng.normal(size=(D, D)) + 10) * 10.0 ** rng.integers(-6, 6, D)
    for features in X, disguised:
        if a_fit_exists(X, y):
            assert np.isfinite(make().fit(features, y).coef_).all()
        else:
            with pytest.raises(ValueError, match=r"separable.*lam > 0"):
                make().fit(features, y)


@every_likelihood
@pytest.mark.parametrize(
    ("gap", "how"), [(1, "completely"), (1e-9, "completely"), (0, "partially")]
)
def test_a_gap_or_a_tie(make, gap, how):
    with pytest.raises(ValueError, match=f"{how} separable"):
        make().fit([[1], [2], [3], [3 + gap], [5], [6]], [0, 0, 0, 1, 1, 1])


@pytest.mark.parametrize("overlap", [2.0**-10, 2.0**-25, 2.0**-36])
def test_the_slightest_overlap_has_a_fit(overlap):
    x, t = np.array([-1, overlap, -overlap, 1]), np.array([-1, -1, 1, 1])
    expected = optimize.brentq(lambda w: t * x @ special.expit(-t * x * w), 0, 100)
    assert_allclose(models.LogisticRegression().fit(x[:, None] + 3, t).coef_, expected, rtol=1e-4)


@pytest.mark.parametrize("D", [26, 33, 40, 60, 100])
@pytest.mark.parametrize("seed", range(4))
def test_a_rare_feature_is_found_among_many_columns(seed, D, draw):
    X, y = draw(seed, 12 * D, D)
    X[:, seed] = 0
    X[y.argmax(), seed] = 1
    with pytest.raises(ValueError, match="partially separable"):
        models.LogisticRegression().fit(X, y)


@every_likelihood
@pytest.mark.parametrize(("N", "D"), [(400, 40), (20_000, 5)])
def test_a_rare_feature_seen_in_one_class_only(make, N, D, draw):
    X, y = draw(0, N, D)
    X[:, 0] = 0
    X[np.flatnonzero(y)[:2], 0] = 1
    rotation = np.linalg.qr(np.random.default_rng(0).normal(size=(D, D))).Q
    for features in X, X @ rotation:
        with pytest.raises(ValueError, match="partially separable"):
            make().fit(features, y)


@every_likelihood
def test_a_weight_that_only_far_points_pin_down_has_a_fit(make):
    x, y = np.arange(1.0, 9), [0, 0, 1, 0, 1, 0, 1, 1]
    X = np.column_stack([[*x, -300, 300], [0] * 8 + [1, 1]])
    expected = make().fit(x[:, None], y).predict_proba(x[:, None])
    assert_allclose(make().fit(X, [*y, 0, 1]).predict_proba(X[:8]), expected)


def test_raw_polynomial_features_fit_like_well_conditioned_ones():
    wine = datasets.wine("flavanoids", "hue")
    expand, y = PolynomialFeatures(6, include_bias=False).fit_transform, (wine.y == 1).astype(int)
    raw, scaled = expand(wine.X), expand((wine.X - wine.X.mean(axis=0)) / wine.X.std(axis=0))
    assert a_fit_exists(scaled, y)
    ill, well = (models.LogisticRegression().fit(X, y).predict_proba(X) for X in (raw, scaled))
    assert_allclose(ill, well, atol=1e-5)


def test_real_data():
    tumors, iris = datasets.tumors(), datasets.iris()
    with pytest.raises(ValueError, match="completely separable"):
        models.LogisticRegression().fit(tumors.X, tumors.y)
    with pytest.raises(ValueError, match="partially separable"):
        models.SoftmaxRegression().fit(iris.X, iris.y)
    with pytest.raises(ValueError, match=r"Class setosa against the rest.*separable"):
        models.OneVsAll(models.LogisticRegression()).fit(iris.X, np.take(iris.classes, iris.y))
    X = tumors.X[:, :10]
    assert models.LogisticRegression().fit(X, tumors.y).score(X, tumors.y) > 0.94
