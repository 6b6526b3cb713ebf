"""One C++ file within its project: what the analyses of it share."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, Literal, TypeVar

from typing_extensions import Self

from auditor.analysis.build.pytorch_sources import built_by_pytorch
from auditor.analysis.build.written import Mention, mentions, sets_languages
from auditor.analysis.cpp.conditions import Conditions
from auditor.analysis.cpp.index import CppIndex
from auditor.analysis.cpp.width import Width, Widths
from auditor.analysis.project import Project
from auditor.model import Related
from auditor.parsers.cpp.declarations import declares_function
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.outline import Function
from auditor.sources.source import UNKNOWN, Source

HIP_RUNTIME = "<hip/hip_runtime.h>"

Fact = TypeVar("Fact")

# Who turns this file's CUDA names into HIP's. rename: our edits. dual: our generated headers.
# torch: PyTorch, while it builds an extension. own: a mapping header that the project wrote itself.
Naming = Literal["rename", "dual", "torch", "own"]


class CppUnit:
    def __init__(self, project: Project, source: Source) -> None:
        self.project = project
        self.source = source
        self.file = source.parsed(CppFile)
        self.index = project.fact(CppIndex)
        self.graph = self.index.graph
        self.conditions = Conditions.of(self.file, self.index)
        self._specifiers: dict[Function, frozenset[str]] = {}
        self._own: dict[str, bool] = {}
        self._facts: dict[Callable[[Any], Any], Any] = {}

    def fact(self, compute: Callable[[Self], Fact]) -> Fact:
        """`compute(self)`, computed once: for an analysis that several checks of this file share."""
        result: Fact = self._facts.get(compute, UNKNOWN)
        if result is UNKNOWN:
            result = self._facts[compute] = compute(self)
        return result

    def within(self, file: CppFile) -> "CppUnit":
        """A header's own view, whose facts serve all files that include it."""
        return self if file is self.file else file.source.parsed(self.project.fact(_units))

    def related(self, start: int, end: int, message: str, source: Source | None = None) -> Related:
        return Related((source or self.source).span(start, end), message)

    def names_like(self, pattern: re.Pattern[str]) -> set[str]:
        """As `Lexicon.matching`."""
        return self.index.lexicon.matching(self.file, pattern)

    def text(self, start: int, end: int) -> str:
        return self.file.text[start:end]

    @cached_property
    def naming(self) -> Naming:
        if self.mapping_header:
            return "own"
        return "torch" if built_by_pytorch(self.project, self.source, self.graph) else self.project.style

    @cached_property
    def is_cuda_source(self) -> bool:
        """Whether nvcc compiles this file as CUDA: by its ending or a link's, or because the build says so."""
        name, names = self.source.name.lower(), self.file.names
        if not name.endswith((".cpp", ".cc", ".cxx", ".c")):
            return name.endswith(".cu")
        if any(link.lower().endswith(".cu") for link in self.project.tree.links.get(self.source.path, ())):
            return True
        is_plain = names.isdisjoint(("__global__", "__device__")) and not self.index.api_names(self.file)
        if is_plain and not self.project.fact(sets_languages):
            return False
        from auditor.analysis.build.builds import Builds  # which a scan of .cu files never needs

        builds, path = self.project.fact(Builds), self.source.path
        return builds.may_be_for_gpu(path) and any(each.command.gpu for each in builds.of(path))

    @property
    def is_renamed_by_us(self) -> bool:
        return self.naming in ("rename", "dual")

    @cached_property
    def mapping_header(self) -> str | None:
        """The project's own header of `#define cudaX hipX` lines, where this file is one or includes one."""
        return self.index.mapping_header(self.source)

    @cached_property
    def native_warps(self) -> bool:
        """Whether the file's warps have the GPU's width, so that `port` leaves them alone."""
        return self.width.is_native

    @cached_property
    def width(self) -> Width:
        return self.project.fact(Widths).of(self.source)

    def build_mentions(self, flag: str) -> list[Mention]:
        """Where the build files above this one spell out a flag, for whichever target."""
        return mentions(self.project, self.source.path, flag)

    def is_defined(self, macro: str) -> bool:
        """By the file, its headers or the build."""
        return any(self.graph.definitions(self.source, macro)) or bool(self.build_mentions(macro))

    def is_own(self, name: str) -> bool:
        """Whether the project defines this macro or function itself, in code that HIP compiles."""
        if name not in self._own:
            places = [(file, macro.start) for file, macro in self.graph.definitions(self.source, name)]
            for file in self.graph.naming(self.source, name):
                places += ((file, at) for at in file.offsets(name) if declares_function(file, at, name))
            self._own[name] = any(self.is_compiled(file, at) for file, at in places)
        return self._own[name]

    def is_compiled(self, file: CppFile, offset: int) -> bool:
        """Whether a definition counts under HIP. One under a CUDA version test is a stand-in for old toolkits."""
        conditions = Conditions.of(file, self.index)
        return bool(conditions.archs_at(offset)) and not conditions.is_cuda_gated(offset)

    def specifiers(self, function: Function) -> frozenset[str]:
        """The words before a function's name, and those that macros among them stand for."""
        if function in self._specifiers:
            return self._specifiers[function]
        words = set(self.file.qualifiers(function))
        for _ in range(2):  # macros are often built from one another
            for word in [word for word in words if word.isupper() or word.startswith("_")]:
                for file, macro in self.graph.definitions(self.source, word):
                    words.update(re.findall(r"\w+", file.body_of(macro)))
        return self._specifiers.setdefault(function, frozenset(words))

    def is_device_code(self, offset: int) -> bool:
        """Whether this lies in a kernel or device function. In a macro's body it cannot be told, and is not."""
        function = self.file.function_at(offset)
        return function is not None and not self.specifiers(function).isdisjoint(("__global__", "__device__"))


def _units(project: Project) -> Callable[[Source], CppUnit]:
    return lambda source: CppUnit(project, source)


def mapped_by_our_header(project: Project) -> frozenset[str]:
    header = project.tree.consult(project.names_header) if project.names_header else None
    return frozenset(header.parsed(CppFile).macros if header else ())
