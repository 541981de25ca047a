"""What all estimators share: scikit-learn's conventions, and the step from scores to labels."""

import inspect
from abc import ABC, abstractmethod
from typing import Any, Self

import numpy as np
import scipy
from numpy.typing import ArrayLike

from mlutils.formulas.softmax import softmax
from mlutils.models.inputs import Array, as_features, as_labels, column_names, encode


class Estimator(ABC):
    """Settings go to the constructor. What `fit` learns has a name that ends in an underscore."""

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Learn from examples X (N, D), with no column of ones, and their answers y (N,)."""
        for name in [name for name in vars(self) if name.endswith("_")]:
            delattr(self, name)  # nothing of an earlier fit survives, even if this one fails
        features = as_features(X, for_fitting=True)
        self._columns = column_names(X)
        self._fit(features, self._learn_targets(y, len(features)))
        self.n_features_in_ = features.shape[1]
        return self

    @abstractmethod
    def _learn_targets(self, y: ArrayLike, n_rows: int) -> Array:
        """Check y and put it in the form that `_fit` takes."""

    @abstractmethod
    def _fit(self, X: Array, y: Array) -> None:
        """The method itself, on checked arrays."""

    def _features(self, X: ArrayLike) -> Array:
        """Check new examples, and put a DataFrame's columns in the order that `fit` saw."""
        if not self.__sklearn_is_fitted__():
            raise ValueError(f"This {type(self).__name__} is not fitted yet; call fit(X, y) first.")
        features, names = as_features(X), column_names(X)
        if features.shape[1] != self.n_features_in_:
            raise ValueError(
                f"X has {features.shape[1]} columns, "
                f"but the model was fitted on {self.n_features_in_}."
            )
        if names is None or self._columns is None or names == self._columns:
            return features
        if set(names) != set(self._columns) or len(set(names)) < len(names):
            raise ValueError(f"X has columns {names}, but the model was fitted on {self._columns}.")
        return features[:, [names.index(name) for name in self._columns]]

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The settings by name; with `deep`, also an inner estimator's, as `estimator__lam`."""
        params = {name: getattr(self, name) for name in inspect.signature(type(self)).parameters}
        for name, value in list(params.items()):
            if deep and hasattr(value, "get_params"):
                params |= {f"{name}__{key}": inner for key, inner in value.get_params().items()}
        return params

    def set_params(self, **params: Any) -> Self:
        for key in sorted(params):  # so `estimator` is set before `estimator__lam`
            name, _, inner = key.partition("__")
            if name not in self.get_params(deep=False):
                raise ValueError(f"{self!r} has no setting {name!r}.")
            if inner:
                getattr(self, name).set_params(**{inner: params[key]})
            else:
                setattr(self, name, params[key])
        return self

    def __repr__(self) -> str:
        settings = (f"{name}={value!r}" for name, value in self.get_params(deep=False).items())
        return f"{type(self).__name__}({', '.join(settings)})"

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "n_features_in_")

    def __sklearn_tags__(self) -> Any:
        from sklearn import utils  # only scikit-learn calls this method

        tags = utils.Tags(estimator_type=None, target_tags=utils.TargetTags(required=True))
        if isinstance(self, Classifier):
            tags.estimator_type = "classifier"
            tags.classifier_tags = utils.ClassifierTags(multi_class=not self._two_classes_only)
        else:
            tags.estimator_type, tags.regressor_tags = "regressor", utils.RegressorTags()
        if hasattr(self, "transform"):
            tags.transformer_tags = utils.TransformerTags()
        return tags


