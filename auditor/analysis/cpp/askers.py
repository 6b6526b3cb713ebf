"""The project's templates and macros whose result depends on the alignment of a type that they are given."""

from collections.abc import Iterator
from typing import NamedTuple

from auditor.analysis.cpp.instances import argument_lists, templates_in
from auditor.analysis.cpp.tables import family
from auditor.analysis.cpp.unit import CppUnit
from auditor.kept import kept
from auditor.parsers.cpp.brackets import Range
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex
from auditor.sources import Source

NO_POINTER = lazy_regex(r"\b[A-Za-z_]\w*\b(?!\s*(?:const\s*)?\*\s*(?:[,>)]|$))")
_ALIAS = lazy_regex(r"\busing\s+(\w+)\s*=([^;]*);|\btypedef\b([^;]*?)(\w+)\s*;")
_MEMBER = lazy_regex(r"(?<=[{;])[\s\\]*(\w+)\s+\w+\s*[;,\[]")


class Holder(NamedTuple):
    name: str
    whole: Range
    given: frozenset[str]  # its parameters, and its aliases of them


def askers(cpp: CppUnit) -> set[str]:
    """Their names, with `alignof` and its kin. Overloads are not told apart."""
    files = list(cpp.graph.near(cpp.source, ""))
    pending = [*family(cpp, "alignment-takers"), *(name for file in files for name in file.source.parsed(_records))]
    found = set(pending)
    for name in pending:
        fresh = {each for file in files if name in file.names for each in _handing_on(file, name)} - found
        pending += fresh
        found |= fresh
    return found


@kept
def _handing_on(file: CppFile, name: str) -> set[str]:
    return set(_holders_around(file, name))


def _holders_around(file: CppFile, name: str) -> Iterator[str]:
    for at in file.offsets(name):
        macro = file.macro_at(at)
        if macro and macro.parameters is None and file.body_of(macro).endswith(name):
            yield macro.name
        words = {word for a, b in argument_lists(file, at + len(name)) for word in NO_POINTER.findall(file.code, a, b)}
        holders = file.source.parsed(_holders) if words else ()
        yield from (each.name for each in holders if each.whole.start <= at < each.whole.end and words & each.given)


def _holders(source: Source) -> list[Holder]:
    file, found = source.parsed(CppFile), []
    for name, template in templates_in(file):
        given = set(template.generics)
        given.update([each for kind, each in template.parameters if given.intersection(NO_POINTER.findall(f"{kind};"))])
        for alias in _ALIAS.finditer(file.plain, *template.whole):
            if given.intersection(NO_POINTER.findall(alias[2] or alias[3] or "")):
                given.add(alias[1] or alias[4])
        found.append(Holder(name, template.whole, frozenset(given)))
    for name, macros in file.macros.items():
        found += (
            Holder(name, Range(each.body, each.end), frozenset([*each.parameters, "__VA_ARGS__"]))
            for each in macros
            if each.parameters
        )
    return found


def _records(source: Source) -> list[str]:
    """Macros that declare a struct with a member of a type that they are given."""
    file = source.parsed(CppFile)
    bodies = ((macro, file.body_of(macro)) for macros in file.macros.values() for macro in macros if macro.parameters)
    return [
        macro.name
        for macro, body in bodies
        if ("struct" in body or "class" in body) and set(_MEMBER.findall(body)).intersection(macro.parameters or ())
    ]
