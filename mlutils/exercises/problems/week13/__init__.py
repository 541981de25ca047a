"""Problem set 13: the learner's own project, on late flights."""

NAMES = """flight_folds late_chances honest_intervals flight_plan"""
TITLE = "A project of your own: late flights"
