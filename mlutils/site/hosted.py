"""For Colab and other hosted Jupyters: the wheel, and notebooks that install it."""

import shlex
import shutil
import sys
import tomllib
from collections.abc import Callable
from copy import deepcopy
from pathlib import Path

from ..notebook_files import Notebook, source_of
from .downloads import run

#: The host has its own, and replacing them can crash it.
HOSTS_OWN = ("ipython", "jupyterlab")
INSTALL = """# Installs the course where it is missing, as in Colab.
try:
    import mlutils.notebooks
except ImportError:
    %pip install --quiet {requirements}
    %pip install --quiet --no-deps {wheel}"""


def wheel(root: Path, scratch: Path) -> Path:
    # From a copy, since setuptools leaves files behind, and ships stale ones.
    source = scratch / "wheel"
    for folder in ("mlutils", "data", "notebooks"):
        shutil.copytree(root / folder, source / folder)
    for file in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(root / file, source)
    run("Building the wheel", [sys.executable, "-m", "pip", "wheel", "--no-deps", "."], source)
    return next(source.glob("*.whl"))


def installation(root: Path, address: str) -> str:
    """The code that installs the wheel at `address`."""
    project = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]
    needed = [f'"{name}"' for name in project["dependencies"] if not name.startswith(HOSTS_OWN)]
    return INSTALL.format(requirements=" ".join(needed), wheel=shlex.quote(address))


def installing(handout: Notebook, code: str, relink: Callable[[str], str]) -> Notebook:
    """The handout as a file that stands alone, with `code` as its first cell."""
    notebook = deepcopy(handout)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = relink(source_of(cell))
    first = {"cell_type": "code", "id": "install", "source": code, "metadata": {}}
    notebook["cells"].insert(0, first | {"outputs": [], "execution_count": None})
    return notebook
