from functools import partial

import numpy as np
import pytest
import sklearn.datasets
import statsmodels.api as sm
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from mlutils import datasets

# Loader, number of features, and examples per class.
CLASSIFICATION = {
    "tumors": (datasets.tumors, 30, {"benign": 357, "malignant": 212}),
    "spam": (datasets.spam, 54, {"not spam": 2788, "spam": 1813}),
    "credit": (datasets.credit, 24, {"good risk": 700, "bad risk": 300}),
    "penguins": (datasets.penguins, 4, {"Adelie": 151, "Chinstrap": 68, "Gentoo": 123}),
    "iris": (datasets.iris, 4, {"setosa": 50, "versicolor": 50, "virginica": 50}),
    "wine": (datasets.wine, 13, {"cultivar 0": 59, "cultivar 1": 71, "cultivar 2": 48}),
    "challenger": (datasets.challenger, 1, {"no damage": 16, "damage": 7}),
    "flights": (datasets.flights, 14, {"on time": 4371, "late": 1453}),
    "beetles": (datasets.beetles, 1, {"survived": 190, "killed": 291}),
}
LOADERS = {name: load for name, (load, _, _) in CLASSIFICATION.items()} | {
    "digits": datasets.digits,
    "houses": datasets.houses,
    "vowels-train": datasets.vowels,
    "vowels-test": partial(datasets.vowels, split="test"),
}
every_loader = pytest.mark.parametrize("load", LOADERS.values(), ids=LOADERS)


@pytest.mark.parametrize(("load", "width", "counts"), CLASSIFICATION.values(), ids=CLASSIFICATION)
def test_shapes_and_class_counts(load, width, counts):
    data = load()
    assert data.X.shape == (sum(counts.values()), width)
    assert data.classes == tuple(counts)
    assert np.bincount(data.y).tolist() == list(counts.values())


@every_loader
def test_arrays_are_complete_and_named(load):
    data = load()
    assert data.X.shape == (len(data.y), len(set(data.features)))
    assert data.X.dtype == float
    assert data.y.dtype == (int if data.classes else float)
    assert np.isfinite(data.X).all()
    assert np.isfinite(data.y).all()


@every_loader
def test_changing_the_arrays_does_not_change_the_next_load(load):
    first = load()
    first.X[:] = -99
    first.y[:] = -99
    second = load()
    assert (second.X != -99).all()
    assert (second.y != -99).all()


@every_loader
@settings(max_examples=5, derandomize=True, deadline=None)
@given(choice=st.data())
def test_names_choose_and_order_columns(load, choice):
    full = load()
    names = choice.draw(st.lists(st.sampled_from(full.features), min_size=1, max_size=4))
    chosen = load(*names)
    assert chosen.features == tuple(names)
    assert_array_equal(chosen.X, full.X[:, [full.features.index(name) for name in names]])
    assert_array_equal(chosen.y, full.y)


@every_loader
def test_an_unknown_name_lists_the_valid_ones(load):
    with pytest.raises(ValueError, match="no feature named 'height'") as error:
        load("height")
    assert str(error.value).endswith(f"Choose from: {', '.join(load().features)}.")


@pytest.mark.parametrize(
    ("load", "name"), [(datasets.houses, "price"), (datasets.beetles, "exposed")]
)
def test_other_columns_of_the_file_are_not_features(load, name):
    with pytest.raises(ValueError, match="no feature named"):
        load(name)


@pytest.mark.parametrize("argument", [["radius", "texture"], 0])
def test_names_must_be_separate_strings(argument):
    with pytest.raises(TypeError, match="its own string"):
        datasets.tumors(argument)


def test_an_unknown_split_is_refused():
    with pytest.raises(ValueError, match="'train' or 'test', not 'validation'"):
        datasets.vowels(split="validation")


@pytest.mark.parametrize("name", ["iris", "wine", "digits"])
def test_equal_to_scikit_learn(name):
    X, y = getattr(sklearn.datasets, f"load_{name}")(return_X_y=True)
    data = LOADERS[name]()
    assert_array_equal(data.X, X)
    assert_array_equal(data.y, y)


def test_tumors_equal_scikit_learn_with_malignant_as_one():
    theirs, ours = sklearn.datasets.load_breast_cancer(), datasets.tumors()
    assert_array_equal(ours.X, theirs.data)
    assert_array_equal(ours.y, 1 - theirs.target)
    assert ours.features[::10] == ("radius", "radius_error", "worst_radius")


def test_vowels_give_the_least_squares_errors_of_esl_table_4_1():
    train, test = datasets.vowels(), datasets.vowels(split="test")
    assert (train.X.shape, test.X.shape) == ((528, 10), (462, 10))
    assert np.bincount(train.y).tolist() == [48] * 11
    assert np.bincount(test.y).tolist() == [42] * 11
    W = np.linalg.lstsq(sm.add_constant(train.X), np.eye(11)[train.y])[0]
    errors = [np.sum((sm.add_constant(d.X) @ W).argmax(axis=1) != d.y) for d in (train, test)]
    assert errors == [252, 308]


@pytest.mark.parametrize(
    ("load", "published", "rounding"),
    [
        (datasets.challenger, [15.0429, -0.2322], 5e-5),
        (datasets.beetles, [-60.717, 34.270], 5e-4),
    ],
)
def test_logistic_fits_match_published_weights(load, published, rounding):
    data = load()
    fit = sm.Logit(data.y, sm.add_constant(data.X)).fit(disp=False)
    assert_allclose(fit.params, published, rtol=0, atol=rounding)


def test_houses_are_in_dollars_and_square_feet():
    data = datasets.houses()
    assert data.X.shape == (2930, 13)
    assert data.classes == ()
    assert (data.y.min(), np.median(data.y), data.y.max()) == (12_789, 160_000, 755_000)
    assert np.median(datasets.houses("living_area").X) == 1442


@pytest.mark.parametrize("load", [datasets.credit, datasets.houses, datasets.spam])
def test_no_column_is_redundant_beside_a_bias(load):
    X = sm.add_constant(load().X, has_constant="add")
    assert np.linalg.matrix_rank(X) == X.shape[1]


@pytest.mark.parametrize(
    ("feature", "percent_of_good", "percent_of_bad"),
    [
        ("checking_overdrawn", 23.43, 35.00),
        ("checking_200_or_more", 49.71, 15.33),
        ("history_critical", 3.00, 9.33),
        ("savings_1000_or_more", 21.57, 10.67),
        ("for_new_car", 12.29, 5.67),
    ],
)
def test_credit_categories_match_groemping_table_1(feature, percent_of_good, percent_of_bad):
    data = datasets.credit(feature)
    percents = [100 * data.X[data.y == label].mean() for label in (0, 1)]
    assert_allclose(percents, [percent_of_good, percent_of_bad], rtol=0, atol=0.005)
