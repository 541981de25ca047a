"""The `mlutils` command. Each subcommand imports what it needs, so `--help` is instant."""

import argparse
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

WORKSPACE = Path("workspace")


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        return options.run(options)
    except (OSError, ValueError) as error:
        print(f"mlutils: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mlutils", description="A course on linear classification."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    start = commands.add_parser("start", help="copy the notebooks and open them in JupyterLab")
    start.add_argument(
        "folder", nargs="?", type=Path, default=WORKSPACE, metavar="DIR", help="default: workspace"
    )
    start.add_argument("--no-lab", action="store_true", help="only copy the notebooks")
    start.set_defaults(run=_start)

    progress = commands.add_parser("progress", help="show your points, and what to do next")
    progress.add_argument(
        "folder", nargs="?", type=Path, default=WORKSPACE, metavar="DIR", help="default: workspace"
    )
    progress.set_defaults(run=_progress)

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
        "--no-sandbox",
        action="store_true",
        help="run students' code with all your rights; only for a throwaway container",
    )
    grade.set_defaults(run=_grade)

    build = commands.add_parser("build", help="authors: generate notebooks/ from solutions/")
    build.add_argument("--check", action="store_true", help="only report what is stale")
    build.set_defaults(run=_build)

    execute = commands.add_parser("execute", help="authors: run solutions and store their outputs")
    execute.add_argument("solutions", nargs="+", type=Path, metavar="NOTEBOOK")
    execute.set_defaults(run=_execute)
    return parser


def _start(options: argparse.Namespace) -> int:
    from . import workspace

    if options.folder.is_file():
        raise ValueError(f"{options.folder} is a file. Name a folder for your notebooks.")
    _say(workspace.refresh(options.folder), otherwise=f"{options.folder} is up to date.")
    return 0 if options.no_lab else workspace.open_lab(options.folder)


def _progress(options: argparse.Namespace) -> int:
    from .grading.overview import overview

    print("\n".join(overview(options.folder)))
    return 0


def _grade(options: argparse.Namespace) -> int:
    from .grading.gradebook import grade

    sandboxed = not options.no_sandbox
    for line in grade(options.paths, options.out, options.seed, sandboxed, options.jobs):
        print(line, flush=True)
    return 0


def _build(options: argparse.Namespace) -> int:
    from .authoring.build import build, stale_notebooks

    in_step = "notebooks/ is in step with solutions/."
    if not options.check:
        _say(build(Path()), otherwise=in_step)
        return 0
    stale = stale_notebooks(Path())
    _say((f"Stale: notebooks/{path.name}" for path in stale), otherwise=in_step)
    return 1 if stale else 0


def _execute(options: argparse.Namespace) -> int:
    from .authoring.execute import execute

    for path in options.solutions:
        execute(path)
        print(f"Executed {path}.", flush=True)
    return 0


def _at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number, {least} or more")
        return int(text)

    return whole_number


def _say(lines: Iterable[str], otherwise: str) -> None:
    print("\n".join(lines) or otherwise, flush=True)
