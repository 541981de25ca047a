"""Derivation steps for descent on a parabola (week 3)."""


def descent_factor(rate, c):
    """The number that one step multiplies w - m by, on a parabola of curvature c."""
    return 1 - rate * c


def best_rate(c_low, c_high):
    """The rate at which the slower of two directions, with these curvatures, is fastest."""
    return 2 / (c_low + c_high)


def secant_step(w_old, g_old, w, g):
    """The lowest point of the parabola that has slope g_old at w_old, and slope g at w."""
    return w - g * (w - w_old) / (g - g_old)
