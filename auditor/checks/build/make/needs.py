"""What a command must gain under HIP although none of its words asks for it."""

import posixpath
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cached_property

from auditor.analysis.build.make.compiled import Compiled
from auditor.analysis.build.make.family import BUILT_IN_FLAGS, NVCC, Command, references
from auditor.analysis.build.sources import host_code_calls_runtime, includes_runtime, lacks_tracing_library
from auditor.analysis.project import Project
from auditor.checks.build.changes import TRACING, Change
from auditor.checks.build.flags import ARCHITECTURE, MANUAL, RELOCATABLE
from auditor.checks.build.make.toolkit import PLATFORM, ROCM
from auditor.checks.build.make.words import ARCH_FLAG, Speller
from auditor.model import Edit
from auditor.parsers.make import Statement, Word, nested
from auditor.regexes import lazy_regex

_SOURCE_PATTERN = lazy_regex(r"\*\.(?:cu|cpp|cc|cxx|c)\b")
_GPU_SOURCE = lazy_regex(r"\.(?:cu|cpp|cc|cxx)$")
_SOURCE = lazy_regex(r"[^-].*\.(?:cu|cpp|cc|cxx|c)")
_OBJECTS = lazy_regex(r"\.(?:o|obj|a)\b|OBJ|obj")
_LLVM_OPENMP = f"-L{ROCM}/llvm/lib -Wl,-rpath,{ROCM}/llvm/lib -lomp"
_REASONS = {
    "architecture": (
        ARCHITECTURE,
        "No GPU is sure to be named here, and HIP's code runs only on those it is built for.",
    ),
    "relocatable": ("build-flag", "Relocatable device code needs -fgpu-rdc on the link line too."),
    "headers": (
        "build-host-code",
        "HIP's headers need a macro and an include folder in code that is not built as HIP.",
    ),
    "warnings": ("build-host-code", "HIP's calls warn where their result is ignored, and warnings are errors here."),
    "switch": ("build-flag", "The sources choose HIP's headers by this macro, which the build does not define."),
    "position": (
        "build-host-code",
        "The host's linker needs position-independent code; hipcc makes none unasked.",
    ),
    "openmp": ("build-host-code", "What hipcc compiles with -fopenmp calls LLVM's OpenMP library, not GCC's."),
    "tracing": ("build-library", TRACING),
    "libraries": ("build-host-code", "The linker needs the folder of ROCm's libraries."),
}


