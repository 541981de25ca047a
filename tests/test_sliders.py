import base64
import io
import re

import matplotlib.pyplot as plt
import numpy as np
import PIL.Image
import pytest

from mlutils import plots
from mlutils.plots import sliders


@pytest.fixture
def shown(monkeypatch):
    """What is displayed, in order."""
    things = []

    class Handle:
        update = staticmethod(lambda thing, **_: things.append(thing))

    monkeypatch.setattr(sliders, "display", lambda thing, **_: things.append(thing) or Handle)
    monkeypatch.delenv(sliders.STILL, raising=False)
    return things


def gray(level):
    plt.figure(figsize=(0.2, 0.2), facecolor=str(level / 255))


def level_of(content):
    return np.mean(PIL.Image.open(io.BytesIO(content)).convert("L"))


def test_slider_holds_a_frame_for_each_value_and_begins_at_the_nearest(shown):
    plots.slider(gray, "a < b", {0: "", 100: "", 255: ""}, start=120)
    opening, bundle = shown
    frames = re.findall(r'base64,([^"]+)', bundle["text/html"])
    assert [level_of(base64.b64decode(frame)) for frame in frames] == [0, 100, 255]
    assert level_of(opening.data) == level_of(bundle["image/png"]) == 100
    assert re.findall(r"display: (\w+)", bundle["text/html"]) == ["none", "block", "none"]
    assert "a &lt; b" in bundle["text/html"]
    assert plt.get_fignums() == []


def test_still_slider_draws_one_frame(shown, monkeypatch):
    monkeypatch.setenv(sliders.STILL, "1")
    drawn = []
    plots.slider(lambda level: drawn.append(level) or gray(level), "level", [0, 100], start=99)
    assert drawn == [100]
    assert level_of(shown[-1].data) == 100


def test_nothing_shows_if_the_first_frame_fails(shown):
    with pytest.raises(ZeroDivisionError):
        plots.slider(lambda level: gray(level) or 1 / level, "level", [0, 1], start=0)
    assert shown == plt.get_fignums() == []
