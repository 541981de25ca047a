import sympy as sp

from .. import right, wrong


@right
def criterion_slope(gap, scatter, d_j, u_j):
    return 2 * gap / scatter * (d_j - gap / scatter * u_j)


@right
def criterion_slope(gap, scatter, d_j, u_j):
    criterion = gap**2 / scatter
    return sp.diff(criterion, gap) * d_j + sp.diff(criterion, scatter) * 2 * u_j


@right
def criterion_slope(gap, scatter, d_j, u_j):
    e = sp.Symbol("e")
    return sp.diff((gap + e * d_j) ** 2 / (scatter + 2 * e * u_j), e).subs(e, 0)


@right
def criterion_slope(gap, scatter, d_j, u_j):
    return gap**2 / scatter * (2.0 * d_j / gap - 2.0 * u_j / scatter)


@right
def criterion_slope(gap, scatter, d_j, u_j):
    h = sp.Dummy("h")
    return sp.diff((gap + h * d_j) ** 2 / (scatter + 2 * h * u_j), h).subs(h, 0)


@right
def criterion_slope(g, s, d, u):
    ratio = g / s
    return 2 * ratio * d - 2 * u * ratio * ratio


@wrong("wrong-factor")
def criterion_slope(gap, scatter, d_j, u_j):
    """Takes the slope of the scatter as u_j."""
    return (2 * gap * d_j * scatter - gap**2 * u_j) / scatter**2


@wrong("chain-rule-unfinished")
def criterion_slope(gap, scatter, d_j, u_j):
    """Takes d_j as the slope of the squared gap."""
    return (d_j * scatter - gap**2 * 2 * u_j) / scatter**2


@wrong("chain-rule-unfinished")
def criterion_slope(gap, scatter, d_j, u_j):
    """Forgets the inner derivative of the squared gap."""
    return (2 * gap * scatter - gap**2 * 2 * u_j) / scatter**2


@wrong("chain-rule-unfinished")
def criterion_slope(gap, scatter, d_j, u_j):
    """Forgets the chain rule's factor d_j in the slope of the squared gap."""
    return (2 * gap * scatter - 2 * gap**2 * u_j) / scatter**2


@wrong("slopes-divided")
def criterion_slope(gap, scatter, d_j, u_j):
    """Divides the slope of the top by the slope of the bottom."""
    return 2 * gap * d_j / (2 * u_j)


@wrong("wrong-term")
def criterion_slope(gap, scatter, d_j, u_j):
    """Divides only the second term by the squared scatter."""
    return 2 * gap * d_j * scatter - gap**2 * 2 * u_j / scatter**2
