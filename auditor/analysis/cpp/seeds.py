"""The names in one file that a half or vector type first comes from. `Carriers` follows them."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Literal

from auditor.analysis.cpp.expressions import CONVERSION, HALF
from auditor.analysis.project import Project
from auditor.catalog.tables.clashes import VECTOR_ALIASES, VECTOR_ELEMENTS
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex
from auditor.sources import Source

# alias: a type that is followed only by its bare name. giver: a function with such a result, or a value.
# taker: a function with a parameter of the type.
Role = Literal["type", "alias", "value", "giver", "taker"]
Carrier = tuple[str, Role]
Seeds = Callable[[Source], set[Carrier]]

_MAY_BE_SEED = lazy_regex(r" (_*(?:nv_|hip_)?(?:half|bfloat16)2?|__\w+?(?:2|_as_)[hbf]\w+|make_\w+)(?= )")
_WORD = lazy_regex(r"\w+")
_PASTED = lazy_regex(r"\b\w+(?:\s*##\s*\w+)+")


def half_seeds(source: Source) -> set[Carrier]:
    file = source.parsed(CppFile)
    found = _seeds(file, HALF.fullmatch) if "half" in file.vocabulary or "bfloat16" in file.vocabulary else set()
    return found | _pasting(source)


def vector_seeds(project: Project) -> Callable[[frozenset[str], bool], Seeds]:
    """For some vectors. With the flag, a macro that pastes counts only where it may spell one, and not an alias."""

    def seeds(vectors: frozenset[str], is_direct: bool, source: Source) -> set[Carrier]:
        names = source.parsed(CppFile).names
        found: set[Carrier] = {(name, "type") for name in vectors & names}
        found.update((f"make_{name}", "value") for name in vectors if f"make_{name}" in names)
        return found | _pasting(source, vectors if is_direct else None)

    @cache
    def of(some: frozenset[str], is_direct: bool) -> Seeds:
        aliases = project.catalog[VECTOR_ALIASES].items()
        return partial(seeds, some.union(name for name, each in aliases if each.equals in some), is_direct)

    return of


def all_seeds(project: Project) -> Seeds:
    vectors = {f"{element}{width}" for element in project.catalog[VECTOR_ELEMENTS] for width in "1234"}
    vectors.update(project.catalog[VECTOR_ALIASES])

    def seeds(source: Source) -> set[Carrier]:
        file = source.parsed(CppFile)
        written: set[Carrier] = {(name, "type") for name in vectors & file.names}
        return source.parsed(half_seeds) | written | _seeds(file, vectors.__contains__)

    return seeds


def _seeds(file: CppFile, is_wanted: Callable[[str], object]) -> set[Carrier]:
    found: set[Carrier] = set()
    for name in _MAY_BE_SEED.findall(file.vocabulary):
        made = CONVERSION.fullmatch(name)
        if is_wanted((made[1] or made[2]) if made else name):
            found.add((name, "value" if made else "type"))
    return found


def _pasting(source: Source, names: frozenset[str] | None = None) -> set[Carrier]:
    """The macros that may paste one of these names, or any."""
    pastes = source.parsed(_pastes)
    return {(macro, "type") for macro, made in pastes if names is None or any(map(re.compile(made).fullmatch, names))}


def _pastes(source: Source) -> list[tuple[str, str]]:
    """Macros, each with a pattern for what it pastes. Those with `...` are not expanded."""
    file, found = source.parsed(CppFile), []
    for macro in (each for macros in file.macros.values() for each in macros) if source.holds("##") else ():
        parameters, body = macro.parameters or (), file.body_of(macro)
        if "##" in body and ";" not in body and "..." not in parameters:
            chains = (["*" if each in parameters else each for each in _WORD.findall(c)] for c in _PASTED.findall(body))
            found.append((macro.name, re.sub(r"\*+", ".*", "|".join(map("".join, chains)))))
    return found
