"""The `mlutils` command. Each subcommand imports what it needs, so `--help` is instant."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

WORKSPACE = Path("workspace")


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        return options.run(options)
    except (OSError, ValueError) as error:
        print(f"mlutils: {error}", file=sys.stderr)
        return 1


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


def _say(lines: Iterable[str], otherwise: str) -> None:
    print("\n".join(lines) or otherwise, flush=True)
