"""Tells the C++ files that PyTorch builds as an extension, and so renames by itself.

Source lists are computed more often than spelled out, so this goes by folders: a kernel and the header beside it
must be treated alike.
"""

import os
import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from auditor.analysis.build.matching import any_matches
from auditor.analysis.project import Project
from auditor.errors import Unreadable
from auditor.parsers.cpp.includes import IncludeGraph
from auditor.regexes import lazy_regex
from auditor.sources import Source
from auditor.sources.walk import repository_root

_MAIN = lazy_regex(r"^int\s{1,9}main[ \t]*\(", re.M)
_PATH_PART = lazy_regex(r"""(?<=["'/])[\w.*+-]+(?=["'/])""")
_SOURCES = (".cu", ".cpp", ".cc", ".cxx")
_MAX_FILES = 60  # read in one folder


class _Builder(NamedTuple):
    """A Python file that builds an extension."""

    names: frozenset[str]  # what its strings may name: files, folders and patterns
    is_setup: bool


def built_by_pytorch(project: Project, source: Source, graph: IncludeGraph) -> bool:
    if source.file is not source:
        return "load_inline" in source.file.text
    if project.fact(_Folders).is_extension(posixpath.dirname(source.path)):
        return True
    return any_matches(project, "pytorch-includes", (file.source for file in graph.near(source, "torch/")))


def _builder(source: Source) -> _Builder | None:
    if "CUDAExtension" not in source.text and "cpp_extension" not in source.text:
        return None
    from auditor.parsers.python import PythonFile  # which most scans of C++ never need

    file = source.parsed(PythonFile)
    try:
        is_setup = any(file.references("CUDAExtension"))
        loads = (file.qualified(call.function) for call in file.calls("load"))
        reads = "load_inline" in file.words and not file.words.isdisjoint(("read", "read_text"))
        if (
            not is_setup
            and not reads
            and not any(name == "load" or name.endswith("cpp_extension.load") for name in loads)
        ):
            return None
    except Unreadable:  # which is reported in that file's own turn
        return None
    return _Builder(frozenset(_PATH_PART.findall(source.text)), is_setup)


class _Folders:
    def __init__(self, project: Project) -> None:
        self._tree = project.tree
        self._binding = project.pattern("pytorch-bindings")
        self._listings: dict[str, list[str]] = {}
        self._builders: dict[str, list[_Builder]] = {}
        self._verdicts: dict[str, bool] = {}
        root = project.tree.root
        # The scanned folder may be a part of its repository, with setup.py above it.
        self._above = root.relative_to(repository_root(root) or root).parts

    def is_extension(self, folder: str) -> bool:
        if folder not in self._verdicts:
            self._verdicts[folder] = any(
                self._claims(builder, above, below, folder)
                for above, below in self._ancestors(folder)
                for builder in self._builders_in(above)
            ) or any(self._binding.search(source.text) for source in self._sources(folder, _SOURCES))
        return self._verdicts[folder]

    def _claims(self, builder: _Builder, above: str, below: list[str], folder: str) -> bool:
        if any(name in builder.names for name in self._listing(folder) if name.endswith(_SOURCES)):
            return True
        if not builder.is_setup:
            by_pattern = any(name.startswith("*.c") for name in builder.names)
            return below[-1] in builder.names if below else by_pattern
        if not below or below[-1] in builder.names:
            return True
        # All that lies below setup.py, but for folders of programs, such as benchmarks, that it does not name.
        folders = (posixpath.join(above, *below[: depth + 1]) for depth in range(len(below)))
        unnamed = (each for each, name in zip(folders, below, strict=True) if name not in builder.names)
        return not any(_MAIN.search(source.text) for each in unnamed for source in self._sources(each, _SOURCES))

    def _ancestors(self, folder: str) -> Iterator[tuple[str, list[str]]]:
        """Each with the names that lead from it down to the folder."""
        parts = folder.split("/") if folder else []
        for depth in range(len(parts), -1, -1):
            yield "/".join(parts[:depth]), parts[depth:]
        for height in range(1, len(self._above) + 1):
            yield "/".join([".."] * height), [*self._above[-height:], *parts]

    def _builders_in(self, folder: str) -> list[_Builder]:
        if folder not in self._builders:
            self._builders[folder] = list(filter(None, map(_builder, self._sources(folder, (".py",)))))
        return self._builders[folder]

    def _sources(self, folder: str, suffixes: tuple[str, ...]) -> Iterator[Source]:
        names = sorted((name for name in self._listing(folder) if name.endswith(suffixes)), key="setup.py".__ne__)
        for name in names[:_MAX_FILES]:
            if source := self._tree.consult(posixpath.join(folder, name)):
                yield source

    def _listing(self, folder: str) -> list[str]:
        if folder not in self._listings:
            try:
                self._listings[folder] = sorted(os.listdir(f"{self._tree.root}/{folder}"))
            except OSError:
                self._listings[folder] = []
        return self._listings[folder]
