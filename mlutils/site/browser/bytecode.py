"""Run at build time: Pyodide's standard library comes as source, and compiling it is slow."""

import marshal
import sys
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile

#: The header, after the magic number, of bytecode that is not checked against its source (PEP 552).
UNCHECKED = b"\1\0\0\0" + bytes(8)


def write_standard_library(target: str) -> None:
    """A copy in which the modules that have been imported so far are compiled."""
    library = next(path for path in sys.path if path.endswith(".zip"))
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with ZipFile(library) as source, ZipFile(target, "w", ZIP_DEFLATED) as copy:
        for name in source.namelist():
            content, path = source.read(name), f"{library}/{name}"
            if path in used:
                code = marshal.dumps(compile(content, path, "exec"))
                name, content = f"{name}c", MAGIC_NUMBER + UNCHECKED + code
            copy.writestr(name, content)
