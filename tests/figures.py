"""Compare the figures that a cell draws with the stored ones. nbval ignores pictures."""

import io
from base64 import b64decode
from dataclasses import dataclass

import matplotlib
import numpy as np
from matplotlib import ft2font
from PIL import Image
from scipy import ndimage

#: A difference in a color channel, out of 255, that counts. Swapping the palest shading gives more.
VISIBLE = 20


@dataclass(frozen=True)
class Tolerance:
    #: How far anything may move, in pixels.
    shift: int
    #: How many pixels may differ all the same.
    pixels: int


SAME_MATPLOTLIB = Tolerance(shift=2, pixels=20)
#: Another Matplotlib or FreeType sets text differently, which moves the axes too.
OTHER_MATPLOTLIB = Tolerance(shift=6, pixels=1200)
#: The path of conjugate gradients depends on rounding, and so on the processor and the BLAS.
CHAOTIC = Tolerance(shift=6, pixels=3000)


def pictures(outputs):
    found = [
        output["data"]["image/png"] for output in outputs if "image/png" in output.get("data", ())
    ]
    return [Image.open(io.BytesIO(b64decode("".join(picture)))) for picture in found]


def tolerance_for(cell, notebook):
    if '"CG"' in cell["source"]:
        return CHAOTIC
    stored = pictures(output for each in notebook["cells"] for output in each.get("outputs", ()))
    version = "version{}.{}.".format(*matplotlib.__version_info__)
    same = any(version in picture.info.get("Software", "") for picture in stored)
    # pip's Matplotlib brings its own FreeType, and conda's takes whichever is installed.
    own_fonts = ft2font.__freetype_build_type__ == "local"
    return SAME_MATPLOTLIB if same and own_fonts else OTHER_MATPLOTLIB


def differing_pixels(stored, drawn, shift):
    """How many pixels of either picture have a color that the other has nowhere near them."""
    one, other = stored.convert("RGB"), drawn.convert("RGB").resize(stored.size)
    if one.tobytes() == other.tobytes():
        return 0
    one, other = (ndimage.gaussian_filter(np.float32(x), (1.5, 1.5, 0)) for x in (one, other))
    near = (2 * shift + 1, 2 * shift + 1, 1)

    def outside(colors, around):
        lightest = ndimage.maximum_filter(around, near)
        darkest = ndimage.minimum_filter(around, near)
        return (colors > lightest + VISIBLE) | (colors < darkest - VISIBLE)

    return int((outside(one, other) | outside(other, one)).any(axis=2).sum())


def difference(stored, drawn, tolerance):
    """What is wrong with `drawn`, if anything."""
    if not np.allclose(drawn.size, stored.size, rtol=0, atol=4 * tolerance.shift):
        return f"measures {drawn.size}, not {stored.size}"
    count = differing_pixels(stored, drawn, tolerance.shift)
    return f"differs in {count} pixels" if count > tolerance.pixels else None
