import sympy as sp

from .. import right, wrong


@right
def newton_error(e):
    w = 1 + e
    return w - (1 - 1 / w) / (1 / w**2) - 1


@right
def newton_error(e):
    J = 1 + e - sp.log(1 + e)
    return e - J.diff(e) / J.diff(e, 2)


@right
def newton_error(e):
    w = sp.Symbol("w")
    J = w - sp.log(w)
    return (w - J.diff(w) / J.diff(w, 2)).subs(w, 1 + e) - 1


@right
def newton_error(err):
    w = 1 + err
    return w - (1 - 1 / w) / w**-2 - 1


@right
def newton_error(err):
    return (1 + err) * (1 - err) - 1.0


@wrong("not-the-error")
def newton_error(e):
    """Returns the new w, not its error."""
    return 1 - e**2


@wrong("uphill")
def newton_error(e):
    """Takes the curvature to be -1 / w^2."""
    w = 1 + e
    return w - (1 - 1 / w) / (-1 / w**2) - 1


@wrong("root-finding")
def newton_error(e):
    """Uses the root-finding step J / J'."""
    w = 1 + e
    return w - (w - sp.log(w)) / (1 - 1 / w) - 1


@wrong("times-curvature")
def newton_error(e):
    """Multiplies the slope by the curvature instead of dividing."""
    w = 1 + e
    return w - (1 - 1 / w) / w**2 - 1
