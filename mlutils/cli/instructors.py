"""The commands for instructors."""

import argparse
from collections.abc import Callable
from pathlib import Path

from .output import Commands, say


def register(commands: Commands) -> None:
    assign = commands.add_parser("assign", help="instructors: make a class's handout")
    assign.add_argument("assignment", type=Path, metavar="FILE.toml", help="what is assigned")
    assign.add_argument(
        "--out", required=True, type=Path, metavar="DIR", help="where the handout goes"
    )
    assign.set_defaults(run=_assign)

    grade = commands.add_parser("grade", help="instructors: grade other people's notebooks")
    grade.add_argument(
        "paths",
        nargs="*",
        type=Path,
        metavar="PATH",
        help="a notebook, a folder or a zip; with none, only take up what you typed in DIR",
    )
    grade.add_argument(
        "--out", required=True, type=Path, metavar="DIR", help="where grades and reports go"
    )
    work = grade.add_mutually_exclusive_group()
    work.add_argument("--week", type=_at_least(0), metavar="N", help="the lesson that was set")
    work.add_argument("--assignment", type=Path, metavar="FILE.toml", help="what was assigned")
    grade.add_argument(
        "--roster",
        type=Path,
        metavar="EXPORT.csv",
        help="Canvas's gradebook or Moodle's grading worksheet, to fill in",
    )
    grade.add_argument(
        "--column", metavar="TITLE", help="in Canvas's gradebook; default: the work's title"
    )
    grade.add_argument(
        "--roster-encoding",
        type=_encoding,
        metavar="NAME",
        help="of a roster that Excel saved in a code page other than the Western one",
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


def _assign(options: argparse.Namespace) -> int:
    from ..grading.commands import assign

    say(assign(options.assignment, options.out))
    return 0


def _grade(options: argparse.Namespace) -> int:
    from ..grading.commands import GradeOptions, grade

    say(grade(GradeOptions(**{name: v for name, v in vars(options).items() if name != "run"})))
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
