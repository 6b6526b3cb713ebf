"""Types as they are written, followed through typedefs, aliases and macros."""

from collections.abc import Callable
from functools import lru_cache, partial

from auditor.analysis.cpp.scopes import Scopes
from auditor.analysis.cpp.tables import Scalar, known_types
from auditor.analysis.cpp.unit import CppUnit
from auditor.analysis.project import Project
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex
from auditor.sources import Source

POINTER = Scalar(8, "other")

_MAX_ALIASES = 6
_QUALIFIER = lazy_regex(
    r"\b(?:const|constexpr|static|volatile|extern|inline|register|typename|struct|std::|cuda::"
    r"|__(?:shared|device|host|constant|managed|restrict|forceinline|inline)__)(?:\b|(?<=:))|&"
)
_VECTOR = lazy_regex(r"([a-z]+)([1-4])")
_WORD = lazy_regex(r"\w+")
_USING = lazy_regex(r"using[\s\\]+(\w+)")
_TYPEDEF = lazy_regex(r"typedef[^;]*")
_AFTER_A_BODY = lazy_regex(r"\}[^;{}]*;")
_BUILT_IN = ("char", "short", "long", "int")


@lru_cache(maxsize=16384)
def bare(written: str) -> str:
    """Without qualifiers."""
    return " ".join(_QUALIFIER.sub(" ", written).split())


def resolve(cpp: CppUnit, written: str, offset: int, file: CppFile | None = None) -> str:
    """What a type stands for under HIP; empty where its definitions disagree."""
    scopes, known = cpp.fact(Scopes), cpp.project.fact(known_types)
    for _ in range(_MAX_ALIASES):
        written = bare(written)
        if not written.isidentifier() or written in known or written in _BUILT_IN or written in cpp.index.api:
            break
        meanings = {holder.body_of(macro) for holder, macro in scopes.macros(written)}
        if (
            not meanings
            and may_be_alias(cpp, written, file)
            and (declared := scopes.declarations(written, offset, file))
        ):
            if any(each.kind != "alias" or each.bounds for _, each in declared):
                break
            meanings = {bare(each.type) for _, each in declared}
            if meanings == {""}:  # a typedef of a struct without a name
                break
            file, offset = declared[0].file, declared[0].declaration.start
        if not meanings:
            break
        written = meanings.pop() if len(meanings) == 1 else ""
    return written


def may_be_alias(cpp: CppUnit, name: str, file: CppFile | None = None) -> bool:
    """Without parsing. It is true for each alias that `Scopes` can find from the file."""
    return name in cpp.fact(_aliases_in_sight) or (file is not None and name in file.source.parsed(_alias_words))


def _aliases_in_sight(cpp: CppUnit) -> set[str]:
    return set[str]().union(*(file.source.parsed(_alias_words) for file in cpp.graph.near(cpp.source, "")))


def _alias_words(source: Source) -> frozenset[str]:
    """What follows `using`, and the words of typedefs."""
    file = source.parsed(CppFile)
    typedefs = " ".join(_TYPEDEF.findall(file.code)) if "typedef" in file.names else ""
    if "{" in typedefs:
        typedefs += " ".join(_AFTER_A_BODY.findall(file.code))
    return frozenset(_WORD.findall(typedefs) + (_USING.findall(file.code) if "using" in file.names else []))


def scalar(cpp: CppUnit, written: str, offset: int, file: CppFile | None = None) -> Scalar | None:
    """For a pointer, a built-in type or a vector type."""
    return cpp.project.fact(_scalars)(resolve(cpp, written, offset, file))


def _scalars(project: Project) -> Callable[[str], Scalar | None]:
    return lru_cache(maxsize=4096)(partial(_scalar_named, project.fact(known_types)))


def _scalar_named(known: dict[str, Scalar], name: str) -> Scalar | None:
    if name.endswith("*"):
        return POINTER
    words = name.split()
    if words and set(words) <= {"signed", "unsigned", *_BUILT_IN}:
        base = next((word for word in _BUILT_IN if word in words), "int")
        return Scalar(known[base].size, "unsigned" if "unsigned" in words else "signed")
    if name not in known and (vector := _VECTOR.fullmatch(name)) and vector[1] in known:
        return Scalar(known[vector[1]].size * int(vector[2]), "other")
    return known.get(name)


def type_of(cpp: CppUnit, name: str, offset: int) -> str:
    """Of the variable that is used here; empty where that is not clear."""
    declared = cpp.fact(Scopes).declarations(name, offset)
    types = {resolve(cpp, each.type.replace("*", " "), each.start, file) for file, each in declared}
    return types.pop() if len(types) == 1 else ""
