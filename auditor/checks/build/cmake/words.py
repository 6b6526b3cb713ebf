"""What the port of a command needs to know of its words, worked out once for each."""

from functools import cache

from auditor.analysis.build.cmake.names import Names
from auditor.analysis.project import Project
from auditor.checks.build.flags import Flags, Swap
from auditor.regexes import lazy_regex

LIBRARY_FILE = lazy_regex(r".*/lib([\w-]+)\.(?:a|so[\d.]*)")
NEEDLESS_LIBRARIES = ("cudadevrt", "culibos")

_MARKED = lazy_regex(r"^-|CUDA|cuda_std|\$(?:ENV)?\{|::|^OPTIONS$")


class Words:
    """Get it with `project.fact(Words)`."""

    def __init__(self, project: Project) -> None:
        self.flags, self.names = project.fact(Flags), project.fact(Names)
        self.toolkit = project.pattern("toolkit-in-builds")
        self.may_change = cache(self._may_change)
        self.swaps = cache(self._swaps)

    def _may_change(self, word: str) -> bool:
        """False where `Rewrite` leaves the word alone in any command, unless it follows a flag."""
        if _MARKED.search(word) or word in NEEDLESS_LIBRARIES or self.toolkit.search(word):
            return True
        binaries = (word, file[1]) if (file := LIBRARY_FILE.fullmatch(word)) else (word,)
        is_library = any(self.flags.library(each) or self.flags.library(each.lower()) for each in binaries)
        return is_library or self.names.find(word, "setting") is not None

    def _swaps(self, words: tuple[str, ...], *, to_nvcc: bool, alone: bool) -> list[Swap]:
        return list(self.flags.swaps(words, to_nvcc=to_nvcc, alone=alone))
