"""Where a file puts values into an FP8 type, and where it states that type's maximum."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple

from auditor.analysis.python.unit import PythonUnit
from auditor.catalog.tables.python import FP8_TYPES
from auditor.parsers.python import PythonFile, children, field
from auditor.parsers.python.control import conditions, receivers
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

# makes: values get this type. limit: its maximum. mention: compared, listed, or used to read stored bytes.
Role = Literal["makes", "limit", "mention"]

NATIVE_TYPE, NATIVE_MAXIMUM = "_native_fp8", "_native_fp8_max"
MATMUL = lazy_regex(
    r"scaled_(?:grouped_)?mm|(?:fp8|f8|float8)\w{0,30}(?:gemm|matmul)|(?:gemm|matmul)\w{0,30}(?:fp8|float8)"
)
FP8_WORD = lazy_regex(r"fp8|float8|e4m3", re.I)

_MAKER = lazy_regex(r"^(?:to|type|astype|cast)$|quant|fp8|float8|cast|config", re.I)
_BOUNDS = lazy_regex(r"clamp|clip|m(?:in|ax)(?:imum)?$")
_LIMIT_NAME = lazy_regex(r"max|min|limit|range|bound", re.I)
_PARAMETERS = ("default_parameter", "typed_default_parameter")
_MAX_CHAIN = 4


class Place(NamedTuple):
    node: Node
    role: Role
    type_name: str  # dotted; empty for a number
    uses: tuple[Node, ...] = ()  # where it is given a name: the uses of that name in the same role


def type_places(py: PythonUnit, format: str) -> list[Place]:
    file = py.file
    names = [name for name, kind in py.catalog[FP8_TYPES].items() if kind.format == format]
    return [_place(file, node, name, 0) for name in names for node in file.uses_of(name)]


def _place(file: PythonFile, node: Node, name: str, chain: int) -> Place:
    whole = _whole(file, node)
    uses = receivers(file, whole) if _is_assigned(file, whole) and chain < _MAX_CHAIN else None
    if not uses:
        return Place(node, _role(file, whole), name)
    inner = [_place(file, use, name, chain + 1) for use in uses[:20]]
    roles = {place.role for place in inner}
    role: Role = "makes" if "makes" in roles else "limit" if "limit" in roles else "mention"
    return Place(
        node, role, name, tuple(each for place in inner if place.role == role for each in place.uses or [place.node])
    )


def _whole(file: PythonFile, node: Node) -> Node:
    for outer in file.ancestors(node):
        is_arm = outer.type == "conditional_expression" and node != children(outer)[1]
        if not (
            is_arm
            or outer.type in ("parenthesized_expression", "unary_operator")
            or _called_with(file, node) == "constexpr"
        ):
            break
        node = (file.parent(outer) or outer) if outer.type == "argument_list" else outer
    return node


def _is_assigned(file: PythonFile, node: Node) -> bool:
    outer = file.parent(node)
    return outer is not None and outer.type == "assignment"


def _called_with(file: PythonFile, node: Node) -> str:
    outer = file.parent(node)
    if outer and outer.type == "keyword_argument":
        outer = file.parent(outer)
    return file.last_name(field(file.parent(outer), "function")) if outer and outer.type == "argument_list" else ""


def _role(file: PythonFile, node: Node) -> Role:
    outer, called = file.parent(node), _called_with(file, node)
    if outer is None or called == NATIVE_TYPE or called.startswith(("assert", "is_", "_is_", "check")):
        return "mention"
    if called == "finfo":
        return "limit"
    if called == "view":
        calls = (file.last_name(field(each, "function")) for each in file.ancestors(outer) if each.type == "call")
        return "makes" if any(map(MATMUL.search, calls)) else "mention"
    if outer.type == "keyword_argument":
        return "makes" if "type" in file.text_of(field(outer, "name")).lower() else "mention"
    if outer.type in ("assignment", "return_statement", *_PARAMETERS) or _MAKER.search(called):
        return "makes"
    return "mention"


def number_places(py: PythonUnit) -> Iterator[Place]:
    """The maximum of the OCP type, where the number is used as that."""
    file = py.file
    for at in file.offsets(f"{py.catalog[FP8_TYPES]['torch.float8_e4m3fn'].maximum:g}"):
        node = file.node_at(at, at + 1)
        if node.type in ("integer", "float") and re.fullmatch(r"\d{3}(?:\.0*)?", file.text_of(node)):
            whole = _whole(file, node)
            tests = [file.text_of(test) for test, _ in conditions(file, node)]
            by_type = any("dtype" in test and "==" in test and FP8_WORD.search(test) for test in tests)
            is_limit = not by_type and _is_limit(file, whole)
            uses = receivers(file, whole) or () if _is_assigned(file, whole) else ()
            yield Place(node, "limit" if is_limit else "mention", "", tuple(uses))


def _is_limit(file: PythonFile, node: Node) -> bool:
    outer, called = file.parent(node), _called_with(file, node)
    if outer is None or called == NATIVE_MAXIMUM:
        return False
    name = file.text_of(field(outer, "left") if outer.type == "assignment" else field(outer, "name"))
    if FP8_WORD.search(name):
        return True
    is_bound = _LIMIT_NAME.search(name) or _BOUNDS.search(called) or file.text_of(field(outer, "operator")) == "/"
    function = file.enclosing(node, "function_definition")
    return bool(
        is_bound
        and not re.search(r"len|size|token|dim|res|pos", name, re.I)
        and FP8_WORD.search(file.text_of(function or file.root))
    )
