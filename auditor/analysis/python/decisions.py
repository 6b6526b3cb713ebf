"""The branches that a value decides, and what a machine does there."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Literal

from auditor.analysis.python.guards import Run
from auditor.parsers.python import PythonFile, children, field
from auditor.parsers.python.control import receivers, stops
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

Effect = Literal["stops", "cpu"]

_LOGICAL = ("not_operator", "boolean_operator", "parenthesized_expression", "comparison_operator")
_ON_GPU = lazy_regex(r"""(?:^|= ?|return |\.to\(|device\()f?["']cuda|\.cuda\(|CUDAExtension""")
_AMD_WORD = lazy_regex(r"rocm|(?<![a-z])(?:hip|amd)(?![a-z])|radeon|instinct|gfx\d|mi\d\d\d", re.I)
_MAX_STEPS = 100


def whole_test(file: PythonFile, node: Node) -> Node:
    """The largest expression of comparisons, `and`, `or` and `not` around a node."""
    for outer in file.ancestors(node):
        call = file.parent(outer) if outer.type == "argument_list" else outer
        if outer.type not in _LOGICAL and file.text_of(field(call, "function")) != "bool":
            break
        node = outer
    return node


def decided_by(file: PythonFile, node: Node) -> list[Node]:
    """The conditions that a value is part of, also by way of flags and helpers."""
    found, pending = [], [node]
    seen: set[Node] = set()
    while pending and len(seen) < _MAX_STEPS:
        test = whole_test(file, pending.pop())
        if test not in seen:
            seen.add(test)
            if is_condition(file, test):
                found.append(test)
            pending += receivers(file, test) or ()
    return found


def is_condition(file: PythonFile, test: Node) -> bool:
    outer = file.parent(test)
    position = {"conditional_expression": 1, "assert_statement": 0}.get(outer.type) if outer else None
    return test == field(outer, "condition") if position is None else children(outer)[position : position + 1] == [test]


def effect(run: Run, test: Node) -> Effect | None:
    """What is amiss where the machine settles this condition."""
    file, outer = run.file, run.file.parent(test)
    outcome = run.decides(test)
    if outer is None or outcome is None or not run.reaches(test):
        return None
    if outer.type == "assert_statement":
        return None if outcome else "stops"
    if outer.type == "conditional_expression":
        arms: list[Node | None] = [*children(outer)[::2], None]
    else:
        following = outer.next_named_sibling if outer.type == "elif_clause" else field(outer, "alternative")
        if following and following.type == "elif_clause" and not outcome and names_amd(file, file.parent(following)):
            return None
        arms = [field(outer, "consequence"), field(following, "body")]
    taken, other = arms[:2] if outcome else arms[1::-1]
    if stops(file, taken):
        return "stops"
    return "cpu" if _ON_GPU.search(file.text_of(other)) and not _ON_GPU.search(file.text_of(taken)) else None


def names_amd(file: PythonFile, node: Node | None) -> bool:
    return node is not None and bool(_AMD_WORD.search(file.text, node.start_byte, node.end_byte))
