"""A worker's own folder on the disk, for where it cannot have a file system of its own."""

import os
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from .. import limits

#: What the smallest file or folder takes.
BLOCK_BYTES = 4096


@contextmanager
def folder(parent: Path | None = None) -> Iterator[str]:
    """Work in a new folder, which is removed afterward."""
    with TemporaryDirectory(dir=parent, ignore_cleanup_errors=True) as path, chdir(path):
        os.environ.update(HOME=path, TMPDIR=path)
        yield path


def is_full(path: str) -> bool:
    room, folders = limits.SCRATCH_BYTES + BLOCK_BYTES, [path]
    try:
        for parent in folders:
            with os.scandir(parent) as entries:
                for entry in entries:
                    if (room := room - max(BLOCK_BYTES, entry.stat().st_size)) < 0:
                        return True
                    if entry.is_dir():
                        folders.append(entry.path)
    except FileNotFoundError:  # The worker is running, and has just removed it.
        return False
    except OSError:  # What cannot be looked into could hold anything.
        return True
    return False