class Needs:
    def __init__(self, project: Project, speller: Speller, compiled: Compiled) -> None:
        self.compiled = compiled
        self.project = project
        self.speller = speller
        self._compiles = set(project.names("flags-that-do-not-link"))
        self._no_code = set(project.names("flags-that-make-no-object"))
        self.family = speller.family
        self.own = set(self.family.file.statements)

    def changes(self) -> Iterator[tuple[Statement, Change]]:
        wanted: dict[tuple[str, str], list[Command]] = {}
        for command in self.family.commands:
            if command.statement in self.own:
                words = self.family.expansion(command)
                for need in self._lacking(command, words):
                    wanted.setdefault(need, []).append(command)
                yield from ((command.statement, change) for change in self._plain_c(command, words))
                yield from ((command.statement, change) for change in self._thrust_on_the_host(command))
        for (reason, flags), needy in wanted.items():
            rule, message = _REASONS[reason]
            removes = [("amd-switch-unset", flags.removeprefix("-D"))] if reason == "switch" else []
            for statement, word in self._places(reason, needy):
                edits = [Edit(word.end, word.end, f" {flags}")]
                change = Change(rule, word.start, word.end, flags, message, f"Add {flags}.", edits, removes=removes)
                yield statement, change
        yield from self._built_in_rules()
        yield from self._gnu_openmp()

    def _gnu_openmp(self) -> Iterator[tuple[Statement, Change]]:
        """Named first, GCC's library would answer omp_get_thread_num for threads that LLVM's has started."""
        family = self.family
        if "-lgomp" not in family.file.text:
            return
        given = [*family.given_words, *(word.text for name in family.nvcc_variables for word in family.values(name))]
        by_nvcc = {command.statement for command in family.commands if command.is_nvcc}
        for statement in family.file.statements if any("-fopenmp" in word for word in given) else ():
            if statement in by_nvcc or statement.name in family.nvcc_variables or self._has_openmp:
                for word in (each for each in statement.words if each.text == "-lgomp"):
                    edits, message = [Edit(word.start, word.end, "-fopenmp")], _REASONS["openmp"][1]
                    yield statement, Change("build-library", word.start, word.end, word.text, message, "", edits)

    def _names_objects(self, command: Command, words: list[str]) -> bool:
        rule = command.statement.owner
        needed = rule.words if rule else []
        values = (word for name in self.family.reach(references(needed)) for word in self.family.values(name))
        return any(map(_OBJECTS.search, [*words, *(word.text for word in (*needed, *values))]))

    def _gets_platform(self, command: Command) -> bool:
        """The macro is put beside an -I that is written out, but a loop may make the flag."""
        values = (word for name in command.variables for word in self.family.values(name))
        words = [*nested(command.words), *values]
        return any(word.text == PLATFORM or self.speller.toolkit.is_include(word) for word in words)

    def _lacking(self, command: Command, words: list[str]) -> Iterator[tuple[str, str]]:
        if not self._no_code.isdisjoint(word.text for word in command.words):
            return
        links = self._compiles.isdisjoint(words)
        sources = self._sources(command)
        reads_sources = bool(sources) or not links or self._lists_sources(command, _SOURCE_PATTERN)
        is_c = bool(sources) and all(source.endswith(".c") for source in sources)
        if links and self._has_openmp and not (command.is_nvcc and re.search("-fopenmp|-lgomp", " ".join(words))):
            yield "openmp", "-fopenmp" if command.is_nvcc else _LLVM_OPENMP
        if links and (command.is_nvcc or self._links_cuda(words)) and self._lacks_tracing:
            yield "tracing", f"-L{ROCM}/lib -lroctx64"
        if reads_sources and (command.is_nvcc or self._has_toolkit(words, "include")):
            for flag in (f"-D{name}" for name in self.compiled.amd_switches):
                if not any(word.partition("=")[0] == flag for word in words):
                    yield "switch", flag
        if command.is_nvcc and self.speller.launched:
            return
        if command.is_nvcc and not links and self._host_links and not re.search("-fPI[CE]", " ".join(words), re.I):
            yield "position", "-fPIC"
        if command.is_nvcc and not is_c:
            relocatable = links and self._has_relocatable_code
            if relocatable and not self._is_relocatable(words):
                yield "relocatable", RELOCATABLE
            compiles = not links or any(map(_GPU_SOURCE.search, sources)) or self._lists_sources(command)
            compiles = compiles or not self._names_objects(command, words)
            if (compiles or relocatable) and not self._names_gpu(command):
                yield "architecture", self._arch_flag
        elif reads_sources and not self._has_toolkit(words, "include") and self._calls_runtime(command):
            yield "headers", f"-I{ROCM}/include {PLATFORM}"
        elif reads_sources and self._has_toolkit(words, "include") and not self._gets_platform(command):
            yield "headers", PLATFORM
        if reads_sources and self._fails_on_warnings(words) and (command.is_nvcc or self._host_code_calls_runtime):
            for_host = sorted(self.project.names("flags-for-ignored-results"))
            yield "warnings", " ".join(self.speller.flags.after_variables(["-Werror"]) if command.is_nvcc else for_host)
        if links and not command.is_nvcc and not self._has_toolkit(words, "lib"):
            libraries = (self.speller.flags.library(word[2:]) for word in words if word.startswith("-l"))
            if any(library and library.status == "mapped" for library in libraries):
                yield "libraries", f"-L{ROCM}/lib"

    def _plain_c(self, command: Command, words: list[str]) -> Iterator[Change]:
        """nvcc hands a .c file to the C compiler, which ignores a C++ standard. clang rejects one."""
        sources = self._sources(command)
        if (
            self.speller.launched
            or command.compilers != {"nvcc"}
            or not any(source.endswith(".c") for source in sources)
        ):
            return
        if any(word.partition("=")[0] in ("-x", "--x") for word in words):
            return
        has_standard = any(re.match(r"(?:--?std=)?(?:c|gnu)\+\+\d", word) for word in words)
        first, last = command.words[0], command.words[-1]
        message = "nvcc compiles a .c file as C, whatever the C++ flags say."
        if all(source.endswith(".c") for source in sources) and not self._compiles.isdisjoint(words):
            flags = " -x c" + " -std=gnu17" * has_standard
            edits = [Edit(first.end, first.end, " -x c"), Edit(last.end, last.end, " -std=gnu17" * has_standard)]
            yield Change("build-host-code", first.start, first.end, "-x c", message, f"Add{flags}.", edits)
        elif has_standard:
            advice = "Compile the .c files in a command of their own, with no C++ standard."
            yield Change(MANUAL, first.start, first.end, "-x c", message, advice, computed=True)

    def _thrust_on_the_host(self, command: Command) -> Iterator[Change]:
        """nvcc's Thrust can be included from plain C++; rocThrust cannot."""
        sources = [each for each in self._sources(command) if not each.endswith(".c")]
        if command.is_nvcc or not (sources or self._lists_sources(command)):
            return
        patterns = [posixpath.basename(re.sub(r"\$[({][^)}]*[)}]|%", "*", each)) for each in sources] or ["*"]
        users = (each.name for each in self.compiled.host_sources_with_rocprim)
        if name := next((name for name in users if any(fnmatchcase(name, each) for each in patterns)), None):
            first = command.words[0]
            start = first.end - len(first.text.lstrip("@+-"))
            edits = [Edit(start, first.end, f"hipcc {self._arch_flag} -fPIC")]
            message = f"{name} includes Thrust or CUB, which on ROCm only HIP's compiler can build."
            yield Change("build-host-code", start, first.end, "hipcc", message, "Compile it with hipcc.", edits)

    def _built_in_rules(self) -> Iterator[tuple[Statement, Change]]:
        """With no recipe in sight, make's own rules run CC and CXX."""
        if self.speller.launched or any(command.is_nvcc for command in self.family.commands):
            return
        for compiler, flags in BUILT_IN_FLAGS.items():
            given = (each for name in self.family.reach([compiler, flags]) for each in self._assigned(name))
            if not any(self.speller.names_gpu(statement.words) for statement in given):
                for statement, word in self._nvcc_words([compiler]):
                    edits = [Edit(word.end, word.end, f" {ARCH_FLAG}")]
                    message = _REASONS["architecture"][1]
                    yield statement, Change(ARCHITECTURE, word.start, word.end, ARCH_FLAG, message, "", edits)

    def _places(self, reason: str, needy: list[Command]) -> Iterator[tuple[Statement, Word]]:
        """One variable where it serves them all, else each command."""
        if len(needy) > 1 and reason in ("architecture", "switch") and (shared := self._shared_flags(needy)):
            yield shared, shared.words[-1]
            return
        compilers: dict[Statement, Word] = {}
        for command in needy:
            if len(command.compilers) > 1:  # the host compiler must not get it
                compilers |= self._nvcc_words(self.family.reach(command.words[0].references))
            else:  # a library counts only after the objects
                is_last = reason in ("openmp", "tracing") and not any(
                    re.match(r"\d?>", each.text) for each in command.words
                )
                yield command.statement, command.words[-1 if is_last else 0]
        yield from compilers.items()

    def _shared_flags(self, needy: list[Command]) -> Statement | None:
        names = set.intersection(*(references(command.words[1:]) for command in needy))
        for command in self.family.commands:
            names -= command.variables if "host" in command.compilers else set()
        for name in sorted(names - {"CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS"}, key=lambda name: (len(name), name)):
            for first in self._assigned(name)[:1]:
                if "FLAGS" in name and first in self.own and first.words and self.speller.is_anchor(first):
                    return first
        return None

    def _nvcc_words(self, names: list[str] | set[str]) -> list[tuple[Statement, Word]]:
        statements = (each for name in sorted(names) for each in self._assigned(name) if each in self.own)
        return [(each, word) for each in statements for word in each.words if NVCC.search(word.text)]

    def _assigned(self, name: str) -> list[Statement]:
        return self.family.assignments.get(name, [])

    def _names_gpu(self, command: Command) -> bool:
        if self.speller.names_gpu(command.words):
            return True
        sure = list(references(word for word in command.words if not word.calls))
        for name in sure:
            for statement in self._assigned(name):
                if self._keeps_gpu(statement):
                    return True
                if self.speller.is_anchor(statement):
                    sure += references(word for word in statement.words if not word.calls) - set(sure)
        return False

    def _keeps_gpu(self, statement: Statement) -> bool:
        if not self.speller.names_gpu(statement.words):
            return False
        return self.speller.is_anchor(statement) or bool(references(statement.words) & self.speller.gpu_variables)

    def _sources(self, command: Command) -> list[str]:
        texts = [word.text for word in command.words[1:]]
        rule = command.statement.owner if command.statement.role == "recipe" else command.statement
        if rule and rule.role == "rule":
            prerequisites = [word.text for word in rule.words]
            if suffixes := re.fullmatch(r"(\.\w+)\.\w+", rule.name):
                prerequisites = [f"%{suffixes[1]}"]
            texts += prerequisites if {"$^", "$+", "$?"} & set(texts) else prerequisites[:1] if "$<" in texts else []
        for name in [name for text in texts for name in re.findall(r"^\$[({](\w+)[)}]$", text)]:
            texts += [word.text for statement in self._assigned(name) for word in statement.words]
        return [text for text in texts if _SOURCE.fullmatch(text)]

    def _lists_sources(self, command: Command, pattern: re.Pattern[str] = _GPU_SOURCE) -> bool:
        """For sources that a function such as `wildcard` finds."""
        rule = command.statement.owner
        words = [*command.words, *(rule.words if rule else ())]
        words += [word for name in references(words) for each in self._assigned(name) for word in each.words]
        return any(pattern.search(each.text) for word in words if ".o" not in word.text for each in nested([word]))

    def _has_toolkit(self, words: list[str], folder: str) -> bool:
        names = [*self.family.toolkit_variables, "ROCM_PATH"]
        below = (word for word in words if f"/{folder}" in word)
        return any(
            self.project.pattern("toolkit-in-builds").search(word) or any(name in word for name in names)
            for word in below
        )

    def _fails_on_warnings(self, words: list[str]) -> bool:
        """Other than through a flag that is ported where it stands."""
        if "-Werror" not in words:
            return False
        swaps = self.speller.flags.swaps(words, to_nvcc=True)
        return words.count("-Werror") > sum("-Werror" in words[each.first :][: each.length] for each in swaps)

    def _is_relocatable(self, words: list[str]) -> bool:
        return any(RELOCATABLE in (swap.words or ()) for swap in self.speller.flags.swaps(words, to_nvcc=True))

    @cached_property
    def _host_links(self) -> bool:
        """Whether a host compiler links with CUDA's libraries, and so most likely with nvcc's objects."""
        for command in self.family.commands:
            words = [] if command.is_nvcc else self.family.expansion(command)
            if self._compiles.isdisjoint(words) and self._links_cuda(words):
                return True
        return False

    def _links_cuda(self, words: list[str]) -> bool:
        return any(self.speller.flags.library(word[2:]) for word in words)

    @cached_property
    def _lacks_tracing(self) -> bool:
        folder = posixpath.dirname(self.family.file.source.path)
        return lacks_tracing_library(self.project, folder, (file.text for file in self.family.files))

    @cached_property
    def _has_openmp(self) -> bool:
        """Whether nvcc makes objects that call OpenMP's library."""
        compiling = (self.family.expansion(each) for each in self.family.commands if each.is_nvcc)
        if not any("-fopenmp" in " ".join(words) and not self._compiles.isdisjoint(words) for words in compiling):
            return False
        return any("pragma omp" in source.text for source in self.compiled.gpu_sources)

    @cached_property
    def _has_relocatable_code(self) -> bool:
        return any(self._is_relocatable(self.family.expansion(each)) for each in self.family.commands if each.is_nvcc)

    def _calls_runtime(self, command: Command) -> bool:
        """Where a command's sources are not all spelled out, any host file below the makefile may be one."""
        sources, rule = self._sources(command), command.statement.owner
        words = [*self.family.expansion(command), *(word.text for word in (rule.words if rule else ()))]
        computed = any("*" in word or (_SOURCE.fullmatch(word) and word not in sources) for word in words)
        computed |= rule is not None and any("$" in word.text for word in rule.words)
        folder = posixpath.dirname(self.family.file.source.path)
        paths = [posixpath.normpath(posixpath.join(folder, source)) for source in sources]
        files = [file for path in paths if self.project.tree.has(path) and (file := self.project.tree.consult(path))]
        if computed or not sources or len(files) < len(sources):
            return self._host_code_calls_runtime
        return any(includes_runtime(self.project, file) for file in files)

    @cached_property
    def _host_code_calls_runtime(self) -> bool:
        return host_code_calls_runtime(self.project, posixpath.dirname(self.family.file.source.path))

    @cached_property
    def _arch_flag(self) -> str:
        return next((f"--offload-arch=$({name})" for name in sorted(self.speller.gpu_variables)), ARCH_FLAG)
