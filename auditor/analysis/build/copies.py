"""Sources that Python copies elsewhere, or writes anew, before `cpp_extension.load` compiles them."""

import posixpath
from collections.abc import Iterator
from typing import NamedTuple

from auditor.analysis.build.shipping import FILE_NAME
from auditor.analysis.build.sources import include_graph
from auditor.analysis.dependencies.usage import files_with
from auditor.analysis.project import Project
from auditor.regexes import lazy_regex
from auditor.sources import Source

LOAD = "torch.utils.cpp_extension.load"

_COPIES = lazy_regex(r"""\b(?:copy(?:file|tree|2)|shutil\.copy|write_(?:text|bytes))\(|\.write\(.*read|["']cp """)
_REWRITES = lazy_regex(r"""\bopen\(.*["']wb?["']""")


class Copy(NamedTuple):
    copier: Source
    caller: Source  # names the sources; it may be the copier
    paths: frozenset[str]  # with the headers that they include


def copies(project: Project) -> list[Copy]:
    found = []
    for copier in _copiers(project):
        module = posixpath.basename(copier.path.removesuffix("/__init__.py")).removesuffix(".py")
        callers = dict.fromkeys((copier.path, *(path for path, _ in files_with(project, module))))
        sources = filter(None, map(project.tree.consult, callers))
        named = [Copy(copier, each, paths) for each in sources if (paths := frozenset(_named_by(project, each)))]
        folder = posixpath.join(posixpath.dirname(copier.path), "")
        below = (path for path, kind in project.tree.files.items() if kind == "cpp" and path.startswith(folder))
        found += named or [Copy(copier, copier, frozenset(below))]
    return found


def _copiers(project: Project) -> Iterator[Source]:
    for path, text in files_with(project, "cpp_extension"):
        copy = _COPIES.search(text) or (".read" in text and _REWRITES.search(text))
        if copy and path.endswith(".py") and (source := project.tree.consult(path)):
            from auditor.parsers.python import PythonFile

            if any(node.start_byte > copy.start() for node in source.parsed(PythonFile).uses_of(LOAD)):
                yield source


def _named_by(project: Project, caller: Source) -> Iterator[str]:
    for name in set(FILE_NAME.findall(caller.text)):
        paths = project.tree.by_name.get(name, [])
        path = max(paths, key=lambda each: len(posixpath.commonpath([each, caller.path])), default=None)
        if path and (source := project.tree.consult(path)):
            yield from (path, *include_graph(project).headers(source))
