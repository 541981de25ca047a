"""Starting JupyterLab, and asking one that already runs what it has open."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from .start_page import START_PAGE

#: Defaults that the user can still change: Markdown opens typeset, and no news pops up.
SETTINGS = str(Path(__file__).with_name("jupyter"))


def open_lab(folder: Path) -> int:
    """Run JupyterLab until it stops. It prints its address, and opens a browser if it can."""
    root = folder.resolve()
    command = [
        *(sys.executable, "-P", "-m", "jupyterlab"),
        f"--LabApp.default_url=/lab/tree/{START_PAGE}",
        # The user's settings may name another folder in any of these.
        f"--ServerApp.root_dir={root}",
        f"--ServerApp.preferred_dir={root}",
        f"--FileContentsManager.root_dir={root}",
        "--FileContentsManager.preferred_dir=",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")  # In a container there is often no other user.
    settings = filter(None, [os.environ.get("JUPYTER_CONFIG_PATH"), SETTINGS])
    environment = os.environ | {
        "JUPYTER_CONFIG_PATH": os.pathsep.join(settings),
        # A "python3" kernel that the user once installed elsewhere would not have the course.
        "JUPYTER_PREFER_ENV_PATH": "1",
    }
    with subprocess.Popen(command, env=environment) as server:
        while True:
            try:
                return server.wait()
            except KeyboardInterrupt:
                continue  # JupyterLab got the Ctrl+C too, and asks before it stops.


def open_notebooks(folder: Path) -> set[Path]:
    """The notebooks that have a kernel in one of the user's Jupyter servers above `folder`.

    Where a server does not answer, JupyterLab's own question before it overwrites is the guard.
    """
    from jupyter_server.serverapp import list_running_servers  # Slow, and seldom needed.

    found: set[Path] = set()
    for server in list_running_servers():
        root = Path(server["root_dir"]).resolve()
        if folder.resolve().is_relative_to(root):
            token = {"Authorization": f"token {server['token']}"}
            request = Request(f"{server['url']}api/sessions", headers=token)
            without_proxy = build_opener(ProxyHandler({}))
            with (
                suppress(OSError, ValueError, HTTPException),
                without_proxy.open(request, timeout=10) as reply,
            ):
                found |= {(root / session["path"]).resolve() for session in json.load(reply)}
    return found
