"""Names that are distinct in CUDA and one in HIP."""

from collections.abc import Callable

from auditor.analysis.cpp.unit import CppUnit
from auditor.analysis.project import Project
from auditor.catalog.tables.api import API
from auditor.catalog.tables.calls import SAME_VALUES
from auditor.catalog.tables.clashes import HIP_TYPEDEFS
from auditor.catalog.tables.facts import NAME_FAMILIES
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex
from auditor.sources import Source

_TOKEN = lazy_regex(r"""\w+|"[^"]*"|'[^']*'|\+\+|--|[^\s\\]""")
_ALIAS = lazy_regex(r"typedef\s+(\w+)\s+(\w+)\s*;|using\s+(\w+)\s*=\s*(\w+)\s*;")
_SIDES = {"runtime", "driver"}


def merged_types(project: Project) -> dict[str, str]:
    """HIP's name for each spelling, its own too, of a type that stands for several of CUDA's."""
    spellings: dict[str, dict[str, str]] = {}
    for name, entry in project.catalog[API].items():
        if entry.kind in ("type", "struct") and entry.hip:
            spellings.setdefault(entry.hip, {})[name] = entry.library
    shared = project.catalog[NAME_FAMILIES]["shared-types"].names
    return {
        name: hip
        for hip, libraries in spellings.items()
        if (set(libraries.values()) >= _SIDES and libraries.keys().isdisjoint(shared))
        or hip in project.catalog[HIP_TYPEDEFS]
        for name in (*libraries, hip)
    }


def merged_in_sight(cpp: CppUnit) -> dict[str, str]:
    """For the merging types that a file and its headers name, and for their aliases: CUDA's or HIP's spelling."""
    found: dict[str, str] = {}
    for file in cpp.graph.near(cpp.source, ""):
        for name, alias in file.source.parsed(cpp.project.fact(_merged_and_aliases)):
            found[name] = name
            if alias:
                found.setdefault(alias, name)
    return found


def _merged_and_aliases(project: Project) -> Callable[[Source], list[tuple[str, str]]]:
    def read(source: Source) -> list[tuple[str, str]]:
        file = source.parsed(CppFile)
        return list(dict.fromkeys((name, _alias_at(file, at, name)) for at, name in file.find(merged)))

    merged = project.fact(merged_types)
    return read


def _alias_at(file: CppFile, at: int, name: str) -> str:
    if directive := file.directive_at(at):
        words = file.code[directive.body : directive.end].split()
        return words[0] if directive.keyword == "define" and words[1:] == [name] else ""
    alias = _ALIAS.match(file.code, file.statement_start(at)) if file.before(at) in ("typedef", "=") else None
    return alias[2] or alias[3] if alias and name in (alias[1], alias[4]) else ""


def in_hip(cpp: CppUnit, word: str) -> str:
    hip = entry.hip or word if (entry := cpp.index.api.get(word)) else word
    same = cpp.project.catalog[SAME_VALUES].get(hip)
    return same.equals if same else hip


def hip_tokens(cpp: CppUnit, file: CppFile, start: int, end: int) -> list[str]:
    """The code as HIP will see it, literals and directives included."""
    return [in_hip(cpp, file.text[token.start() : token.end()]) for token in _TOKEN.finditer(file.code, start, end)]
