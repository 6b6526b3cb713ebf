"""The driver API's device pointer is an integer in CUDA and a `void*` in HIP."""

import re
from typing import TYPE_CHECKING

from auditor.analysis.cpp.declared import type_words, variable_types
from auditor.analysis.cpp.flow import Flow
from auditor.analysis.cpp.merged import merged_in_sight
from auditor.analysis.cpp.scopes import NAME, Scopes
from auditor.analysis.cpp.surroundings import OPERATOR_WORD, callee_taking, is_assigned, neighbours, operand_at
from auditor.engine.context import Details
from auditor.engine.cpp import CppContext, cpp_check
from auditor.model import Edit
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.syntax import ancestry, field, role, text_of
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

_CUDA_TYPE, _HIP_TYPE = _TYPES = ("CUdeviceptr", "hipDeviceptr_t")
_DECLARATORS = lazy_regex(r"\w+\b((?:[\s*&]+\w+\s*(?:\[[^\]]*\]|=[^,;(){}]*)*,?)+)")
_ARITHMETIC = ("+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", "~", "++", "--")
_OPERATIONS = ("binary_expression", "assignment_expression", "update_expression", "unary_expression")
_ASSIGNMENT = lazy_regex(r"=(?<![-+*/%&|^<>=!]=)\s*([A-Za-z_]\w*)\s*;")
# A declaration, or a store through a cast.
_POINTER_TARGET = lazy_regex(
    rf"(?:{'|'.join(_TYPES)})\s+\w+$|\*[\s(]*(?:\w+_cast\s*<\s*)?(?:{'|'.join(_TYPES)})\s*\*\s*[>)]"
)
_ADDRESS_OF = lazy_regex(r"(?:[({,=]|\*\s*\))\s*&\Z")
_INTEGER = lazy_regex(r"int|long|unsigned|size_t|u?intptr_t|u?int\d+_t")


@cpp_check()
def check_pointer_arithmetic(cpp: CppContext) -> None:
    types = {name: spelling for name, spelling in cpp.fact(merged_in_sight).items() if spelling in _TYPES}
    variables = _variables(cpp, types)
    for at, name in cpp.file.find(variables):
        if _is_plain_use(cpp.file, at, name):
            continue
        scopes = cpp.fact(Scopes)
        declared = scopes.outer(name) if cpp.file.is_member(at) else scopes.declarations(name, at)
        pointers = [each for _, each in declared if not types.keys().isdisjoint(type_words(each.type))]
        if not pointers or any(each.start == at for each in pointers):
            continue
        node = cpp.fact(Flow).node(at, at + len(name))
        value = _value(node, pointers[0].type.count("*") + len(pointers[0].bounds)) if node else None
        if value is None or not (_is_operand(value) or _becomes_integer(cpp, value)):
            continue
        details = Details() if len(pointers) == len(declared) else Details(confidence="medium")
        whole = _sum(cpp, value, types)
        is_cudas = _CUDA_TYPE in map(types.get, type_words(pointers[0].type))
        if whole is not None and is_cudas and not details and not cpp.file.directive_at(at):
            # The sum gets the device pointer's type again, so that it picks the same overloads as one does.
            spelled = _HIP_TYPE if cpp.naming == "rename" else _CUDA_TYPE
            starts = {whole.start_byte: f"({spelled})("}
            starts[value.start_byte] = starts.get(value.start_byte, "") + "(char*)"
            details["edits"] = [Edit(to, to, text) for to, text in (starts | {whole.end_byte: ")"}).items()]
        elif value.parent and field(value.parent, "operator") == "<<" and role(value, value.parent, "right"):
            details["severity"] = "hazard"  # a stream prints a pointer otherwise than a number
        message = f"{name} is a void* in HIP, which takes no arithmetic."
        cpp.report("device-pointer-arithmetic", at, at + len(name), message, **details)


def _is_plain_use(file: CppFile, at: int, name: str) -> bool:
    """Whether the tokens show that it is neither an operand nor stored."""
    place = operand_at(file, at, name)
    if is_assigned(file, place) or _ADDRESS_OF.search(file.code, max(place.start - 40, 0), place.start):
        return True
    before, after = neighbours(file, place)
    is_beside_none = before == "," or (before.isidentifier() and not OPERATOR_WORD.fullmatch(before))
    return (after in (";", ",") and is_beside_none) or bool(callee_taking(file, place))


