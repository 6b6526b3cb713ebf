"""Which uses of a name may have one of a few types, from tokens alone. `Scopes` tells, at the cost of a parse."""

from collections.abc import Collection
from typing import NamedTuple

from auditor.analysis.cpp.scopes import MAX_SCOPE, Scopes
from auditor.analysis.cpp.unit import CppUnit
from auditor.kept import kept
from auditor.parsers.cpp.declaring import declared_after
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex

COPY = lazy_regex(r"auto[\s&]+(\w+)\s*=\s*(\w+)\s*[;(\[]")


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
        names, code = self._outer | self._inner.keys(), cpp.file.code
        copies = (COPY.match(code, at) for at in (cpp.file.offsets("auto") if names else ()))
        starts = (copy.start(1) for copy in copies if copy and copy[2] in names)
        self._outer.update(each[0] for each in declared_after(code, starts, len(code), MAX_SCOPE))
        self.names = self._outer | self._inner.keys()

    def may_mean(self, name: str, at: int) -> bool:
        """Whether the name that is used here may be one of them."""
        if name in self._outer or name not in self._inner:
            return name in self._outer
        scope = self._cpp.fact(Scopes).around(at)
        return scope is not None and any(scope.start <= each <= at for each in self._inner[name])


@kept
def _declared_with(file: CppFile, word: str) -> _Found:
    found, outside = _Found(set(), {}), []
    for start in file.offsets(word):
        if directive := file.directive_at(start):
            for name in declared_after(file.code, [start + len(word)], directive.end, MAX_SCOPE):
                found.inner.setdefault(name[0], []).append(name.start())
        else:
            outside.append(start + len(word))
    for name in declared_after(file.plain, outside, len(file.plain), MAX_SCOPE):
        if (function := file.function_at(name.start())) and function.name_start != name.start():
            found.inner.setdefault(name[0], []).append(name.start())
        else:
            found.outer.add(name[0])
    return found
