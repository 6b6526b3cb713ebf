"""The toolkit's folders, and its libraries where no -l names them, as a makefile writes them."""

import re
from collections.abc import Iterator

from auditor.analysis.build.make.family import Family
from auditor.analysis.project import Project
from auditor.checks.build.changes import Change
from auditor.checks.build.flags import MANUAL, Flags
from auditor.checks.build.make.tidy import GAP
from auditor.model import Edit
from auditor.parsers.make import Statement, Word
from auditor.regexes import lazy_regex
from auditor.rewrite.builds import removals

ROCM = "$(ROCM_PATH)"
ROCM_DEFAULT = "ROCM_PATH ?= /opt/rocm"
PLATFORM = "-D__HIP_PLATFORM_AMD__"
_SUBFOLDER = r'(?P<below>"?/(?:targets/[^/\s]+/)?(?:lib64(?:/stubs)?|lib(?:/stubs)?|include)(?![\w.-]))?'
_FILE = r"(?:/lib(?P<library>\w+)\.(?:a|so[.\d]*)|/(?P<header>cuda(?:_runtime(?:_api)?)?\.h))?"
_INCLUDE_OPTIONS = ("-I", "-isystem")
_LIBRARY_FILE = lazy_regex(r"(?<![\w-])lib(\w+?)(?:\.so[.\d]*|_static\.a)(?![\w.])")


class Toolkit:
    def __init__(self, project: Project, family: Family) -> None:
        self.family = family
        self.flags = project.fact(Flags)
        names = "|".join(map(re.escape, sorted(family.toolkit_variables))) or "(?!)"
        toolkit = project.pattern("toolkit-in-builds").pattern
        self.paths = re.compile(rf"(?:\$?\$[({{](?:{names})[)}}]|{toolkit}){_SUBFOLDER}{_FILE}")
        self._runs_pkg_config = any("pkg-config" in file.text or "pkgconf" in file.text for file in family.files)

    def in_rocm(self, match: re.Match[str]) -> str:
        below = match["below"] or ""
        quote = '"' if below.startswith('"') else ""
        folder = ROCM + quote + ("" if not below else "/include" if below.endswith("include") else "/lib")
        library = self.flags.library(match["library"] or "")
        if library and library.status == "mapped":
            return f"{folder}/lib{library.hip_binary}.so"
        if match["header"]:
            return f"{folder}/hip/hip_runtime.h"
        return folder + match.string[match.start("library") - len("/lib") : match.end()] * bool(match["library"])

    def is_include(self, word: Word) -> bool:
        texts = (file.text for file in self.family.files if file.text.startswith(word.text, word.start))
        before = next(texts, "")[max(word.start - 12, 0) : word.start].rstrip(" ")
        if not word.text.startswith(_INCLUDE_OPTIONS) and not before.endswith(_INCLUDE_OPTIONS):
            return False
        values = (each for name in self.family.reach(word.references) for each in self.family.values(name))
        folders = (match["below"] or "" for each in (word, *values) for match in self.paths.finditer(each.text))
        return any(folder.endswith("include") for folder in folders)

    def packages(self, words: list[Word]) -> Iterator[Change]:
        is_asked = False
        for word in words if self._runs_pkg_config else ():
            values = (each for name in self.family.reach(word.references) for each in self.family.values(name))
            texts = [word.text, *(each.text for each in values)]
            if is_asked and (name := next(filter(None, map(self.flags.pkg_config_module, texts)), None)):
                advice = f"Write -I{ROCM}/include {PLATFORM} and -L{ROCM}/lib, with the library's counterpart."
                yield Change(MANUAL, word.start, word.end, name, f"pkg-config is asked for CUDA's {name}.", advice)
            is_asked = (is_asked and not word.text.endswith("`")) or texts[-1].endswith(("pkg-config", "pkgconf"))

    def library_names(self, statement: Statement, words: list[Word]) -> Iterator[Change]:
        """Names that a function puts -l before."""
        swaps = list(self.flags.swaps([f"-l{word.text}" for word in words], to_nvcc=False))
        gone = [(words[swap.first].start, words[swap.first].end) for swap in swaps if not swap.words]
        for swap in swaps:
            word = words[swap.first]
            edits = [Edit(word.start, word.end, hip[2:]) for hip in swap.words or ()]
            edits = edits or removals(self.family.file.text, gone, GAP, statement.start + 1)
            yield Change(swap.rule, word.start, word.end, swap.subject, swap.message, swap.advice, edits)

    def library_files(self, word: Word, text: str) -> Iterator[Change]:
        for match in _LIBRARY_FILE.finditer(text) if "lib" in text and not self.paths.search(text) else ():
            if (library := self.flags.library(match[1])) and library.status == "mapped":
                start, end, hip = word.start + match.start(), word.start + match.end(), f"lib{library.hip_binary}.so"
                yield Change(
                    "build-library", start, end, match[0], f"{match[0]} becomes {hip}.", "", [Edit(start, end, hip)]
                )
