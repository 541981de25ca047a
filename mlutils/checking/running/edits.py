"""Every small change to a learner's code, likeliest slip first.

If one of them makes a wrong answer right, it shows where the mistake is.
"""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

import numpy as np

from .outline import Outline, Site

#: A kind of slip, the code to point at, and what takes the place of a node.
Rewrite = tuple[str, ast.AST, Any]
Rebuild = Callable[[ast.expr], ast.expr]

OPERATORS: dict[type, tuple[tuple[str, type], ...]] = {
    ast.Add: (("sign", ast.Sub), ("operator", ast.Mult)),
    ast.Sub: (("sign", ast.Add), ("operator", ast.Div)),
    ast.Mult: (("product", ast.MatMult), ("operator", ast.Div), ("operator", ast.Add)),
    ast.MatMult: (("product", ast.Mult),),
    ast.Div: (("operator", ast.Mult), ("operator", ast.Sub)),
    ast.FloorDiv: (("operator", ast.Div),),
    ast.Pow: (("operator", ast.Mult),),
    ast.BitAnd: (("operator", ast.BitOr),),
    ast.BitOr: (("operator", ast.BitAnd),),
}
COMPARISONS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)
CONFUSED_FUNCTIONS = (
    ("sum", "mean", "prod", "cumsum", "median"),
    ("max", "min", "argmax", "argmin"),
    ("maximum", "minimum"),
    ("log", "log10", "log2", "log1p", "exp"),
    ("std", "var"),
    ("zeros", "ones"),
    ("zeros_like", "ones_like"),
    ("dot", "outer", "multiply", "matmul"),
    ("hstack", "vstack", "column_stack"),
    ("any", "all"),
    ("det", "trace", "inv", "pinv"),
    ("size", "shape"),
)
KEYWORDS = {"axis": (0, 1), "keepdims": (True,)}
SPREAD_KEYWORDS = {"ddof": (0,), "rowvar": (False,)}
ALONG_AN_AXIS = {"sum", "mean", "max", "min", "argmax", "argmin", "std", "var", "any", "all"}
ALONG_AN_AXIS |= {"norm", "insert", "append", "concatenate", "delete", "amax", "average"}


def _has_axes(*counts: int) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, np.ndarray) and value.ndim in counts


def _is_numeric(value: Any) -> bool:
    return isinstance(value, np.ndarray | np.generic | int | float) or hasattr(value, "is_number")


def _is_whole(value: Any) -> bool:
    return isinstance(value, int | np.integer)


#: An operation that may have been forgotten, and the values that it makes sense for.
MISSING_STEPS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "sign": ("-x", _is_numeric),
    "transpose": ("x.T", _has_axes(2)),
    "square": ("x**2", _is_numeric),
    "root": ("x**0.5", _is_numeric),
    "half": ("x / 2", _is_numeric),
    "double": ("2 * x", _is_numeric),
    "complement": ("1 - x", _is_numeric),
    "column": ("x[:, None]", _has_axes(1)),
    "flat": ("x.ravel()", _has_axes(2)),
    "bias": ("x[1:]", _has_axes(1)),
    "copy": ("x.copy()", _has_axes(1, 2)),
    "absolute": ("abs(x)", _is_numeric),
    "sum": ("x.sum()", _has_axes(1)),
    "diagonal": ("x.diagonal()", _has_axes(2)),
    "range": ("range(x)", _is_whole),
    "one-more": ("x + 1", _is_whole),
    "one-less": ("x - 1", _is_whole),
    "solution": ("x.x", lambda value: isinstance(value, dict)),
    "item": ("x[0]", lambda value: isinstance(value, tuple)),
    "last": ("x[-1]", lambda value: isinstance(value, list)),
}
KINDS = (
    *(
        "return",
        "branch",
        "sign",
        "product",
        "axis",
        "comparison",
        "indentation",
        "accumulate",
        "function",
    ),
    *("constant", "parentheses", "transpose", "order", "index", "shape", "extra", "operator"),
    *("number", "variable", "statement", *(f"missing-{step}" for step in MISSING_STEPS)),
)


@dataclass(frozen=True)
class Edit:
    kind: str
    #: The code that holds the slip.
    culprit: ast.AST
    #: Each site that changes, and what goes there.
    moves: tuple[tuple[Site, Any], ...]
    #: The parts that it is made in.
    parts: tuple[int, ...]
    #: The variable that it puts in, if any.
    name: str = ""


