"""The project's templates that a file gives a vector or half type, directly or through other templates."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from auditor.analysis.cpp.carriers import is_among, of_halves_and_vectors
from auditor.analysis.cpp.scopes import Scopes
from auditor.analysis.cpp.shapes import HALVES, WIDER_THAN_FLOAT, Shapes
from auditor.analysis.cpp.types import bare
from auditor.analysis.cpp.unit import CppUnit
from auditor.kept import kept
from auditor.parsers.cpp.brackets import Range, closing, split_arguments, template_end
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.outline import Function
from auditor.parsers.cpp.signatures import parameters_of
from auditor.regexes import lazy_regex
from auditor.sources import Source

ANY = ""  # the key of a type that was given, whichever parameter takes it

_NAMED = lazy_regex(r"\b(?:struct|class|using|concept)\s+(?:\w+\s*\([^()]*\)\s*)?(\w+)|(\w+)\s*[=<]")
_END = lazy_regex(r"[;{]")
_LAUNCH = lazy_regex(r"\s*(?:<<<[^;]{0,400}?>>>\s*)?\(")
_WORD = lazy_regex(r"\w+")
_CALLED = lazy_regex(r"\b(\w+)\s*[<(]")
_MAX_INSTANCES = 300  # of one file


class Template(NamedTuple):
    file: CppFile
    whole: Range
    body: int  # where a function's or a class's starts; else the end
    generics: tuple[str, ...]  # what each template argument is matched with
    parameters: tuple[tuple[str, str], ...]  # a function's: type and name


class Instance(NamedTuple):
    site: Range  # in the audited file
    template: Template
    given: dict[str, str]  # by the template's parameter


def instances(cpp: CppUnit) -> list[Instance]:
    """Get it with `cpp.fact(instances)`."""
    if not cpp.fact(Shapes).in_sight or not cpp.fact(of_halves_and_vectors).everywhere:
        return []
    near = [file.source.parsed(_Templates) for file in cpp.graph.near(cpp.source, "template")]
    known = set[str]().union(*(each.by_name for each in near))

    @cache
    def named(name: str) -> list[Template]:
        return [each.read(head) for each in near for head in each.by_name.get(name, ())]

    found: dict[tuple[Template, frozenset[tuple[str, str]]], Instance] = {}
    places = ((at, name) for at, name in cpp.file.find(known) if _may_be_given(cpp, at + len(name)))
    pending = [(Range(at, at + len(name)), cpp.file, at, name, dict[str, str]()) for at, name in places]
    for site, file, at, name, outer in pending:
        for template, given in _bind(cpp, file, at + len(name), partial(named, name), outer):
            if (key := (template, frozenset(given.items()))) not in found and len(found) < _MAX_INSTANCES:
                found[key] = Instance(site, template, given)
                # What a template does whatever it is given is judged where it stands.
                words = _called_in(template.file, template.whole) if len(given) > 1 else ()
                pending += ((site, template.file, place, word, given) for place, word in words if word in known)
        if len(found) >= _MAX_INSTANCES:
            break
    return list(found.values())


def given_directly(cpp: CppUnit, places: dict[CppFile, list[int]]) -> Iterator[Instance]:
    """The templates around these places, with whatever types the file gives them."""
    known: dict[str, list[Template]] = {}
    for file, offsets in places.items():
        templates = file.source.parsed(_Templates)
        for name, heads in templates.by_name.items():
            for template in map(templates.read, heads):
                if is_among(offsets, *template.whole):
                    known.setdefault(name, []).append(template)
    for at, name in cpp.file.find(known)[:_MAX_INSTANCES]:
        for template in known[name]:
            pairs = _pairs(template, *_arguments(cpp, at + len(name)))
            if given := {kind: value for kind, value in pairs if kind in template.generics}:
                yield Instance(Range(at, at + len(name)), template, given)


def templates_in(file: CppFile) -> list[tuple[str, Template]]:
    templates = file.source.parsed(_Templates)
    return [(name, templates.read(head)) for name, heads in templates.by_name.items() for head in heads]


def _pairs(template: Template, written: list[str], values: list[str]) -> list[tuple[str, str]]:
    """Each parameter's type with what it is given."""
    pairs = [(kind, value.rstrip("*")) for (kind, _), value in zip(template.parameters, values, strict=False)]
    return [*pairs, *zip(template.generics, written, strict=False)]


def substituted(name: str, given: dict[str, str]) -> str:
    stem = name.rstrip("*")
    return name and given.get(stem, stem) + name[len(stem) :]


@kept
def _called_in(file: CppFile, whole: Range) -> list[tuple[int, str]]:
    return [(each.start(), each[1]) for each in _CALLED.finditer(file.plain, *whole)]


