"""A table as a platform exported it, or as a spreadsheet saved it again."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from io import StringIO
from pathlib import Path

from bs4 import UnicodeDammit

from .. import limits

NUMBER = re.compile(r"\d+([.,]\d*)?|[.,]\d+")
SPREADSHEETS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True)
class Row:
    #: As a spreadsheet numbers it.
    number: int
    cells: Sequence[str]

    def __getitem__(self, column: int) -> str:
        return "".join(self.cells[column : column + 1]).strip()


@dataclass(frozen=True)
class Sheet:
    path: Path
    #: Without the empty ones.
    rows: Sequence[Row]
    has_byte_order_mark: bool
    line_end: str

    def from_row(self, first: int) -> "Sheet":
        return replace(self, rows=self.rows[first:])

    def error(self, row: Row, problem: str) -> ValueError:
        return ValueError(f"{self.path}, row {row.number}: {problem}.")

    def filled(self, column: int, values: dict[int, str]) -> bytes:
        """With `values`, by row number. In UTF-8 with commas, which is what importers expect."""
        text = StringIO()
        writer = csv.writer(text, lineterminator=self.line_end)
        for row in self.rows:
            cells = [*row.cells, *[""] * (len(self.rows[0].cells) - len(row.cells))]
            cells[column] = values.get(row.number, cells[column])
            writer.writerow(cells)
        return text.getvalue().encode("utf-8-sig" if self.has_byte_order_mark else "utf-8")


def readings(path: Path, encoding: str | None = None) -> Iterator[Sheet]:
    """The table under each separator that spreadsheets use."""
    if not path.is_file():
        raise ValueError(f"There is no file {path}.")
    if path.stat().st_size > limits.FILE_BYTES:
        raise ValueError(f"{path} is over the limit of {limits.FILE_BYTES // limits.MEGABYTE} MB.")
    content = path.read_bytes()
    if content.startswith(SPREADSHEETS):
        raise ValueError(f'{path} is a workbook or a zip. Save the table as "CSV UTF-8".')
    text = decoded(content, encoding)
    marked = content.startswith("\ufeff".encode())
    csv.field_size_limit(limits.FILE_BYTES)  # A worksheet holds whole essays.
    for separator in ",;\t":
        lines = csv.reader(StringIO(text, newline=""), delimiter=separator)
        rows = [Row(n, cells) for n, cells in enumerate(lines, 1) if "".join(cells).strip()]
        yield Sheet(path, rows, marked, "\r\n" if "\r\n" in text else "\n")


def decoded(content: bytes, encoding: str | None = None) -> str:
    """Excel's plain "CSV" is in the code page of Windows, which is mostly the Western one."""
    named = [encoding] if encoding else []
    return UnicodeDammit(content, named, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""


def number(cell: str) -> float | None:
    """Points, with a decimal point or a decimal comma."""
    return float(cell.replace(",", ".")) if NUMBER.fullmatch(cell := cell.strip()) else None
