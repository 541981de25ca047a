"""The `mlutils` command. Each subcommand imports what it needs, so `--help` is instant."""

import argparse
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

WORKSPACE = "workspace"
FOLDER_HELP = "default: the workspace that you are in, or else ./workspace"


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")  # A terminal may lack `²`.
    options = _parser().parse_args(arguments)
    try:
        return options.run(options)
    except (OSError, ValueError) as error:
        print(_for_this_user(f"mlutils: {error}"), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mlutils", description="A course on linear classification."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    start = commands.add_parser("start", help="copy the notebooks and open them in JupyterLab")
    start.add_argument("folder", nargs="?", type=Path, metavar="DIR", help=FOLDER_HELP)
    start.add_argument("--no-lab", action="store_true", help="only copy the notebooks")
    start.set_defaults(run=_start)

    progress = commands.add_parser("progress", help="show your points, and what to do next")
    progress.add_argument("folder", nargs="?", type=Path, metavar="DIR", help=FOLDER_HELP)
    progress.add_argument(
        "--no-sandbox",
        action="store_true",
        help="run the notebooks with all your rights; only for your own",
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

    build = commands.add_parser("build", help="authors: generate notebooks/ from solutions/")
    build.add_argument("--check", action="store_true", help="only report what is stale")
    build.set_defaults(run=_build)

    execute = commands.add_parser("execute", help="authors: run solutions and store their outputs")
    execute.add_argument("solutions", nargs="+", type=Path, metavar="NOTEBOOK")
    execute.set_defaults(run=_execute)
    return parser


def _start(options: argparse.Namespace) -> int:
    from . import workspace

    folder = options.folder or _default_workspace()
    if folder.is_file():
        raise ValueError(f"{folder} is a file. Name a folder for your notebooks.")
    _say(workspace.refresh(folder), otherwise=f"{folder} is up to date.")
    return 0 if options.no_lab else workspace.open_lab(folder)


def _progress(options: argparse.Namespace) -> int:
    from .grading.commands import progress

    folder = options.folder or _default_workspace()
    is_own = folder.resolve().name == WORKSPACE or _holds_the_course(folder)
    _say(progress(folder, not options.no_sandbox, is_own))
    return 0


def _grade(options: argparse.Namespace) -> int:
    from .grading.commands import grade

    sandboxed = not options.no_sandbox
    _say(
        grade(
            options.paths, options.out, options.seed, sandboxed, options.jobs, options.zip_encoding
        )
    )
    return 0


def _build(options: argparse.Namespace) -> int:
    from .authoring.build import build, stale_notebooks

    in_step = "notebooks/ is in step with solutions/."
    if not options.check:
        _say(build(Path()), otherwise=in_step)
        return 0
    stale = stale_notebooks(Path())
    _say((f"Stale: {path.as_posix()}" for path in stale), otherwise=in_step)
    return 1 if stale else 0


def _execute(options: argparse.Namespace) -> int:
    from .authoring.execute import execute

    for path in options.solutions:
        execute(path)
        print(f"Executed {path}.", flush=True)
    return 0


def _default_workspace() -> Path:
    for folder in (Path.cwd(), *Path.cwd().parents):
        # The course's own notebooks/ and solutions/ stand beside course.py.
        is_original = folder.name != WORKSPACE and (folder.parent / "course.py").exists()
        if _holds_the_course(folder) and not is_original:
            return folder
    beside_script = Path(os.environ.get("MLUTILS_SCRIPT", "course.py")).with_name(WORKSPACE)
    is_elsewhere = beside_script.is_dir() and not Path(WORKSPACE).exists()
    return beside_script if is_elsewhere else Path(WORKSPACE)


def _holds_the_course(folder: Path) -> bool:
    from .notebook_files import COURSE

    there = [(folder / notebook.name).exists() for notebook in COURSE.glob("*.ipynb")]
    return 2 * sum(there) > len(there)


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


def _say(lines: Iterable[str], otherwise: str = "") -> None:
    for line in lines:
        print(_for_this_user(line), flush=True)
        otherwise = ""
    if otherwise:
        print(otherwise, flush=True)


def _for_this_user(text: str) -> str:
    """Whoever starts the course through course.py has no `mlutils` on their path."""
    script = os.environ.get("MLUTILS_SCRIPT")
    return text.replace("`mlutils ", f"`python {script} ") if script else text
