"""Code that is shown to be compiled by no build. Where that is only likely, the answer is no."""

import posixpath
import re
from contextlib import suppress

from auditor.analysis.cpp.unit import CppUnit
from auditor.analysis.project import Project
from auditor.catalog.tables.libraries import LIBRARIES, Library
from auditor.errors import Unreadable
from auditor.regexes import lazy_regex

_BUILD_KINDS = ("make", "cmake", "meson", "bazel")
_COMPUTED = lazy_regex(r"glob|wildcard|\$[({]shell|aux_source_dir|listdir|scandir|iterdir|walk\(|\*\.c|find \S+ -")


def why_unbuilt(cpp: CppUnit, offset: int) -> str | None:
    """A clause."""
    if cpp.source.file is not cpp.source:
        return None
    return _lacks_its_header(cpp, offset) or cpp.fact(_named_nowhere)


def _lacks_its_header(cpp: CppUnit, offset: int) -> str | None:
    """Under a test for a macro of a library's header, which nothing in the project includes."""
    for branch in cpp.conditions.around(offset):
        names = cpp.conditions.names(branch.conditional)
        for library in cpp.project.fact(_libraries_with_macros):
            for macro in sorted(names.intersection(library.macros)):
                if cpp.conditions.is_taken_without(branch, macro) or cpp.is_defined(macro):
                    continue
                included = cpp.project.fact(_outside_headers)
                if not any(cpp.index.library_of_header(path) is library for path in included):
                    return f"{macro} comes from {library.name}'s headers, which no file here includes"
    return None


def _libraries_with_macros(project: Project) -> list[Library]:
    return [library for library in project.catalog[LIBRARIES].values() if library.macros]


def _outside_headers(project: Project) -> set[str]:
    from auditor.analysis.build.sources import include_graph

    graph = include_graph(project)
    paths = (path for path, kind in project.tree.files.items() if kind == "cpp")
    return {header for path in paths for header in graph.summary(path).outside}


def _named_nowhere(cpp: CppUnit) -> str | None:
    """A .cu file whose neighbour is built by name, while its own name stands in no other file."""
    path, project = cpp.source.path, cpp.project
    if not path.endswith(".cu") or not (words := project.fact(_words_of_builds)):
        return None
    stem, folder = cpp.source.name[:-3], posixpath.dirname(path)
    if not words.isdisjoint((stem, *stem.split("."))) or not re.fullmatch(r"[\w.-]+", stem):
        return None
    if "main" in cpp.file.names or cpp.graph.includers(path):
        return None  # a program may be compiled by hand
    from auditor.analysis.build.builds import Builds

    builds = project.fact(Builds)
    entries = list(builds.entries(project.tree.root / folder))
    found = [each for entry in entries for each in builds.started_by(entry)]
    if any(each.path in builds.unread for each in entries) or any(
        each.file == project.tree.root / path for each in found
    ):
        return None
    if not any(each.file.parent == project.tree.root / folder and each.file.suffix == ".cu" for each in found):
        return None
    if any(cpp.source.name in _text(project, each) for each in project.tree.files if each != path):
        return None
    return "the build names this file's neighbours, and nothing names this one"


def _words_of_builds(project: Project) -> set[str]:
    """Empty where a build or a script may work out its sources."""
    words: set[str] = set()
    for path, kind in project.tree.files.items():
        if kind in (*_BUILD_KINDS, "shell", "python"):
            text = _text(project, path)
            if kind in _BUILD_KINDS or ".cu" in text:
                if _COMPUTED.search(text.lower()) or re.search(r"[})]\.(?:cu|o)\b|[\"']\.cu[\"']", text):
                    return set()
                words.update(re.findall(r"[\w-]+", text))
    return words


def _text(project: Project, path: str) -> str:
    with suppress(Unreadable):  # the scan lists it
        return project.tree.decode(path).original
    return ""
