import sys

# `python -m` looks in the current folder first, where a student's `signal.py` may lie.
if not sys.flags.safe_path:
    del sys.path[0]

from .cli import main

raise SystemExit(main())