def edits_of(outline: Outline) -> list[Edit]:
    alike: dict[tuple[Any, ...], list[Edit]] = defaultdict(list)
    # The outer parts first: a sign is missing from a whole term, rather than from one factor.
    for number, site in reversed(list(enumerate(outline.sites))):
        code = site.definition.place(site.node).code
        for position, (kind, culprit, new) in enumerate(_expression_rewrites(site)):
            name = new.id if kind == "variable" else ""
            edit = Edit(kind, culprit, ((site, new),), (number,), name)
            is_constant = isinstance(site.node, ast.Constant)
            alike[site.definition, is_constant and number, code, position].append(edit)
    found = [edit for edits in alike.values() for edit in edits]
    # One slip is often made wherever the same expression stands.
    found += [
        replace(edits[0], moves=tuple(move for edit in edits for move in edit.moves))
        for edits in alike.values()
        if 1 < len(edits) < 5 and not edits[0].kind.startswith("missing")
    ]
    for site in outline.statements:
        block = getattr(site.parent, site.field)
        whole = replace(site, node=block, index=None)
        for kind, culprit, new in _block_rewrites(block, site.index or 0):
            parts = tuple(outline.parts_of[culprit])
            found.append(Edit(kind, culprit, ((whole, new),), parts))
    return sorted(found, key=lambda edit: KINDS.index(edit.kind))


def _with(node: Any, **fields: Any) -> Any:
    return type(node)(**vars(node) | fields)


def _at(place: ast.AST, new: Any) -> Any:
    return ast.copy_location(new, place)


@cache
def _parsed(code: str) -> Any:
    return ast.parse(code, mode="eval").body


def _expression_rewrites(site: Site) -> Iterator[Rewrite]:
    node, parent, variables = site.node, site.parent, site.definition.variables
    match node:
        case ast.BinOp():
            yield from _arithmetic_rewrites(node)
        case ast.UnaryOp(op=ast.USub()):
            yield "sign", node, node.operand
        case ast.Compare(ops=[operator]):
            for other in COMPARISONS:
                if not isinstance(operator, other):
                    yield "comparison", node, _with(node, ops=[other()])
        case ast.Constant(value=int() | float() as number):
            is_axis = isinstance(parent, ast.keyword) and parent.arg == "axis"
            around = parent if hasattr(parent, "lineno") else node
            for value in dict.fromkeys([number + 1, number - 1, 0, 1, number * 2, number / 2]):
                if value != number:
                    yield "axis" if is_axis else "number", around, _with(node, value=value)
        case ast.Call():
            yield from _call_rewrites(node)
        case ast.Attribute(attr="T"):
            yield "transpose", node, node.value
        case ast.Attribute(attr="size"):
            yield "shape", node, _at(node, ast.Call(_parsed("len"), [node.value], []))
        case ast.Subscript():
            yield from _index_rewrites(node)
        case ast.Name(name):
            for other_name in variables:
                if other_name != name:
                    yield "variable", node, _with(node, id=other_name)

    if isinstance(node, ast.BinOp | ast.Call | ast.Subscript | ast.Name | ast.Attribute):
        for step, (code, _) in MISSING_STEPS.items():
            call = ast.Call(_parsed(f"lambda x: {code}"), [node], [])
            yield f"missing-{step}", node, _at(node, call)


def _arithmetic_rewrites(node: ast.BinOp) -> Iterator[Rewrite]:
    for kind, operator in OPERATORS.get(type(node.op), ()):
        yield kind, node, _with(node, op=operator())
    if isinstance(node.op, ast.Mult) and getattr(node.right, "value", None) == 2:
        yield "operator", node, _with(node, op=ast.Pow())
    if isinstance(node.op, ast.Sub | ast.Div | ast.MatMult):
        yield "order", node, _with(node, left=node.right, right=node.left)
    for kept, dropped in ((node.left, node.right), (node.right, node.left)):
        is_last = dropped is node.right or isinstance(node.op, ast.Add | ast.Mult)
        is_constant = is_last and isinstance(dropped, ast.Constant)
        yield ("constant", node, kept) if is_constant else ("extra", dropped, kept)
    # a * b + c / d may have been meant as a * (b + c) / d: the operator takes smaller operands.
    for left, around_left in _along_edge(node.left, "right"):
        for right, around_right in _along_edge(node.right, "left"):
            if left is not node.left or right is not node.right:
                group = _with(node, left=left, right=right)
                yield "parentheses", node, around_left(around_right(group))


def _along_edge(node: ast.expr, side: str) -> Iterator[tuple[ast.expr, Rebuild]]:
    """Each part down the left or right edge of `node`, and a way to put another in its place."""
    yield node, lambda new: new
    if isinstance(node, ast.Call) and node.args:
        for part, rebuild in _along_edge(node.args[0], side):
            yield part, partial(_rebuilt, node, "args", rebuild)
    elif isinstance(node, ast.BinOp | ast.UnaryOp):
        field = side if isinstance(node, ast.BinOp) else "operand"
        for part, rebuild in _along_edge(getattr(node, field), side):
            yield part, partial(_rebuilt, node, field, rebuild)


