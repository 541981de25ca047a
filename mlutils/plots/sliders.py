"""A slider that redraws a figure.

The picture is a display of its own beside the widget. `interact` and `Output` leave no picture in
a saved notebook, fail under nbval, and stall nbclient.
"""

import io
from collections.abc import Callable, Iterable
from functools import cache
from types import FunctionType
from typing import Any

import matplotlib.pyplot as plt
from IPython.display import Image, display
from ipywidgets import Layout, SelectionSlider
from matplotlib.backends.backend_agg import FigureCanvasAgg


class Slider(SelectionSlider):
    def __repr__(self) -> str:
        return f"Slider for {self.description}, at {self.label}. Run the notebook to move it."


def slider(draw: Callable[[Any], object], label: str, values: Iterable[Any], start: Any) -> None:
    """Show the figure that `draw(value)` makes, under a slider that stops at each of `values`.

    The slider begins at the value nearest to `start`.
    """
    values = list(values)
    draw = _with_variables_as_they_are(draw)

    @cache
    def frame(index: int) -> Image:
        with plt.ioff():
            try:
                draw(values[index])
                picture = io.BytesIO()
                # savefig would draw the figure twice, and compress it harder than is worth it.
                FigureCanvasAgg(plt.gcf()).print_png(picture, pil_kwargs={"compress_level": 3})
            finally:
                plt.close()
        return Image(picture.getvalue())

    first = min(range(len(values)), key=lambda index: abs(values[index] - start))
    image = frame(first)  # Before anything shows, in case an answer is not ready.
    widget = Slider(
        options=[(f"{value:.3g}", index) for index, value in enumerate(values)],
        value=first,
        description=label,
        style={"description_width": "initial"},
        layout=Layout(width="32em"),
    )
    display(widget)
    handle = display(image, display_id=True)
    widget.observe(lambda change: handle.update(frame(change.new)), names="value")


def _with_variables_as_they_are(draw: Any) -> Callable[[Any], object]:
    """Later cells reuse names such as `X` and `w`, which must not change this figure."""
    if not isinstance(draw, FunctionType):
        return draw
    snapshot = dict(draw.__globals__)

    def detach(function: FunctionType) -> FunctionType:
        copy = FunctionType(
            function.__code__, snapshot, None, function.__defaults__, function.__closure__
        )
        copy.__kwdefaults__ = function.__kwdefaults__
        return copy

    for name, value in snapshot.items():
        if isinstance(value, FunctionType) and value.__globals__ is draw.__globals__:
            snapshot[name] = detach(value)
    return detach(draw)
