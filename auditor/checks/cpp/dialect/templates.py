"""Templates that nvcc's front end lets pass and clang does not."""

import re
from functools import cache, partial

from auditor.checks.cpp.dialect.common import holding, report_mends
from auditor.engine.cpp import CppContext, cpp_check
from auditor.kept import kept
from auditor.model import Edit
from auditor.parsers.cpp.brackets import template_end
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.signatures import scope_at
from auditor.regexes import lazy_regex
from auditor.rewrite.dialect.defaults import move_defaults
from auditor.rewrite.dialect.mend import Spot
from auditor.rewrite.dialect.scopes import qualifier
from auditor.rewrite.dialect.spaces import Head, head_of, unite

_MEMBER_TEMPLATE = lazy_regex(r">::(\w+)<")
_SCOPE_ARGUMENTS = lazy_regex(r"<([^<>;(){}]*)>$")
_TEMPLATE_PARAMETER = lazy_regex(r"(\w+)\s*(?:=[^,<>]*)?[,>]")
# `template <> float widen<int>(` and `template void fill<int>(`, up to the name.
_INSTANCE = lazy_regex(r"template\s*(?:<\s*>|(?=\w))(?!\s*(?:struct|class|template)\b)[^;{}()=]{1,300}\(")
_INLINE = lazy_regex(r"inline|INLINE|constexpr")


@cpp_check("template")
def check_dependent_templates(cpp: CppContext) -> None:
    file = cpp.file
    for match in _MEMBER_TEMPLATE.finditer(file.code):
        close = template_end(file.code, match.end() - 1)
        if close is None or file.after(close + 1) != "(" or not (function := file.function_at(match.start())):
            continue
        scope = _SCOPE_ARGUMENTS.search(file.code, max(match.start() - 300, 0), match.start() + 1)
        head = file.plain[function.start : function.name_start]
        if not scope or match.start() < function.body or not head.startswith("template"):
            continue
        if not set(re.findall(r"\w+", scope[1])).isdisjoint(_TEMPLATE_PARAMETER.findall(head)):
            message = f"{match[1]} is a template in a scope that depends on a template parameter."
            keyword = Edit(match.start(1), match.start(1), "template ")
            cpp.report("dependent-template", *match.span(1), message, edits=[keyword])


@cpp_check("template")
def check_default_arguments(cpp: CppContext) -> None:
    file = cpp.file
    for function in file.functions if ">::" in file.code else ():
        is_outside = file.code.endswith(">::", 0, function.name_start)
        if is_outside and "=" in file.code[slice(*function.parameters)]:
            message = f"clang takes the default arguments of {function.name} only on its declaration."
            mends = move_defaults(file, function, holding(cpp))
            report_mends(cpp, "template-default-argument", Spot(file, function.name_start), message, mends)


@cpp_check("template")
def check_specialisations(cpp: CppContext) -> None:
    """For nvcc, a specialisation or instantiation runs where its template does."""
    file, templates_named = cpp.file, cache(partial(_templates, cpp))
    for at in file.offsets("template"):
        head = _INSTANCE.match(file.code, at)
        if not head or file.before(at) in (".", "->", "::") or file.directive_at(at):
            continue
        if (start := _function_name(head)) is None or qualifier(file, start)[0]:
            continue
        spot = Spot(file, start)
        templates = templates_named(spot.word, scope_at(*spot).path)
        if len({each.spaces for each in templates}) != 1 or (wanted := templates[0].spaces) <= {"__host__"}:
            continue
        own = head_of(spot, holding(cpp))
        # clang finds a kernel from its instantiation. A device function may not compile for the host unless inline.
        is_instantiation = file.after(at + len("template")) != "<"
        if len(own.spaces) > 1 or "__global__" in own.spaces or (own.spaces and not _INLINE.search(head[0])):
            continue
        if own.spaces < wanted and not (is_instantiation and "__global__" in wanted):
            message = f"The template {spot.word} is {' '.join(sorted(wanted))}, and clang wants the same here."
            report_mends(cpp, "specialisation-spaces", spot, message, unite([own, templates[0]], holding(cpp)))


def _function_name(head: re.Match[str]) -> int | None:
    """The result's type may have template arguments too."""
    code, end = head.string, head.end()
    for word in re.compile(r"\b\w+\s*(?=[<(])").finditer(code, head.start() + len("template"), end):
        after = word.end() if code[word.end()] == "(" else (template_end(code, word.end()) or end) + 1
        if code[after:end].strip() == "(":
            return word.start()
    return None


def _templates(cpp: CppContext, name: str, scope: tuple[str, ...]) -> list[Head]:
    places = (Spot(file, at) for file in cpp.graph.naming(cpp.source, name) for at in _template_heads(file, name))
    return [head_of(each, holding(cpp)) for each in places if scope_at(*each).path == scope]


@kept
def _template_heads(file: CppFile, name: str) -> list[int]:
    return [at for at in file.offsets(name) if file.after(at + len(name)) == "(" and _heads_a_template(file, at)]


def _heads_a_template(file: CppFile, name: int) -> bool:
    function = file.function_at(name)
    if file.directive_at(name) or (function and function.name_start != name):
        return False
    return bool(re.match(r"template\s*<\s*\w", file.plain[file.statement_start(name) : name]))
