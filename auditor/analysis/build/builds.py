"""Asks the build files above a source how it is compiled."""

import os
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from auditor.analysis.build.compilation import SOURCE_SUFFIXES, Compilation, Files
from auditor.analysis.build.text import TooMuchWork
from auditor.analysis.build.written import CMAKE_LISTS, MAKEFILES, SETUP
from auditor.analysis.project import Project
from auditor.errors import Unreadable
from auditor.model.layout import SWITCH
from auditor.sources import Kind, Source

if TYPE_CHECKING:
    from auditor.analysis.build.cmake.survey import Survey

_AMD_MAKEFILES = [f"{name}.{vendor}" for name in ("makefile", "Makefile") for vendor in ("hip", "rocm", "amd")]


class _BuildFiles(NamedTuple):
    makefiles: list[Source]
    has_lists: bool  # readable or not
    lists: Source | None
    setup: Source | None


class Builds:
    """Get it with `project.fact(Builds)`.

    It describes a build on Linux with no options given, but for the switch of a tree that is ported in the dual style.
    """

    def __init__(self, project: Project) -> None:
        self._files = Files(project.tree)
        self._given = {SWITCH: "1"} if project.names_header else {}
        self._by_file = cache(self._index)
        self._goes_by_endings = cache(lambda entry: entry.kind == "cmake" and self._survey.goes_by_endings(entry))
        self._in_folder = cache(self._build_files)
        self.unread: dict[str, str] = {}  # build files that were given up on, and why

    def of(self, path: str) -> list[Compilation]:
        """Each way in which a source is compiled, the surest first. None at all means unknown, not never."""
        file = self._files.tree.root / path
        for entry in self.entries(file.parent) if path.endswith(SOURCE_SUFFIXES) else ():
            if found := self._by_file(entry).get(file):
                return sorted(found, key=lambda each: (not each.named.sure, not each.gpu))
        return []

    def may_be_for_gpu(self, path: str) -> bool:
        """Whether `of` may give a compilation for the GPU. Ask this first: it seldom evaluates a CMake build."""
        if path.endswith((".cu", ".hip")):
            return True
        entries = self.entries((self._files.tree.root / path).parent) if path.endswith(SOURCE_SUFFIXES) else ()
        return not all(map(self._goes_by_endings, entries))

    def entries(self, folder: Path) -> Iterator[Source]:
        """The files that a build of this folder may start from: the nearest first, but CMake's from the top down."""
        above = list(map(self._in_folder, self._files.above(folder)))
        lists = [each.lists for each in above if each.lists]
        for each in above:
            yield from each.makefiles
            if each.has_lists:
                yield from reversed(lists)
                lists = []
            if each.setup:
                yield each.setup

    def started_by(self, entry: Source) -> list[Compilation]:
        """All that a Makefile, a CMakeLists.txt or a Python file that builds an extension is seen to compile."""
        return [each for found in self._by_file(entry).values() for each in found]

    def _build_files(self, folder: Path) -> _BuildFiles:
        def read(name: str, kind: Kind) -> Source | None:
            return self._files.read(folder / name, kind) if os.path.isfile(f"{folder}/{name}") else None

        usual = next(filter(None, (read(name, "make") for name in MAKEFILES)), None)
        makefiles = list(filter(None, (*(read(name, "make") for name in _AMD_MAKEFILES), usual)))
        has_lists = os.path.isfile(f"{folder}/{CMAKE_LISTS}")
        return _BuildFiles(makefiles, has_lists, read(CMAKE_LISTS, "cmake"), read(SETUP, "python"))

    @cached_property
    def _survey(self) -> "Survey":
        from auditor.analysis.build.cmake.survey import Survey

        return Survey(self._files)

    def _index(self, entry: Source) -> dict[Path, list[Compilation]]:
        found: dict[Path, list[Compilation]] = {}
        try:
            for each in self._compilations(entry):
                found.setdefault(each.file, []).append(each)
        except Unreadable as reason:
            self.unread[entry.path] = str(reason)
        except (TooMuchWork, RecursionError):
            self.unread[entry.path] = "its variables grow too large or nest too deeply to follow"
        return found

    def _compilations(self, entry: Source) -> Iterable[Compilation]:
        """The readers are imported here because most scans of a few files need none."""
        if entry.kind == "make":
            from auditor.analysis.build.make.recipes import make_compilations

            return make_compilations(self._files, entry, self._given)
        if entry.kind == "cmake":
            from auditor.analysis.build.cmake.targets import cmake_compilations

            return cmake_compilations(self._files, entry, self._given)
        from auditor.analysis.build.extension import extension_compilations

        return extension_compilations(self._files, entry)
