"""Running a learner's code: watched, on copies of their data, and with changes put in."""
