"""The commands for authors."""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

from .output import Commands, say


def register(commands: Commands) -> None:
    build = commands.add_parser("build", help="authors: generate notebooks/ from solutions/")
    build.add_argument("--check", action="store_true", help="only report what is stale")
    build.set_defaults(run=_build)

    execute = commands.add_parser("execute", help="authors: run solutions and store their outputs")
    execute.add_argument("solutions", nargs="+", type=Path, metavar="NOTEBOOK")
    execute.set_defaults(run=_execute)

    site = commands.add_parser("site", help="authors: build the course as a static website")
    site.add_argument("--out", required=True, type=Path, metavar="DIR", help="the folder to write")
    site.add_argument("--url", metavar="BASE", help="the site's address; adds notebooks for Colab")
    site.set_defaults(run=_site)


def _build(options: argparse.Namespace) -> int:
    from ..authoring.build import build, stale_notebooks

    in_step = "notebooks/ is in step with solutions/."
    if not options.check:
        say(build(Path()), otherwise=in_step)
        return 0
    stale = stale_notebooks(Path())
    say((f"Stale: {path.as_posix()}" for path in stale), otherwise=in_step)
    return 1 if stale else 0


def _execute(options: argparse.Namespace) -> int:
    from ..authoring.execute import execute

    for path in options.solutions:
        execute(path)
        print(f"Executed {path}.", flush=True)
    return 0


def _site(options: argparse.Namespace) -> int:
    if not all(map(find_spec, ("sphinx", "myst_parser", "furo"))):
        install = f'{sys.executable} -m pip install --editable ".[site]"'
        raise ValueError(f"Building the site needs Sphinx. Run: {install}")
    from ..site.build import build_site

    say(build_site(Path(), options.out, options.url))
    return 0
