"""Start a worker: under bubblewrap, where it sees Python and the course's package and no more."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib import resources
from pathlib import Path
from subprocess import PIPE
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from . import limits, seccomp

Worker = subprocess.Popen[bytes]

SERVE = "from mlutils.grading.worker import serve; serve()"
#: One thread each, since there is a worker on every core.
ENVIRONMENT = {
    "MKL_NUM_THREADS": "1",
    "MPLBACKEND": "agg",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
}
SCRATCH = "/scratch"
REMEDY = (
    "Install bubblewrap 0.7 or later on Linux (`sudo apt install bubblewrap`, or "
    "`conda install -c conda-forge bubblewrap`) and allow it user namespaces, or pass "
    "--no-sandbox inside a throwaway container. docs/instructors.md has the details."
)


def require_sandbox(private: Iterable[Path] = ()) -> None:
    """Raise ValueError unless a worker starts in a sandbox that hides the `private` paths."""
    if sys.platform != "linux" or not shutil.which("bwrap"):
        raise ValueError(f"Nothing was graded, because there is no sandbox here. {REMEDY}")
    for path in private:
        if any(path.resolve().is_relative_to(folder.resolve()) for folder in visible_folders()):
            raise ValueError(f"Students' code could read {path}. Move it out of the package.")
    with _in_sandbox("import mlutils.grading.worker; print('ready')") as worker:
        said, complaint = worker.communicate()
    if said.strip() != b"ready":
        cause = complaint.decode(errors="replace").strip()
        raise ValueError(f"Nothing was graded, because the sandbox failed ({cause}). {REMEDY}")


@contextmanager
def start_worker(sandboxed: bool) -> Iterator[Worker]:
    with ExitStack() as stack:
        if sandboxed:
            worker = _in_sandbox(SERVE)
        else:
            scratch = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
            command = [sys.executable, "-P", "-c", SERVE]
            worker = _start(command, cwd=scratch, env=os.environ | ENVIRONMENT)
        try:
            yield worker
        finally:
            kill(worker)
            with suppress(OSError), worker:  # Closes the pipes, which may hold unsent bytes.
                pass


def kill(worker: Worker) -> None:
    if sys.platform == "win32":
        worker.kill()
    elif worker.returncode is None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(worker.pid, signal.SIGKILL)


def visible_folders() -> list[Path]:
    """Libraries only: a whole prefix, or all of /usr, may well hold the course's checkout."""
    prefixes = ("/", "/usr", "/usr/local", sys.base_prefix, sys.prefix)
    libraries = [Path(prefix, name) for prefix in prefixes for name in ("lib", "lib64")]
    package = [Path(str(resources.files(name))) for name in ("mlutils", "mlutils.data")]
    return [*dict.fromkeys([*libraries, *_site_folders(), *package])]


def _site_folders() -> list[Path]:
    sites = [
        Path(entry) for entry in sys.path if entry.endswith(("site-packages", "dist-packages"))
    ]
    return [*dict.fromkeys([*sites, Path(np.__file__).parents[1]])]


def _in_sandbox(code: str) -> Worker:
    python = os.path.realpath(sys._base_executable)  # type: ignore[attr-defined]
    visible = [*map(str, visible_folders()), python, "/etc/ld.so.cache", "/etc/alternatives"]
    find_packages = "import site, sys; [*map(site.addsitedir, sys.argv[1:])]; del sys.argv[1:]"
    rules, writer = os.pipe()
    with os.fdopen(writer, "wb") as pipe:
        pipe.write(seccomp.program())
    command = [
        str(shutil.which("bwrap")),
        *("--unshare-all", "--unshare-user", "--hostname", "sandbox"),
        *("--die-with-parent", "--cap-drop", "ALL", "--seccomp", str(rules)),
        *(word for path in visible for word in ("--ro-bind-try", path, path)),
        *("--proc", "/proc", "--dev", "/dev"),
        *("--size", str(limits.SCRATCH_BYTES), "--tmpfs", SCRATCH, "--chdir", SCRATCH),
        *(word for path in ("/proc", "/dev", "/") for word in ("--remount-ro", path)),
        *(python, "-S", "-P", "-c", f"{find_packages}; {code}", *map(str, _site_folders())),
    ]
    try:
        environment = ENVIRONMENT | {"HOME": SCRATCH, "TMPDIR": SCRATCH}
        return _start(command, env=environment, pass_fds=[rules])
    finally:
        os.close(rules)


def _start(command: list[str], **options: Any) -> Worker:
    # A session of its own has no terminal to type into, and can be killed as a whole.
    return subprocess.Popen(
        command, stdin=PIPE, stdout=PIPE, stderr=PIPE, start_new_session=True, **options
    )
