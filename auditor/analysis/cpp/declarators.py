"""Which names may be declared with one of a few types, from tokens alone. `Scopes` tells, at the cost of a parse."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from auditor.analysis.cpp.kept import kept_with_file
from auditor.analysis.cpp.scopes import Scopes
from auditor.analysis.cpp.unit import CppUnit
from auditor.parsers.cpp.brackets import closing
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex

COPY = lazy_regex(r"auto[\s&]+(\w+)\s*=\s*(\w+)\s*[;(\[]")

# No variable has these names, which unnamed parameters would add.
_KEYWORDS = frozenset(["const", "void", "bool", "char", "int", "long", "unsigned", "float", "double", "size_t"])
_PART = lazy_regex(
    r"(?P<name>\w+)|(?P<parameter>,(?=[\s\\]*\w+(?:::|<|[\s*&]+(?!__attribute__)\w)))|(?P<body>\)\s*(?:const\s*)?\{)"
    r"|->|[;,=>\[{]|\((?!\s*[*&])"
)


_State = tuple[int, str]  # an offset, and the token from which on names are passed over


class _Found(NamedTuple):
    outer: set[str]  # functions, and what is declared outside them
    inner: dict[str, list[int]]  # the offsets of the others


class Declarators:
    """It errs only towards yes. A copy such as `auto b = a;` has the type too."""

    def __init__(self, cpp: CppUnit, types: Collection[str]) -> None:
        self._cpp = cpp
        self._outer: set[str] = set()
        self._inner: dict[str, list[int]] = {}
        for word in types:
            for file in cpp.graph.naming(cpp.source, word):
                found = _declared_with(file, word)
                self._outer |= found.outer
                for name, places in found.inner.items() if file is cpp.file else ():
                    self._inner.setdefault(name, []).extend(places)
        names, code, seen = self._outer | self._inner.keys(), cpp.file.code, set[_State]()
        for copy in filter(None, (COPY.match(code, at) for at in (cpp.file.offsets("auto") if names else ()))):
            if copy[2] in names:
                self._outer.update(name for _, name in _declarators(code, copy.start(1), len(code), seen))
        self.names = self._outer | self._inner.keys()

    def may_mean(self, name: str, at: int) -> bool:
        """Whether the name that is used here may be one of them."""
        if name in self._outer or name not in self._inner:
            return name in self._outer
        scope = self._cpp.fact(Scopes).around(at)
        return scope is not None and any(scope.start <= each <= at for each in self._inner[name])


@kept_with_file
def _declared_with(file: CppFile, word: str) -> _Found:
    found, seen = _Found(set(), {}), set[_State]()
    for start in file.offsets(word):
        directive = file.directive_at(start)
        code, end = (file.code, directive.end) if directive else (file.plain, len(file.plain))
        for at, name in _declarators(code, start + len(word), end, seen):
            if directive or ((function := file.function_at(at)) and function.name_start != at):
                found.inner.setdefault(name, []).append(at)
            else:
                found.outer.add(name)
    return found


def _declarators(code: str, at: int, end: int, seen: set[_State]) -> Iterator[tuple[int, str]]:
    """The words from a type to the end of its statement, but for brackets, values and later parameters."""
    skipping = ""
    while (at, skipping) not in seen:  # a long list may name the type many times
        seen.add((at, skipping))
        part = _PART.search(code, at, end)
        if part is None or part[0] == ";" or (part.lastgroup == "body" and skipping != "="):
            return
        at, token = part.end(), part[0]
        if part.lastgroup == "name":
            if not skipping and token not in _KEYWORDS:
                yield part.start(), token
        elif token[-1] in "([{":
            if (close := closing(code, at - 1)) is None:
                return
            at = close + (token[-1] != "(")  # a body may follow the `)`
        elif token != "->":  # after `>` the type was a template's argument, and the name is yet to come
            skipping = "" if token != "=" and not part.lastgroup else token
