"""Every small change to a function's code, likeliest slip first.

If one of them makes a wrong answer right, it shows where the mistake is.
"""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from types import CodeType, FunctionType
from typing import Any

#: A kind of slip, the code to point at, and what takes the place of a node.
Rewrite = tuple[str, ast.AST, Any]
Rebuild = Callable[[ast.expr], ast.expr]

OPERATORS: dict[type, tuple[tuple[str, type], ...]] = {
    ast.Add: (("sign", ast.Sub), ("operator", ast.Mult)),
    ast.Sub: (("sign", ast.Add),),
    ast.Mult: (("product", ast.MatMult), ("operator", ast.Div), ("operator", ast.Add)),
    ast.MatMult: (("product", ast.Mult),),
    ast.Div: (("operator", ast.Mult),),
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
    ("dot", "outer", "multiply"),
    ("hstack", "vstack", "column_stack"),
    ("any", "all"),
    ("det", "trace", "inv"),
)
KEYWORDS = {"axis": (0, 1), "keepdims": (True,), "ddof": (0,), "rowvar": (False,)}
REDUCTIONS = {"sum", "mean", "max", "min", "argmax", "argmin", "std", "var", "any", "all", "norm"}
MISSING_STEPS = {
    step: ast.parse(code, mode="eval").body
    for step, code in {
        "sign": "lambda x: -x",
        "transpose": "lambda x: x.T",
        "square": "lambda x: x**2",
        "root": "lambda x: x**0.5",
        "half": "lambda x: x / 2",
        "double": "lambda x: 2 * x",
        "complement": "lambda x: 1 - x",
        "column": "lambda x: x[:, None]",
        "bias": "lambda x: x[1:]",
        "copy": "lambda x: x.copy()",
        "absolute": "abs",
        "solution": "lambda x: x.x",
        "item": "lambda x: x[0]",
    }.items()
}
KINDS = (
    *("parentheses", "sign", "product", "axis", "comparison", "indentation", "accumulate"),
    *("function", "order", "extra", "operator", "number", "variable", "statement"),
    *(f"missing-{step}" for step in MISSING_STEPS),
)


@dataclass(frozen=True)
class Edit:
    kind: str
    #: The code that holds the slip.
    culprit: ast.AST
    parent: ast.AST
    field: str
    replacement: Any


class Editor:
    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    @cached_property
    def _definition(self) -> ast.FunctionDef | None:
        if not isinstance(self._function, FunctionType) or self._function.__closure__:
            return None
        try:
            node = ast.parse(textwrap.dedent(inspect.getsource(self._function))).body[0]
        except (OSError, SyntaxError):  # Its text was not kept.
            return None
        if not isinstance(node, ast.FunctionDef):
            return None
        # What it imports itself could do anything.
        imported = (n for n in ast.walk(node) if isinstance(n, ast.Import | ast.ImportFrom))
        return None if any(imported) else node

    @cached_property
    def edits(self) -> list[Edit]:
        if self._definition is None:
            return []
        nodes = list(ast.walk(self._definition))
        assigned = (n.id for n in nodes if isinstance(n, ast.Name) and type(n.ctx) is ast.Store)
        variables = tuple(dict.fromkeys([*self._function.__code__.co_varnames, *assigned]))
        found = [edit for parent in nodes for edit in _edits_within(parent, variables)]
        return sorted(found, key=lambda edit: KINDS.index(edit.kind))

    @cached_property
    def size(self) -> int:
        """The number of syntax nodes, to which the time to compile is proportional."""
        return sum(1 for _ in ast.walk(self._definition)) if self._definition else 0

    def apply(self, edit: Edit) -> Callable[..., Any]:
        """Return the function as it would be with that one edit."""
        assert self._definition
        original = getattr(edit.parent, edit.field)
        setattr(edit.parent, edit.field, edit.replacement)
        try:
            module = compile(ast.Module([self._definition], []), "<edited>", "exec")
        finally:
            setattr(edit.parent, edit.field, original)
        code = next(c for c in reversed(module.co_consts) if isinstance(c, CodeType))
        return FunctionType(code, self._function.__globals__, None, self._function.__defaults__)


