import numpy as np
import sympy as sp

from .. import right, wrong


@right
def boundary_step(w0, w1, w2, x1, x2):
    s = sp.Symbol("s")
    return sp.solve(w0 + w1 * (x1 - s * w1) + w2 * (x2 - s * w2), s)[0]


@right
def boundary_step(w0, w1, w2, x1, x2):
    length = sp.sqrt(w1 * w1 + w2 * w2)
    return (w0 / length + x1 * w1 / length + x2 * w2 / length) / length


@right
def boundary_step(w0, w1, w2, x1, x2):
    v, x = np.array([w1, w2]), np.array([x1, x2])
    return (w0 + v @ x) / np.linalg.norm(v) ** 2


@right
def boundary_step(w0, w1, w2, x1, x2):
    s = sp.Dummy("s")
    return sp.solve(w0 + w1 * (x1 - s * w1) + w2 * (x2 - s * w2), s)[0]


@right
def boundary_step(b, p, q, x, y):
    v = sp.Matrix([p, q])
    length = sp.sqrt(v.dot(v))
    return (b + v.dot(sp.Matrix([x, y]))) / length / length


@wrong("distance-for-step")
def boundary_step(w0, w1, w2, x1, x2):
    """Divides by the length, not its square."""
    return (w0 + w1 * x1 + w2 * x2) / sp.sqrt(w1**2 + w2**2)


@wrong("parentheses-slip")
def boundary_step(w0, w1, w2, x1, x2):
    """No brackets round the denominator."""
    return (w0 + w1 * x1 + w2 * x2) / w1**2 + w2**2


@wrong("bias-not-added")
def boundary_step(w0, w1, w2, x1, x2):
    """Moves the bias to the other side with the wrong sign."""
    return (w1 * x1 + w2 * x2 - w0) / (w1**2 + w2**2)


@wrong("square-of-sum")
def boundary_step(w0, w1, w2, x1, x2):
    """Squares the sum of the weights in the denominator."""
    return (w0 + w1 * x1 + w2 * x2) / (w1 + w2) ** 2
