import numpy as np
import pytest
from sklearn.base import clone

from mlutils import models

UNPENALIZED = [
    models.LogisticRegression(),
    models.ProbitRegression(),
    models.SoftmaxRegression(),
    models.OneVsAll(models.LogisticRegression()),
    models.Ridge(),
    models.LeastSquaresClassifier(),
    models.FisherDiscriminant(),
    models.GaussianClassifier(),
    models.GaussianClassifier(shared_covariance=False),
]
EVERY = [
    *UNPENALIZED,
    models.BayesianLogisticRegression(),
    models.BernoulliNaiveBayes(),
    models.PoissonNaiveBayes(),
    models.Perceptron(),
]


@pytest.fixture(params=UNPENALIZED, ids=repr)
def unpenalized(request):
    return clone(request.param)


@pytest.fixture(params=EVERY, ids=repr)
def model(request):
    return clone(request.param)


@pytest.fixture(params=[m for m in EVERY if not isinstance(m, models.Ridge)], ids=repr)
def classifier(request):
    return clone(request.param)


@pytest.fixture
def bits(request):
    """Two classes and 0/1 features, which every estimator takes; separable for the perceptron."""
    rng = np.random.default_rng(0)
    X = rng.integers(2, size=(120, 3)).astype(float)
    noise = 0 if "Perceptron" in request.node.name else rng.logistic(size=len(X))
    return X, (X @ [2, -1, 1] - 0.5 + noise > 0).astype(int)


@pytest.fixture(scope="session")
def draw():
    """draw(seed, N, D, K): correlated features, and labels from a softmax model."""

    def draw(seed, N, D, K=2):
        rng = np.random.default_rng(seed)
        causes = rng.normal(size=(N, D))
        Z = causes @ rng.normal(size=(D, K)) / np.sqrt(D) + rng.gumbel(size=(N, K))
        X = causes + 0.5 * causes.sum(axis=1, keepdims=True) + rng.normal(size=D)
        return X, Z.argmax(axis=1)

    return draw
