"""How a build compiles one source, and the files that a build may look at."""

import os
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from auditor.analysis.build.text import HOLE, Part, located, real
from auditor.parsers.compile_commands import CompileCommand, translate
from auditor.regexes import lazy_regex
from auditor.sources import Kind, Source, Tree
from auditor.sources.walk import repository_root

System = Literal["make", "cmake", "extension"]
SOURCE_SUFFIXES = (".cu", ".hip", ".c", ".cc", ".cpp", ".cxx", ".c++")

_FOLDER = lazy_regex(r"-(?:I|isystem|iquote|idirafter)(.*)", re.S)
_MAX_PATH = 4096


@dataclass(frozen=True, eq=False)
class Compilation:
    system: System
    target: str
    file: Path  # absolute
    named: Part  # where the build names the file, and whether it is sure to compile it
    directory: Path  # that relative paths start from
    words: tuple[Part, ...]  # the compiler's arguments in order, in the spelling of nvcc or GCC
    gpu: bool | None  # whether the GPU's compiler gets it. None: unknown

    @property
    def doubts(self) -> list[Part]:
        """Arguments that are computed, or may not be given. With none, `command` is the whole truth."""
        return [word for word in self.words if not word.sure or not word.known]

    @cached_property
    def flags(self) -> list[Part]:
        """The known ones of those that `command` can hold, sure or not, each as one word of clang's."""
        return list(clang_flags(self.words, self.directory))

    @property
    def folders(self) -> list[Part]:
        """Absolute."""
        return folders_in(self.flags)

    @property
    def macros(self) -> list[Part]:
        """`-DNAME=value` and `-UNAME`."""
        return [flag for flag in self.flags if flag.text.startswith(("-D", "-U"))]

    @property
    def standard(self) -> Part | None:
        """Such as `c++17`: the last that is sure, else the last that may be given."""
        given = [flag.saying(flag.text[len("-std=") :]) for flag in self.flags if flag.text.startswith("-std=")]
        return max(reversed(given), key=lambda each: each.sure, default=None)

    @cached_property
    def command(self) -> CompileCommand:
        """What is certain, in the form of an entry of compile_commands.json: safe to hand to clang."""
        words = [word.text if word.sure and _usable(word) else HOLE for word in self.words]
        language = ["-x", "cu"] if self.gpu and self.system == "cmake" else []
        whole = translate([*language, *map(real, words)], self.directory, self.file)
        return CompileCommand(
            whole.file,
            tuple(each for each in whole.paths if HOLE not in str(each[1])),
            *(whole.macros, whole.standard, whole.switches, whole.gpu, whole.separable),
        )


def clang_flags(words: tuple[Part, ...], directory: Path) -> Iterator[Part]:
    def meaning(*some: Part) -> list[str]:
        usable = all(map(_usable, some))
        return translate([real(word.text) for word in some], directory, directory).flags if usable else []

    alone = [meaning(word) if word.text.startswith(("-", "@")) else [] for word in words]
    for index, word in enumerate(words):
        flags, sure = alone[index], word.sure
        if not flags and word.text.startswith("-") and index + 1 < len(words) and not alone[index + 1]:
            flags, sure = meaning(word, words[index + 1]), sure and words[index + 1].sure
        yield from (replace(word, text=flag, sure=sure) for flag in flags)


def folders_in(flags: list[Part]) -> list[Part]:
    return [flag.saying(match[1]) for flag in flags if (match := _FOLDER.fullmatch(flag.text))]


def _usable(word: Part) -> bool:
    return word.known and len(word.text) <= _MAX_PATH and "\0" not in word.text


class Files:
    """The repository, of which the audited folder may be a part. Nothing outside it is looked at."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.top = repository_root(tree.root) or tree.root
        self._inside, self._in_root = os.path.join(self.top, ""), os.path.join(tree.root, "")
        self.glob = cache(self._glob)

    def holds(self, path: Path) -> bool:
        return f"{path}{os.sep}".startswith(self._inside) and HOLE not in str(path)

    def has(self, path: Path) -> bool:
        return self.holds(path) and os.path.isfile(path)

    def read(self, path: Path, kind: Kind) -> Source | None:
        return self.tree.consult(self.name(path), kind) if self.has(path) else None

    def name(self, path: Path) -> str:
        whole = os.path.normpath(path)
        is_below = whole.startswith(self._in_root)
        return (whole[len(self._in_root) :] if is_below else os.path.relpath(whole, self.tree.root)).replace(
            os.sep, "/"
        )

    def path(self, source: Source) -> Path:
        return Path(os.path.normpath(self.tree.root / source.path))

    def listing(self, folder: Path) -> list[str]:
        try:
            return sorted(os.listdir(folder)) if self.holds(folder) else []
        except (OSError, ValueError):
            return []

    def above(self, folder: Path) -> list[Path]:
        """From this folder to the repository's top."""
        return [each for each in (folder, *folder.parents) if self.holds(each)]

    def _glob(self, folder: Path, pattern: str) -> list[Path] | None:
        """`**` stands for any folders. None: it looks outside the repository."""
        whole = located(folder, pattern)
        if not self.holds(whole):
            return None
        found = [self.top]
        for step in whole.relative_to(self.top).parts:
            if step == "**":
                found = list(dict.fromkeys(Path(below) for each in found for below, _, _ in os.walk(each)))
            elif re.search(r"[*?\[]", step):
                names = ((each, name) for each in found for name in self.listing(each))
                found = [each / name for each, name in names if fnmatchcase(name, step) and name[0] != "."]
            else:
                found = [each / step for each in found if os.path.lexists(each / step)]
        return sorted(found)


def is_source(name: str) -> bool:
    return posixpath.splitext(name)[1] in SOURCE_SUFFIXES and not name.startswith("-")
