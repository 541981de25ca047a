"""Every limit on a submission. docs/instructors.md lists them."""

MEGABYTE = 2**20

#: Time spent computing or asleep, on one statement or one call of an answer.
SECONDS = 10
NOTEBOOK_SECONDS = 300
MEMORY_BYTES = 2048 * MEGABYTE
#: For one file that the code writes, and for its scratch folder as a whole.
SCRATCH_BYTES = 64 * MEGABYTE
OPEN_FILES = 64
REPLY_BYTES = 4 * MEGABYTE

#: For a notebook, and for a zip inside a zip.
FILE_BYTES = 100 * MEGABYTE
CODE_BYTES = 1 * MEGABYTE
NOTEBOOKS_IN_A_ZIP = 100
ZIP_DEPTH = 2