class Classifier(Estimator):
    """Gives each class a score and picks the largest (PRML 4.1.2). `_fit` gets labels 0..K-1."""

    _two_classes_only = False

    def _learn_targets(self, y: ArrayLike, n_rows: int) -> Array:
        self.classes_, codes = encode(as_labels(y, n_rows))
        if self._two_classes_only and len(self.classes_) > 2:
            raise ValueError(
                f"{type(self).__name__} takes two classes, but y has {len(self.classes_)}. "
                f"Use OneVsAll({self!r}) or SoftmaxRegression."
            )
        return codes

    @abstractmethod
    def _scores(self, X: Array) -> Array:
        """Scores (N, K). For two classes, (N, 1) will do: the second's lead over the first."""

    def decision_function(self, X: ArrayLike) -> Array:
        """Scores (N, K), or for two classes (N,), positive on the side of the second."""
        Z = self._scores(self._features(X))
        if len(self.classes_) > 2:
            return Z
        return Z[:, 0] if Z.shape[1] == 1 else Z[:, 1] - Z[:, 0]

    def predict(self, X: ArrayLike) -> Array:
        """The label (N,) of each row. A score of exactly 0 goes to the second class."""
        Z = self.decision_function(X)
        return self.classes_.take(Z >= 0 if Z.ndim == 1 else Z.argmax(axis=1))

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """Accuracy: the share of rows labeled correctly."""
        predicted = self.predict(X)
        labels = as_labels(y, len(predicted))
        if isinstance(labels[0], str) != isinstance(predicted[0], str):
            raise ValueError(f"y has labels like {labels.item(0)!r}, not those of {self.classes_}.")
        return float(np.mean(predicted == labels))


class ProbabilisticClassifier(Classifier):
    """Scores become probabilities through the sigmoid or the softmax (PRML 4.57, 4.62)."""

    def predict_proba(self, X: ArrayLike) -> Array:
        """Probabilities (N, K), in the order of `classes_`."""
        Z = self.decision_function(X)
        if Z.ndim == 2:
            return softmax(Z)
        with np.errstate(over="ignore"):  # 1 / (1 + inf) is the right answer
            return 1 / (1 + np.exp([Z, -Z]).T)

    def predict_log_proba(self, X: ArrayLike) -> Array:
        """Log probabilities (N, K), exact even where the probability rounds to 0 or 1."""
        Z = self.decision_function(X)
        if Z.ndim == 1:
            return scipy.special.log_expit([-Z, Z]).T
        Z = Z - Z.max(axis=1, keepdims=True)
        return Z - scipy.special.logsumexp(Z, axis=1, keepdims=True)

    def log_likelihood(self, X: ArrayLike, y: ArrayLike) -> float:
        """The sum of log P(y | x) over the rows."""
        log_proba = self.predict_log_proba(X)
        return float(log_proba[np.arange(len(log_proba)), self._codes(y, len(log_proba))].sum())

    def _codes(self, y: ArrayLike, n_rows: int) -> Array:
        labels = as_labels(y, n_rows)
        matches = labels[:, None] == self.classes_
        unknown = labels[~matches.any(axis=1)]
        if len(unknown):
            raise ValueError(f"y has the label {unknown.item(0)!r}, not one of {self.classes_}.")
        return matches.argmax(axis=1)


class Linear:
    """Scores that are linear in x (PRML 4.4, 4.9)."""

    def _set_weights(self, W: Array, origin: Array, score_size: float = 1) -> None:
        """Keep weights W (D+1, K), bias first, that were fitted to X - origin."""
        if W.shape[1] == 2:
            W = W[:, 1:] - W[:, :1]  # with two classes, only the difference matters
        self.coef_, self.intercept_ = W[1:].T, W[0] - origin @ W[1:]
        # With features such as timestamps, X @ coef_.T and intercept_ would all but cancel.
        cancels = (np.abs(origin) @ np.abs(W[1:])).max() > 1e3 * score_size
        self._offset = (origin, W[0]) if cancels else None

    def _scores(self, X: Array) -> Array:
        if self._offset is None:
            return (self.coef_ @ X.T).T + self.intercept_
        origin, bias = self._offset
        return (X - origin) @ self.coef_.T + bias
