"""Problem set 11: softmax and probit regression."""

NAMES = """payoff_slope candidates_gradient softmax_curvature middle_band penalized_softmax_cost
cdf_from_area probit_curvature probit_newton which_pulls chances_despite_flips"""
