"""List the files in folders and zips, within limits. Nothing is ever extracted to disk."""

import os
import re
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from . import limits

CLUTTER = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "site-packages"}
READ_ERRORS = (OSError, ValueError, EOFError, NotImplementedError, BadZipFile, zlib.error)
TOO_LARGE = f"refused: larger than the limit of {limits.FILE_BYTES // limits.MEGABYTE} MB"
# Flags of a zip entry.
ENCRYPTED, UTF8_NAME = 0x1, 0x800


@dataclass(frozen=True)
class File:
    #: Its path, with a zip written like a folder.
    parts: tuple[str, ...]
    open: Callable[[], IO[bytes]] = BytesIO
    size: int = 0
    problem: str = ""

    @property
    def is_zip(self) -> bool:
        return self.parts[-1].lower().endswith(".zip")

    @property
    def is_notebook(self) -> bool:
        return self.parts[-1].lower().endswith(".ipynb")

    @property
    def matters(self) -> bool:
        return self.is_notebook or self.is_zip or bool(self.problem)

    def read(self) -> bytes:
        with self.open() as stream:
            return stream.read(self.size + 1)  # No further, in case a zip lies about the size.

    def unless(self, refused: bool, problem: str) -> "File":
        """Only a file that would be read is worth refusing."""
        return replace(self, problem=self.problem or problem) if refused and self.matters else self


def on_disk(path: Path, parts: tuple[str, ...]) -> File:
    size = path.stat().st_size
    return (
        File(parts, lambda: path.open("rb"), size)
        .unless(not path.is_file(), "refused: not a regular file")
        .unless(size > limits.FILE_BYTES, TOO_LARGE)
    )


def in_folder(root: Path, skip: Path | None, parts: tuple[str, ...] = ()) -> Iterator[File]:
    try:
        paths = sorted(path for path in root.iterdir() if not _is_clutter(path.name))
    except OSError as error:
        yield File(parts or (text(root.name),), problem=unreadable(error))
        return
    for path in paths:
        here = (*parts, text(path.name))
        if path.is_symlink():
            # It could lead to the solutions, or to a classmate's work.
            link = File(here)
            if link.matters or not parts:
                yield replace(link, problem="refused: a symbolic link")
        elif not path.is_dir():
            yield on_disk(path, here)
        elif not (skip and path.resolve() == skip.resolve()):
            yield from in_folder(path, skip, here)


def in_zip(archive: ZipFile) -> Iterator[File]:
    for entry in archive.infolist():
        # macOS writes UTF-8 without saying so, and Python then reads it as code page 437.
        name = entry.filename.encode("utf-8" if entry.flag_bits & UTF8_NAME else "cp437")
        parts = tuple(text(part) for part in re.split(rb"[/\\]", name) if part not in (b"", b"."))
        if ".." in parts or re.match(rb"([A-Za-z]:)?[/\\].", name):
            problem = "refused: its path leads out of the zip, by `..` or from the root"
            yield File(parts or (text(name),), problem=problem)
        elif parts and not entry.is_dir() and not any(map(_is_clutter, parts)):
            yield _entry(archive, entry, parts)


def _entry(archive: ZipFile, entry: ZipInfo, parts: tuple[str, ...]) -> File:
    # Python cannot bound the memory that other methods take to unpack.
    bounded = entry.compress_type in (ZIP_STORED, ZIP_DEFLATED)
    return (
        File(parts, partial(archive.open, entry), entry.file_size)
        .unless(entry.file_size > limits.FILE_BYTES, TOO_LARGE)
        .unless(bool(entry.flag_bits & ENCRYPTED), "unreadable: the zip needs a password")
        .unless(not bounded, "refused: zipped by a method other than Deflate")
    )


def unpacked(file: File) -> list[File]:
    """The notebooks in `file` if it is a zip that has any, or else the file itself."""
    most = limits.NOTEBOOKS_IN_A_ZIP
    files = list(islice(_leaves(file, limits.ZIP_DEPTH), most + 1))
    if len(files) <= most:
        return files
    problem = f"refused: over {most} notebooks in one zip (name a class's zip on the command line)"
    return [replace(file, problem=problem)]


def _leaves(file: File, depth: int) -> Iterator[File]:
    file = file.unless(file.is_zip and not depth, "refused: zips nested too deep")
    entries = []
    if file.is_zip and not file.problem:
        try:
            entries = [entry for entry in in_zip(ZipFile(BytesIO(file.read()))) if entry.matters]
        except READ_ERRORS as error:
            file = replace(file, problem=unreadable(error))
        in_memory = sum(entry.size for entry in entries if entry.is_zip)
        file = file.unless(in_memory > limits.FILE_BYTES, TOO_LARGE)
    if file.problem or not entries:
        yield file
        return
    for entry in entries:
        yield from _leaves(replace(entry, parts=(*file.parts, *entry.parts)), depth - 1)


def text(name: str | bytes) -> str:
    # macOS writes an accent apart from its letter.
    return unicodedata.normalize("NFC", os.fsencode(name).decode(errors="backslashreplace"))


def unreadable(error: Exception) -> str:
    # The whole text of an OSError has this machine's path in it.
    return f"unreadable: {getattr(error, 'strerror', None) or error}"


def _is_clutter(name: str) -> bool:
    return name in CLUTTER or name.startswith(".")
