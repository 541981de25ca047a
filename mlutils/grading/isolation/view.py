"""What a worker may read: Python, the libraries, and the course without its solutions."""

import sys
from functools import cache
from importlib import resources
from pathlib import Path

from ...notebook_files import COURSE

#: Where the dynamic linker looks libraries up.
LINKER_FILES = (Path("/etc/ld.so.cache"), Path("/etc/alternatives"))


@cache
def visible_folders() -> list[Path]:
    """Libraries only: a whole prefix, or all of /usr, may well hold the course's checkout."""
    prefixes = ("/", "/usr", "/usr/local", sys.base_prefix, sys.prefix)
    libraries = [Path(prefix, name) for prefix in prefixes for name in ("lib", "lib64")]
    return [*dict.fromkeys([*libraries, *python_folders()])]


def python_folders() -> list[Path]:
    sites = [Path(path) for path in sys.path if path.endswith(("site-packages", "dist-packages"))]
    return [*sites, *(Path(str(resources.files(name))) for name in ("mlutils", "mlutils.data"))]


def hidden_folders() -> list[Path]:
    """An installed package holds the worked solutions, for the learner's workspace."""
    return [path for path in [COURSE / "reference"] if path.exists() and is_visible(path)]


def is_visible(path: Path) -> bool:
    return any(path.resolve().is_relative_to(folder.resolve()) for folder in visible_folders())
