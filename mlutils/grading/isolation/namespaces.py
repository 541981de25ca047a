"""A bubblewrap sandbox, which has a file system, a network and processes of its own.

A program started inside it would have to import everything anew. So bubblewrap only builds the
sandbox and holds it open, and a process that has done its imports moves in, as `nsenter` does.
"""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from subprocess import PIPE

from .. import limits
from . import linux, seccomp, view

SCRATCH = "/scratch"
NAMESPACES = ("cgroup", "ipc", "uts", "net", "pid", "mnt", "user")
#: From linux/nsfs.h.
NS_GET_USERNS = 0xB701


@dataclass(frozen=True)
class Namespaces:
    bwrap: str

    @classmethod
    @contextmanager
    def built(cls) -> Iterator["Namespaces"]:
        found = shutil.which("bwrap")
        # A relative entry of the PATH could lead into a folder of submissions.
        if not (found and Path(found).is_absolute()):
            raise OSError("it is not installed")
        yield cls(found)

    @contextmanager
    def entered(self) -> Iterator[str]:
        rules, rules_in = os.pipe()
        report, report_in = os.pipe()
        with os.fdopen(rules_in, "wb") as pipe:
            pipe.write(seccomp.in_namespaces())
        command = [self.bwrap, "--seccomp", str(rules), "--info-fd", str(report_in), *_layout()]
        with subprocess.Popen(
            command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env={}, pass_fds=[rules, report_in]
        ) as holder:
            assert holder.stdin and holder.stdout and holder.stderr
            os.close(report_in)
            with os.fdopen(report) as pipe:
                about = pipe.read()
            # The echo comes once the sandbox is complete.
            if not (about and os.write(holder.stdin.fileno(), b"?") and holder.stdout.read(1)):
                raise OSError(holder.stderr.read().decode(errors="replace").strip())
            _join(json.loads(about)["child-pid"])
            os.chdir(SCRATCH)
            os.environ.update(HOME=SCRATCH, TMPDIR=SCRATCH)
            yield ""  # Its scratch folder is a file system that keeps to the limit by itself.

    def confine(self) -> None:
        linux.drop_capabilities()  # They came with the user namespace.
        seccomp.apply(seccomp.in_namespaces())


def _layout() -> list[str]:
    """There is no /proc, whose links would lead to the files that were opened outside."""
    cat = str(shutil.which("cat", path=os.defpath))
    visible = [*map(str, (*view.visible_folders(), cat, *view.LINKER_FILES))]
    hidden = [*map(str, view.hidden_folders())]
    return [
        *("--unshare-all", "--unshare-user", "--hostname", "sandbox"),
        *("--die-with-parent", "--as-pid-1", "--cap-drop", "ALL"),
        *(word for path in visible for word in ("--ro-bind-try", path, path)),
        *(word for path in hidden for word in ("--tmpfs", path, "--remount-ro", path)),
        *("--dev", "/dev", "--size", str(limits.SCRATCH_BYTES), "--tmpfs", SCRATCH),
        *("--remount-ro", "/dev", "--remount-ro", "/"),
        cat,
    ]


def _join(pid: int) -> None:
    import fcntl  # Windows has none.

    theirs = {name: os.open(f"/proc/{pid}/ns/{name}", os.O_RDONLY) for name in NAMESPACES}
    owner = fcntl.ioctl(theirs["mnt"], NS_GET_USERNS)
    # For any user but root, bubblewrap nests a second user namespace in the one that owns the rest.
    if os.path.sameopenfile(owner, theirs["user"]):
        del theirs["user"]
    if os.path.samestat(os.fstat(theirs["cgroup"]), Path("/proc/self/ns/cgroup").stat()):
        del theirs["cgroup"]
    for namespace in (owner, *theirs.values()):
        linux.call("setns", namespace, 0)
