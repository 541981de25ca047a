"""Leave out the course's demos, which take most of a notebook's time, where they cannot matter.

A cell opens with any number of plain statements, which do the same whatever ran before them:
imports, plain `def`s, constants and checks. If plain statements alone set every name that the
answers can reach, then the rest of the course's own cells is left out. In any other notebook,
everything runs. What the student wrote or changed runs either way.
"""

import ast
import re
import symtable
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from IPython.core.inputtransformer2 import TransformerManager

from .protocol import Plan

#: Code that has one of these may read or set variables that it does not name.
INDIRECT = re.compile(
    r"\b(globals|locals|vars|eval|exec|setattr|get_ipython|__main__|builtins|inspect|modules)\b"
    r"|import\s*\*|\b(sp|sympy)\.var\b"
)
ATTRIBUTE_SET = re.compile(r"\b(\w+)\.[\w.]+ *[-+*/]?=(?!=)")
HARMLESS_MAGIC = re.compile(r"^(!|%(matplotlib|pip|conda|config) ).*", re.MULTILINE)
OUTPUT_HISTORY = ("_", "__", "___", "Out")
CONSTANT = (ast.Constant, ast.UnaryOp, ast.BinOp, ast.unaryop, ast.operator)


def plan(cells: Sequence[str], given: Sequence[bool], exercises: Sequence[str]) -> Plan:
    """`given` marks the course's own unchanged cells."""
    everything = Plan(tuple(cells))
    to_run: list[str] = []
    reads: dict[str, set[str]] = defaultdict(set)
    unsure, unset = set(OUTPUT_HISTORY), set()
    for cell, is_given in zip(cells, given, strict=True):
        opening, rest = _split(cell)
        to_run.append("\n".join(opening) if is_given else cell)
        for statement in opening:
            read, assigned = _variables(statement)
            for name in assigned:
                reads[name] |= read
        read, assigned = _variables(rest)
        unsure |= assigned | set(ATTRIBUTE_SET.findall(rest))
        if is_given:
            unset |= assigned
        if "check" in read or INDIRECT.search("\n".join([*opening, rest])):
            return everything

    reached = [*exercises, "check"]
    for name in reached:
        reached += reads[name].difference(reached)
    return everything if unsure.intersection(reached) else Plan(tuple(to_run), tuple(unset))


def _split(cell: str) -> tuple[list[str], str]:
    """The plain statements that a cell opens with, and the Python that follows them."""
    for code in _readings(cell):
        try:
            statements = ast.parse(code).body
            symtable.symtable(code, "", "exec")
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
        plain = list(takewhile(_is_plain, statements))
        if any(a.end_lineno == b.lineno for a, b in zip(plain, statements[1:], strict=False)):
            return [], code
        lines = code.split("\n")
        ends = [0, *(statement.end_lineno for statement in plain)]
        opening = ["\n".join(lines[start:end]) for start, end in pairwise(ends)]
        return opening, "\n".join(lines[ends[-1] :])
    return [], ""  # With a syntax error, none of it runs.


def _readings(cell: str) -> Iterator[str]:
    yield cell
    yield TransformerManager().transform_cell(HARMLESS_MAGIC.sub("", cell))


def _is_plain(statement: ast.stmt) -> bool:
    match statement:
        case ast.Import() | ast.ImportFrom() | ast.Expr(ast.Constant()):
            return True
        case ast.FunctionDef(decorator_list=[], args=parameters):
            defaults = filter(None, [*parameters.defaults, *parameters.kw_defaults])
            sets_variables = any(isinstance(node, ast.Global) for node in ast.walk(statement))
            return all(map(_is_constant, defaults)) and not sets_variables
        case ast.Expr(ast.Call(ast.Name("check" | "hint"), [ast.Name()])):
            return True
        case ast.Assign([ast.Name()], ast.Call(ast.Name("borrow"), [ast.Constant()])):
            return True
        case ast.Assign([ast.Name()], value):
            return _is_constant(value)
    return False


def _is_constant(expression: ast.expr) -> bool:
    return all(isinstance(node, CONSTANT) for node in ast.walk(expression))


def _variables(code: str) -> tuple[set[str], set[str]]:
    """The notebook's variables that `code` may read, and those that it may set."""
    scopes = [symtable.symtable(code, "", "exec")]
    for scope in scopes:
        scopes += scope.get_children()
    symbols = [symbol for scope in scopes for symbol in scope.get_symbols() if symbol.is_global()]
    return (
        {symbol.get_name() for symbol in symbols if symbol.is_referenced()},
        {symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()},
    )
