"""Submissions in, an isolated run, scores and reports out.

files, students, submissions    find the notebooks, and whose they are
batch, marking, notebook        a judging process on each core; it runs no student code
remote, protocol, sandbox       how a judge starts a worker, and what it believes of a reply
worker, cells, statements       run just the code that the answers depend on
gradebook, pages, overview      what `mlutils grade` and `mlutils progress` write
"""
