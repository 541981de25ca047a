"""A bubblewrap sandbox that shows Python and the course's package, and no more.

A program started inside it would have to import everything anew. So bubblewrap only builds the
sandbox and holds it open, and a process that has done its imports moves in, as `nsenter` does.
"""

import ctypes
import json
import os
import shutil
import struct
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import resources
from pathlib import Path
from subprocess import PIPE

from ...notebook_files import COURSE
from .. import limits
from . import seccomp

SCRATCH = "/scratch"
NAMESPACES = ("cgroup", "ipc", "uts", "net", "pid", "mnt", "user")
TRIAL = f"from {__name__} import *\nwith entered(bubblewrap()): drop_privileges()"

# From linux/nsfs.h, prctl.h, seccomp.h and capability.h.
NS_GET_USERNS = 0xB701
PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS, SECCOMP_MODE_FILTER = 22, 38, 2
CAPABILITY_VERSION_3 = 0x20080522


def problem() -> str:
    """Why there can be no sandbox here, if there cannot."""
    if not bubblewrap():
        return "there is no sandbox here"
    trial = subprocess.run(
        [sys.executable, "-P", "-c", TRIAL], stdin=subprocess.DEVNULL, capture_output=True, cwd="/"
    )
    cause = trial.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    return f"the sandbox failed ({cause})" if trial.returncode else ""


def bubblewrap() -> str | None:
    found = shutil.which("bwrap") if sys.platform == "linux" else None
    # A relative entry of the PATH could lead into a folder of submissions.
    return found if found and Path(found).is_absolute() else None


@cache
def visible_folders() -> list[Path]:
    """Libraries only: a whole prefix, or all of /usr, may well hold the course's checkout."""
    prefixes = ("/", "/usr", "/usr/local", sys.base_prefix, sys.prefix)
    libraries = [Path(prefix, name) for prefix in prefixes for name in ("lib", "lib64")]
    sites = [Path(path) for path in sys.path if path.endswith(("site-packages", "dist-packages"))]
    package = [Path(str(resources.files(name))) for name in ("mlutils", "mlutils.data")]
    return [*dict.fromkeys([*libraries, *sites, *package])]


def is_visible(path: Path) -> bool:
    return any(path.resolve().is_relative_to(folder.resolve()) for folder in visible_folders())


@contextmanager
def entered(bwrap: str) -> Iterator[None]:
    """Move into a new sandbox, for good. A child forked here then has to `drop_privileges`."""
    rules, rules_in = os.pipe()
    report, report_in = os.pipe()
    with os.fdopen(rules_in, "wb") as pipe:
        pipe.write(seccomp.program())
    command = [bwrap, "--seccomp", str(rules), "--info-fd", str(report_in), *_layout()]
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
        yield


def drop_privileges() -> None:
    """Give up the capabilities that came with the sandbox's user namespace."""
    rules = ctypes.create_string_buffer(program := seccomp.program(), len(program))
    description = struct.pack("HP", len(program) // 8, ctypes.addressof(rules))
    _call("prctl", PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    _call("capset", struct.pack("Ii", CAPABILITY_VERSION_3, 0), bytes(24))
    _call("prctl", PR_SET_SECCOMP, SECCOMP_MODE_FILTER, description, 0, 0)


def _layout() -> list[str]:
    """There is no /proc, whose links would lead to the files that were opened outside."""
    cat = str(shutil.which("cat", path=os.defpath))
    visible = [*map(str, visible_folders()), cat, "/etc/ld.so.cache", "/etc/alternatives"]
    # An installed package holds the worked solutions, for the learner's workspace.
    hidden = [str(path) for path in [COURSE / "reference"] if path.exists() and is_visible(path)]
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
        _call("setns", namespace, 0)


def _call(function: str, *arguments: int | bytes) -> None:
    words = [ctypes.c_ulong(a) if isinstance(a, int) else a for a in arguments]
    if getattr(ctypes.CDLL(None, use_errno=True), function)(*words):
        raise OSError(f"{function}: {os.strerror(ctypes.get_errno())}")
