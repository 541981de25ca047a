"""IPython as a notebook has it, but nothing is shown and nothing is installed."""

import re
import sys
from collections.abc import Callable
from functools import cache
from tempfile import TemporaryDirectory
from typing import Any

from IPython.core.formatters import DisplayFormatter
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.text import SList
from traitlets.config import Config

from ...checking.answers import Error

MOST_CHARACTERS = 400
#: A kernel has the first of these besides IPython's own. The others wait for a person.
IDLE_MAGICS = ("autosave", "clear", "connect_info", "less", "man", "more", "debug", "pdb", "edit")


class _Blind(DisplayFormatter):
    def format(self, *_: Any, **__: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        return {}, {}


class Shell(InteractiveShell):
    before_statement: Callable[[], object] = staticmethod(lambda: None)

    def run(self, code: str) -> Error | None:
        result = self.run_cell(code, store_history=True)
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            pyplot.close("all")
        error = result.error_before_exec or result.error_in_exec
        if error is None:
            return None
        message, line = (error.msg, error.text) if isinstance(error, SyntaxError) else (error, "")
        said, line = (str(text or "").strip()[:MOST_CHARACTERS] for text in (message, line))
        # Python has several kinds of syntax error, some of them private.
        kind = SyntaxError if isinstance(error, SyntaxError) else type(error)
        return Error(kind.__name__, said, line)

    async def run_code(self, *arguments: Any, **options: Any) -> Any:
        self.before_statement()
        return await super().run_code(*arguments, **options)

    def enable_matplotlib(self, gui: str | None = None) -> tuple[str, str]:
        return "inline", "agg"

    def getoutput(self, *_: Any, **__: Any) -> SList:
        return SList()

    def _nothing(self, *_: Any, **__: Any) -> None:
        pass

    system = enable_gui = ask_exit = init_virtualenv = _nothing
    showtraceback = showsyntaxerror = showindentationerror = _nothing


@cache
def the_shell() -> Shell:
    config = Config({"HistoryManager": {"enabled": False}})
    with TemporaryDirectory() as folder:
        shell = Shell.instance(config=config, ipython_dir=folder)
    shell.db = {}
    shell.display_formatter = _Blind(parent=shell)
    for name in IDLE_MAGICS:
        shell.register_magic_function(shell._nothing, "line", name)

    timeit = shell.find_line_magic("timeit")

    def time_once(line: str, cell: str | None = None) -> Any:
        return timeit("-n1 -r1 " + re.sub(r"^(\s*-[nr] ?\d+)*\s*", "", line), cell)

    shell.register_magic_function(time_once, "line_cell", "timeit")
    return shell
