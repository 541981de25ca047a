import sympy as sp

from .. import right, wrong


@right
def secant_step(w_old, g_old, w, g):
    return (w_old * g - w * g_old) / (g - g_old)


@right
def secant_step(w_old, g_old, w, g):
    c = (g_old - g) / (w_old - w)
    return w_old - g_old / c


@right
def secant_step(w0, g0, w1, g1):
    return (w0 * g1 - w1 * g0) / (g1 - g0)


@right
def secant_step(w_old, g_old, w, g):
    c, m = sp.symbols("c m")
    curvature = sp.solve(c * (w - w_old) - (g - g_old), c)[0]
    return sp.solve(curvature * (w_old - m) - g_old, m)[0]


@right
def secant_step(w_old, g_old, w, g):
    return (g * w_old - g_old * w) / (g - g_old)


@right
def secant_step(w0, g0, w1, g1):
    c, m = sp.symbols("c m")
    solutions = sp.solve([c * (w0 - m) - g0, c * (w1 - m) - g1], [c, m], dict=True)
    return solutions[0][m]


@wrong("times-curvature")
def secant_step(w_old, g_old, w, g):
    """Multiplies by the curvature instead of dividing by it."""
    return w - g * (g - g_old) / (w - w_old)


@wrong("old-slope-at-new-point")
def secant_step(w_old, g_old, w, g):
    """Steps from the new point with the old slope."""
    c = (g - g_old) / (w - w_old)
    return w - g_old / c


@wrong("step-only")
def secant_step(w_old, g_old, w, g):
    """Returns the step, as the name suggests, instead of the lowest point."""
    return -g * (w - w_old) / (g - g_old)


@wrong("times-curvature")
def secant_step(w_old, g_old, w, g):
    """Multiplies the slope by the curvature instead of dividing by it."""
    c = (g - g_old) / (w - w_old)
    return w - c * g


@wrong("old-slope-at-new-point")
def secant_step(w_old, g_old, w, g):
    """Steps from the new point with the old slope."""
    return w - g_old * (w - w_old) / (g - g_old)
