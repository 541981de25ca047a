"""What the site is made with and serves, fetched once through npm and pip, at pinned versions."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

WEB = Path(__file__).with_name("web")
#: By the archive that the browser gets them in.
WHEELS = {"numpy": ["numpy==2.6.0"], "sympy": ["sympy==1.14.0", "mpmath==1.3.0"]}
#: That of the Pyodide in package.json.
PLATFORM = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]


def downloads() -> Path:
    """A folder with node_modules/, and one folder of Python packages for each of `WHEELS`."""
    if not (shutil.which("node") and (npm := shutil.which("npm"))):
        raise ValueError("Building the site needs Node.js and npm. Install them, and try again.")
    pins = repr([(WEB / "package.json").read_bytes(), WHEELS, PLATFORM])
    cache = user_cache_path("linear-classification-course", ensure_exists=True)
    folder = cache / hashlib.sha256(pins.encode()).hexdigest()[:16]
    if folder.exists():
        return folder
    with TemporaryDirectory(dir=cache) as scratch:
        draft = Path(scratch, "downloads")
        draft.mkdir()
        shutil.copy(WEB / "package.json", draft)
        install = [npm, "install", "--no-package-lock", "--ignore-scripts", "--no-audit"]
        run("Downloading Pyodide, KaTeX and CodeMirror with npm", install, draft)
        for name, wheels in WHEELS.items():
            pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--only-binary=:all:"]
            options = ["--no-compile", "--ignore-requires-python", "--target", name, *PLATFORM]
            run(f"Downloading {' and '.join(wheels)} with pip", [*pip, *options, *wheels], draft)
        if not folder.exists():  # Another build may have been quicker.
            draft.rename(folder)
    return folder


def run(purpose: str, command: list[str], folder: Path, stdin: str = "") -> str:
    done = subprocess.run(command, cwd=folder, input=stdin, capture_output=True, encoding="utf-8")
    if done.returncode:
        said = "\n".join(line[:300] for line in done.stderr.strip().splitlines()[-12:])
        raise ValueError(f"{purpose} failed, so the site was not built. It said:\n{said}")
    return done.stdout
