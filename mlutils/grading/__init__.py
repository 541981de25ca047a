"""Submissions in, an isolated run, scores and reports out.

intake/         finds what was handed in, whose it is, and which weeks it holds
isolation/      runs a notebook where it can harm nothing
assignments/    reads an assignment's file, and makes its handout and its bundle for Gradescope
marking         decides the points, and `explaining` says why one was lost
batch           has a judging process mark on each core; none of them runs a student's code
record          keeps a class's grades in their folder, and `rows` says which count
written         keeps the marks for written answers
settling        holds the rows against the assignment, and `gradebook` against the roster
lms/            reads and writes what Canvas and Moodle export and import
reports/        writes the tables and pages
commands        `mlutils assign` and `mlutils grade`; `progress` is the learner's
"""
