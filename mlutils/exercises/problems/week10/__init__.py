"""Problem set 10: Newton's method and IRLS."""

NAMES = """irls_by_hand which_runs scale_for_likelihood least_curvature flat_direction uphill_start
penalized_round newton_for_groups kernel_descent vowel_chances"""
