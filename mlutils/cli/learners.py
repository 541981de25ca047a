"""The commands for learners."""

import argparse
import os
from pathlib import Path

from .output import Commands, say

WORKSPACE = "workspace"
FOLDER_HELP = "default: the workspace that you are in, or else ./workspace"


def register(commands: Commands) -> None:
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

    review = commands.add_parser("review", help="write 20 minutes of problems on what was hard")
    review.add_argument("folder", nargs="?", type=Path, metavar="DIR", help=FOLDER_HELP)
    review.set_defaults(run=_review)


def _start(options: argparse.Namespace) -> int:
    from .. import workspace

    folder = options.folder or _default_workspace()
    if folder.is_file():
        raise ValueError(f"{folder} is a file. Name a folder for your notebooks.")
    say(workspace.refresh(folder), otherwise=f"{folder} is up to date.")
    return 0 if options.no_lab else workspace.open_lab(folder)


def _progress(options: argparse.Namespace) -> int:
    from ..grading.progress import progress

    folder = options.folder or _default_workspace()
    is_own = folder.resolve().name == WORKSPACE or _holds_the_course(folder)
    say(progress(folder, not options.no_sandbox, is_own))
    return 0


def _review(options: argparse.Namespace) -> int:
    from ..review import write_review

    say(write_review(options.folder or _default_workspace()))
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
    from ..notebook_files import COURSE

    there = [(folder / notebook.name).exists() for notebook in COURSE.glob("*.ipynb")]
    return 2 * sum(there) > len(there)
