"""The names of all C++ files met so far. Files share most of theirs, so a test sees each name only once."""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from auditor.parsers.cpp.file import CppFile
from auditor.sources import Source

Test = TypeVar("Test")


class Lexicon:
    def __init__(self) -> None:
        self._names: set[str] = set()
        self._in_order: list[str] = []
        self._results: dict[Any, tuple[set[str], int]] = {}  # by test: those that passed, and how many were tested

    def matching(self, file: CppFile, pattern: re.Pattern[str]) -> set[str]:
        """The file's names that a pattern finds among names between spaces. Its first group is the whole name."""
        return self._selected(file, _found, pattern)

    def passing(self, file: CppFile, test: Callable[[str], object]) -> set[str]:
        """Its answers are kept, so give the same function each time."""
        return self._selected(file, filter, test)

    def _selected(self, file: CppFile, select: Callable[[Test, list[str]], Iterable[str]], test: Test) -> set[str]:
        file.source.parsed(self._enter)
        passed, tested = self._results.get(test) or (set(), 0)
        if tested < len(self._in_order):
            passed.update(select(test, self._in_order[tested:]))
            self._results[test] = passed, len(self._in_order)
        return passed & file.names

    def _enter(self, source: Source) -> None:
        new = source.parsed(CppFile).names - self._names
        self._in_order += new
        self._names |= new


def _found(pattern: re.Pattern[str], names: list[str]) -> list[str]:
    return [each[1] for each in pattern.finditer(f" {' '.join(names)} ")]