def _rebuilt(node: Any, field: str, rebuild: Rebuild, new: ast.expr) -> ast.expr:
    child = rebuild(new)
    return _with(node, **{field: [child, *node.args[1:]] if field == "args" else child})


def _index_rewrites(node: ast.Subscript) -> Iterator[Rewrite]:
    yield "extra", node, node.value
    match None if isinstance(node.value, ast.Attribute) else node.slice:  # Not `np.c_` or `.shape`.
        case ast.Tuple([row, column]):
            for index in (_with(node.slice, elts=[column, row]), row, column):
                yield "index", node, _with(node, slice=index)
        case ast.expr() as row:
            column = _at(row, ast.Tuple([_at(row, ast.Slice()), row], ast.Load()))
            yield "index", node, _with(node, slice=column)


def _call_rewrites(node: ast.Call) -> Iterator[Rewrite]:
    if node.args:
        first, *rest = node.args
        yield "extra", node.func, first
        if isinstance(first, ast.BinOp):  # f(a + b) may have been meant as f(a) + b.
            yield "parentheses", node, _with(first, left=_with(node, args=[first.left, *rest]))
            yield "parentheses", node, _with(first, right=_with(node, args=[first.right, *rest]))
        if rest:
            yield "order", node, _with(node, args=[rest[0], first, *rest[1:]])
            yield "extra", rest[-1], _with(node, args=node.args[:-1])
            together = _at(node, ast.Tuple(node.args, ast.Load()))
            yield "parentheses", node, _with(node, args=[together])
    if not isinstance(node.func, ast.Attribute):
        return
    name = node.func.attr
    if name == "dot" and len(node.args) == 1:
        left, right = node.func.value, node.args[0]
        yield "order", node, _at(node, ast.BinOp(right, ast.MatMult(), left))
        yield "product", node, _at(node, ast.BinOp(left, ast.Mult(), right))
    if name == "size" and node.args:
        yield "shape", node, _at(node, ast.Call(_parsed("len"), node.args[:1], []))
    if not node.args:
        yield "extra", node.func, node.func.value
    for group in CONFUSED_FUNCTIONS:
        for other in group if name in group else ():
            if other != name:
                yield "function", node.func, _with(node, func=_with(node.func, attr=other))
    for keyword in node.keywords:
        others = [other for other in node.keywords if other is not keyword]
        yield "axis" if keyword.arg == "axis" else "extra", keyword, _with(node, keywords=others)
    options = SPREAD_KEYWORDS if name == "cov" else KEYWORDS if name in ALONG_AN_AXIS else {}
    for key in sorted(options.keys() - {keyword.arg for keyword in node.keywords}):
        for value in options[key]:
            added = _at(node, ast.keyword(key, _at(node, ast.Constant(value))))
            yield "axis", node, _with(node, keywords=[*node.keywords, added])


def _block_rewrites(block: list[ast.stmt], i: int) -> Iterator[Rewrite]:
    before, node, after = block[:i], block[i], block[i + 1 :]
    match node:
        case ast.AugAssign():
            for kind, operator in OPERATORS.get(type(node.op), ()):
                yield kind, node, [*before, _with(node, op=operator()), *after]
            yield (
                "accumulate",
                node,
                [*before, _at(node, ast.Assign([node.target], node.value)), *after],
            )
        case ast.Assign(targets=[ast.Name() | ast.Subscript() as target]):
            adding = _at(node, ast.AugAssign(target, ast.Add(), node.value))
            yield "accumulate", node, [*before, adding, *after]
        case ast.Expr(value) if not after:
            yield "return", node, [*before, _at(node, ast.Return(value))]
        case ast.If(orelse=[_, *_]) if (
            before and isinstance(before[-1], ast.If) and not before[-1].orelse
        ):
            yield "branch", node, [*before[:-1], _with(before[-1], orelse=[node]), *after]
        case ast.For(body=[first, *middle, last]):
            yield "indentation", first, [*before, first, _with(node, body=[*middle, last]), *after]
            yield "indentation", last, [*before, _with(node, body=[first, *middle]), last, *after]
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr):
        yield "statement", node, [*before, _at(node, ast.Pass()), *after]
    if isinstance(node, ast.Assign | ast.AugAssign):
        for j, loop in enumerate(block):
            if isinstance(loop, ast.For):
                body = [node, *loop.body] if i < j else [*loop.body, node]
                moved = [_with(loop, body=body) if s is loop else s for s in block if s is not node]
                yield "indentation", node, moved
