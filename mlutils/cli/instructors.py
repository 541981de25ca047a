"""The commands for instructors."""

import argparse
from collections.abc import Callable
from pathlib import Path

from .output import Commands, say


def register(commands: Commands) -> None:
    grade = commands.add_parser("grade", help="instructors: grade other people's notebooks")
    grade.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help="a notebook, a folder or a zip"
    )
    grade.add_argument(
        "--out", required=True, type=Path, metavar="DIR", help="where grades and reports go"
    )
    grade.add_argument(
        "--seed", type=_at_least(0), help="repeat the run that had this seed; default: a fresh one"
    )
    grade.add_argument(
        "--jobs", type=_at_least(1), help="how many to grade at once; default: one for each core"
    )
    grade.add_argument(
        "--zip-encoding",
        type=_encoding,
        metavar="NAME",
        help="of the names in a zip that does not say, such as cp932",
    )
    grade.add_argument(
        "--no-sandbox",
        action="store_true",
        help="run students' code with all your rights; only for a throwaway container",
    )
    grade.set_defaults(run=_grade)


def _grade(options: argparse.Namespace) -> int:
    from ..grading.commands import grade

    sandboxed = not options.no_sandbox
    say(
        grade(
            options.paths, options.out, options.seed, sandboxed, options.jobs, options.zip_encoding
        )
    )
    return 0


def _encoding(name: str) -> str:
    try:
        b"\xff".decode(name, "backslashreplace")
    except (LookupError, UnicodeError):
        raise argparse.ArgumentTypeError(f"{name!r} is no encoding that Python knows") from None
    return name


def _at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number, {least} or more")
        return int(text)

    return whole_number
