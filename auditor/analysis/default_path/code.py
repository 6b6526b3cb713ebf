"""Finds where a word stands in a project's Python files. Only the files that hold it are parsed."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from auditor.analysis.default_path.layout import Layout
from auditor.analysis.project import Project
from auditor.parsers.python import PythonFile

if TYPE_CHECKING:
    from tree_sitter import Node

_MAX_FILES = 40  # a word in more files than this is too common to follow
# In characters. A search costs a thousandth of a parse.
MAX_WORK, _SEARCHES_A_PARSE = 4_000_000, 1000


class CannotTell(Exception):
    """The place then counts as on the default path."""


class OverLimit(CannotTell):
    """For want of time, which the report then says."""


class Place(NamedTuple):
    file: PythonFile
    node: Node


class _Corpus:
    """The text that all searches share. Tests are left out: nothing leads from them to the default path."""

    def __init__(self, project: Project) -> None:
        layout = project.fact(Layout)
        self._texts = {path: layout.text(path) for path in layout.python if not layout.is_test(path)}
        self.size = sum(len(text) + 1 for text in self._texts.values())
        self.holders, self.matching = cache(self._holders), cache(self._matching)

    def _holders(self, word: str) -> list[str]:
        pattern = re.compile(rf"{re.escape(word)}(?<!\w{re.escape(word)})(?!\w)")
        return [path for path, text in self._texts.items() if word and word in text and pattern.search(text)]

    def _matching(self, word: str, pattern: str) -> list[str]:
        return [path for path in self.holders(word) if re.search(pattern, self._texts[path])]


class Code:
    """A syntax tree is some 45 times the size of its text, so those that it makes are its own, and go when it does."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self.layout = project.fact(Layout)
        self._searched: set[str] = set()
        self._parsed: dict[str, PythonFile] = {}
        self._work = 0

    def _spend(self, work: int) -> None:
        if self._work > MAX_WORK:
            raise OverLimit
        self._work += work

    def file(self, path: str) -> PythonFile:
        if path not in self._parsed:
            self._spend(len(self.layout.text(path)))
            source = self._project.tree.read(path, "python")
            self._parsed[path] = source.parsed(PythonFile) if source.is_parsed(PythonFile) else PythonFile(source)
        return self._parsed[path]

    def holders(self, word: str) -> list[str]:
        """The files in which it stands as a whole word."""
        return self._corpus_for(word).holders(word)

    def _corpus_for(self, word: str) -> _Corpus:
        corpus = self._project.fact(_Corpus)
        if word not in self._searched:
            self._spend(corpus.size // _SEARCHES_A_PARSE)
            self._searched.add(word)
        return corpus

    def is_idle(self, path: str) -> bool:
        """It lies aside and no other code names it, so what it sets or passes is not the default."""
        layout = self.layout
        if layout.is_sample(path):
            return True
        if layout.given or layout.is_add_on(path) or not (why := layout.aside(path)):
            return False
        if layout.is_library(path):  # it is imported under a name of its own
            return False
        name = posixpath.basename(why.feature.rstrip("/")).removesuffix(".py")
        word = re.escape(name)
        users = self._matching(name, rf"""(?m)^[ \t]*(?:(?:from|import)\b.*\b{word}\b|{word},?$)|["'./]{word}["'./]""")
        return all(each.startswith(why.feature) or layout.is_sample(each) for each in users)

    def setters_of(self, word: str, pattern: str = "") -> Iterator[PythonFile]:
        """As `files_with`, but for those that are idle."""
        return self._parse([path for path in self._matching(word, pattern) if not self.is_idle(path)])

    def files_with(self, word: str, pattern: str = "") -> Iterator[PythonFile]:
        """`pattern` spares the parse of files in which the word stands in another way."""
        return self._parse(self._matching(word, pattern))

    def _matching(self, word: str, pattern: str) -> list[str]:
        return self._corpus_for(word).matching(word, pattern)

    def _parse(self, paths: list[str]) -> Iterator[PythonFile]:
        if len(paths) > _MAX_FILES:
            raise OverLimit
        return map(self.file, paths)

    def literals(self, file: PythonFile, word: str) -> Iterator[Node]:
        """The strings that spell it as a name, or as part of a dotted name or path."""
        for at in file.offsets(word):
            if (node := file.string_at(at)) and not re.search(r"\s", file.text_of(node)):
                yield node
