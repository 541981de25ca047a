"""The course's data sets. data/README.md gives their sources, licenses, columns and units.

Each loader takes feature names to choose and order the columns of `X`, and gives every feature
when there are none: `tumors("radius", "texture")`.
"""

from dataclasses import dataclass
from importlib import resources

import numpy as np


@dataclass(frozen=True, eq=False)
class Dataset:
    """N examples with D named features.

    X: (N, D) floats, with no column of ones.
    y: (N,) integer labels 0..K-1, or floats when the target is a quantity.
    features: the name of each column of X.
    classes: the name of each label; empty when the target is a quantity.
    """

    X: np.ndarray
    y: np.ndarray
    features: tuple[str, ...]
    classes: tuple[str, ...]


def tumors(*features: str) -> Dataset:
    """569 breast tumors, with 30 measurements of their cell nuclei; 1 is malignant."""
    return _load("tumors", features, ("benign", "malignant"))


def spam(*features: str) -> Dataset:
    """4,601 emails, with the frequency in percent of 48 words and 6 characters; 1 is spam."""
    return _load("spam", features, ("not spam", "spam"))


def credit(*features: str) -> Dataset:
    """1,000 loans, with duration, amount, age and 21 indicators (0 or 1); 1 is a bad risk.

    Bad risks were oversampled: they are 30% of these rows, and were about 5% of the bank's loans.
    """
    return _load("credit", features, ("good risk", "bad risk"))


def penguins(*features: str) -> Dataset:
    """342 penguins of three species, with three lengths in mm and body mass in g."""
    return _load("penguins", features, ("Adelie", "Chinstrap", "Gentoo"))


def iris(*features: str) -> Dataset:
    """150 flowers of three species, with four lengths in cm."""
    return _load("iris", features, ("setosa", "versicolor", "virginica"))


def wine(*features: str) -> Dataset:
    """178 wines from three cultivars, with 13 chemical measurements."""
    return _load("wine", features, ("cultivar 0", "cultivar 1", "cultivar 2"))


def digits(*features: str) -> Dataset:
    """1,797 handwritten digits; each row is an 8 × 8 image of ink counts from 0 to 16."""
    return _load("digits", features, tuple("0123456789"))


def vowels(*features: str, split: str = "train") -> Dataset:
    """Eleven spoken vowels, with 10 features: 528 to train, and 462 by other speakers to test."""
    if split not in ("train", "test"):
        raise ValueError(f"split must be 'train' or 'test', not {split!r}.")
    sounds = ("hid", "hId", "hEd", "hAd", "hYd", "had", "hOd", "hod", "hUd", "hud", "hed")
    return _load(f"vowels_{split}", features, sounds)


def challenger(*features: str) -> Dataset:
    """23 shuttle flights before Challenger's last, with temperature in °F; 1 is O-ring damage."""
    return _load("challenger", features, ("no damage", "damage"))


def houses(*features: str) -> Dataset:
    """2,930 house sales in Ames, Iowa, with 13 features (areas in sq ft); y is price in dollars."""
    return _load("houses", features, ())


def flights(*features: str) -> Dataset:
    """5,824 flights from New York, 32 on each of 182 days, with 14 features; 1 arrived late.

    Some of the features are not known before the flight leaves.
    """
    return _load("flights", features, ("on time", "late"))


def beetles(*features: str) -> Dataset:
    """481 beetles, each with the log10 of the dose of poison gas it was given; 1 is killed."""
    doses = _load("beetles", ("log_dose", "exposed"), ())
    exposed, killed = doses.X[:, 1].astype(int), doses.y
    y = np.concatenate([np.arange(n) < k for n, k in zip(exposed, killed, strict=True)])
    features = features or ("log_dose",)
    X = np.repeat(doses.X[:, _positions(features, ["log_dose"])], exposed, axis=0)
    return Dataset(X, y.astype(int), features, ("survived", "killed"))


def _load(name: str, features: tuple[str, ...], classes: tuple[str, ...]) -> Dataset:
    """Read a table whose last column is the target: a class name, or a number if no classes."""
    header, *rows = _lines(name)
    available = header.split(",")[:-1]
    features = features or tuple(available)
    X = np.loadtxt(rows, delimiter=",", usecols=_positions(features, available), ndmin=2)
    targets = [row.rpartition(",")[2] for row in rows]
    y = np.array([classes.index(target) if classes else float(target) for target in targets])
    return Dataset(X, y, features, classes)


def _lines(name: str) -> list[str]:
    return (resources.files("mlutils.data") / f"{name}.csv").read_text("utf-8").splitlines()


def _positions(features: tuple[str, ...], available: list[str]) -> list[int]:
    choices = f"Choose from: {', '.join(available)}."
    for feature in features:
        if not isinstance(feature, str):
            raise TypeError(f"Give each feature name as its own string, not {feature!r}. {choices}")
        if feature not in available:
            raise ValueError(f"There is no feature named {feature!r}. {choices}")
    return [available.index(feature) for feature in features]
