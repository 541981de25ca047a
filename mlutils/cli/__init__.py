"""The `mlutils` command. Each subcommand imports what it needs, so `--help` is instant."""

import argparse
import sys
from collections.abc import Sequence

from . import authors, instructors, learners
from .output import for_this_user


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")  # A terminal may lack `²`.
    options = _parser().parse_args(arguments)
    try:
        return options.run(options)
    except (OSError, ValueError) as error:
        print(for_this_user(f"mlutils: {error}"), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mlutils", description="A course on linear classification."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for audience in (learners, instructors, authors):
        audience.register(commands)
    return parser
