"""Who races whom in benchmarks/models.py, and how a fit's accuracy is judged."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import statsmodels.api as sm
from glum import GeneralizedLinearRegressor
from scipy import special
from sklearn import discriminant_analysis, linear_model, model_selection, multiclass, naive_bayes

from mlutils import models

ACCURACY, CURVE_ACCURACY = 1e-8, 1e-5  # relative
TOLERANCES = tuple(10.0**-k for k in range(3, 13))
SHAPES = ((100, 2), (10_000, 50), (300_000, 20), (20_000, 500))
LOGISTIC_SHAPES = (
    *((100, 2), (1000, 10), (4000, 50), (10_000, 50), (100_000, 20)),
    *((20_000, 500), (100_000, 100), (1_000_000, 20)),
)
CV_SHAPES = ((200, 5), (2000, 20), (10_000, 50), (100_000, 20), (5000, 300))
LAMS, FOLDS = np.logspace(-4, 4, 10), model_selection.StratifiedKFold(5)


@dataclass
class Peer:
    name: str
    make: Callable[..., Any]  # takes `tol`, if there are tolerances to try
    tolerances: tuple[float, ...] = TOLERANCES
    max_cells: float = np.inf  # for solvers in compiled code, which a timer cannot stop


@dataclass
class Contest:
    ours: Any
    data: str  # a kind that `make_data` knows
    peers: list[Peer]
    objective: Callable[[Any, np.ndarray, np.ndarray], float]  # lower is better
    shapes: tuple[tuple[int, int], ...] = SHAPES
    title: str = ""

    @property
    def name(self) -> str:
        return self.title or repr(self.ours)

    def judge(self, X: np.ndarray, y: np.ndarray) -> Callable[[Any], bool]:
        """A test of whether a fitted peer is as accurate as ours, which has been fitted too."""
        reached = self.objective(self.ours, X, y)

        def accurate(peer: Any) -> bool:
            value = self.objective(peer, X, y)
            if value < reached * (1 - ACCURACY):
                raise SystemExit(f"{self.ours} stopped at {reached}, but {peer} reached {value}.")
            return value <= reached * (1 + ACCURACY)

        return accurate


class CrossValidationContest(Contest):
    def judge(self, X: np.ndarray, y: np.ndarray) -> Callable[[Any], bool]:
        def accurate(peer: Any) -> bool:
            curve = -peer.scores_.mean(axis=0).ravel()
            return np.allclose(curve[::-1], self.ours.cv_losses_, rtol=CURVE_ACCURACY, atol=0)

        return accurate


class Statsmodels:
    """A statsmodels class behind fit and predict. Adding the column of ones is part of its time."""

    def __init__(self, model: type, method: str, tol: float | None = None) -> None:
        self.model, self.options = model, {"method": method}
        if tol:
            stop = {"tol": tol} if method == "newton" else {"pgtol": tol, "factr": 10}
            self.options |= {"disp": 0, "maxiter": 1000, "skip_hessian": True, **stop}

    def fit(self, X: np.ndarray, y: np.ndarray) -> "Statsmodels":
        X = np.column_stack([np.ones(len(X)), X])
        model = self.model(y, X) if self.model is sm.OLS else self.model(y, X, check_rank=False)
        self.result = model.fit(**self.options)
        W = self.result.params.reshape(X.shape[1], -1)
        if self.model is sm.MNLogit:
            W = np.column_stack([np.zeros(len(W)), W])
        self.intercept_, self.coef_ = W[0], W[1:].T
        return self

    def predict(self, X: np.ndarray) -> np.ndarray:
        return self.result.predict(np.column_stack([np.ones(len(X)), X]))


class Glum(GeneralizedLinearRegressor):
    def fit(self, X: np.ndarray, y: np.ndarray) -> "Glum":
        self.alpha = self.lam / len(X)
        return super().fit(X, y)


class WithCovariance(linear_model.LogisticRegression):
    """No peer has a Laplace posterior, so this adds the few lines that a user would write."""

    def fit(self, X: np.ndarray, y: np.ndarray) -> "WithCovariance":
        p = super().fit(X, y).predict_proba(X)
        A = np.column_stack([np.ones(len(X)), X]) * np.sqrt(p[:, :1] * p[:, 1:])
        self.covariance_ = np.linalg.inv(A.T @ A + np.diag([0] + [1] * X.shape[1]))
        return self


def glum(family: str, lam: float, solver: str, tol: float) -> Glum:
    model = Glum(family=family, l1_ratio=0, solver=solver, gradient_tol=tol, max_iter=1000)
    model.lam = lam
    return model


def statsmodels_peers(model: type) -> list[Peer]:
    return [Peer(f"statsmodels {m}", partial(Statsmodels, model, m)) for m in ("newton", "lbfgs")]


def glum_peers(family: str, lam: float) -> list[Peer]:
    return [Peer(f"glum {s}", partial(glum, family, lam, s)) for s in ("irls-ls", "lbfgs")]


def sklearn_logistic_peers(lam: float, two_classes: bool = True) -> list[Peer]:
    make = partial(linear_model.LogisticRegression, C=1 / lam if lam else np.inf, max_iter=1000)
    peers = [
        Peer(f"sklearn {solver}", partial(make, solver=solver))
        for solver in ("newton-cholesky", "lbfgs", "newton-cg")
    ]
    for solver in ("sag", "saga"):
        peers += [Peer(f"sklearn {solver}", partial(make, solver=solver), max_cells=1e4)]
    if two_classes:  # liblinear penalizes the bias, unless that is scaled up, and needs a finite C
        linear = partial(make, solver="liblinear", C=1 / (lam or 1e-10), intercept_scaling=1e3)
        peers += [Peer("sklearn liblinear", linear, max_cells=5e5)]
    return peers


def direct(name: str, make: Callable[..., Any], **settings: Any) -> Peer:
    return Peer(name, partial(make, **settings), tolerances=())


def least_squares_peers(make: type, lam: float) -> list[Peer]:
    return [
        direct("sklearn cholesky", make, alpha=lam, solver="cholesky"),
        Peer("sklearn lsqr", partial(make, alpha=lam, solver="lsqr")),
        Peer("sklearn sparse_cg", partial(make, alpha=lam, solver="sparse_cg")),
    ]


def one_vs_rest(peer: Peer) -> Peer:
    def make(tol: float) -> Any:
        return multiclass.OneVsRestClassifier(peer.make(tol=tol))

    return Peer(peer.name, make, max_cells=peer.max_cells)


def scores(model: Any, X: np.ndarray) -> np.ndarray:
    return X @ np.atleast_2d(model.coef_).T + model.intercept_


def two_class_loss(
    log_cdf: Callable, lam: float, model: Any, X: np.ndarray, y: np.ndarray
) -> float:
    return lam / 2 * np.sum(model.coef_**2) - log_cdf((2 * y - 1) * scores(model, X)[:, 0]).sum()


def softmax_loss(model: Any, X: np.ndarray, y: np.ndarray) -> float:
    return -special.log_softmax(scores(model, X), axis=1)[np.arange(len(y)), y].sum()


def one_vs_all_loss(model: Any, X: np.ndarray, y: np.ndarray) -> float:
    copies = enumerate(model.estimators_)
    return sum(two_class_loss(special.log_expit, 1, copy, X, y == k) for k, copy in copies)


def squared_error(model: Any, X: np.ndarray, y: np.ndarray) -> float:
    return np.sum((scores(model, X)[:, 0] - y) ** 2) + np.sum(model.coef_**2)


def one_of_k_error(model: Any, X: np.ndarray, y: np.ndarray) -> float:
    Z = scores(model, X)
    if isinstance(model, linear_model.RidgeClassifier):  # its targets are -1 and +1
        Z = (Z + 1) / 2
    return np.sum((Z - np.eye(Z.shape[1])[y]) ** 2)


def closed_form(model: Any, X: np.ndarray, y: np.ndarray) -> float:
    """Nothing is iterated, so there is no accuracy to trade for time."""
    return 1.0


def error_count(model: Any, X: np.ndarray, y: np.ndarray) -> float:
    return np.sum(model.predict(X) != y)


def logistic(ours: Any) -> Contest:
    peers = sklearn_logistic_peers(ours.lam) + glum_peers("binomial", ours.lam)
    peers += [] if ours.lam else statsmodels_peers(sm.Logit)
    objective = partial(two_class_loss, special.log_expit, ours.lam)
    return Contest(ours, "two classes", peers, objective, LOGISTIC_SHAPES)


def logistic_cv(solver: str, tol: float) -> Any:
    return linear_model.LogisticRegressionCV(
        Cs=1 / LAMS[::-1],
        cv=FOLDS,
        scoring="neg_log_loss",
        solver=solver,
        tol=tol,
        max_iter=1000,
        l1_ratios=(0,),
        use_legacy_attributes=False,
    )


LDA = discriminant_analysis.LinearDiscriminantAnalysis
QDA = discriminant_analysis.QuadraticDiscriminantAnalysis

CONTESTS = [
    logistic(models.LogisticRegression(lam=0)),
    logistic(models.LogisticRegression(lam=1)),
    CrossValidationContest(
        models.LogisticRegression(LAMS, FOLDS),
        "two classes",
        [
            Peer(f"sklearn {solver}", partial(logistic_cv, solver), TOLERANCES[1:])
            for solver in ("newton-cholesky", "lbfgs")
        ],
        closed_form,
        CV_SHAPES,
        title='LogisticRegression(lam="cv")',
    ),
    Contest(
        models.BayesianLogisticRegression(lam=1),
        "two classes",
        [
            Peer(f"sklearn {solver}", partial(WithCovariance, solver=solver, max_iter=1000))
            for solver in ("newton-cholesky", "lbfgs", "newton-cg")
        ],
        partial(two_class_loss, special.log_expit, 1),
    ),
    Contest(
        models.ProbitRegression(),
        "two classes",
        statsmodels_peers(sm.Probit),
        partial(two_class_loss, special.log_ndtr, 0),
    ),
    Contest(
        models.SoftmaxRegression(),
        "three classes",
        sklearn_logistic_peers(0, two_classes=False) + statsmodels_peers(sm.MNLogit),
        softmax_loss,
    ),
    Contest(
        models.OneVsAll(models.LogisticRegression(lam=1)),
        "three classes",
        [one_vs_rest(peer) for peer in sklearn_logistic_peers(1)],
        one_vs_all_loss,
    ),
    Contest(
        models.Ridge(lam=1),
        "numbers",
        least_squares_peers(linear_model.Ridge, 1) + glum_peers("normal", 1),
        squared_error,
    ),
    Contest(
        models.LeastSquaresClassifier(),
        "three classes",
        least_squares_peers(linear_model.RidgeClassifier, 0),
        one_of_k_error,
    ),
    Contest(
        models.FisherDiscriminant(),
        "three classes",
        [direct(f"sklearn {solver}", LDA, solver=solver) for solver in ("eigen", "svd")],
        closed_form,
    ),
    Contest(
        models.GaussianClassifier(),
        "three classes",
        [direct(f"sklearn {solver}", LDA, solver=solver) for solver in ("lsqr", "eigen", "svd")],
        closed_form,
    ),
    Contest(
        models.GaussianClassifier(shared_covariance=False),
        "three classes",
        [direct(f"sklearn {solver}", QDA, solver=solver, tol=0) for solver in ("eigen", "svd")],
        closed_form,
    ),
    Contest(
        models.BernoulliNaiveBayes(),
        "bits",
        [direct("sklearn", naive_bayes.BernoulliNB, binarize=None)],
        closed_form,
    ),
    Contest(
        models.PoissonNaiveBayes(),
        "bits",
        [direct("sklearn MultinomialNB", naive_bayes.MultinomialNB)],
        closed_form,
    ),
    Contest(
        models.Perceptron(),
        "separable",
        [
            Peer(
                "sklearn",
                lambda tol: linear_model.Perceptron(max_iter=tol, tol=None, shuffle=False),
                tolerances=(1, 2, 4, 8, 16, 32),  # passes over the data
            )
        ],
        error_count,
    ),
]
