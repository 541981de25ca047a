"""Problem set 1: classification and the logistic model."""

NAMES = """odds_by_hand read_the_weights break_even_alarms dragging_point reversed_output
weights_through cautious_labels checkerboard_weights cheapest_cut spot_chinstraps"""
