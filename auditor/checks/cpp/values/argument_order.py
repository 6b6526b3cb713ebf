"""Arguments of one host call that step the same state. GCC evaluates them last to first, and clang first to last."""

import re
from collections.abc import Iterator
from itertools import chain, combinations
from typing import TYPE_CHECKING

from auditor.analysis.cpp.expansion import expand
from auditor.analysis.cpp.flow import Flow
from auditor.analysis.cpp.scopes import Scopes
from auditor.analysis.cpp.shapes import Shapes
from auditor.analysis.cpp.steps import CALL, NO_CALLS, Steps, has_increment, incremented
from auditor.analysis.cpp.together import Together
from auditor.analysis.cpp.width import Widths
from auditor.engine.cpp import CppContext, cpp_check
from auditor.parsers.cpp.brackets import Range, closing, split_arguments
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.lexer import only_words
from auditor.parsers.cpp.outline import Function
from auditor.parsers.cpp.syntax import field, range_of, text_of
from auditor.regexes import lazy_regex
from auditor.rewrite.reminders import DELETE_IT, leave_reminder, reminders
from auditor.sources import Source

if TYPE_CHECKING:
    from tree_sitter import Node

_TOPIC = "argument order"
_MAX_ARGUMENTS = 40
_MAX_CALL = 2000  # characters
_OPENING = lazy_regex(r"\b(\w+)\s*(?:<[^<>();]*>\s*)?(?:<<<[^;{}]*?>>>\s*)?\((?=[^;{}]*,)")
_MACRO = lazy_regex(r"[A-Z](?<!\w[A-Z])[A-Z_\d]+\b")
_OVERLOADED = lazy_regex(r"operator\s*([-+*/%^&|<>]|[=!<>]=)\s*\(")  # the others have an order
_NO_OPERATOR = lazy_regex(r"\+\+|--|->|&&|\|\||<<|(?<=\w)<(?:[\w\s:,*]|<[\w\s:,*]*>)*>(?=\s*\(|::)")
_AFTER_BRACES = lazy_regex(r"\}\s*[^\w\s]")
_BLOCK_HEAD = lazy_regex(r"\s*(?:else\s+)?(?:if|for|while|switch)\b[^\[]*\)\s*")
_STATEMENT = lazy_regex(r"[^;{}]+")


@cpp_check()
def check_argument_order(cpp: CppContext) -> None:
    file, rule = cpp.file, "argument-order"
    marked = reminders(cpp, _TOPIC)
    for place in marked:
        advice = f"{cpp.project.rules[rule].advice} {DELETE_IT}"
        cpp.report(
            rule, *place, "The order in which these arguments are evaluated changes their values.", advice=advice
        )
    project = cpp.project
    is_due = project.fact(Together).is_gpu_code(cpp.source) and not project.fact(Widths).is_hip_code(cpp.source)
    for function in file.functions if is_due else ():
        if not _runs_on_the_host(cpp, function):
            continue
        statements = [each for each in _STATEMENT.finditer(file.code, function.body, function.end) if "(" in each[0]]
        for name, state in chain(_unordered(cpp, statements), _unordered_operands(cpp, statements)):
            if not any(each.start == name.end + 1 for each in marked) and _is_compiled_call(cpp, name):
                message = f"One argument changes {state}, and another uses it. HIP evaluates them in the other order."
                cpp.report(rule, *name, message, subject=cpp.text(*name))
                leave_reminder(cpp, name.end, _TOPIC)


def _runs_on_the_host(cpp: CppContext, function: Function) -> bool:
    written = cpp.file.qualifiers(function)
    if "__global__" in written or ("__device__" in written and "__host__" not in written):
        return False
    words = cpp.specifiers(function)
    return "__host__" in words or words.isdisjoint(("__global__", "__device__"))


def _is_compiled_call(cpp: CppContext, name: Range) -> bool:
    return not cpp.fact(Scopes).macros(cpp.text(*name)) and cpp.fact(Flow).node(*name) is not None


def _unordered(cpp: CppContext, statements: list[re.Match[str]]) -> Iterator[tuple[Range, str]]:
    code = cpp.file.code
    for statement in (each for each in statements if _may_clash(cpp, each[0].partition("(")[2])):
        for call in _OPENING.finditer(code, *statement.span()):
            if call[1] in NO_CALLS or (close := closing(code, call.end() - 1, _MAX_CALL + 2)) is None:
                continue
            inside = code[call.end() : close]
            if "{" not in inside and _may_clash(cpp, inside) and not cpp.fact(Scopes).macros(call[1]):
                texts = [code[slice(*each)] for each in split_arguments(code, call.end(), close)][:_MAX_ARGUMENTS]
                if shared := _shared_state(cpp, texts, call.start()):
                    yield Range(*call.span(1)), min(shared)


