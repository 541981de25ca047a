"""What a learner has passed and struggled with, kept in one small file in their workspace.

Only `mlutils review` and the advice on where to go on read it. No points depend on it.
"""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

#: `mlutils start` makes it. Where there is none, as in the grader, nothing is noted.
FILE = ".history.jsonl"
PASSED, MISTAKE, HINT, BORROWED = "passed", "mistake", "hint", "borrowed"
#: The variants of reviews begin with this.
REVIEW = "review-"


class Event(NamedTuple):
    #: In seconds since 1970.
    time: int
    name: str
    variant: str
    kind: str
    #: A mistake's id, or a hint's number.
    detail: str


def note(name: str, variant: str, kind: str, detail: str = "") -> None:
    """Add an event unless it is there already, so that Run All changes nothing."""
    # A full disk or a read-only folder must not stop a check.
    with suppress(OSError):
        # A kernel runs in its notebook's folder, which may be problems/ or review/.
        folder = next((f for f in (Path.cwd(), Path.cwd().parent) if (f / FILE).is_file()), None)
        event = Event(int(time.time()), name, variant, kind, detail)
        if folder and all(known[1:] != event[1:] for known in read(folder)):
            with (folder / FILE).open("a", encoding="ascii") as file:
                file.write(f"\n{json.dumps(event)}")  # Never on the end of a line that was cut off.


def read(workspace: Path) -> list[Event]:
    """The events in order, without any line that is damaged."""
    events = []
    with suppress(OSError):
        for line in (workspace / FILE).read_bytes().splitlines():
            with suppress(ValueError):
                match json.loads(line):
                    case [int(), str(), str(), str(), str()] as fields:
                        events.append(Event(*fields))
    return events


def latest_work(workspace: Path) -> str | None:
    """The exercise or problem that the learner last worked on, outside reviews."""
    names = [event.name for event in read(workspace) if not event.variant.startswith(REVIEW)]
    return names[-1] if names else None
