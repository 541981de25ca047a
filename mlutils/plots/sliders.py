"""A slider over frames that are all drawn beforehand.

It is plain HTML and needs no kernel, so it moves after a reload, in a reopened notebook and on a
web page. A widget would be dead in each of those.
"""

import io
import os
from base64 import b64encode
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import PIL.Image
from IPython.display import Image, display
from jinja2 import Template
from matplotlib.backends.backend_agg import FigureCanvasAgg

#: With this variable set, only the first frame is drawn: for runs that nobody watches.
STILL = "MLUTILS_STILL_SLIDERS"


def slider(draw: Callable[[Any], object], label: str, values: Iterable[Any], start: Any) -> None:
    """Show the figure that `draw(value)` makes, under a slider that stops at each of `values`.

    The slider begins at the value nearest to `start`.
    """
    values = list(values)
    stops = [f"{value:.3g}" for value in values]
    first = min(range(len(values)), key=lambda index: abs(values[index] - start))
    opening = _frame(draw, values[first])  # Before anything shows, in case an answer is not ready.
    picture = Image(_encode(opening, "png", compress_level=3))
    caption = f"Slider for {label}, at {stops[first]}. Run the notebook to move it."
    if STILL in os.environ or "NBGRADER_EXECUTION" in os.environ:
        display({"text/plain": caption}, raw=True)
        display(picture)
        return

    shown = display(picture, display_id=True)  # Something to look at while the rest is drawn.
    frames = [opening if i == first else _frame(draw, value) for i, value in enumerate(values)]
    page = _html(label, stops, frames, first)
    if shown:  # Outside IPython there is no display to update.
        shown.update(
            {"text/html": page, "image/png": picture.data, "text/plain": caption}, raw=True
        )


def _frame(draw: Callable[[Any], object], value: Any) -> PIL.Image.Image:
    with plt.ioff():
        try:
            draw(value)
            canvas = FigureCanvasAgg(plt.gcf())
            canvas.draw()  # savefig would draw the figure twice.
        finally:
            plt.close()
    return PIL.Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")


def _html(label: str, stops: Sequence[str], frames: Sequence[PIL.Image.Image], first: int) -> str:
    template = Template(Path(__file__).with_name("slider.html").read_text("utf-8"), autoescape=True)
    return template.render(label=label, stops=stops, frames=[*map(_address, frames)], first=first)


def _address(frame: PIL.Image.Image) -> str:
    """About 10 kB, since a figure loses nothing that shows in 256 colors."""
    palette = frame.quantize(method=PIL.Image.Quantize.FASTOCTREE)
    content = _encode(palette, "webp", lossless=True, method=1, quality=30)
    return f"data:image/webp;base64,{b64encode(content).decode()}"


def _encode(frame: PIL.Image.Image, kind: str, **options: Any) -> bytes:
    content = io.BytesIO()
    frame.save(content, kind, **options)
    return content.getvalue()
