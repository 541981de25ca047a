"""The learner's own copy of the notebooks."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from . import notebook_files
from .notebook_files import COURSE


def refresh(folder: Path, course: Path = COURSE) -> Iterator[str]:
    """Bring `folder` up to date without touching anyone's work, and say what was done."""
    folder.mkdir(parents=True, exist_ok=True)
    added = []
    for original in sorted(course.glob("*.ipynb")):
        copy = folder / original.name
        if not os.path.lexists(copy):
            notebook_files.replace_file(copy, original.read_bytes())
            added.append(copy.name)
            continue
        latest, _ = notebook_files.inspect_copy(original)
        version, untouched = notebook_files.inspect_copy(copy)
        if version == latest:
            continue
        if untouched:
            notebook_files.replace_file(copy, original.read_bytes())
            yield f"Updated {copy.name}, which you had not changed."
        else:
            news = "has a newer version" if version else "may have a newer version"
            yield (
                f"Kept your {copy.name}. The course {news}: to get it, rename your file "
                "and start again, then copy your answers over."
            )
    if added:
        what = f"{len(added)} notebooks" if len(added) > 2 else " and ".join(added)
        yield f"Copied {what} to {folder}."


def open_lab(folder: Path) -> int:
    """Run JupyterLab until it stops. It prints its address, and opens a browser if it can."""
    command = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={folder.resolve()}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")  # In a container there is often no other user.
    # A "python3" kernel that the user once installed elsewhere would not have the course.
    environment = os.environ | {"JUPYTER_PREFER_ENV_PATH": "1"}
    with subprocess.Popen(command, env=environment) as server:
        while True:
            try:
                return server.wait()
            except KeyboardInterrupt:
                continue  # JupyterLab got the Ctrl+C too, and asks before it stops.
