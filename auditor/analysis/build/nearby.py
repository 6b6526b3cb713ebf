"""The flags that the build files above a folder spell out, for a source whose own command is not wholly known."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from auditor.analysis.build.compilation import Files, clang_flags, folders_in
from auditor.analysis.build.text import Part, located, shell_words
from auditor.analysis.build.written import BUILD_FILES, MAKEFILES, Code
from auditor.analysis.project import Project
from auditor.errors import Unreadable
from auditor.parsers.cmake import CmakeFile
from auditor.parsers.make import Makefile, nested
from auditor.regexes import lazy_regex
from auditor.sources import Source

_STANDARD = lazy_regex(
    r"(?:std[= ](?:c|gnu)\+\+|(?:CXX|CUDA|HIP)_STANDARD {1,9}\"?|(?:cxx|cuda|hip)_std_)(1[147]|2[03])\b"
)
_HERE = lazy_regex(r"^\$\{CMAKE_CURRENT_(?:SOURCE|LIST)_DIR\}")


class Flags(NamedTuple):
    standard: str | None
    folders: list[Path]
    macros: list[str]


class Nearby:
    """Get it with `project.fact(Nearby)`."""

    def __init__(self, project: Project) -> None:
        self._files = Files(project.tree)
        self.of_folder = cache(self._read)

    def _read(self, folder: Path) -> Flags:
        """The nearest build file that names a standard decides it. Of Makefiles, only the nearest counts."""
        year, makefile = None, None
        folders: list[Path] = []
        for home in self._files.above(folder):
            years: list[str] = []
            for source in filter(None, (self._files.read(home / name, "make") for name in BUILD_FILES)):
                with suppress(Unreadable):
                    years += (match[1] for match in source.parsed(Code).find(_STANDARD))
                    folders += _cmake_folders(home, source) if source.kind == "cmake" else ()
                    makefile = makefile or (source if source.name in MAKEFILES else None)
            year = year or max(years, default=None)
        flags = _make_flags(makefile, self._files.path(makefile).parent) if makefile else []
        folders += (Path(each.text) for each in folders_in(flags))
        macros = [flag.text for flag in flags if flag.sure and flag.text.startswith("-D")]
        return Flags(year and f"c++{year}", folders, list(dict.fromkeys(macros)))


def _cmake_folders(home: Path, source: Source) -> Iterator[Path]:
    for command in source.parsed(CmakeFile).commands:
        if command.name.endswith("include_directories"):
            yield from (located(home, _HERE.sub(".", value)) for value in command.values if "\0" not in value)


def _make_flags(source: Source, home: Path) -> list[Part]:
    """Those are sure that a variable named for flags gets outside any conditional."""
    flags: list[Part] = []
    for statement in source.parsed(Makefile).statements:
        sure = (
            statement.role == "assign"
            and "FLAGS" in statement.name.upper()
            and not (statement.branch or statement.scoped)
        )
        written = [Part(f"{word.text} ", source, word.start, word.end, sure) for word in nested(statement.words)]
        if any(word.text.startswith(("-D", "-I")) for word in written):
            flags += clang_flags(tuple(each for word in written for each in shell_words([word])), home)
    return flags
