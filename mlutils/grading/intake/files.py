"""List the files in folders and zips, within limits. Nothing is ever extracted to disk."""

import os
import re
import struct
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from .. import limits

#: A Moodle folder can start with a dot too, where a student has "." for a first name.
CLUTTER = re.compile(
    r"(__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|site-packages)$"
    r"|\._(?!\d+_assignsubmission_)|\.(?! |\.$|.*_assignsubmission_)"
)
#: What a notebook saved under another name starts with.
NOTEBOOK_START = re.compile(rb'(\xef\xbb\xbf)?\s*\{.*"(cells|nbformat|kernelspec)"\s*:', re.DOTALL)
#: Stands in a name for a byte that could not be decoded.
UNDECODED = re.compile(r"\\x[89a-f][0-9a-f]")
READ_ERRORS = (OSError, ValueError, EOFError, NotImplementedError, BadZipFile, zlib.error)
TOO_LARGE = f"refused: larger than the limit of {limits.FILE_BYTES // limits.MEGABYTE} MB"
# Flags of a zip entry, and the extra field in which 7-Zip and WinRAR give its name.
ENCRYPTED, UTF8_NAME, UNICODE_PATH = 0x1, 0x800, 0x7075


@dataclass(frozen=True)
class File:
    #: Its path, with a zip written like a folder.
    parts: tuple[str, ...]
    open: Callable[[], IO[bytes]] = BytesIO
    size: int = 0
    #: Why it cannot be read.
    problem: str = ""
    is_folder: bool = False

    @property
    def is_clutter(self) -> bool:
        return bool(CLUTTER.match(self.parts[-1]))

    @property
    def is_zip(self) -> bool:
        return self.parts[-1].lower().endswith(".zip") and not self.is_folder

    @property
    def is_notebook(self) -> bool:
        """By its name, or by its first bytes: a browser may add `.json` or `.txt` to the name."""
        if self.is_folder or self.is_clutter or self.parts[-1].lower().endswith(".bak"):
            return False
        if self.parts[-1].lower().endswith(".ipynb"):
            return True
        try:
            with self.open() as stream:
                return bool(NOTEBOOK_START.match(stream.read(4096)))
        except READ_ERRORS:
            return False

    def read(self) -> bytes:
        with self.open() as stream:
            return stream.read(self.size + 1)  # No further, in case a zip lies about the size.

    def unless(self, refused: bool, problem: str) -> "File":
        """A refused file is never opened."""
        return replace(self, open=BytesIO, problem=self.problem or problem) if refused else self


def on_disk(path: Path, parts: tuple[str, ...]) -> File:
    size = path.stat().st_size
    return (
        File(parts, lambda: path.open("rb"), size)
        .unless(not path.is_file(), "refused: not a regular file")
        .unless(size > limits.FILE_BYTES, TOO_LARGE)
    )


def in_folder(root: Path, skip: Path | None, parts: tuple[str, ...] = ()) -> Iterator[File]:
    """Its files and folders at any depth, but nothing from inside clutter."""
    try:
        paths = sorted(root.iterdir())
    except OSError as error:
        yield File(parts or (text(root.name),), problem=unreadable(error))
        return
    for path in paths:
        here = File((*parts, text(path.name)))
        if here.is_clutter:
            yield here
        elif path.is_symlink():
            # It could lead to the solutions, or to a classmate's work.
            yield replace(here, problem="refused: a symbolic link")
        elif not path.is_dir():
            yield on_disk(path, here.parts)
        elif not (skip and path.resolve() == skip.resolve()):
            yield replace(here, is_folder=True)
            yield from in_folder(path, skip, here.parts)


def in_zip(archive: ZipFile, encoding: str | None) -> Iterator[File]:
    """Like `in_folder`. `encoding` is for names that are not in UTF-8."""
    seen = set()
    for entry in archive.infolist():
        name = _name_of(entry, encoding)
        # A backslash separates too, except in or just after a byte that was not decoded.
        pieces = re.split(rf"/|(?<!{UNDECODED.pattern})(?!{UNDECODED.pattern})\\", name)
        parts = tuple(piece for piece in pieces if piece not in ("", "."))
        clutter = [parts[: i + 1] for i, part in enumerate(parts) if CLUTTER.match(part)]
        if ".." in parts or re.match(r"([A-Za-z]:)?/.", "/".join(pieces)):
            problem = "refused: its path leads out of the zip, by `..` or from the root"
            yield File(parts or (name,), problem=problem)
        elif clutter and clutter[0] not in seen:
            seen.add(clutter[0])
            yield File(clutter[0])
        elif parts and not clutter:
            yield _entry(archive, entry, parts) if pieces[-1] else File(parts, is_folder=True)


def _entry(archive: ZipFile, entry: ZipInfo, parts: tuple[str, ...]) -> File:
    # Python cannot bound the memory that other methods take to unpack.
    bounded = entry.compress_type in (ZIP_STORED, ZIP_DEFLATED)
    return (
        File(parts, partial(archive.open, entry), entry.file_size)
        .unless(entry.file_size > limits.FILE_BYTES, TOO_LARGE)
        .unless(bool(entry.flag_bits & ENCRYPTED), "unreadable: the zip needs a password")
        .unless(not bounded, "refused: zipped by a method other than Deflate")
    )


def _name_of(entry: ZipInfo, encoding: str | None) -> str:
    # Without the flag Python reads code page 437, but macOS and Linux write UTF-8.
    name = entry.orig_filename.encode("utf-8" if entry.flag_bits & UTF8_NAME else "cp437")
    extra = entry.extra
    while len(extra) >= 4:  # Python does this itself only from 3.12 on.
        kind, size = struct.unpack_from("<HH", extra)
        field, extra = extra[4 : 4 + size], extra[4 + size :]
        if kind == UNICODE_PATH and field[:5] == struct.pack("<BI", 1, zlib.crc32(name)):
            return text(field[5:])
    if encoding and UNDECODED.search(name.decode(errors="backslashreplace")):
        return text(name, encoding)
    return text(name)


def text(name: str | bytes, encoding: str = "utf-8") -> str:
    # macOS writes an accent apart from its letter.
    return unicodedata.normalize("NFC", os.fsencode(name).decode(encoding, "backslashreplace"))


def unreadable(error: Exception) -> str:
    # The whole text of an OSError has this machine's path in it.
    return f"unreadable: {getattr(error, 'strerror', None) or error}"