def _may_clash(cpp: CppContext, arguments: str) -> bool:
    """Without an increment, two arguments must step, each through a call or a macro."""
    if "," not in arguments:
        return False
    calls = arguments.count("(")
    if has_increment(arguments) or (calls > 1 and cpp.fact(Steps).at_most(arguments) > 1):
        return True
    macros = len(_MACRO.findall(arguments))
    words = only_words(arguments).split() if macros and calls + macros > 1 else []
    return any(any(cpp.graph.definitions(cpp.source, word)) for word in words)


def _shared_state(cpp: CppContext, texts: list[str], at: int) -> set[str]:
    """What one of these arguments steps and another uses."""
    if sum("(" in text or bool(_MACRO.search(text)) for text in texts) < 2 and not any(map(has_increment, texts)):
        return set()
    steps, texts = cpp.fact(Steps), [expand(cpp, text) if _MACRO.search(text) else text for text in texts]
    calling, stepping = (sum(bool(test(text)) for text in texts) for test in (CALL.search, steps.places))
    if min(calling, stepping) < 2 and not any(map(has_increment, texts)):
        return set()
    stepped = [steps.of(cpp.file, text, at) for text in texts]
    for one, other in combinations(range(len(texts)), 2) if any(stepped) else ():
        shared = stepped[one] & stepped[other] or _read(texts[one], texts[other]) or _read(texts[other], texts[one])
        if shared:
            return shared
    return set()


def _read(stepping: str, reading: str) -> set[str]:
    return {each for each in incremented(stepping) if re.search(rf"(?<![\w.>&]){re.escape(each)}\b", reading)}


def _overloaded(cpp: CppContext) -> set[str]:
    """The operators that the file and its headers declare, and that of strings."""
    found = {symbol for file in cpp.graph.near(cpp.source, "operator") for symbol in file.source.parsed(_symbols)}
    return found | ({"+"} if "string" in cpp.file.names else set())


def _symbols(source: Source) -> set[str]:
    file = source.parsed(CppFile)
    return {each[1] for at in file.offsets("operator") if (each := _OVERLOADED.match(file.code, at))}


def _unordered_operands(cpp: CppContext, statements: list[re.Match[str]]) -> Iterator[tuple[Range, str]]:
    """An overloaded operator is a call, and its operands are the arguments."""
    file, symbols = cpp.file, cpp.fact(_overloaded)
    for statement in statements if symbols else ():
        text, at = statement[0], statement.start()
        if len(text) > _MAX_CALL or text.count("(") < 2:
            continue
        steps = cpp.fact(Steps)
        between = _between_steps(file.code, statement, steps) if steps.at_most(text) else ""
        if not between or not any(each in between for each in symbols):
            continue
        calls = [each for each in CALL.findall(text) if each[1] not in NO_CALLS]
        if len(calls) < 2 or not steps.of(file, text, at):
            continue
        whole = cpp.fact(Flow).node(at + len(text) - len(text.lstrip()), at + len(text.rstrip()))
        nodes = [whole] if whole else []
        for node in nodes:
            nodes += (each for each in node.named_children if each.end_byte > at and each.start_byte < statement.end())
            if node.type == "binary_expression" and field(node, "operator") in symbols:
                left, right = (steps.of(file, field(node, side), at) for side in ("left", "right"))
                if left & right and _is_object(cpp, node) and (symbol := node.child_by_field_name("operator")):
                    yield range_of(symbol), min(left & right)
                    break


def _between_steps(code: str, statement: re.Match[str], steps: Steps) -> str:
    """Where an operator must stand to have something on either side that may step, without what only looks like one."""
    text, places = statement[0], steps.places(statement[0])
    if not places:
        return ""
    # An operand may go on beyond braces that are no block's.
    start = 0 if _AFTER_BRACES.match(code, statement.start() - 1) else places[0]
    is_open = code.startswith("{", statement.end()) and not _BLOCK_HEAD.fullmatch(text)
    return _NO_OPERATOR.sub(" ", text[start : len(text) if is_open else places[-1]])


def _is_object(cpp: CppContext, operand: "Node") -> bool:
    """Whether it has a class type, as far as declarations show."""
    shapes, parts = cpp.fact(Shapes), [operand]
    for part in parts:
        if part.type in ("binary_expression", "parenthesized_expression", "unary_expression"):
            parts += part.named_children
            continue
        callee = re.split(r"\.|->|::", field(part, "function").partition("<")[0])[-1]
        kinds = [callee, shapes.of_value(text_of(part), part.start_byte, cpp.file)]
        kinds += (shapes.result_of(*each) for each in (cpp.fact(Scopes).functions(callee) if callee else ()))
        if any(shapes.width(each) or shapes.struct(each.partition("<")[0]) or each == "string" for each in kinds):
            return True
    return False
