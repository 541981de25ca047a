"""Problem set 3: optimization."""

NAMES = """valley_by_hand which_rates same_walk_new_units endless_bounce searched_descent
momentum_limit braked_momentum secant_descent clinic_weights"""
