"""The cell that opens a class's handout tells `check` and `progress` what the assignment is."""

import base64
import json
import sys
import zlib
from collections.abc import Mapping

from .exercises import OWN, UNIT_OF
from .exercises.assigned import Assigned, run_own
from .scoring import record_of


def packed(title: str, weights: Mapping[str, int], sources: Mapping[str, str]) -> str:
    """Like the course's formulas, the instructor's are out of sight but not secret."""
    return base64.b64encode(zlib.compress(json.dumps([title, weights, sources]).encode())).decode()


def use_assignment(description: str) -> None:
    """Count what the instructor has set, and know the exercises that they wrote."""
    title, weights, sources = json.loads(zlib.decompress(base64.b64decode(description)))
    own = {e.name: e for e in (run_own(*file)["EXERCISE"] for file in sources.items())}
    assigned = Assigned.of(0, title, weights, list(own.values()))
    OWN.update(own)
    UNIT_OF.update(dict.fromkeys(own, assigned))
    record_of(sys._getframe(1).f_globals).assigned = assigned
