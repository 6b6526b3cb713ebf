"""What the build files spell out, in any branch and for any target. Comments do not count."""

import posixpath
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from auditor.analysis.project import Project
from auditor.errors import Unreadable
from auditor.model import Related
from auditor.regexes import lazy_regex
from auditor.sources import Source

MAKEFILES = ("GNUmakefile", "Makefile", "makefile")
CMAKE_LISTS = "CMakeLists.txt"
SETUP = "setup.py"
BUILD_FILES = (*MAKEFILES, CMAKE_LISTS, SETUP, "meson.build")

_KINDS = ("make", "cmake", "bazel", "meson")
_MAX_LINE = 2000
_MAX_IN_A_FILE = 20
_NAME = lazy_regex(r"(?:-D|\b)(\w+)")
_AS_CUDA = lazy_regex(r"-x[\s=;\"']*cu\b|LANGUAGE\s+\"?(?:CUDA|\$)|CUDA_SOURCE_PROPERTY_FORMAT")
_CUDA_SWITCH = lazy_regex(r"(\w+_(?:USE|WITH|ENABLE))_CUDA")


class Code:
    """The parts of a build file that are no comment. Get it with `source.parsed(Code)`."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._ranges = sorted(_ranges(source)) if source.kind in ("make", "cmake") else None

    def covers(self, at: int) -> bool:
        if self._ranges is None:  # Bazel and Meson have Python's comments and strings
            from auditor.parsers.python import PythonFile

            return self._source.parsed(PythonFile).node_at(at, at + 1).type != "comment"
        index = bisect_right(self._ranges, at, key=lambda each: each[0])
        return index > 0 and at < self._ranges[index - 1][1]

    def find(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        return (match for match in pattern.finditer(self._source.text) if self.covers(match.start()))


def _ranges(source: Source) -> Iterator[tuple[int, int]]:
    """The parsers are imported here because most scans of C++ never need them."""
    from auditor.parsers.cmake import CmakeFile
    from auditor.parsers.make import Makefile

    if source.kind == "cmake":
        for command in source.parsed(CmakeFile).commands:
            yield command.start, command.start + len(command.name)
            yield from ((each.start, each.end) for each in command.arguments)
    else:
        for statement in source.parsed(Makefile).statements:
            named = max(statement.start, statement.name_start) + len(statement.name)
            yield statement.start, statement.words[-1].end if statement.words else named


class Mention(NamedTuple):
    line: str  # up to the flag
    place: Related
    folder: str  # that it holds for


def mentions(project: Project, path: str, flag: str) -> list[Mention]:
    """In the build files of this file's folder and the folders above it, and in `.cmake` and `.mk` files."""
    holders = project.fact(_holders)(flag)
    return [each for folder, found in holders if path.startswith(folder) for each in found()]


def is_below_build_file(project: Project, path: str) -> bool:
    return f"/{path}".startswith(project.fact(_folders))


def amd_words(project: Project) -> set[str]:
    """The names in those build files and templates that speak of AMD. Get it with `project.fact`."""
    words: set[str] = set()
    for path in _paths(project, ".in"):
        source = project.tree.consult(path, project.tree.files[path])
        if source and any(word in source.text for word in ("HIP", "ROCM", "AMD")):
            words.update(match[1] for match in _find(source, _NAME))
    return words


def sets_languages(project: Project) -> bool:
    """Whether some build file may compile a source as CUDA whatever its ending. Get it with `project.fact`."""
    return any(_AS_CUDA.search(source.text) for path in _paths(project) if (source := project.tree.consult(path)))


def has_amd_twin(project: Project, switch: str) -> bool:
    """Whether the build has LIB_USE_HIP for this LIB_USE_CUDA. A bare USE_CUDA often stands for any GPU."""
    stem = _CUDA_SWITCH.fullmatch(switch)
    return stem is not None and not project.fact(amd_words).isdisjoint((f"{stem[1]}_HIP", f"{stem[1]}_ROCM"))


def _paths(project: Project, *suffixes: str) -> list[str]:
    return sorted(
        path for path, kind in project.tree.files.items() if kind in _KINDS or path.endswith((SETUP, *suffixes))
    )


def _folders(project: Project) -> tuple[str, ...]:
    return tuple({posixpath.dirname(f"/{path}").rstrip("/") + "/" for path in _paths(project, ".in")})


def _holders(project: Project) -> Callable[[str], Sequence[tuple[str, Callable[[], list[Mention]]]]]:
    """The folder of each file with a flag in its text, and its mentions: it is parsed only for a file below it."""
    sources = [source for path in _paths(project) if (source := project.tree.consult(path))]
    return cache(
        lambda flag: [(_folder(each), cache(partial(_in, each, flag))) for each in sources if flag in each.text]
    )


def _folder(source: Source) -> str:
    return "" if source.name.endswith((".cmake", ".mk")) else source.path[: -len(source.name)]


def _in(source: Source, flag: str) -> list[Mention]:
    found = []
    whole = re.compile(re.escape(flag) + (r"(?![\w=-])" if flag.startswith("-") else r"\b"))
    for match in _find(source, whole, _MAX_IN_A_FILE):
        before = source.text[max(match.start() - _MAX_LINE, 0) : match.start()].rpartition("\n")[2]
        found.append(Mention(before, Related(source.span(*match.span()), f"The build passes {flag}"), _folder(source)))
    return found


def _find(source: Source, pattern: re.Pattern[str], most: int | None = None) -> list[re.Match[str]]:
    """A template for `configure` is all code. A file that cannot be parsed is reported when its own turn comes."""
    is_template = source.kind not in (*_KINDS, "python")
    try:
        return list(islice(pattern.finditer(source.text) if is_template else source.parsed(Code).find(pattern), most))
    except Unreadable:
        return []
