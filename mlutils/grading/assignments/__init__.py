"""An assignment, from its TOML file to what is handed out.

settings        what the file may say
assignment      the same, checked against the course
own             the exercises that an instructor wrote
handout         the notebook that students get, and the written answers in it
task            what a student's notebook is marked against
bundle          the zip for Gradescope, and `autograder` runs there
"""
