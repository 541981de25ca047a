"""From the text of a cell to the Python statements in it, whatever else the cell holds."""

import ast
import linecache
import re
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass

from ..checking.answers import Error

#: These run their code once, in the notebook's own namespace.
TRANSPARENT_MAGICS = ("time", "capture", "prun")
MOST_REPAIRS = 50
UNINDENTED = re.compile(r"(?!(else|elif|except|finally|return)\b)[\w@]")


@dataclass(frozen=True)
class Statement:
    node: ast.stmt
    filename: str


@dataclass(frozen=True)
class Unparsed:
    """The lines around a syntax error."""

    text: str
    error: Error


def read_cell(source: str, filename: str) -> Iterator[Statement | Unparsed]:
    """Split a cell as finely as possible. A syntax error costs the statement that it is in."""
    source = source.replace("\r\n", "\n")
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        # Slow to import, and most cells are plain Python.
        from IPython.core.inputtransformer2 import TransformerManager

        lines = TransformerManager().transform_cell(source).split("\n")
        tree, unparsed = _parse_around_errors(lines)
        source = "\n".join(lines)
        yield from unparsed
    linecache.cache[filename] = (
        len(source),
        None,
        [f"{x}\n" for x in source.split("\n")],
        filename,
    )
    for before, node in zip([None, *tree.body], tree.body, strict=False):
        if isinstance(before, ast.FunctionDef) and isinstance(node, ast.Return):
            # Only the compiler would object, and nothing reads this statement.
            error = Error("SyntaxError", "'return' outside function", ast.unparse(node))
            yield Unparsed(f"def {before.name}", error)
        else:
            yield from _split(node, filename)


def _parse_around_errors(lines: list[str]) -> tuple[ast.Module, list[Unparsed]]:
    """Blank out of `lines` what does not parse."""
    unparsed: list[Unparsed] = []
    for _ in range(MOST_REPAIRS):
        try:
            return ast.parse("\n".join(lines)), unparsed
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            # A block with no body is reported at the line after it.
            if opener := re.search(r"^expected an indented block .* line (\d+)", error.msg):
                at = int(opener[1]) - 1
            first, end = _extent(lines, at)
            summary = Error(type(error).__name__, error.msg, lines[at].strip())
            unparsed.append(Unparsed("\n".join(lines[first:end]), summary))
            lines[first:end] = [""] * (end - first)
    return ast.Module([], []), unparsed


def _extent(lines: list[str], at: int) -> tuple[int, int]:
    """Where the top-level statement around a line starts and ends, going by indentation."""
    starts = [i for i, line in enumerate(lines) if UNINDENTED.match(line)]
    first = max((i for i in starts if i <= at), default=0) if lines[at][:1] in " \t" else at
    while first and lines[first - 1].startswith("@"):
        first -= 1
    return first, min((i for i in starts if i > at), default=len(lines))


def _split(node: ast.stmt, filename: str) -> Iterator[Statement | Unparsed]:
    if isinstance(node, ast.Import | ast.ImportFrom):
        for alias in node.names:
            single = copy(node)
            single.names = [alias]
            yield Statement(single, filename)
    elif (isinstance(node, ast.With) and _is_demo(node)) or _is_main_guard(node):
        for inner in node.body:  # type: ignore[attr-defined]
            yield from _split(inner, filename)
    elif isinstance(node, ast.Expr | ast.Assign) and (code := _code_under_magic(node.value)):
        if isinstance(node, ast.Assign):
            code = " = ".join([*map(ast.unparse, node.targets), code])
        yield from read_cell(code, f"{filename}:{node.lineno}")
    else:
        yield Statement(node, filename)


def _is_demo(node: ast.With) -> bool:
    return any(ast.unparse(item).startswith("needs(") for item in node.items)


def _is_main_guard(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"


def _code_under_magic(call: ast.expr) -> str | None:
    match call:
        case ast.Call(
            func=ast.Attribute(attr="run_cell_magic" | "run_line_magic"),
            args=[ast.Constant(magic), *_, ast.Constant(str(code))],
        ) if magic in TRANSPARENT_MAGICS:
            return code
    return None
