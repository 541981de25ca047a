"""A worker's reply arrives exactly, and is believed only as the type that was asked for."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pytest

from mlutils.checking.answers import Error, Outcome
from mlutils.grading.isolation.protocol import decode, encode


@dataclass(frozen=True)
class Inner:
    kind: Literal["a", "b"]
    values: Mapping[int, np.ndarray | None]
    place: tuple[int, str, float]


@pytest.mark.parametrize(
    "value",
    [
        None,
        np.array(0.1),
        np.array([np.nan, -np.inf, -0.0, 5e-324]),
        np.arange(6.0).reshape(2, 3).T,
        np.empty((0, 3)),
        (np.array(1.0),),
        (np.array(1.0), np.ones(2)),
    ],
)
def test_a_value_crosses_exactly(value):
    outcome = Outcome(value, printed="é\n", error=Error("E", "m"))
    assert repr(decode(encode(outcome), Outcome)) == repr(outcome)


def test_arrays_may_stand_anywhere_in_plain_data():
    sent = [Inner("b", {3: np.eye(2), 4: None}, (1, "x", float("inf")))]
    assert repr(decode(encode(sent), list[Inner])) == repr(sent)


def test_half_a_character_is_replaced():
    assert decode(encode("a\ud800"), str) == "a?"


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        (b'{"shape": [2], "floats": "AAAAAAAAAAA="}', np.ndarray),
        (b'{"shape": [-1], "floats": "AAAAAAAAAAA="}', np.ndarray),
        (b'{"shape": [0, 1000000000000], "floats": ""}', np.ndarray),
        (b'{"kind": "c", "values": {}, "place": [1, "x", 2]}', Inner),
        (b'{"kind": "a", "values": {}, "place": [1, "x"]}', Inner),
        (b'{"kind": "a"}', Inner),
        (b"true", int),
        (b"1" + b"0" * 400, float),
        (b"[" * 100_000, list[int]),
        (b"", str),
    ],
    ids=range(10),
)
def test_anything_else_is_not_believed(line, kind):
    with pytest.raises(ValueError):
        decode(line, kind)
