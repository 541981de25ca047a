"""Run notebooks in real Jupyter kernels, each forked from a process that has done the imports."""

import gc
import multiprocessing
import os
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyter_client import BlockingKernelClient
from jupyter_client.connect import write_connection_file

PATIENCE = 120
PRELOADED = [
    "pytest",
    "ipykernel.kernelapp",
    "ipykernel.debugger",
    "mlutils.learner",
    "mlutils.datasets",
    "IPython.core.completerlib",
    "IPython.extensions.storemagic",
]


def _serve(folder):
    from ipykernel.kernelapp import IPKernelApp

    gc.freeze()  # Or else a collection would copy all the memory that it shares.
    os.chdir(folder)
    sys.path.insert(0, "")  # IPython does this itself, unless Python was started with -P.
    os.environ.update(IPYTHONDIR=folder, MLUTILS_STILL_SLIDERS="1")
    os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"
    IPKernelApp.launch_instance(["-f", "kernel.json", "--HistoryManager.enabled=False", "--quiet"])


def shown_by(cells):
    """The text of every result that is shown, when each cell is run despite any error above it."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(PRELOADED)
    with TemporaryDirectory() as folder:
        connection = str(Path(folder, "kernel.json"))
        write_connection_file(connection, transport="ipc", ip=f"{folder}/s", key=b"test")
        client = BlockingKernelClient(connection_file=connection)
        client.load_connection_file()
        kernel = context.Process(target=_serve, args=(folder,))
        kernel.start()
        try:
            client.start_channels(stdin=False, hb=False, control=False)
            client.wait_for_ready(PATIENCE)
            return list(_outputs(client, cells))
        finally:
            kernel.kill()
            kernel.join()
            client.stop_channels()


def _outputs(client, cells):
    *_, last = (client.execute(cell, allow_stdin=False, stop_on_error=False) for cell in cells)
    while True:
        message = client.get_iopub_msg(timeout=PATIENCE)
        content = message["content"]
        if message["msg_type"] in ("execute_result", "display_data"):
            yield content["data"].get("text/plain", "")
        if content.get("execution_state") == "idle" and message["parent_header"]["msg_id"] == last:
            return


def as_the_student_sees(cells, weeks):
    """The exercises that pass at some check or at the end, and the points that `progress` shows."""
    names = [exercise.name for week in weeks for exercise in week.exercises]
    at_the_end = [f"mlutils.check({name})" for name in names]
    shown = "\n".join(shown_by([*cells, "import mlutils\nmlutils.progress()", *at_the_end]))
    points = dict(re.findall(r"^Week (\d+): (\d+) of", shown, re.MULTILINE))
    passed = {name for name in names if f"\n{name}: passed." in f"\n{shown}"}
    return passed, {int(week): int(score) for week, score in points.items()}
