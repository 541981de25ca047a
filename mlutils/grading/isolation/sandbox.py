"""Choose the strongest sandbox that works on this machine."""

import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import Protocol

from .jail import Jail
from .landlock import Landlock
from .namespaces import Namespaces

#: Each `built` raises OSError if it cannot work here.
KINDS: dict[str, Callable[[], AbstractContextManager["Sandbox"]]] = {
    "bubblewrap": Namespaces.built,
    "Landlock": Landlock.built,
    "a jail": Jail.built,
}
TRIAL = """
import os, pickle, sys
sandbox = pickle.load(sys.stdin.buffer)
with sandbox.entered():
    if not os.fork():
        try:
            sandbox.confine()
        except OSError as error:
            print(error, file=sys.stderr, flush=True)
        else:
            os._exit(0)
        os._exit(1)
    failed = os.wait()[1]
sys.exit(bool(failed))
"""


class NoSandbox(ValueError):
    pass


class Sandbox(Protocol):
    def entered(self) -> AbstractContextManager[str]:
        """In a worker's keeper: move to a new scratch folder. Give it if it needs watching."""

    def confine(self) -> None:
        """In the worker, forked from there: give up everything else, for good."""


@contextmanager
def opened() -> Iterator[Sandbox]:
    if sys.platform != "linux":
        raise NoSandbox("a sandbox needs Linux")
    causes = []
    for name, built in KINDS.items():
        with ExitStack() as stack:
            try:
                sandbox = stack.enter_context(built())
                _try(sandbox)
            except OSError as error:
                causes.append(f"{name}: {error}")
                continue
            yield sandbox
            return
    raise NoSandbox(f"no sandbox works here ({'; '.join(causes)})")


def _try(sandbox: Sandbox) -> None:
    command = [sys.executable, "-P", "-c", TRIAL]
    trial = subprocess.run(command, input=pickle.dumps(sandbox), capture_output=True, cwd="/")
    if trial.returncode:
        last_line = trial.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise OSError(last_line.removeprefix("OSError: "))
