"""The conditions and handlers around a node, and where a value goes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from auditor.parsers.python.file import PythonFile
from auditor.parsers.python.syntax import children, field, holds
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

_EXITS = lazy_regex(r"(?:sys\.|os\._)?exit|quit")
_SKIPS = lazy_regex(r"pytest\.(?:skip|xfail)|self\.skipTest")
_MAX_CALLS = 200


def conditions(file: PythonFile, node: Node) -> Iterator[tuple[Node, bool]]:
    """Each test around a node, innermost first and up to its function, with the outcome that leads to the node."""
    inner = node
    for outer in file.ancestors(node):
        kind, test = outer.type, field(outer, "condition")
        if kind == "function_definition" and inner == field(outer, "body"):
            return
        if test and inner in (field(outer, "consequence"), field(outer, "body")):
            yield test, True
        elif kind == "if_statement" and inner != test:
            for clause in (outer, *outer.children_by_field_name("alternative")):
                if clause == inner:
                    break
                if earlier := field(clause, "condition"):
                    yield earlier, False
        elif kind == "conditional_expression" and len(parts := children(outer)) == 3 and inner != parts[1]:
            yield parts[1], inner == parts[0]
        elif kind == "boolean_operator" and (left := field(outer, "left")) and inner != left:
            yield left, file.text_of(field(outer, "operator")) == "and"
        elif inner == field(outer, "body") and kind.endswith(("comprehension", "generator_expression")):
            yield from ((test, True) for part in children(outer) if part.type == "if_clause" for test in children(part))
        inner = outer


def is_in_handler(file: PythonFile, node: Node) -> bool:
    return file.enclosing(node, "except_clause") is not None


def is_caught(file: PythonFile, node: Node, *errors: str) -> bool:
    """Whether the program goes on when the node raises one of these."""
    caught = re.compile(rf"\b(?:{'|'.join(('Exception', 'BaseException', *errors))})\b")
    for outer in file.ancestors(node):
        if outer.type == "function_definition":
            break
        if outer.type == "with_statement" and holds(field(outer, "body"), node):
            header = file.text_of(children(outer)[0])
            if ("suppress(" in header or "raises(" in header) and caught.search(header):
                return True
        parts = children(outer) if outer.type == "try_statement" else []
        if any(holds(part, node) for part in parts if part.type in ("block", "else_clause")):
            for handler in (children(part) for part in parts if part.type == "except_clause"):
                if handler and (len(handler) == 1 or caught.search(file.text_of(handler[0]))):
                    return not stops(file, handler[-1])
    return False


def stops(file: PythonFile, block: Node | None) -> bool:
    """Whether one of the block's own statements ends the program."""
    return any(
        (statement.type == "raise_statement" and "SkipTest" not in file.text_of(statement))
        or _EXITS.fullmatch(_called(file, statement))
        for statement in children(block)
    )


def leaves(file: PythonFile, statement: Node) -> bool:
    """Whether what follows this statement in its block never runs."""
    if statement.type in ("return_statement", "raise_statement", "continue_statement", "break_statement"):
        return True
    called = _called(file, statement)
    return bool(_SKIPS.fullmatch(called) or _EXITS.fullmatch(called))


def _called(file: PythonFile, statement: Node) -> str:
    return file.text_of(field(statement.child(0), "function")) if statement.type == "expression_statement" else ""


def receivers(file: PythonFile, node: Node) -> list[Node] | None:
    """Where an assigned or returned value turns up again in this file. None if it is neither.

    Of `a, b = value`, only the first name is followed.
    """
    outer = file.parent(node)
    if outer and outer.type == "assignment" and node == field(outer, "right") and (target := field(outer, "left")):
        return file.uses(children(target)[0] if "pattern" in target.type and children(target) else target)
    if (
        outer
        and outer.type == "return_statement"
        and (name := field(file.enclosing(node, "function_definition"), "name"))
    ):
        return [call.node for call in file.calls(file.text_of(name))][:_MAX_CALLS]
    return None
