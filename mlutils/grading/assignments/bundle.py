"""The zip that Gradescope builds an autograder from. It holds this very copy of the course."""

import re
import sys
from collections.abc import Iterator
from importlib import metadata, resources
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ...notebook_files import COURSE
from .assignment import Assignment

#: No notebook needs these to be graded.
NEEDLESS = ("jupyterlab",)
#: Gradescope's own Python is too old for the course, so uv fetches one.
SETUP = """\
#!/usr/bin/env bash
set -euo pipefail
cd "${{AUTOGRADER:-/autograder}}"
if ! command -v uv; then
    python3 -m pip install --target tools uv
    PATH="$PWD/tools/bin:$PATH"
fi
uv venv --python {python} environment
uv pip install --python environment --no-cache --compile-bytecode -r source/requirements.txt
environment/bin/python -m compileall -q source/course
environment/bin/python -c "import matplotlib.pyplot"  # It lists the fonts, once.
"""
RUN = """\
#!/usr/bin/env bash
set -euo pipefail
cd "${AUTOGRADER:-/autograder}"
export PYTHONPATH="$PWD/source/course" OPENBLAS_NUM_THREADS=1
exec environment/bin/python -P -m mlutils.grading.assignments.autograder
"""
ASSIGNMENT = "assignment/assignment.toml"


def bundle(assignment: Assignment) -> bytes:
    scripts = {"setup.sh": SETUP.format(python="{}.{}".format(*sys.version_info))}
    scripts["run_autograder"] = RUN
    texts = scripts | {"requirements.txt": "".join(_requirements())}
    texts[ASSIGNMENT] = assignment.file.text
    texts |= {f"assignment/{file.name}": file.source for file in assignment.own}
    stream = BytesIO()
    with ZipFile(stream, "w") as archive:
        for name, content in ({n: text.encode() for n, text in texts.items()} | _course()).items():
            entry = ZipInfo(name)
            entry.external_attr = (0o100755 if name in scripts else 0o100644) << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return stream.getvalue()


def _requirements() -> Iterator[str]:
    """The versions that the instructor grades with."""
    for requirement in metadata.requires("linear-classification-course") or ():
        name = re.split(r"[^\w-]", requirement)[0]
        if "extra ==" not in requirement and name not in NEEDLESS:
            yield f"{name}=={metadata.version(name)}\n"


def _course() -> dict[str, bytes]:
    files = {}
    for package in ("mlutils", "mlutils.data", "mlutils.notebooks"):
        folder = Path(str(resources.files(package)))
        for path in sorted(folder.rglob("*")):
            parts = (*package.split("."), *path.relative_to(folder).parts)
            is_clutter = any(part.startswith((".", "__pycache__")) for part in parts)
            if path.is_file() and not is_clutter and not path.is_relative_to(COURSE / "reference"):
                files["/".join(("course", *parts))] = path.read_bytes()
    return files
