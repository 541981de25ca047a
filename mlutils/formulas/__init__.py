"""The mathematics of the course: one short pure function per formula, a file per topic."""
