"""Sources that Make or CMake copies or fills in, so that they are compiled in another folder than their own."""

import posixpath
from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import pairwise

from auditor.analysis.project import Project
from auditor.errors import Unreadable
from auditor.regexes import lazy_regex
from auditor.sources import Source
from auditor.sources.kinds import kind_of

_CMAKE_COPIES = lazy_regex(r"configure_file|copy(?<!\wcopy)|generate\b(?<!\wgenerate)")  # in lower case
_RULE = lazy_regex(r"(?m)^([^\s#:=][^#:=\n]{0,500}):(?![:=])([^#=\n]{1,2000})\n\t(.*)")
_MAKE_COPIES = lazy_regex(r"(?i)\b(?:cp|sed|cat|ln|m4|awk|envsubst)\b")
_HERE = lazy_regex(r"^\$[({](?:CMAKE_CURRENT_(?:SOURCE|LIST)_DIR|CURDIR)[)}]/")
_VARIABLE = lazy_regex(r"\$[({]\w+[)}]|%")


def why_compiled_elsewhere(project: Project, path: str) -> str:
    """Empty where no build is seen to do so."""
    if path.lower().endswith(".in") and kind_of(path) == "cpp":
        return f"{path} is a template, and the file made from it"
    for pattern, build in project.fact(_copied).items():
        if fnmatchcase(f"/{path}", pattern):
            return f"{build} makes a copy of {path}, which"
    return ""


def _copied(project: Project) -> dict[str, str]:
    """A pattern for the paths of each source, and the build file that copies it."""
    found: dict[str, str] = {}
    for path, kind in sorted(project.tree.files.items()):
        if kind in ("make", "cmake") and (source := project.tree.consult(path)):
            for written in _by_make(source) if kind == "make" else _by_cmake(source):
                name = _HERE.sub("", written)
                # A name that is all computed, such as ${each}.h, would stand for every header.
                if kind_of(name) == "cpp" and ("%" in name or "$" not in posixpath.basename(name)):
                    folder = "" if name.startswith("$") else posixpath.dirname(f"/{path}")
                    found[posixpath.normpath(posixpath.join(folder, _VARIABLE.sub("*", name)))] = path
    return found


def _by_make(source: Source) -> Iterator[str]:
    for targets, needed, recipe in (match.groups() for match in _RULE.finditer(source.text)):
        made = [each for each in targets.split() if kind_of(each) == "cpp"]
        if made and _MAKE_COPIES.search(recipe) and "install" not in recipe.lower():
            folders = set(map(posixpath.dirname, made))
            yield from (each for each in needed.split()[:1] if folders != {posixpath.dirname(each)})


def _by_cmake(source: Source) -> Iterator[str]:
    if not _CMAKE_COPIES.search(source.text.lower()):
        return
    from auditor.parsers.cmake import CmakeFile

    try:
        commands = source.parsed(CmakeFile).commands
    except Unreadable:  # reported when its own turn comes
        return
    for command in commands:
        words = list(command.values)
        if command.name == "configure_file":
            yield from words[:1]
        elif command.name == "file" and words[:1] == ["COPY"]:
            yield from words[1:]
        else:
            marks = ("COPY_FILE", "INPUT") if command.name == "file" else ("copy", "copy_if_different")
            yield from (word for mark, word in pairwise(words) if mark in marks)
