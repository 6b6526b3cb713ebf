"""Which of an extension's files PyTorch's hipify goes through, and what it must be told about the others."""

import posixpath
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from auditor.analysis.build.sources import include_graph
from auditor.analysis.build.written import SETUP
from auditor.analysis.project import Project
from auditor.catalog.tables.extensions import EXTENSION_BUILDS
from auditor.model.layout import is_generated
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex
from auditor.sources import Source

WRAPPER = "_hipify_all"  # the function that a port puts into a script

_SOURCES = (".cu", ".cpp", ".cc", ".cxx", ".c")
_SOURCE_NAME = lazy_regex(r"""["'/]([\w.-]{1,100}\.(?:cu|cpp|cc|cxx))["']""")
_MAX_NAMED = 100
_FOLDER_FLAG = lazy_regex(r"""["' ]-(?:I|isystem)""")
_MOVED = lazy_regex("cuda|CUDA|THC")  # in a folder's name, which hipify then changes


class Scope(NamedTuple):
    """What hipify lacks, each with a file that shows it."""

    endings: dict[str, str]  # that it passes over
    libraries: dict[str, str]  # folders of code that knows HIP already, and that renaming breaks
    beside: str  # a header that `load` does not look for

    @property
    def patterns(self) -> list[str]:
        return [f"*/{'/'.join(folder.split('/')[-3:])}*" for folder in sorted(self.libraries)]


def scope_of(project: Project, script: Source) -> Scope:
    tree, graph = project.tree, include_graph(project)
    facts = project.catalog[EXTENSION_BUILDS]["pytorch"]
    at_run_time = "CUDAExtension" not in script.text
    has_folders = ("extra_include_paths" if at_run_time else "include_dirs") in script.text
    known = tuple(facts.header_endings if at_run_time else facts.endings)
    renamed = project.pattern("names-that-pytorch-renames")
    endings, libraries, beside = dict[str, str](), dict[str, str](), ""
    sources = list(_sources(project, script))
    for path in dict.fromkeys(header for each in sources for header in graph.headers(each)):
        header, ending = None if is_generated(path) else tree.consult(path), posixpath.splitext(path)[1]
        if header is None:
            continue
        if tree.is_vendored(path):
            is_walked = has_folders or not (at_run_time or _is_unwalked(project, script, path))
            if is_walked and tree.library_of(path) and project.pattern("hip-compiler-tests").search(header.text):
                libraries.setdefault(tree.library_of(path), path)
            continue
        has_names = bool(renamed.search(header.text))
        # It would include the original of a renamed header, or stay behind when its includer is moved.
        if ending and not path.endswith(known) and (has_names or graph.summary(path).headers or _MOVED.search(path)):
            endings.setdefault(ending, path)
        if at_run_time and not has_folders and has_names and posixpath.basename(path) not in script.text:
            beside = beside or path
    return Scope(endings, libraries, beside)


def is_passed_over(project: Project, path: str) -> bool:
    """Whether hipify never comes to a header of an extension, so that it keeps all of CUDA's names."""
    folder = path
    while folder and not path.endswith(_SOURCES):
        folder = posixpath.dirname(folder)
        if (found := project.fact(_passed_over)(folder)) is not None:
            return path in found
    return False


def _passed_over(project: Project) -> Callable[[str], set[str] | None]:
    """By the folder of a setup.py. With include folders of the proper kind, hipify is taken to find everything."""

    @cache
    def below(folder: str) -> set[str] | None:
        script = project.tree.consult(posixpath.join(folder, SETUP))
        if script is None or "CUDAExtension" not in script.text:
            return None
        unwalked = project.catalog[EXTENSION_BUILDS]["pytorch"].unwalked
        may_hide = _FOLDER_FLAG.search(script.text) or any((project.tree.root / folder / e).is_dir() for e in unwalked)
        if "include_dirs" in script.text or not may_hide:
            return set()
        graph, found = include_graph(project), list(_sources(project, script))
        headers, seen = {header for each in found for header in graph.headers(each)}, {each.path for each in found}
        for source in found:
            for include in source.parsed(CppFile).includes:
                path = posixpath.normpath(posixpath.join(posixpath.dirname(source.path), include.path))
                if include.quoted and path in headers and path not in seen and not _is_unwalked(project, script, path):
                    seen.add(path)
                    found += filter(None, [project.tree.consult(path)])
        return headers - seen

    return below


def _is_unwalked(project: Project, script: Source, path: str) -> bool:
    first = posixpath.relpath(f"/{path}", posixpath.dirname(f"/{script.path}")).partition("/")[0]
    return first in ("..", *project.catalog[EXTENSION_BUILDS]["pytorch"].unwalked)


def _sources(project: Project, script: Source) -> Iterator[Source]:
    """Those that it names, each taken to be the nearest so called. For setup.py, also all below it."""
    tree, folder = project.tree, script.path[: -len(script.name)]
    paths = [
        max(tree.by_name[name], key=lambda path: len(posixpath.commonpath([path, script.path])))
        for name in _SOURCE_NAME.findall(script.text)[:_MAX_NAMED]
        if name in tree.by_name
    ]
    if "CUDAExtension" in script.text or "*.c" in script.text:
        below = (path for path in tree.files if path.startswith(folder) and path.endswith(_SOURCES))
        paths += (path for path in below if not tree.is_vendored(path))
    return filter(None, map(tree.consult, dict.fromkeys(paths)))
