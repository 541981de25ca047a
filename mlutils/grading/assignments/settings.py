"""What an assignment's TOML file may say."""

import math
import re
import tomllib
from datetime import datetime, timedelta
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

Text = Annotated[str, Meta(min_length=1)]
#: As the instructor's own clock and worksheet show it.
LocalTime = Annotated[datetime, Meta(tz=False)]


class Question(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(pattern=r"^\w[\w-]*$")]
    text: Text
    points: Annotated[int, Meta(ge=1)]


class Late(Struct, forbid_unknown_fields=True):
    due: LocalTime
    percent_per_day: Annotated[float, Meta(gt=0, le=100)]
    #: Later deadlines, by a student's address, id or name.
    extensions: dict[str, LocalTime] = {}

    def penalty(self, delay: timedelta) -> tuple[float, str]:
        """The share of the score that is lost, and why. A day that has begun counts in full."""
        days = max(0, math.ceil(delay / timedelta(days=1)))
        percent = min(100, days * self.percent_per_day)
        reason = f"{days} day{'s' * (days != 1)} late, which costs {percent:g}%"
        return percent / 100, reason if days else ""


class Settings(Struct, forbid_unknown_fields=True):
    title: Text
    lessons: list[int] = []
    problems: list[int] = []
    exercises: list[str] = []
    own: list[str] = []
    private: list[str] = []
    key: str = ""
    points: dict[str, Annotated[int, Meta(ge=0)]] = {}
    questions: list[Question] = []
    late: Late | None = None


class SettingsFile:
    """Raises ValueError, naming the line where it can."""

    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.is_file():
            raise ValueError(f"There is no file {path}.")
        try:
            self.text = path.read_text("utf-8-sig")
            self.settings = msgspec.convert(tomllib.loads(self.text), Settings)
        except UnicodeError:
            raise ValueError(f"{path} is not in UTF-8. Save it in that encoding.") from None
        except tomllib.TOMLDecodeError as error:
            raise ValueError(f"{path} is not valid TOML: {error}.") from None
        except msgspec.ValidationError as error:
            raise self._reworded(str(error)) from None

    def error(self, problem: str, *words: str) -> ValueError:
        """At the line where the last of `words` stands, each looked for after the one before."""
        text, position = re.sub(r"(?m)^ *#.*", "", self.text), None
        for word in words:
            if found := re.compile(rf"(?<!\w){re.escape(word)}(?!\w)").search(text, position or 0):
                position = found.start()
        line = "" if position is None else f", line {len(text[: position + 1].splitlines())}"
        return ValueError(f"{self.path}{line}: {problem}")

    def _reworded(self, message: str) -> ValueError:
        problem, _, place = message.partition(" - at `$")
        keys = re.findall(r"[a-z_]+", place)
        table = {"late": Late, "questions": Question}.get("".join(keys[:1]), Settings)
        if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", problem):
            advice = did_you_mean(unknown[1], table.__struct_fields__)
            if unknown[1] in Settings.__struct_fields__:
                advice = "Move it above the first line in square brackets."
            return self.error(f"`{unknown[1]}` is not a key here. {advice}", *keys, unknown[1])
        problem = problem.replace("Object missing required field", "This lacks the key")
        example = ", as in 2027-01-15 23:59:00" * ("datetime" in problem or "RFC3339" in problem)
        subject = f"`{'.'.join(keys)}`: " if keys else ""
        return self.error(f"{subject}{problem}{example}.", *keys)


def did_you_mean(word: str, known: list[str] | tuple[str, ...]) -> str:
    if similar := get_close_matches(word, known, n=1):
        return f"Did you mean `{similar[0]}`?"
    return f"There are: {', '.join(known)}." if 0 < len(known) < 25 else "Check its spelling."
