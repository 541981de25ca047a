"""Find what was handed in, without running any of it.

files           lists folders and zips
platforms       reads the names that Canvas and Moodle give to files
submissions     says whose each file is, or why it is ignored
notebook        reads a notebook's cells
"""