def _bind(
    cpp: CppUnit, file: CppFile, end: int, templates: Callable[[], list[Template]], outer: dict[str, str]
) -> Iterator[tuple[Template, dict[str, str]]]:
    home = cpp.within(file)
    if not outer:  # the other arguments count only beside a bfloat16
        written, values = _arguments(cpp, end, cpp.fact(of_halves_and_vectors).may_hold)
    if outer or "bfloat16" in (each.rstrip("*") for each in (*written, *values)):
        written, values = ([substituted(each, outer) for each in types] for types in _all_arguments(home, end))
    shapes = cpp.fact(Shapes)
    is_given = any((stem := each.rstrip("*")) in HALVES or shapes.width(stem) for each in (*written, *values))
    for template in templates() if is_given else ():
        if len(values) > len(template.parameters) > 0:
            continue
        pairs = _pairs(template, written, values)
        wanted = [(kind, value) for kind, value in pairs if value in HALVES or shapes.width(value)]
        if any(value == "bfloat16" for _, value in wanted):  # which these become with two roundings
            wanted += ((kind, value) for kind, value in pairs if value in WIDER_THAN_FLOAT)
        if wanted:
            yield template, {kind: value for kind, value in wanted if kind in template.generics} | {ANY: wanted[0][1]}


@kept
def _all_arguments(cpp: CppUnit, end: int) -> tuple[list[str], list[str]]:
    return _arguments(cpp, end)


def _arguments(
    cpp: CppUnit, end: int, counts: Callable[[int, int], bool] = lambda *_: True
) -> tuple[list[str], list[str]]:
    """The types that the name which ends here is given: between angle brackets, and as values."""
    shapes, file = cpp.fact(Shapes), cpp.file
    written, values = (
        [typed(file.code[a:b], a, file) if counts(a, b) else "" for a, b in split_arguments(file.code, *listed)]
        for typed, listed in zip((shapes.named, shapes.of_value), argument_lists(file, end), strict=True)
    )
    return written, values


def _may_be_given(cpp: CppUnit, end: int) -> bool:
    carriers = cpp.fact(of_halves_and_vectors)
    scope = cpp.fact(Scopes).around(end)
    if not (carriers.places(scope) if scope else carriers.everywhere):
        return False
    return any(carriers.may_hold(*each) for each in argument_lists(cpp.file, end) if each.start < each.end)


def argument_lists(file: CppFile, end: int) -> tuple[Range, Range]:
    """What stands between the angle brackets, and between the parentheses, after the name that ends here."""
    written = nothing = Range(end, end)
    code, function = file.code, file.function_at(end)
    if function and function.name_start < end <= function.parameters.start:
        return nothing, nothing
    if file.after(end) == "<" and not code.startswith("<<", opening := code.index("<", end)):
        if (close := template_end(code, opening)) is None:
            return nothing, nothing
        written = Range(opening + 1, close)
        end = close + 1
    if (call := _LAUNCH.match(code, end)) and (close := closing(code, call.end() - 1)):
        return written, Range(call.end(), close)
    return written, nothing


class _Head(NamedTuple):
    name: str
    start: int
    generics: Range
    declares: Function | re.Match[str]


class _Templates:
    """Those of one file. Most are never given a vector or half, so only their names are read at first."""

    def __init__(self, source: Source) -> None:
        self._file = file = source.parsed(CppFile)
        self._read: dict[int, Template] = {}
        self.by_name: dict[str, list[_Head]] = {}
        for head in filter(None, (_head_at(file, at) for at in file.offsets("template"))):
            self.by_name.setdefault(head.name, []).append(head)

    def read(self, head: _Head) -> Template:
        if head.start not in self._read:
            self._read[head.start] = _template(self._file, head)
        return self._read[head.start]


def _head_at(file: CppFile, at: int) -> _Head | None:
    code, function = file.plain, file.function_at(at)
    opening = code.find("<", at, at + 20)
    close = template_end(code, opening) if opening > 0 and file.before(at) not in ("<", ",", ".", "::") else None
    if close is None or not (mark := _END.search(code, close)):
        return None
    if function and at < function.name_start:
        return _Head(function.name, at, Range(opening + 1, close), function)
    named = _NAMED.search(code, close + 1, mark.start())
    return _Head(named[1] or named[2], at, Range(opening + 1, close), named) if named else None


def _template(file: CppFile, head: _Head) -> Template:
    code, (_, at, listed, named) = file.plain, head
    generics = tuple(_last_word(code[a:b]) for a, b in split_arguments(code, *listed))
    if isinstance(named, Function):
        parameters = tuple((each.type, each.name) for each in parameters_of(file, named))
        return Template(file, Range(at, named.end), named.body, generics, parameters)
    mark = named.endpos  # of the `{` or `;`
    end = (closing(code, mark) or mark) + 1 if code[mark] == "{" else mark + 1
    if named[1] and file.after(named.end()) == "<":  # a specialisation
        first = code.index("<", named.end())
        parts = split_arguments(code, first + 1, template_end(code, first) or first + 1)
        generics = tuple(name if (name := bare(code[a:b])) in generics else "?" for a, b in parts)
    is_class = named[0].startswith(("struct", "class"))
    return Template(file, Range(at, end), mark if is_class else end, generics, ())


def _last_word(parameter: str) -> str:
    return str(["?", *_WORD.findall(parameter.partition("=")[0])][-1])
