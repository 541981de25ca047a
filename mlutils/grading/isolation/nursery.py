"""Start workers.

Importing NumPy, SymPy, IPython and Matplotlib takes many times longer than grading a notebook.
So on Linux one server imports them, and forks each worker. The server never sees a submission or
the instructor's environment, and so no worker can find either in its memory.
"""

import gc
import multiprocessing
import os
import pickle
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, chdir, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from importlib import import_module
from multiprocessing.connection import Connection
from tempfile import TemporaryDirectory
from typing import NoReturn

from .. import limits
from .sandbox import Sandbox, opened

#: Elsewhere there is no fork, or the system's libraries do not survive one.
FORKS = sys.platform == "linux"
ENVIRONMENT = {
    "MLUTILS_STILL_SLIDERS": "1",
    "MPLBACKEND": "agg",
    # One thread each, since there is a worker on every core.
    "MKL_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
    # Or else a `signal.py` in the current folder would be imported in place of Python's own.
    "PYTHONSAFEPATH": "1",
    "PYTHONUTF8": "1",
}
#: What Python needs to find its libraries, and Matplotlib its list of fonts.
INHERITED = ("HOME", "LD_LIBRARY_PATH", "MPLCONFIGDIR", "PYTHONUSERBASE", "XDG_CACHE_HOME")
SERVE = f"import sys; sys.path[:] = sys.argv[2:]; import {__name__} as nursery; nursery.serve()"
MESSAGE_BYTES = 4096
#: A worker's process id, and its scratch folder if the size of that needs watching.
Born = tuple[int, str]


class NoWorker(OSError):
    """A fault of this machine, and not of any notebook."""


@dataclass(frozen=True)
class Nursery:
    """Can be handed to another process, as that starts."""

    #: None where each worker is a new Python.
    server: socket.socket | None
    sandbox: Sandbox | None

    def start(self, channel: socket.socket, modules: Sequence[str]) -> AbstractContextManager[Born]:
        """Run a worker that serves `channel`."""
        if self.server is None:
            return _spawned(channel)
        return _forked(self.server, pickle.dumps((self.sandbox, modules)), channel)


@contextmanager
def open_nursery(sandboxed: bool) -> Iterator[Nursery]:
    """Raises `NoSandbox` if one is asked for, and none works."""
    with (
        opened() if sandboxed else nullcontext() as sandbox,
        _server(sandboxed) if FORKS else nullcontext() as server,
    ):
        yield Nursery(server, sandbox)


@contextmanager
def _server(sandboxed: bool) -> Iterator[socket.socket]:
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    inherited = {k: v for k, v in os.environ.items() if k in INHERITED or not sandboxed}
    with theirs:
        server = subprocess.Popen(
            [sys.executable, "-c", SERVE, str(theirs.fileno()), *sys.path],
            env=inherited | ENVIRONMENT,
            cwd="/",
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            pass_fds=[theirs.fileno()],
            start_new_session=True,  # It has no terminal to type into.
        )
    with server, ours:
        yield ours


@contextmanager
def _forked(server: socket.socket, order: bytes, channel: socket.socket) -> Iterator[Born]:
    lifeline, far_end = socket.socketpair()
    with lifeline:
        try:
            with far_end:
                socket.send_fds(server, [order], [channel.fileno(), far_end.fileno()])
            news = os.fsdecode(lifeline.recv(MESSAGE_BYTES))
        except OSError as error:
            news = str(error)
        pid, _, folder = news.partition(" ")
        if not pid.isdecimal():
            raise NoWorker(news or "the process that starts workers has ended")
        yield int(pid), folder


def serve() -> NoReturn:
    from . import kernel

    orders = socket.socket(fileno=int(sys.argv[1]))
    del sys.argv[1:]
    kernel.prepare()
    while True:
        order, descriptors, _, _ = socket.recv_fds(orders, MESSAGE_BYTES, 2)
        with suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG if order else 0)[0]:
                pass
        if not order:
            os._exit(0)
        sandbox, modules = pickle.loads(order)
        for module in modules:
            with suppress(ImportError):
                import_module(module)
        gc.freeze()  # A collection in a worker would copy every page that it looks at.
        channel, lifeline = (socket.socket(fileno=descriptor) for descriptor in descriptors)
        with channel, lifeline:
            _fork(_keep_worker, channel, lifeline, sandbox, orders)


def _keep_worker(
    channel: socket.socket, lifeline: socket.socket, sandbox: Sandbox | None, orders: socket.socket
) -> None:
    """Fork a worker, and kill it when the judge lets go of the `lifeline`, or dies."""
    orders.close()
    try:
        with sandbox.entered() if sandbox else _scratch_folder() as watched:
            worker = _fork(_work, channel, sandbox)
            channel.close()
            try:
                lifeline.sendall(os.fsencode(f"{worker} {watched}"))
                lifeline.recv(1)
            finally:
                os.kill(worker, signal.SIGKILL)
                with suppress(ProcessLookupError):
                    os.killpg(worker, signal.SIGKILL)
                os.waitpid(worker, 0)
    except (OSError, ValueError) as error:
        lifeline.sendall(str(error).encode())


def _work(channel: socket.socket, sandbox: Sandbox | None) -> None:
    import resource  # Windows has none.

    from . import kernel

    os.setsid()
    kernel.fall_silent()
    os.closerange(3, channel.fileno())
    os.closerange(channel.fileno() + 1, 1024)
    for kind, most in (
        (resource.RLIMIT_AS, limits.MEMORY_BYTES),
        (resource.RLIMIT_FSIZE, limits.SCRATCH_BYTES),
        (resource.RLIMIT_CPU, 2 * limits.NOTEBOOK_SECONDS),
        (resource.RLIMIT_NOFILE, limits.OPEN_FILES),
        (resource.RLIMIT_CORE, 0),
    ):
        _, ceiling = resource.getrlimit(kind)
        limit = most if ceiling == resource.RLIM_INFINITY else min(most, ceiling)
        resource.setrlimit(kind, (limit, limit))
    if sandbox:
        sandbox.confine()
    kernel.serve(channel)


def _fork(function: Callable[..., None], *arguments: object) -> int:
    if child := os.fork():
        return child
    try:
        function(*arguments)
    finally:
        os._exit(0)


@contextmanager
def _scratch_folder() -> Iterator[str]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        yield ""


@contextmanager
def _spawned(channel: socket.socket) -> Iterator[Born]:
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, lifeline, held_end:
        worker = context.Process(target=_work_alone, args=(channel, lifeline, folder))
        worker.start()
        assert worker.pid
        try:
            yield worker.pid, ""
        finally:
            worker.kill()
            worker.join()


def _work_alone(channel: socket.socket, lifeline: Connection, folder: str) -> None:
    from . import kernel

    end_with(lifeline)
    os.chdir(folder)
    kernel.fall_silent()
    kernel.serve(channel)


def end_with(lifeline: Connection) -> None:
    """Exit as soon as the parent lets go of its end, or dies. Ctrl+C is left to the parent."""

    def wait() -> None:
        try:
            lifeline.recv()
        finally:
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
