"""Derivation steps for decisions whose errors have different prices (week 4)."""


def cost_threshold(c_fp, c_fn):
    """The probability p at which predicting 1 and predicting 0 have the same expected cost."""
    return c_fp / (c_fp + c_fn)
