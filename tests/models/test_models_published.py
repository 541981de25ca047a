"""Published tables. Each value is recomputed to full precision and agrees with the one in print."""

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from scipy import special, stats

from mlutils import datasets, models


def spector():
    data = sm.datasets.spector.load_pandas()
    return data.exog, data.endog


def table(load):
    data = load()
    return data.X, data.y


def weights(model):
    return np.append(model.intercept_, model.coef_)


# Spector-Mazzeo as printed by Stata; Challenger and Bliss's beetles as printed by R's glm.
REGRESSIONS = {
    "spector_logit": (
        models.LogisticRegression,
        spector,
        [-13.02134685811569, 2.8261125948893215, 0.0951576613179093, 2.378687655093354],
        [4.931324213602759, 1.2629410756290924, 0.14155420567369476, 1.064564254497133],
        (-12.889634222131415, 39.64221205546174),
    ),
    "spector_probit": (
        models.ProbitRegression,
        spector,
        [-7.452319648220317, 1.6258100394515833, 0.05172894550759991, 1.4263323420071485],
        [2.5424723214779146, 0.6938824884414617, 0.08389026142653186, 0.5950379023502971],
        (-12.818804068889442, 39.50055174897779),
    ),
    "challenger": (
        models.LogisticRegression,
        lambda: table(datasets.challenger),
        [15.042901647702442, -0.23216274421859648],
        [7.3786363849165655, 0.10823652164928543],
        (-10.157596343933415, 26.58618111972513),
    ),
    "bliss_logit": (
        models.LogisticRegression,
        lambda: table(datasets.beetles),
        [-60.71745456163545, 34.270325734147],
        [5.180711463340807, 2.912140070635732],
        (-186.2354032717684, 384.82254108374826),
    ),
    "bliss_probit": (
        models.ProbitRegression,
        lambda: table(datasets.beetles),
        [-34.93525889917802, 19.727934211322342],
        [2.6395036927967546, 1.4840583229549895],
        (-185.6791667795595, 383.71006809933056),
    ),
}


@pytest.mark.parametrize("name", REGRESSIONS)
def test_weights_standard_errors_likelihood_and_bic(name):
    make, load, w, errors, (log_likelihood, bic) = REGRESSIONS[name]
    X, y = load()
    model = make().fit(X, y)
    assert_allclose(weights(model), w, rtol=1e-9)
    assert_allclose(model.standard_errors(X, y), errors, rtol=1e-8)
    assert_allclose(model.log_likelihood(X, y), log_likelihood, rtol=1e-12)
    assert_allclose(len(w) * np.log(len(y)) - 2 * model.log_likelihood(X, y), bic, rtol=1e-12)


@pytest.mark.parametrize(
    ("make", "density", "deviance", "errors"),
    [
        (models.LogisticRegression, stats.logistic.pdf, 11.232231097, [5.180711461, 2.912140069]),
        (models.ProbitRegression, stats.norm.pdf, 10.119758113, [2.647917781, 1.487235031]),
    ],
)
def test_beetles_grouped_deviance_and_expected_information(make, density, deviance, errors):
    X, y = table(datasets.beetles)
    model = make().fit(X, y)
    dose = np.unique(X, return_inverse=True)[1].ravel()
    killed = (np.bincount(dose, y) / np.bincount(dose))[dose]
    saturated = np.log(np.where(y == 1, killed, 1 - killed)).sum()
    assert_allclose(2 * (saturated - model.log_likelihood(X, y)), deviance)

    A = sm.add_constant(X)
    r = density(model.decision_function(X)) ** 2 / model.predict_proba(X).prod(axis=1)
    assert_allclose(np.sqrt(np.linalg.inv(A.T * r @ A).diagonal()), errors)


def test_challenger_at_31_degrees():
    X, y = table(datasets.challenger)
    assert_allclose(models.LogisticRegression().fit(X, y).predict_proba([[31]])[0, 1], 0.99960878)
    model = models.BayesianLogisticRegression(lam=0).fit(X, y)
    assert_allclose(model.predict_proba([[31]])[0, 1], 0.9469479891481569)
    x = np.array([1, 31])
    score = stats.norm(weights(model) @ x, np.sqrt(x @ model.covariance_ @ x))
    assert_allclose(score.expect(special.expit), 0.9617576484791411)


@pytest.mark.parametrize(
    ("model", "errors"),
    [
        (models.LeastSquaresClassifier(), [252, 308]),
        (models.GaussianClassifier(), [167, 257]),
        (models.FisherDiscriminant(), [167, 257]),
        (models.GaussianClassifier(shared_covariance=False), [6, 244]),
        (models.SoftmaxRegression(), [118, 237]),
    ],
    ids=repr,
)
def test_vowels_of_elements_of_statistical_learning_table_4_1(model, errors):
    train, test = datasets.vowels(split="train"), datasets.vowels(split="test")
    model.fit(train.X, train.y)
    assert [np.sum(model.predict(part.X) != part.y) for part in (train, test)] == errors


def test_iris_as_printed_by_mass_lda():
    X, y = table(datasets.iris)
    model = models.FisherDiscriminant().fit(X, y)
    scalings = [
        [0.8293776422660081, 0.02410214887694295],
        [1.5344730677000125, 2.164521234658452],
        [-2.2012116555617753, -0.9319212100293559],
        [-2.8104603088431017, 2.8391878529827106],
    ]
    assert_allclose(model.scalings_ * np.sign(model.scalings_[0]), scalings, rtol=1e-9)
    assert_allclose(model.eigenvalues_, [32.191929198278046, 0.28539104262306847], rtol=1e-10)
    assert_allclose(model.explained_variance_ratio_, [0.991212605, 0.008787395], atol=5e-10)
    assert_allclose(model.transform(X), (X - X.mean(axis=0)) @ model.scalings_, atol=1e-12)
    assert np.sum(model.predict(X) != y) == 3


def test_longley_as_certified_by_nist():
    data = sm.datasets.longley.load_pandas()
    certified = [
        -3482258.63459582,
        15.0618722713733,
        -0.035819179292591,
        -2.02022980381683,
        -1.03322686717359,
        -0.0511041056535807,
        1829.15146461355,
    ]
    extended_precision = np.finfo(np.longdouble).eps < 1e-18
    fitted = weights(models.Ridge().fit(data.exog, data.endog))
    assert_allclose(fitted, certified, rtol=1e-14 if extended_precision else 1e-11)


@pytest.mark.parametrize("w", [np.ones(6), 10.0 ** -np.arange(6)], ids=["Wampler1", "Wampler2"])
def test_wampler_polynomials_as_certified_by_nist(w):
    powers = np.arange(21.0)[:, None] ** np.arange(6)
    assert_allclose(weights(models.Ridge().fit(powers[:, 1:], powers @ w)), w, rtol=1e-9)
