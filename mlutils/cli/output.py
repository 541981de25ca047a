"""What the commands share."""

import argparse
import os
from collections.abc import Iterable
from typing import TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def say(lines: Iterable[str], otherwise: str = "") -> None:
    for line in lines:
        print(for_this_user(line), flush=True)
        otherwise = ""
    if otherwise:
        print(otherwise, flush=True)


def for_this_user(text: str) -> str:
    """Whoever starts the course through course.py has no `mlutils` on their path."""
    script = os.environ.get("MLUTILS_SCRIPT")
    return text.replace("`mlutils ", f"`python {script} ") if script else text
