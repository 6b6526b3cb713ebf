"""Other people's GPU code that the project's own build compiles, and that therefore stands or falls with it."""

import fnmatch
import posixpath
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from auditor.analysis.build.written import SETUP
from auditor.analysis.cpp.conditions import Conditions
from auditor.analysis.cpp.index import CppIndex
from auditor.analysis.project import Project
from auditor.errors import Unreadable
from auditor.model.layout import is_generated
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex
from auditor.sources import Source

_BUILD_KINDS = ("make", "cmake", "meson", "bazel")
_SOURCES = (".cu", ".hip", ".c", ".cc", ".cpp", ".cxx")
_INCLUDED_NAME = lazy_regex(r'include[ \t]*["<](?:[^">\n]{0,300}[/\\])?([^">\n/\\]{1,100})[">]')
_SUBBUILD = lazy_regex(r"(?:add_subdirectory\s*\(|\s-C|\bcd )\s*\"?([^\s\";]{1,300})", re.I)
_WORD = lazy_regex(r"[\w.*+/-]{1,300}")
_COMMENT = lazy_regex(r"(?m)^[ \t]*#.*")
_EXTRAS = lazy_regex(r"(?:^|/)(?:tests?|examples?|samples?|bench(?:marks?)?|docs?)/", re.I)
_DEVICE_WORDS = ("__global__", "__device__")


def adopted_files(project: Project) -> frozenset[str]:
    return _Adoption(project).files()


class _Adoption:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._tree = tree = project.tree
        self._index = project.fact(CppIndex)
        self._own = [path for path in tree.files if not tree.library_of(path)]
        self._libraries: dict[str, list[str]] = {}
        for path in tree.files:
            # A bundled CUTLASS or Thrust is judged as that library.
            folder = tree.library_of(path)
            if folder and not self._index.library_of_header(f"{posixpath.basename(folder[:-1])}/any.h"):
                self._libraries.setdefault(folder, []).append(path)

    def files(self) -> frozenset[str]:
        reached = set(self._included()).union(self._built())
        for path in sorted(reached):
            if self._tree.files.get(path, "cpp") == "cpp" and (source := self._tree.consult(path)):
                reached.update(self._index.graph.headers(source))
        by_library: dict[str, list[Source]] = {}
        for path in sorted(reached):
            folder = self._tree.library_of(path)
            if folder and not is_generated(path) and (source := self._tree.consult(path)):
                by_library.setdefault(folder, []).append(source)
        return frozenset(each.path for files in by_library.values() if self._needs_port(files) for each in files)

    def _included(self) -> Iterator[str]:
        tree, graph = self._tree, self._index.graph
        names = {posixpath.basename(path) for files in self._libraries.values() for path in files}
        names.update(name for name, paths in tree.others.items() if any(map(tree.library_of, paths)))
        for path in (each for each in self._own if tree.files[each] == "cpp"):
            with suppress(Unreadable):  # the scan lists it
                if names.isdisjoint(_INCLUDED_NAME.findall(tree.survey(path))):
                    continue
                file = (tree.consult(path) or tree.read(path, "cpp")).parsed(CppFile)
                for include in file.includes:
                    header = graph.resolve(path, include.path, include.quoted)
                    if header and tree.library_of(header) and Conditions.of(file, self._index).archs_at(include.start):
                        yield header

    def _built(self) -> Iterator[str]:
        """Sources that the project's build files name, and libraries with GPU sources whose own build they start."""
        builds = filter(None, map(self._tree.consult, filter(self._is_build_file, self._own)))
        text = _COMMENT.sub("", "\n".join(each.text for each in builds))
        words = set(_WORD.findall(text))
        started = {part for path in _SUBBUILD.findall(text) for part in path.rstrip(")").split("/")}
        for folder, files in self._libraries.items():
            name = posixpath.basename(folder[:-1])
            if name in started and any(each.endswith((".cu", ".cuh")) for each in files):
                wanted = (each for each in files if each.endswith(_SOURCES) or self._is_build_file(each))
                yield from (each for each in wanted if not _EXTRAS.search(each[len(folder) :]))
            for word in (each for each in words if each.endswith(_SOURCES) and f"/{name}/" in f"/{each}"):
                pattern = folder + f"/{word}".partition(f"/{name}/")[2]
                if pattern.count("*") < 4:
                    yield from fnmatch.filter(files, pattern)

    def _is_build_file(self, path: str) -> bool:
        return self._tree.files[path] in _BUILD_KINDS or posixpath.basename(path) == SETUP

    def _needs_port(self, files: Iterable[Source]) -> bool:
        """Not a host library, nor one such as GLM or Eigen that picks its code by the compiler and knows HIP's."""
        code = [each for each in files if each.kind == "cpp"]
        gpu, amd = self._project.pattern("gpu-code"), self._project.pattern("hip-compiler-tests")
        if not any(gpu.search(each.text) or self._includes_library(each) for each in code):
            return False
        return not any(amd.search(each.text) for each in code) or any(map(_has_plain_device_code, code))

    def _includes_library(self, source: Source) -> bool:
        outside = self._index.graph.summary(source.path).outside
        return any(each in self._index.headers or self._index.library_of_header(each) for each in outside)


def _has_plain_device_code(source: Source) -> bool:
    if not any(word in source.text for word in _DEVICE_WORDS):
        return False
    file = source.parsed(CppFile)
    return any(file.is_unconditional(at) for at, _ in file.find(set(_DEVICE_WORDS)))
