"""Enumerators and constants that have another number in HIP, where the program uses the number."""

import operator
import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from auditor.analysis.cpp.declared import type_words, variable_types
from auditor.analysis.cpp.flow import Flow
from auditor.analysis.cpp.scopes import NAME, Scopes
from auditor.analysis.cpp.surroundings import callee_taking, is_assigned, neighbours, operand_at
from auditor.analysis.cpp.typed import candidates, node_at, prototypes, spellings, typed
from auditor.analysis.cpp.types import resolve, scalar
from auditor.analysis.project import Project
from auditor.catalog.tables.values import CONSTANTS, ENUMERATIONS, Enumeration
from auditor.checks.cpp.values.messages import COMPLAINS, PRINTS, STORES_BYTES, is_in_message, is_printed
from auditor.checks.cpp.values.review import report_reliance
from auditor.engine.cpp import CppContext, cpp_check
from auditor.parsers.cpp.brackets import closing
from auditor.parsers.cpp.syntax import ancestry, callee_of, field, range_of, role, text_of
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

Pair = tuple[int, int]

_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_ARITHMETIC = ("+", "-", "*", "/", "%", "<<", ">>", "++", "--")
_OPERATIONS = ("binary_expression", "assignment_expression", "update_expression", "unary_expression")
_INTEGER = lazy_regex(r"(?:std::)?(?:int|long|short|char|unsigned|signed|size_t|u?int\d+_t|underlying_type\w*)\b")
LITERAL = lazy_regex(r"(-?)\s*(0[xX][\da-fA-F]+|\d+)[uUlL]*")
_BIT_FIELDS = lazy_regex(r"\s+\w+\s*:\s*(\w+)(?:\s*,\s*\w+\s*:\s*\w+)*\s*[;={]")
_EQUALS = lazy_regex(r"\s*[=!]=\s*(\w+)\s*(?:[);?]|&&|\|\|)")
_EQUALLED = lazy_regex(r"\(\s*(\w+)\s*[=!]=\s*\Z")
_MAX_PLACES = 200  # of one name in a file
_NOTHING = ("NULL", "nullptr", "false", "{}", "")
_CAST = lazy_regex(r"(?:static|reinterpret)_cast\s*<(.*)>", re.S)
# Statuses are everywhere, so their functions are parsed only where one stands beside an operator that matters.
_AFTER_STATUS = lazy_regex(r"[\s)]*(?:[=!]=\s*-?[1-9]|[<>](?![<>])|[-+*/%\]](?![>=]))")
_BEFORE_STATUS = lazy_regex(r"(?:[1-9]\d*\s*[=!]=|[^<>-][<>]=?|\d\s*<<|\bswitch|\[|\bint\s+\w+\s*=)[\s(]*$")


class NumberTables(NamedTuple):
    types: dict[str, Enumeration]
    constants: dict[str, Pair]
    owners: dict[str, Enumeration]  # by member
    statuses: dict[str, str]  # the type, by library
    fields: dict[str, dict[str, str]]  # the type, by member and struct
    parameters: dict[str, dict[int, str]]  # the type, by function and position


def number_tables(project: Project) -> NumberTables:
    tables = NumberTables({}, {name: each.values for name, each in project.catalog[CONSTANTS].items()}, {}, {}, {}, {})
    for name, each in project.catalog[ENUMERATIONS].items():
        tables.types.update(dict.fromkeys(each.names, each))
        tables.constants.update(each.members)
        tables.owners.update(dict.fromkeys(each.members, each))
        tables.statuses.update(dict.fromkeys(each.status_of, name))
        for struct, member in (place.split(".") for place in each.fields):
            tables.fields.setdefault(member, {})[struct] = name
        for function, positions in each.parameters.items():
            tables.parameters.setdefault(function, {}).update(dict.fromkeys(positions, name))
    return tables


@cpp_check()
def check_numbers_taken(cpp: CppContext) -> None:
    tables = cpp.project.fact(number_tables)
    for node, name in _values(cpp, tables):
        kind = tables.types.get(name) or tables.owners.get(name)
        pairs = list(tables.types[name].members.values()) if name in tables.types else [tables.constants[name]]
        if _is_relied_on(cpp, node, pairs, is_status=bool(kind and kind.status_of)):
            report_reliance(cpp, "number", name, *range_of(node))


