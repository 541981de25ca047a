"""Submissions in, an isolated run, scores and reports out.

intake/         finds what was handed in, whose it is, and which weeks it holds
isolation/      runs a notebook where it can harm nothing
marking         decides the points, and `explaining` says why one was lost
batch           has a judging process mark on each core; none of them runs a student's code
record          keeps a class's grades in their folder, and `rows` says which count
reports/        writes the tables and pages
commands        `mlutils grade` and `mlutils progress`
"""
