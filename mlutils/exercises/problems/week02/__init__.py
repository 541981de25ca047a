"""Problem set 2: the cost and its gradient."""

NAMES = """cost_by_hand which_slopes chord_below clipping_test best_bias focal_slope panel_cost
weighted_gradient best_scale spam_chances"""
