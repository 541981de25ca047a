"""Week 11: softmax regression, probit regression and canonical links."""

from ..week import Week, listed

NAMES = """softmax softmax_cost softmax_slope softmax_gradient softmax_hessian_block probit_cost
probit_slope noisy_label_proba count_loss_slope"""
WEEK = Week("11_softmax_and_probit", "Softmax and probit regression", listed(__name__, NAMES))
