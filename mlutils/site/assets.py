"""The site's scripts, and the Python that its worker loads."""

import json
import shutil
from collections.abc import Sequence
from importlib import resources
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from .browser.bytecode import UNCHECKED
from .browser.libraries import ABSENT
from .downloads import WEB, WHEELS, run

PACKAGE = Path(__file__).parents[1]
PYODIDE = ("pyodide.mjs", "pyodide.asm.*", "pyodide-lock.json")
BUNDLE = """const [, entry, outdir] = process.argv;
require("esbuild").buildSync({
    entryPoints: [entry], outdir, nodePaths: ["node_modules"],
    bundle: true, minify: true, format: "esm"
})"""


class Assets:
    def __init__(self, downloads: Path, scratch: Path) -> None:
        self._downloads = downloads
        self._modules = downloads / "node_modules"
        self._archives = {name: downloads / name for name in WHEELS}
        self._archives["course"] = scratch / "course"
        copy = shutil.copytree(PACKAGE, scratch / "course" / "mlutils")
        shutil.copytree(str(resources.files("mlutils.data")), copy / "data", dirs_exist_ok=True)
        for name in ABSENT:
            shutil.rmtree(copy.parent.joinpath(*name.split(".")), ignore_errors=True)

    def rehearse(self, requests: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
        """The replies of the browser's checker, under Node, which compiles what it imports."""
        command = ["node", str(WEB / "rehearse.js"), *map(str, self._archives.values())]
        replies = run("Trying the checker", command, self._downloads, json.dumps(requests))
        return json.loads(replies.splitlines()[-1])

    def write(self, static: Path) -> None:
        python, katex = static / "python", self._modules / "katex" / "dist"
        python.mkdir(parents=True)
        command = ["node", "--input-type=commonjs", "-e", BUNDLE, str(WEB / "page.js"), str(static)]
        run("Bundling the scripts", command, self._downloads)
        shutil.copytree(katex / "fonts", static / "fonts", ignore=shutil.ignore_patterns("*.ttf"))
        for file in (katex / "katex.min.css", WEB / "site.css", WEB / "icon.svg"):
            shutil.copy(file, static)
        pyodide = (file for name in PYODIDE for file in self._modules.glob(f"pyodide/{name}"))
        library = self._archives["course"] / "python_stdlib.zip"  # From the rehearsal.
        for file in (*pyodide, library, WEB / "worker.js", WEB / "bridge.js"):
            # Many servers do not know that .mjs is JavaScript.
            shutil.copy(file, python / file.name.replace(".mjs", ".js"))
        for name, folder in self._archives.items():
            _pack(folder, python / f"{name}.zip")
        (static / "licenses.txt").write_text(self._licenses(), "utf-8")

    def _licenses(self) -> str:
        texts = [
            f"{file.parent.relative_to(self._modules).as_posix()}\n\n{file.read_text('utf-8')}"
            for file in sorted(self._modules.rglob("LICENSE"))
        ]
        pyodide = (
            "pyodide\n\nMozilla Public License 2.0. Source: https://github.com/pyodide/pyodide"
        )
        wheels = "The archives in python/ hold the licenses of NumPy, SymPy and mpmath."
        return "\n\n".join([wheels, pyodide, *texts])


def _pack(folder: Path, archive: Path) -> None:
    with ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=3) as packed:
        for file in sorted(folder.rglob("*")):
            name = file.relative_to(folder)
            if "tests" in name.parts or not file.is_file():
                continue
            if file.suffix in (".py", ".so", ".csv") or name.parts[0].endswith(".dist-info"):
                packed.writestr(name.as_posix(), file.read_bytes())
            elif file.name.endswith(".cpython-314.pyc"):
                # Unpacking changes the source's date, which would make the bytecode stale.
                content = file.read_bytes()
                packed.writestr(name.as_posix(), content[:4] + UNCHECKED + content[16:])
