"""Code that decides by the name or the text of an error. HIP has other names, and some other texts."""

import re
from typing import TYPE_CHECKING

from auditor.analysis.cpp.flow import Flow
from auditor.analysis.cpp.surroundings import callee_at, neighbours
from auditor.analysis.cpp.tables import family
from auditor.checks.cpp.values.review import report_reliance
from auditor.engine.cpp import CppContext, cpp_check
from auditor.engine.registry import Named
from auditor.parsers.cpp.brackets import Range
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.syntax import ancestry, callee_of, field, role, text_of
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

_MATCHES = lazy_regex(
    r"cmp$|str(?:case)?str$|strspn$|sscanf$|(?<![a-z])(?:r?find|compare|contains|count|at|substr|erase)$"
    r"|(?:starts|ends)_?with$|regex\w*$|hash\b|_(?:STR(?:CASE)?)?(?:EQ|NE)$|HasSubstr$",
    re.IGNORECASE,
)
_WRAPS = lazy_regex(r"(?:string(?:_view)?|QString|strdup)$")
# Elsewhere the name may be that of a variable, as in `std::string copy(text)`.
_BEFORE_A_CALL = lazy_regex(r"(?:[;{}()=]|\b(?:return|else|throw)\s)[\s\\]*(?:\w+::)*\Z")
_COPIES = ("c_str", "data", "str")
_NOTHING = ("NULL", "nullptr", "0")
_MAX_COPIES = 3


@cpp_check(Named("error-texts"))
def check_error_texts(cpp: CppContext) -> None:
    for name, call in cpp.file.calls(family(cpp, "error-texts")):
        if not call.arguments[1:] and _is_only_shown(cpp.file, Range(call.start, call.end)):
            continue
        node = cpp.fact(Flow).node(call.start, call.end)
        if node is None or node.type != "call_expression":
            continue
        # The driver's functions give the text through their second argument.
        given = re.compile(r"&\s*(\w+)").fullmatch(cpp.file.code, *call.arguments[1]) if call.arguments[1:] else None
        variable = cpp.fact(Flow).node(*given.span(1)) if given else None
        if any(_is_matched(cpp, each) for each in (cpp.fact(Flow).later_uses(variable) if variable else [node])):
            report_reliance(cpp, "text", name, call.start, call.start + len(name))


@cpp_check()
def check_error_literals(cpp: CppContext) -> None:
    """However the text gets here: through an exception, a log or the project's own function."""
    file, pattern = cpp.file, cpp.project.pattern("cuda-error-literals")
    for match in pattern.finditer(file.text):
        line = file.text[file.text.rfind("\n", 0, match.start()) + 1 : match.start()]
        if file.code[match.start()] != '"' or any(name in line for name in family(cpp, "error-texts")):
            continue
        node = None if _is_only_shown(file, Range(*match.span())) else cpp.fact(Flow).node(*match.span())
        if node and _is_matched(cpp, node):
            message = f"This looks for {match[0]}, which HIP's errors do not say."
            cpp.report("api-error-text", *match.span(), message, subject=match[0])


def _is_only_shown(file: CppFile, text: Range) -> bool:
    """Whether the tokens show that it is streamed, returned, or given to a function that does not match it."""
    earlier = file.code[max(text.start - 200, 0) : text.start]
    if name := callee_at(file, text):
        callee, head = file.code[slice(*name)], file.code[max(name.start - 200, 0) : name.start]
        is_call = _BEFORE_A_CALL.search(head) and "decltype" not in head
        return bool(is_call) and not _WRAPS.search(callee) and not _MATCHES.search(callee)
    before, after = neighbours(file, text)
    is_streamed = before == "<" and earlier.rstrip(" \t\n\\").endswith("<<")
    return (is_streamed or before == "return") and after in ("<", ";", ")")


def _is_matched(cpp: CppContext, node: "Node", copies: int = 0) -> bool:
    for child, parent in ancestry(node):
        symbol = field(parent, "operator")
        if parent.type == "binary_expression" and symbol in ("==", "!="):
            return not any(text_of(each) in _NOTHING for each in parent.named_children)
        if parent.type in ("subscript_expression", "subscript_argument_list"):
            return True
        if parent.type == "field_expression":
            if field(parent, "field") not in _COPIES:
                return bool(_MATCHES.search(field(parent, "field")))
        elif parent.type == "argument_list" and parent.parent and parent.parent.type == "call_expression":
            if not _WRAPS.search(callee_of(parent)):
                return bool(_MATCHES.search(callee_of(parent)))
        elif variable := cpp.fact(Flow).stored_in(child, parent) or _constructed(parent):
            while inner := variable.child_by_field_name("declarator") or _referred(variable):
                variable = inner
            uses = cpp.fact(Flow).later_uses(variable) if copies < _MAX_COPIES else ()
            return any(_is_matched(cpp, each, copies + 1) for each in uses)
        elif parent.type.endswith("_statement") or role(child, parent, "condition") or symbol not in ("", "+"):
            break
    return False


def _referred(declarator: "Node") -> "Node | None":
    return declarator.named_children[0] if declarator.type == "reference_declarator" else None


def _constructed(node: "Node") -> "Node | None":
    """`std::string s(text);` is read as the declaration of a function."""
    return node if node.type == "function_declarator" else None
