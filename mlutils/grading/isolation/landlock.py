"""A sandbox without namespaces, for any user: the kernel's Landlock refuses every other file."""

import os
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from . import linux, scratch, seccomp, view

# From linux/landlock.h. The calls have these numbers on every machine.
CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
GET_VERSION, PATH_BENEATH = 1, 1
WRITE, READ, LIST, REMOVE_FOLDER, REMOVE_FILE = (1 << bit for bit in range(1, 6))
MAKE_FOLDER, MAKE_FILE, MOVE, TRUNCATE = (1 << bit for bit in (7, 8, 13, 14))
EVERY_RIGHT = 2 * TRUNCATE - 1
FILE_RIGHTS = READ | WRITE | TRUNCATE
OWN_FOLDER = FILE_RIGHTS | LIST | REMOVE_FOLDER | REMOVE_FILE | MAKE_FOLDER | MAKE_FILE | MOVE
#: Earlier versions let a process empty any file that it may read.
OLDEST_VERSION = 3


@dataclass(frozen=True)
class Landlock:
    @classmethod
    @contextmanager
    def built(cls) -> Iterator["Landlock"]:
        try:
            version = linux.call("syscall", CREATE_RULESET, 0, 0, GET_VERSION)
        except OSError:
            raise OSError("this kernel has it switched off, or lacks it") from None
        if version < OLDEST_VERSION:
            raise OSError("it needs Linux 6.2 or later")
        yield cls()

    @contextmanager
    def entered(self) -> Iterator[str]:
        with scratch.folder() as folder:
            yield folder

    def confine(self) -> None:
        rules = linux.call("syscall", CREATE_RULESET, struct.pack("Q", EVERY_RIGHT), 8, 0)
        hidden = [path.resolve() for path in view.hidden_folders()]
        grants = [(Path.cwd(), OWN_FOLDER), (Path(os.devnull), FILE_RIGHTS)]
        for path in (*view.visible_folders(), *view.LINKER_FILES, Path("/dev/urandom")):
            grants += _readable(path.resolve(), hidden)
        for path, rights in grants:
            descriptor = os.open(path, os.O_PATH)
            rule = struct.pack("=Qi", rights if path.is_dir() else rights & FILE_RIGHTS, descriptor)
            linux.call("syscall", ADD_RULE, rules, PATH_BENEATH, rule, 0)
            os.close(descriptor)
        linux.drop_capabilities()
        linux.call("syscall", RESTRICT_SELF, rules, 0)
        os.close(rules)
        seccomp.apply(seccomp.among_others())


def _readable(path: Path, hidden: list[Path]) -> Iterator[tuple[Path, int]]:
    """A rule cannot have exceptions, so the way to a hidden folder is granted file by file."""
    if path in hidden or path.is_symlink() or not path.exists():
        return
    if not any(folder.is_relative_to(path) for folder in hidden):
        yield path, READ | LIST
        return
    yield path, LIST
    for child in path.iterdir():
        yield from _readable(child, hidden)