def _variables(cpp: CppContext, types: dict[str, str]) -> set[str]:
    """The names that may be declared with one of the types, in this file or its headers."""
    files = (file for name in types for file in cpp.graph.near(cpp.source, name))
    lists = (_DECLARATORS.match(file.code, at, at + 500) for file in files for at, _ in file.find(types))
    return {name for each in lists if each for name in NAME.findall(each[1])} - types.keys()


def _value(node: "Node", indirections: int) -> "Node | None":
    """The expression that is one device pointer; None where it is still an array of them, or a pointer to one."""
    for child, parent in ancestry(node):
        is_element = parent.type == "subscript_expression" and role(child, parent, "argument")
        if indirections and (is_element or (parent.type, field(parent, "operator")) == ("pointer_expression", "*")):
            indirections -= 1
        elif parent.type != "parenthesized_expression" and not role(child, parent, "field"):
            return None if indirections else child
    return None


def _is_operand(value: "Node") -> bool:
    parent = value.parent
    return bool(parent and parent.type in _OPERATIONS and field(parent, "operator").removesuffix("=") in _ARITHMETIC)


def _becomes_integer(cpp: CppContext, value: "Node") -> bool:
    target = cpp.fact(Flow).stored_in(value, value.parent) if value.parent else None
    if target is None or target.type != "identifier":
        return False
    declared = cpp.fact(Scopes).declarations(text_of(target), target.end_byte)
    return any("*" not in each.type and any(map(_INTEGER.fullmatch, type_words(each.type))) for _, each in declared)


def _sum(cpp: CppContext, value: "Node", types: dict[str, str]) -> "Node | None":
    """The device pointer plus or minus offsets, where that is then used as a device pointer and not as a number."""
    whole = None
    for child, parent in ancestry(value):
        symbol = field(parent, "operator") if parent.type == "binary_expression" else ""
        if symbol == "+" or (symbol == "-" and role(child, parent, "left")):
            other = field(parent, "right" if role(child, parent, "left") else "left")
            if any(_is_pointer(cpp, name, parent.start_byte, types) for name in re.findall(r"\w+", other)):
                return None
            whole = parent
        elif parent.type != "parenthesized_expression":
            is_number = _is_operand(child) or _becomes_integer(cpp, child) or role(child, parent, "condition")
            return None if is_number or _is_returned_as_other(cpp, parent) else whole
    return None


def _is_pointer(cpp: CppContext, name: str, at: int, types: dict[str, str]) -> bool:
    declared = cpp.fact(Scopes).declarations(name, at) if name.isidentifier() else []
    return name in types or any(not types.keys().isdisjoint(type_words(each.type)) for _, each in declared)


def _is_returned_as_other(cpp: CppContext, statement: "Node") -> bool:
    function = cpp.file.function_at(statement.start_byte) if statement.type == "return_statement" else None
    return function is not None and any(map(_INTEGER.fullmatch, cpp.file.qualifiers(function)))


@cpp_check(_TYPES)
def check_integers_assigned(cpp: CppContext) -> None:
    file = cpp.file
    for match in _ASSIGNMENT.finditer(file.code):
        at, value = match.start(), match[1]
        target = file.code[max(file.statement_start(at), at - 200) : at].strip()
        is_variable = target.isidentifier() and not variable_types(cpp, target, at).isdisjoint(_TYPES)
        if is_variable or _POINTER_TARGET.match(target):
            types = variable_types(cpp, value, at)
            if types and all(map(_INTEGER.fullmatch, types)):
                message = f"{value} is an integer, which HIP's device pointer does not take."
                details = Details(advice="Cast it to the device pointer's type.", edits=_integer_cast(cpp, match))
                cpp.report("device-pointer-arithmetic", *match.span(1), message, **details)


def _integer_cast(cpp: CppContext, assignment: re.Match[str]) -> list[Edit]:
    """By way of CUDA's own integer, so that a narrow one widens as it did."""
    value, at = assignment[1], assignment.start(1)
    declared = cpp.fact(Scopes).declarations(value, at)
    if cpp.file.directive_at(at) or any("*" in each.type or each.bounds for _, each in declared):
        return []
    spelled = _CUDA_TYPE if cpp.naming != "rename" and _CUDA_TYPE in cpp.file.names else _HIP_TYPE
    return [Edit(at, at, f"({spelled})(unsigned long long)")]
