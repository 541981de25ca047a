"""From a file to a grid of tidy text."""

import csv
import re
import unicodedata
from collections.abc import Iterable
from io import StringIO
from pathlib import Path

import pandas as pd

SEPARATORS = ",;\t|"
# "None" and "-" are not here, because they are often real values.
GAP = re.compile(r"|\?|\.|na|n/a|nan|null|<na>|#(n/a|name\?|div/0!|null!|num!|ref!|value!)", re.I)


def read_cells(
    path: Path, label: str, encoding: str, skip_rows: int, gaps: Iterable[str]
) -> tuple[pd.DataFrame, str]:
    """The rows below the header, by row number and with NaN for gaps; and the separator."""
    try:
        text = path.read_text(encoding).removeprefix("\ufeff")
    except UnicodeError:
        raise ValueError(
            f'{path.name} is not text in the encoding {encoding}. Save it as "CSV UTF-8", or name '
            'its encoding: Excel often writes encoding="cp1252" or encoding="utf-16".'
        ) from None
    lines = text.split("\n")
    if not text.strip():
        raise ValueError(f"{path.name} is empty.")
    separator = _separator(lines, skip_rows, label)
    try:
        grid = pd.read_csv(
            StringIO(text),
            sep=separator,
            header=None,
            skiprows=skip_rows,
            dtype=object,
            keep_default_na=False,
            skipinitialspace=True,
            skip_blank_lines=False,
            engine="python",  # tells a short row from one with empty cells
        )
    except pd.errors.ParserError as error:
        raise ValueError(
            f"{path.name} is not a table: {error}. Look for a stray quote, or for a "
            f"{separator!r} in a cell that has no quotes around it."
        ) from None
    grid.index += skip_rows + 1
    short = grid.isna().any(axis=1)
    grid = grid.fillna("").apply(lambda cells: cells.map({v: tidy(v) for v in cells.unique()}))
    filled = grid != ""
    grid = grid.loc[filled.any(axis=1), filled.any(axis=0)]
    if short[grid.index].any():
        raise ValueError(f"Row {short[grid.index].idxmax()} has fewer cells than the header.")

    grid.columns = [name or f"column {n + 1}" for n, name in grid.iloc[0].items()]
    if grid.columns.has_duplicates:
        raise ValueError(f"Two columns are named {grid.columns[grid.columns.duplicated()][0]!r}.")
    if len(grid) == 1:
        raise ValueError(f"{path.name} has a header, but no rows.")
    grid, extra = grid.iloc[1:], [gaps] if isinstance(gaps, str) else map(str, gaps)
    spellings = [*filter(GAP.fullmatch, pd.unique(grid.to_numpy().ravel())), *extra]
    return grid.mask(grid.isin(spellings)), separator


def tidy(text: str) -> str:
    """One spelling for text that looks the same."""
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    return "".join(filter(str.isprintable, text))


def find_column(name: str, names: list[str]) -> str:
    """The column that the user means, whatever its capitals, spaces and underscores."""
    found = [name] if name in names else [n for n in names if _key(n) == _key(name)]
    if len(found) != 1:
        raise ValueError(f"No single column is named {name!r}. The columns are {names}.")
    return found[0]


def _key(name: str) -> str:
    return re.sub("[ _]", "", tidy(name).casefold())


def _separator(lines: list[str], skip_rows: int, label: str) -> str:
    """The one under which the header has a cell for the label."""

    def cells(line: str) -> tuple[list[str], str]:
        splits = [
            (next(csv.reader([line], delimiter=s, skipinitialspace=True)), s) for s in SEPARATORS
        ]
        return max(splits, key=lambda s: (_key(label) in map(_key, s[0]), len(s[0])))

    top = [cells(line[:100_000]) for line in lines[skip_rows : skip_rows + 20] or [""]]
    found = [n for n, (names, _) in enumerate(top) if _key(label) in map(_key, names)]
    if found and found[0] == 0:
        return top[0][1]
    message = f"Row {skip_rows + 1} should name the columns, but has no {label!r}: {top[0][0]}."
    if found:
        above = skip_rows + found[0]
        message += f" If the header is row {above + 1}, add skip_rows={above}."
    raise ValueError(message)