def _edits_within(parent: ast.AST, variables: tuple[str, ...]) -> Iterator[Edit]:
    for field, child in ast.iter_fields(parent):
        if field in ("func", "decorator_list", "returns", "annotation", "defaults"):
            continue
        if isinstance(child, ast.expr):
            for kind, culprit, new in _expression_rewrites(child, parent, variables):
                yield Edit(kind, culprit, parent, field, new)
        elif isinstance(child, list):
            for i, item in enumerate(child):
                if isinstance(item, ast.expr):
                    for kind, culprit, new in _expression_rewrites(item, parent, variables):
                        yield Edit(kind, culprit, parent, field, [*child[:i], new, *child[i + 1 :]])
                elif isinstance(item, ast.stmt):
                    for kind, culprit, block in _block_rewrites(child, i):
                        yield Edit(kind, culprit, parent, field, block)


def _with(node: Any, **fields: Any) -> Any:
    return type(node)(**vars(node) | fields)


def _at(place: ast.AST, new: Any) -> Any:
    return ast.copy_location(new, place)


def _expression_rewrites(
    node: ast.expr, parent: ast.AST, variables: tuple[str, ...]
) -> Iterator[Rewrite]:
    if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
        return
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
            for value in dict.fromkeys([number + 1, number - 1, 0, 1, number * 2, number / 2]):
                if value != number:
                    yield "axis" if is_axis else "number", parent, _with(node, value=value)
        case ast.Call():
            yield from _call_rewrites(node)
        case ast.Attribute(attr="T") | ast.Subscript():
            yield "extra", node, node.value
        case ast.Name(id=name) if name in variables:
            for other_name in variables:
                if other_name != name:
                    yield "variable", parent, _with(node, id=other_name)

    is_value = isinstance(node, ast.BinOp | ast.Call | ast.Subscript)
    if is_value or (isinstance(node, ast.Name) and node.id in variables):
        for step, function in MISSING_STEPS.items():
            yield f"missing-{step}", node, _at(node, ast.Call(function, [node], []))


def _arithmetic_rewrites(node: ast.BinOp) -> Iterator[Rewrite]:
    for kind, operator in OPERATORS.get(type(node.op), ()):
        yield kind, node, _with(node, op=operator())
    if isinstance(node.op, ast.Mult) and getattr(node.right, "value", None) == 2:
        yield "operator", node, _with(node, op=ast.Pow())
    if isinstance(node.op, ast.Sub | ast.Div | ast.MatMult):
        yield "order", node, _with(node, left=node.right, right=node.left)
    yield "extra", node.right, node.left
    yield "extra", node.left, node.right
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


def _call_rewrites(node: ast.Call) -> Iterator[Rewrite]:
    if node.args:
        first, *rest = node.args
        yield "extra", node.func, first
        if isinstance(first, ast.BinOp):  # f(a + b) may have been meant as f(a) + b.
            yield "parentheses", node, _with(first, left=_with(node, args=[first.left, *rest]))
            yield "parentheses", node, _with(first, right=_with(node, args=[first.right, *rest]))
        if rest:
            yield "order", node, _with(node, args=[rest[0], first, *rest[1:]])
    if not isinstance(node.func, ast.Attribute):
        return
    name = node.func.attr
    if not node.args:
        yield "extra", node.func, node.func.value
    for group in CONFUSED_FUNCTIONS:
        for other in group if name in group else ():
            if other != name:
                yield "function", node.func, _with(node, func=_with(node.func, attr=other))
    for keyword in node.keywords:
        others = [other for other in node.keywords if other is not keyword]
        yield "axis" if keyword.arg == "axis" else "extra", keyword, _with(node, keywords=others)
    if name in REDUCTIONS or name in ("insert", "append", "concatenate", "cov"):
        for key in sorted(KEYWORDS.keys() - {keyword.arg for keyword in node.keywords}):
            for value in KEYWORDS[key]:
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
        case ast.For(body=[first, *middle, last]):
            yield "indentation", first, [*before, first, _with(node, body=[*middle, last]), *after]
            yield "indentation", last, [*before, _with(node, body=[first, *middle]), last, *after]
    if isinstance(node, ast.Assign | ast.AugAssign):
        yield "statement", node, [*before, _at(node, ast.Pass()), *after]
        for j, loop in enumerate(block):
            if isinstance(loop, ast.For):
                body = [node, *loop.body] if i < j else [*loop.body, node]
                moved = [_with(loop, body=body) if s is loop else s for s in block if s is not node]
                yield "indentation", node, moved
