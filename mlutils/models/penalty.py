"""The setting `lam`: given, or chosen by cross-validation (week 6)."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from numbers import Integral
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from mlutils.models import columns
from mlutils.models.base import Estimator
from mlutils.models.inputs import Array, non_negative

Lam = float | Literal["cv"] | Sequence[float] | Array
Folds = Any  # their number, a scikit-learn splitter, or a list of (training rows, held-out rows)

# A penalty halves a column's weight at about N times its variance. The values tried run from
HEAVIEST = 10  # this multiple of that for the widest column,
LIGHTEST = 1e-6  # to this multiple for the narrowest,
ENOUGH_ROWS = 1000  # with N no larger than this, since more rows call for no heavier penalty.
FEWEST_LAMS, MOST_LAMS = 10, 40  # between these, one for each power of ten


class Penalized(Estimator):
    """`lam` is a number, a list of numbers to choose from, or "cv" for a list that suits X.

    `lam_` is the one used. A choice also leaves the curve: `lams_`, in rising order, and the mean
    loss of a held-out row under each, `cv_losses_`.
    """

    def __init__(self, lam: Lam = 0, cv: Folds = 5) -> None:
        self.lam, self.cv = lam, cv

    @abstractmethod
    def _held_out_losses(
        self, X: Array, y: Array, row_weights: Array, train: Array, held: Array, lams: Array
    ) -> list[float]:
        """For each of the falling `lams`: the summed loss of rows `held`, after fitting `train`."""

    def _choose_settings(self, X: Array, y: Array, row_weights: Array | None, kept: Array) -> None:
        listed = np.iterable(self.lam) and not isinstance(self.lam, str)
        if not listed and self.lam != "cv":
            self.lam_ = non_negative(self.lam, 'lam, unless it is "cv" or a list,')
            return
        row_weights = np.ones(len(X)) if row_weights is None else row_weights
        self.lams_ = _checked_lams(self.lam) if listed else _lams_for(X, row_weights)
        splits, X = list(_splits(self.cv, X, y, kept)), _simplified(X)
        losses = [self._held_out_losses(X, y, row_weights, *s, self.lams_[::-1]) for s in splits]
        n_held = sum(row_weights[held].sum() for _, held in splits)
        self.cv_losses_ = np.sum(losses, axis=0)[::-1] / n_held
        self.lam_ = float(self.lams_[self.cv_losses_.argmin()])


def _checked_lams(lams: Any) -> Array:
    values = np.unique([non_negative(lam, "Each lam") for lam in np.ravel(lams).tolist()])
    if not (len(values) and values.all()):
        raise ValueError(f"A list for lam needs numbers that are above 0, but is {lams!r}.")
    return values


def _lams_for(X: Array, row_weights: Array) -> Array:
    N = row_weights.sum()
    mean = row_weights @ X / N
    variances = row_weights @ (X - mean) ** 2 / N
    variances = variances[variances > (1e-12 * mean) ** 2]  # the rest differ by rounding alone
    narrowest, widest = (variances.min(), variances.max()) if len(variances) else (1, 1)
    low, high = np.log10([LIGHTEST * min(N, ENOUGH_ROWS) * narrowest, HEAVIEST * N * widest])
    return np.logspace(low, high, np.clip(round(high - low), FEWEST_LAMS, MOST_LAMS))


def _splits(cv: Folds, X: Array, y: Array, kept: Array) -> Iterator[tuple[Array, Array]]:
    """The positions of each fold's training rows and held-out rows."""
    if hasattr(cv, "split") and not isinstance(cv, str):
        yield from cv.split(X, y)
    elif isinstance(cv, list | tuple) and cv:
        yield from ((_among(kept, train), _among(kept, held)) for train, held in cv)
    elif not isinstance(cv, Integral) or cv < 2:
        raise ValueError(f"cv must be 2 or more, a splitter or a list of splits, but is {cv!r}.")
    elif len(y) < 2:
        raise ValueError("Cross-validation needs more than one sample.")
    else:  # shuffle, sort by y, and deal the rows out like cards, as in section 13.2
        deck = np.random.default_rng(0).permutation(len(y))
        folds = np.empty(len(y), dtype=int)
        folds[deck[np.argsort(y[deck], kind="stable")]] = np.arange(len(y)) % cv
        for fold in range(folds.max() + 1):
            yield np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)


def _among(kept: Array, chosen: ArrayLike) -> Array:
    """The positions of the chosen rows once those of weight 0 are gone."""
    try:
        positions = (np.cumsum(kept) - 1)[np.asarray(chosen)][kept[np.asarray(chosen)]]
    except IndexError as error:
        raise ValueError(f"A split in cv does not fit the {len(kept)} rows of X: {error}") from None
    if not len(positions):
        raise ValueError("A split in cv has no training rows, or no held-out rows.")
    return positions


def _simplified(X: Array) -> Array:
    """X with no offsets and no more columns than rows. Neither change alters a penalized fit."""
    X = X - columns.choose_origin(X)
    return columns.triangle([X.T]).T if X.shape[1] > len(X) else X
