"""Problem set 8: Fisher's discriminant and the perceptron."""

NAMES = """which_arrow useless_feature widest_gap criterion_matrices any_targets slow_perceptron
rival_epoch kernel_counts digit_direction"""
