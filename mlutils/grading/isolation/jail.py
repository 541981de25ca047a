"""A sandbox for root in a container that has neither namespaces nor Landlock.

The libraries are linked or copied into a folder, which becomes each worker's root. Each worker
then runs as a user of its own, who has no account and owns nothing but a scratch folder.
"""

import os
import shutil
import stat
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from . import linux, scratch, seccomp, view

#: A worker's user is this plus the id of its keeper's process, modulo the count: a container may
#: have no more than 65,536 users.
FIRST_USER, USERS = 20_000, 40_000
#: The tests of Python and of its libraries are many files, which no notebook needs.
NEEDLESS = ("test", "tests")


@dataclass(frozen=True)
class Jail:
    root: str

    @classmethod
    @contextmanager
    def built(cls) -> Iterator["Jail"]:
        if os.geteuid():
            raise OSError("only root can make one")
        with TemporaryDirectory() as outer:  # Closed to all but root.
            root = Path(outer, "root")
            _furnish(root)
            yield cls(str(root))

    @contextmanager
    def entered(self) -> Iterator[str]:
        with scratch.folder(Path(self.root, "scratch")) as folder:
            user = FIRST_USER + os.getpid() % USERS
            os.chown(folder, user, user)
            yield folder

    def confine(self) -> None:
        user, rules = Path.cwd().stat().st_uid, seccomp.among_others()
        os.chroot(self.root)
        os.environ.update(HOME=str(Path.cwd()), TMPDIR=str(Path.cwd()))
        os.setgroups([])
        os.setresgid(user, user, user)
        os.setresuid(user, user, user)
        linux.drop_capabilities()
        seccomp.apply(rules)


def _furnish(root: Path) -> None:
    files = {path: root / path.relative_to("/") for path in _files()}
    for folder in sorted({root, *(parent for copy in files.values() for parent in copy.parents)}):
        if folder.is_relative_to(root):
            folder.mkdir()
            folder.chmod(0o755)
    for path, copy in files.items():
        _place(path, copy)
    for name, mode in (("scratch", 0o711), ("dev", 0o755)):
        (root / name).mkdir(exist_ok=True)
        (root / name).chmod(mode)
    with suppress(PermissionError):  # Few notebooks would miss it.
        os.mknod(null := root / "dev" / "null", stat.S_IFCHR, Path(os.devnull).stat().st_rdev)
        null.chmod(0o666)


def _files() -> Iterator[Path]:
    """Python's own, and the shared libraries of the system."""
    standard = {Path(sysconfig.get_path("stdlib")), Path(sysconfig.get_config_var("DESTSHARED"))}
    wanted, hidden = {*standard, *view.python_folders()}, view.hidden_folders()
    for top in wanted:
        for parent, folders, names in os.walk(top):
            skipped = (*NEEDLESS, "site-packages")
            folders[:] = [n for n in folders if n not in skipped and Path(parent, n) not in hidden]
            yield from filter(Path.is_file, (Path(parent, name) for name in names))
    machine = sysconfig.get_config_var("MULTIARCH") or ""
    for folder in view.visible_folders():
        yield from filter(Path.is_file, (*folder.glob("*.so*"), *(folder / machine).glob("*.so.*")))
    yield from filter(Path.is_file, view.LINKER_FILES)


def _place(path: Path, copy: Path) -> None:
    """A link is the same file, so it serves only if others may read it and cannot write it."""
    if path.stat().st_mode & 0o006 == 0o004 and path.stat().st_uid < FIRST_USER:
        try:
            return copy.hardlink_to(path.resolve())
        except OSError:  # It is on another file system.
            pass
    shutil.copy2(path, copy)
    copy.chmod(0o755)
