"""Handles that are integers in CUDA and pointers in HIP, where an overload, a stream or a trait tells them apart."""

import re
from typing import TYPE_CHECKING

from auditor.analysis.cpp.declared import type_words
from auditor.analysis.cpp.surroundings import callee_taking, neighbours, operand_at
from auditor.analysis.cpp.typed import candidates, prototypes, spellings, typed
from auditor.analysis.project import Project
from auditor.catalog.tables.values import HANDLES
from auditor.checks.cpp.values.messages import is_streamed
from auditor.checks.cpp.values.review import report_reliance
from auditor.engine.cpp import CppContext, cpp_check
from auditor.parsers.cpp.syntax import callee_of, range_of
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

_TRAIT = lazy_regex(r"\b(?:is_(?:integral|pointer|arithmetic|unsigned|signed)(?:_v)?|numeric_limits)\s*<\s*$")
_TELLS_APART = lazy_regex(r"\*|\b(?:bool|int|long|unsigned|size_t|u?int\w+_t)\b")


@cpp_check()
def check_handles(cpp: CppContext) -> None:
    file, types = cpp.file, spellings(cpp, cpp.project.fact(_handles))
    for at, name in file.find(types):
        if file.after(at + len(name)) == ">" and _TRAIT.search(file.code, max(at - 40, 0), at):
            report_reliance(cpp, "type", types[name], at, at + len(name))
    for at, name in candidates(cpp, types):
        value, kind = (_may_be_told_apart(cpp, at, name) and typed(cpp, at, name, types)) or (None, "")
        if value is None or value.parent is None:
            continue
        # `device-pointer-arithmetic` has the device pointer in a stream.
        is_printed = is_streamed(value, value.parent) and not kind.startswith("CUdeviceptr")
        if is_printed or (value.parent.type == "argument_list" and _picks_overload(cpp, value, value.parent, types)):
            report_reliance(cpp, "type", kind, *range_of(value))


def _handles(project: Project) -> frozenset[str]:
    return frozenset(project.catalog[HANDLES])


def _may_be_told_apart(cpp: CppContext, at: int, name: str) -> bool:
    """Whether the tokens allow that it is streamed, or given to a function with overloads."""
    place = operand_at(cpp.file, at, name)
    if callee := callee_taking(cpp.file, place):
        lists = prototypes(cpp, callee) if callee not in cpp.index.api else []
        written = {tuple(file.code[slice(*each)] for each in parameters) for file, parameters in lists}
        return callee == "to_string" or len(written) > 1
    before, after = neighbours(cpp.file, place)
    if (before, after) == ("(", ")"):
        return cpp.file.before(cpp.file.code.rfind("(", 0, place.start)) != "if"
    if before in ("(", ","):
        return after in (",", ")", "[", "(", "#")
    return before in ("<", "*", ".", "->", "::", "#")


def _picks_overload(cpp: CppContext, value: "Node", arguments: "Node", types: dict[str, str]) -> bool:
    callee, position = re.split(r"\.|->", callee_of(arguments))[-1], arguments.named_children.index(value)
    if callee == "to_string":
        return True
    if not callee.isidentifier() or callee in cpp.index.api:
        return False
    lists = [(file, each) for file, each in prototypes(cpp, callee) if len(each) >= arguments.named_child_count]
    unnamed = {re.sub(r"(?<=[\s*&])(?!long|int)\w+\s*$", "", file.code[slice(*each[position])]) for file, each in lists}
    written = {"".join(each.replace("const ", "").split()): each for each in unnamed}.values()
    takes_handle = any("*" not in each and not types.keys().isdisjoint(type_words(each)) for each in written)
    return len(written) > 1 and not takes_handle and any(map(_TELLS_APART.search, written))
