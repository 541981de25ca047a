"""Set the course up in .venv/ and run it. This needs nothing but Python 3.11 or later.

python course.py start      open the course; any other `mlutils` command works too
python course.py test       run the tests; further arguments go to pytest
"""

import sys

# Python looks beside this file first, where a student's `random.py` may lie.
if __name__ == "__main__" and not getattr(sys.flags, "safe_path", False):
    del sys.path[0]

import hashlib
import os
import signal
import subprocess
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = "constraints.txt"


def install(target: str) -> None:
    """Install `target`, unless that was done for this folder and these requirements."""
    requirements = [(ROOT / name).read_bytes() for name in ("pyproject.toml", CONSTRAINTS)]
    digest = hashlib.sha256(repr([target, ROOT, requirements]).encode()).hexdigest()
    receipt = VENV / f"installed-{digest[:16]}"
    if receipt.exists() and PYTHON.exists():
        return
    print("Installing into .venv/. The first time takes a few minutes.", flush=True)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt", clear=not PYTHON.exists())
    pip = [str(PYTHON), "-Pm", "pip", "install", "--quiet", "-c", CONSTRAINTS, "--editable", target]
    if subprocess.call(pip, cwd=ROOT):
        sys.exit("The installation failed; pip says why above. Run the same command to try again.")
    receipt.touch()


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs before anything is checked
        sys.exit(f"The course needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    if not arguments:
        sys.exit(__doc__)
    testing = arguments[0] == "test"
    install(".[test]" if testing else ".")
    command = ["pytest", "-n", "auto", *arguments[1:]] if testing else ["mlutils", *arguments]
    os.environ["PATH"] = os.pathsep.join([str(PYTHON.parent), *os.get_exec_path()])
    os.environ["MLUTILS_SCRIPT"] = sys.argv[0]
    # Ctrl+C reaches the command too, which decides what it means.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([str(PYTHON), "-Pm", *command], cwd=ROOT if testing else None)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