@cpp_check()
def check_bit_fields(cpp: CppContext) -> None:
    types, tables = cpp.fact(enums_in_sight), cpp.project.fact(number_tables)
    for at, name in cpp.file.find(types):
        if declared := _BIT_FIELDS.match(cpp.file.code, at + len(name)):
            pairs, block = list(tables.types[types[name]].members.values()), cpp.file.block_at(at)
            for width in re.findall(r":\s*(\w+)", declared[0]) if block and block.kind == "class" else ():
                bits = number_of(cpp, width, at)
                if bits is None or _overflows(pairs, bits[0], is_signed=min(pairs)[0] < 0):
                    report_reliance(cpp, "number", types[name], at, at + len(name))


def _overflows(pairs: list[Pair], bits: int, *, is_signed: bool) -> bool:
    """Whether so many bits hold one of CUDA's numbers, and not HIP's for the same name."""
    size = 2 ** min(max(bits, 0), 64)
    held = range(-size // 2, size // 2) if is_signed else range(size)
    return any(cuda in held and hip not in held for cuda, hip in pairs)


def _is_too_narrow(cpp: CppContext, written: str, at: int, pairs: list[Pair]) -> bool:
    kind = scalar(cpp, written, at)
    return bool(kind and kind.kind != "other" and _overflows(pairs, 8 * kind.size, is_signed=kind.kind == "signed"))


def _is_cut_in(cpp: CppContext, variable: "Node", pairs: list[Pair]) -> bool:
    """Whether an integer variable, element or bit-field is too narrow for HIP's number."""
    names = re.findall(r"\w+", re.sub(r"\[.*\]", "", text_of(variable)))
    for file, each in cpp.fact(Scopes).declarations(names[-1], variable.end_byte) if names else ():
        if _is_too_narrow(cpp, resolve(cpp, each.type.replace("*", " "), each.start, file), 0, pairs):
            return True
    for file in cpp.graph.near(cpp.source, names[-1]) if len(names) > 1 else ():
        for at in file.offsets(names[-1])[:_MAX_PLACES]:
            declared = _BIT_FIELDS.match(file.code, at - 1)
            if declared and (block := file.block_at(at)) and block.kind == "class" and not file.function_at(at):
                written, bits = file.code[file.statement_start(at) : at], number_of(cpp, declared[1], at)
                if _INTEGER.search(written) and (
                    bits is None or _overflows(pairs, bits[0], is_signed=not re.search(r"unsigned|\buint", written))
                ):
                    return True
    return False


def _enums(project: Project) -> frozenset[str]:
    return frozenset(project.fact(number_tables).types)


def enums_in_sight(cpp: CppContext) -> dict[str, str]:
    return spellings(cpp, cpp.project.fact(_enums))


def _values(cpp: CppContext, tables: NumberTables) -> Iterator[tuple["Node", str]]:
    """Each expression that may have another number, with its constant's or its type's name."""
    file, types = cpp.file, cpp.fact(enums_in_sight)
    for at, name in file.find(tables.constants):
        is_due = len(set(tables.constants[name])) > 1 and file.before(at) != "case" and file.is_code(at)
        if is_due and not _is_only_a_name(cpp, at, name) and (node := node_at(cpp, at, at + len(name))):
            yield node, name
    only_statuses = all(tables.types[each].status_of for each in types.values())
    for at, name in candidates(cpp, types):
        if (
            file.is_code(at)
            and (not only_statuses or _may_matter(cpp, at, name))
            and not _is_only_a_name(cpp, at, name)
        ):
            yield from filter(None, [typed(cpp, at, name, types)])
    api = cpp.index.api
    functions = (name for name in cpp.index.api_names(file) if api[name].kind == "function")
    for at, name in file.find([name for name in functions if api[name].library in tables.statuses]):
        if _may_matter(cpp, at, name):
            call = file.call_at(at, at + len(name))
            if call and "GetError" not in name and (node := node_at(cpp, at, call.end)):
                yield node, tables.statuses[api[name].library]
    for at, name in file.find(tables.fields):
        is_due = file.before(at) in (".", "->") and not tables.fields[name].keys().isdisjoint(file.names)
        if is_due and not _is_only_a_name(cpp, at, name):
            node = node_at(cpp, at, at + len(name))
            structs = variable_types(cpp, field(node.parent, "argument"), at) if node and node.parent else set()
            for struct in structs & tables.fields[name].keys():
                yield from [(node.parent, tables.fields[name][struct])] if node and node.parent else []


def _is_only_a_name(cpp: CppContext, at: int, name: str) -> bool:
    """Whether the tokens show a use in which `_is_relied_on` would find no number."""
    file, place = cpp.file, operand_at(cpp.file, at, name)
    if callee := callee_taking(file, place):
        if callee == "at" or callee.endswith("_cast") or _INTEGER.fullmatch(callee) or PRINTS.search(callee):
            return False
        return callee in cpp.index.api or not prototypes(cpp, callee)
    before, after = neighbours(file, place)
    if compared := _EQUALS.match(file.code, place.end):
        return before in ("(", "return") and compared[1] in cpp.index.api
    if before == "=" and (compared := _EQUALLED.search(file.code, max(place.start - 100, 0), place.start)):
        return after in (")", ";") and compared[1] in cpp.index.api
    # A constant's name before `=` is an enumerator of the project's.
    return is_assigned(file, place) and name not in cpp.project.fact(number_tables).constants


def _may_matter(cpp: CppContext, at: int, name: str) -> bool:
    code, end = cpp.file.code, at + len(name)
    if code.startswith("(", end):
        end = (closing(code, end) or end - 1) + 1
    elif call := cpp.file.call_at(at, end):
        end = call.end
    after = _AFTER_STATUS.match(code, end)
    start = max(at - 40, 0)
    may_precede = code[start:at].replace("(", " ").rstrip().endswith(("=", "<", ">", "[", "switch"))
    return bool(after or (may_precede and _BEFORE_STATUS.search(code, start, at)))


def _is_relied_on(cpp: CppContext, node: "Node", pairs: list[Pair], *, is_status: bool, depth: int = 0) -> bool:
    is_cast = False
    for child, parent in ancestry(node):
        symbol, target = field(parent, "operator"), cast_target(parent)
        if parent.type in ("parenthesized_expression", "condition_clause") or (
            target and child.end_byte > parent.start_byte
        ):
            if target == "bool":
                return _differs(pairs, "!=", (0, 0))
            if target and not is_in_message(child) and _is_too_narrow(cpp, target, parent.start_byte, pairs):
                return True
            if target and not _INTEGER.match(target):
                return False
            is_cast = is_cast or bool(target)
        elif (parent.type == "argument_list" and parent.parent and cast_target(parent.parent)) or (
            parent.type == "conditional_expression" and not role(child, parent, "condition")
        ):
            continue
        elif is_printed(child, parent):  # a status is printed in every project, for a person who then looks it up
            statement = cpp.text(cpp.file.statement_start(parent.start_byte), parent.end_byte)
            return len(pairs) == 1 if is_status else not COMPLAINS.search(statement)
        elif parent.type in ("subscript_argument_list", "subscript_designator", "array_declarator"):
            return not _is_keyed(cpp, parent)
        elif parent.type == "switch_statement":
            return any(_differs(pairs, "==", number_of(cpp, text_of(label))) for label in _labels(parent))
        elif role(child, parent, "condition") or symbol in ("!", "&&", "||"):
            return _differs(pairs, "!=", (0, 0))
        elif parent.type == "binary_expression" and symbol in _COMPARISONS:
            return _is_compared_otherwise(cpp, child, parent, pairs)
        elif parent.type in _OPERATIONS and symbol.removesuffix("=") in _ARITHMETIC:
            is_text = is_status and (symbol in ("+", "+=") and is_in_message(child))
            return not is_text and not (symbol == "<<" and _is_object(cpp, parent))
        elif parent.type in _OPERATIONS and symbol.removesuffix("=") in ("&", "|", "^"):
            return not is_status and any(LITERAL.fullmatch(text_of(each)) for each in parent.named_children)
        elif (variable := cpp.fact(Flow).stored_in(child, parent)) and _is_cut_in(cpp, variable, pairs):
            return True
        elif variable and not depth and _is_integer(cpp, variable):
            uses = cpp.fact(Flow).later_uses(variable)
            return any(_is_relied_on(cpp, use, pairs, is_status=is_status, depth=1) for use in uses)
        elif (parent.type, symbol) == ("pointer_expression", "&"):
            calls = (each for _, each in ancestry(parent) if each.type == "argument_list")
            return not is_status and any(STORES_BYTES.search(callee_of(each)) for each in calls)
        elif parent.type == "enumerator":  # the project's own then has other numbers, and is not followed
            following = parent.next_named_sibling
            return not is_status or (following is not None and following.child_by_field_name("value") is None)
        elif "bool" in (words := _receiving_type(cpp, child, parent)):
            return _differs(pairs, "!=", (0, 0))
        else:
            is_number = is_cast or (not depth and any(map(_INTEGER.fullmatch, words)))
            return is_number and not is_status and not is_in_message(child)
    return False


def _receiving_type(cpp: CppContext, value: "Node", parent: "Node") -> set[str]:
    """The words of the type that a value is converted to unasked."""
    if variable := cpp.fact(Flow).stored_in(value, parent):
        return variable_types(cpp, text_of(variable).rpartition(".")[2].rpartition(">")[2], variable.end_byte)
    if parent.type == "return_statement" and not any(each.type == "lambda_expression" for _, each in ancestry(value)):
        function = cpp.file.function_at(value.start_byte)
        head = cpp.file.plain[function.start : function.name_start] if function else ""
        return set(type_words(head.rpartition(">")[2]))
    if parent.type != "argument_list":
        return set()
    callee, position = re.split(r"\.|->", callee_of(parent))[-1], parent.named_children.index(value)
    if callee == "at":
        return set() if parent.parent and _is_keyed(cpp, parent) else {"size_t"}
    lists = prototypes(cpp, callee) if callee.isidentifier() and callee not in cpp.index.api else ()
    written = [set(type_words(file.code[slice(*each[position])])) for file, each in lists if position < len(each)]
    return set.intersection(*written) if written else set()


def cast_target(node: "Node") -> str:
    """The type that this expression converts to."""
    if node.type == "cast_expression":
        return field(node, "type")
    callee = field(node, "function") if node.type == "call_expression" else ""
    return cast[1].strip() if (cast := _CAST.fullmatch(callee)) else callee if _INTEGER.fullmatch(callee) else ""


def _is_integer(cpp: CppContext, variable: "Node") -> bool:
    types = variable_types(cpp, text_of(variable), variable.end_byte) if variable.type == "identifier" else set()
    return any(map(_INTEGER.fullmatch, types))


def _is_object(cpp: CppContext, shift: "Node") -> bool:
    """Whether the left of `<<` is a stream that its name does not give away."""
    first = NAME.match(text_of(shift))
    declared = cpp.fact(Scopes).declarations(first[0], shift.start_byte) if first else []
    return any("stream" in each.type for _, each in declared)


def _is_keyed(cpp: CppContext, index: "Node") -> bool:
    holder = (
        text_of(index.parent.children[0]).removesuffix("at" * (index.type == "argument_list")) if index.parent else ""
    )
    names = re.findall(r"\w+", holder)
    declared = cpp.fact(Scopes).declarations(names[-1], index.start_byte) if names else []
    return any("map" in each.type.lower() for _, each in declared)


def _labels(switch: "Node") -> Iterator["Node"]:
    body = switch.child_by_field_name("body")
    values = (each.child_by_field_name("value") for each in (body.named_children if body else ()))
    return (each for each in values if each and text_of(each) not in ("", "default"))


def number_of(cpp: CppContext, text: str, at: int | None = None) -> Pair | None:
    """The number of a literal, or of the project's constant for one."""
    text = text.strip("() \n")
    if text in (*_NOTHING, "true"):
        return (1, 1) if text == "true" else (0, 0)
    if literal := LITERAL.fullmatch(text):
        number = int(literal[1] + literal[2], 16 if "x" in text.lower() else 10)
        return number, number
    if not text.isidentifier() or text in cpp.index.api:
        return None
    scopes = cpp.fact(Scopes)
    texts = {file.body_of(macro) for file, macro in scopes.macros(text)}
    declared = scopes.declarations(text, at) if at is not None else []
    texts |= {file.code[slice(*each.value)] for file, each in declared if each.value and "const" in each.type}
    return number_of(cpp, texts.pop()) if len(texts) == 1 and LITERAL.fullmatch(min(texts).strip("() ")) else None


def _differs(pairs: list[Pair], symbol: str, other: Pair | None) -> bool:
    compare = _COMPARISONS[symbol]
    return other is not None and any(compare(one, other[0]) != compare(two, other[1]) for one, two in pairs)


def _is_compared_otherwise(cpp: CppContext, value: "Node", comparison: "Node", pairs: list[Pair]) -> bool:
    symbol, is_left = field(comparison, "operator"), role(value, comparison, "left")
    text = field(comparison, "right" if is_left else "left")
    other = number_of(cpp, text, value.start_byte)
    if symbol in ("==", "!="):
        return _differs(pairs, symbol, other)
    other = other or cpp.project.fact(number_tables).constants.get(text)
    if other is None or (len(pairs) == 1 and text not in cpp.index.api):
        return len(pairs) == 1 and not variable_types(cpp, text, value.start_byte) & cpp.fact(enums_in_sight).keys()
    return _differs(pairs, symbol if is_left else symbol.translate(str.maketrans("<>", "><")), other)
