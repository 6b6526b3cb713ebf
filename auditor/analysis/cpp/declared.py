"""The bare words of declared types, for checks that ask only which of a few types a name may have."""

import re

from auditor.analysis.cpp.scopes import Scopes
from auditor.analysis.cpp.types import bare, may_be_alias
from auditor.analysis.cpp.unit import CppUnit
from auditor.regexes import lazy_regex

_MAX_ALIASES = 6
_COMPOSED = lazy_regex(r"::|<")
_MEMBER = lazy_regex(r">\s*::\s*(\w+)\s*$")
_TEMPLATE = lazy_regex(r"(?:\w*\s*::\s*)*(\w+)\s*<.*>")
_CONDITIONAL = lazy_regex(r"\bconditional(?:_t)?\s*<.*,([^,<>]*),([^,<>]*)>", re.DOTALL)
_QUALIFIERS = frozenset({"const", "volatile", "__restrict__", "__restrict", "restrict", "struct", "typename"})


def type_words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", text) if word not in _QUALIFIERS]


def variable_types(cpp: CppUnit, name: str, offset: int) -> set[str]:
    """The last word of the type of the variable that is used here: from its function, else from nearby files."""
    declared = (each for _, each in cpp.fact(Scopes).declarations(name, offset) if each.kind not in ("alias", "type"))
    return {word for each in declared for word in _last_word(each.type)}


def underlying_types(cpp: CppUnit, name: str, depth: int = 0) -> set[str]:
    """What a type's name may stand for, through typedefs, aliases and macros in any branch; else the name itself."""
    if depth >= _MAX_ALIASES or name in cpp.index.api or not (name.isidentifier() or _COMPOSED.search(name)):
        return {name}
    meanings = [name]
    if name.isidentifier():
        meanings = [file.body_of(macro) for file, macro in cpp.graph.definitions(cpp.source, name)]
        meanings += (each.type for each in cpp.fact(Scopes).aliases(name)) if may_be_alias(cpp, name) else ()
    words = {word for meaning in meanings for word in _choices(cpp, meaning)} - {name}
    return {final for word in words for final in underlying_types(cpp, word, depth + 1)} or {name}


def _choices(cpp: CppUnit, written: str) -> list[str]:
    """A member of a class template is any alias of that name, whichever arguments the class has."""
    if "<" not in written:
        return _last_word(written)
    if chosen := _CONDITIONAL.search(written):
        return [word for each in chosen.groups() for word in _last_word(each)]
    named = _MEMBER.search(written) or _TEMPLATE.fullmatch(bare(written))
    return [named[1]] if named and any(cpp.fact(Scopes).aliases(named[1])) else []


def _last_word(written: str) -> list[str]:
    return [] if "<" in written else type_words(bare(written))[-1:]
