"""The HIP spelling of each word of a makefile: the compiler, the toolkit's folders, flags and libraries."""

import re
from collections.abc import Iterator
from functools import cached_property

from auditor.analysis.build.make.family import NVCC, Family, evaluated_variable, library_names, recipe_words
from auditor.analysis.project import Project
from auditor.checks.build.changes import Change
from auditor.checks.build.flags import ARCHITECTURE, MANUAL, Flags, Swap
from auditor.checks.build.make.computed import computed_lists
from auditor.checks.build.make.tidy import GAP
from auditor.checks.build.make.toolkit import PLATFORM, ROCM_DEFAULT, Toolkit
from auditor.model import Edit
from auditor.model.layout import LAUNCHER_VARIABLE
from auditor.parsers.make import Call, Statement, Word, commands
from auditor.regexes import lazy_regex
from auditor.rewrite.builds import edited, removals

ARCH_VARIABLE = "HIP_ARCH"
ARCH_FLAG = f"--offload-arch=$({ARCH_VARIABLE})"
LAUNCH = f"$({LAUNCHER_VARIABLE})"

_NVIDIA_GPU = lazy_regex(r"(?:sm|compute)_\d+[af]?|native")
_ONE_VARIABLE = lazy_regex(r"\$[({](\w+)[)}]")
_LOOKUPS = frozenset(("which", "where", "command", "type", "hash", "[", "[[", "test", "if"))
_LEAVES_WORDS = frozenset(("if", "foreach", "eval", "strip", "or"))  # what other functions do to a flag is not known
_NAME = lazy_regex(r"(?<![\w.+/-])nvcc(?![\w.+/-])")
_MPI_WRAPPER = lazy_regex(r"(?<![a-z])mpi(?:cc|cxx|c\+\+)|^\$[({]MPI_?C", re.I)
_ASKS_VERSION = lazy_regex(r"--version|-V")
_PATTERN_FUNCTIONS = frozenset(("filter", "filter-out", "findstring", "subst", "patsubst"))


class Speller:
    def __init__(self, project: Project, family: Family, *, launched: bool = False) -> None:
        """`launched`: a script runs in nvcc's place, so that nvcc's flags stay as they are."""
        self.family = family
        self.launched = launched
        self.text = family.file.text
        self.flags = project.fact(Flags)
        self.targets = ",".join(project.target_archs)
        self._hpc_compilers = project.names("hpc-compilers")
        self.toolkit = Toolkit(project, family)
        self._anchored: set[str] = set()

    def changes(self, statement: Statement) -> list[Change]:
        words = statement.words
        if statement.role == "assign" and statement.name in self.family.toolkit_variables:
            end = words[-1].end if words else statement.name_start + len(statement.name)
            if not words or statement.scoped:
                return []
            change = _toolkit_change(statement.name_start, end, statement.name, ROCM_DEFAULT)
            if statement.branch or statement is not self._first_toolkit_assignment:
                return [change._replace(edits=[Edit(statement.start, statement.end, "")])]
            return [change]
        if statement.role == "assign" and statement.name == LAUNCHER_VARIABLE:
            return []
        if statement.role == "assign" and statement.name in self.gpu_variables:
            word = words[0]
            edits = [Edit(word.start, word.end, self.targets)]
            return [Change(ARCHITECTURE, word.start, word.end, word.text, f"{word.text} is an NVIDIA GPU.", "", edits)]
        if statement.name in ("ifdef", "ifndef") and words and words[0].text in self.family.toolkit_variables:
            return [_toolkit_change(words[0].start, words[0].end, words[0].text, "ROCM_PATH")]
        if statement.role == "assign" or (statement.role == "other" and evaluated_variable(statement)):
            to_nvcc = (evaluated_variable(statement) or statement.name) in self.family.nvcc_variables
            changes = list(self._phrase(statement, words, to_nvcc, programs=True))
            if statement.name in self.family.library_lists:
                changes += self.toolkit.library_names(statement, words)
            return [*changes, *self.toolkit.packages(words)]
        if statement.role in ("recipe", "body", "rule"):
            return [change for each in commands(recipe_words(statement)) for change in self._command(statement, each)]
        changes = [change for word in words for change in self._word(statement, word, False, programs=False)]
        return [*changes, *self._tested_names(statement, words)] if statement.name in ("ifeq", "ifneq") else changes

    @cached_property
    def _first_toolkit_assignment(self) -> Statement | None:
        own = (each for each in self.family.file.statements if each.role == "assign" and not each.scoped)
        return next((each for each in own if each.name in self.family.toolkit_variables), None)

    def _tested_names(self, statement: Statement, words: list[Word]) -> Iterator[Change]:
        """A test of the compiler's name follows the compiler."""
        is_whole = "notdir" not in self.text[statement.start : statement.end]
        for word in words if is_whole or not self.launched else ():
            for match in _NAME.finditer(self._outside_calls(word)):
                yield self._compiler(word.start + match.start(), word.start + match.end())

    def _compiler(self, start: int, end: int) -> Change:
        hip, shown = (LAUNCH, "a script that runs hipcc") if self.launched else ("hipcc", "hipcc")
        return Change("build-compiler", start, end, "nvcc", f"nvcc becomes {shown}.", "", [Edit(start, end, hip)])

    def _outside_calls(self, word: Word) -> str:
        blanks = (Edit(call.start, call.end, ")" * (call.end - call.start)) for call in word.calls)
        return edited(self.text, word.start, word.end, blanks)

    @cached_property
    def gpu_variables(self) -> set[str]:
        """Such as ARCH in `ARCH = sm_80` and `-arch=$(ARCH)`: they can hold AMD's GPUs as well."""
        own = self.family.file.statements
        as_flag = [
            match[1]
            for statement in own
            for swap in self.flags.swaps([word.text for word in statement.words], to_nvcc=True)
            if swap.kind == "architecture" and (match := _ONE_VARIABLE.fullmatch(swap.value))
        ]
        if not as_flag or self.launched:
            return set()
        uses = [name for each in self.family.statements for word in each.words for name in word.references]
        return {
            name
            for name in set(as_flag)
            if uses.count(name) == as_flag.count(name)
            and len(assignments := self.family.assignments.get(name, [])) == 1
            and (only := assignments[0]) in own
            and _NVIDIA_GPU.fullmatch(" ".join(word.text for word in only.words))
        }

    def is_anchor(self, statement: Statement) -> bool:
        """Whether a GPU named in this statement is sure to be in the variable when the recipes run."""
        assignments = self.family.assignments.get(statement.name, [])
        if statement.role != "assign" or statement.scoped:
            return False
        if statement.branch:  # each branch has a list of its own
            branches = (each.branch for each in assignments if each.branch)
            is_complete = any(each.role == "else" and not each.words and not each.branch for each in branches)
            return is_complete and all(each.operator != "+=" and self.names_gpu(each.words) for each in assignments)
        return all(later.operator in ("+=", "?=") for later in assignments[assignments.index(statement) + 1 :])

    def names_gpu(self, words: list[Word]) -> bool:
        return any(swap.kind == "architecture" for swap in self._swaps(words, to_nvcc=True))

    def _command(self, statement: Statement, words: list[Word]) -> Iterator[Change]:
        compiling = self.family.from_compiler(words)
        if compiling:
            is_nvcc = "nvcc" in self.family.compilers(compiling[0])
            yield from self._phrase(statement, compiling, is_nvcc, programs=True)
            yield from self.toolkit.packages(compiling)
            if self.launched and self.family.is_given_nvcc(first := compiling[0]):
                yield self._compiler(first.end - len(first.text.lstrip("@+-")), first.end)
            is_read = statement.role != "recipe" or any(word.text == "|" for word in statement.words)
            if is_nvcc and is_read and not self.launched and any(_ASKS_VERSION.fullmatch(w.text) for w in compiling):
                first, message = compiling[0], "This reads nvcc's version."
                advice = "hipcc prints another text. Leave out what depends on CUDA's version."
                yield Change(MANUAL, first.start, first.end, "version", message, advice, computed=True)
        elif statement.role == "body" and statement.name in self.family.nvcc_variables and words[0].text[0] == "-":
            yield from self._phrase(statement, words, True, programs=False)
        elif (program := words[0].text.lstrip("@+-")) not in ("echo", "printf"):
            programs = program in _LOOKUPS or "make" in program.lower()
            for index, word in enumerate(words):
                yield from self._word(statement, word, False, programs=programs or not index)
            yield from self.toolkit.packages(words)
        else:  # what `$(shell echo ...)` prints is a value
            for word in words if statement.role == "assign" else ():
                yield from self._word(statement, word, False, programs="/nvcc" in word.text)

    def _phrase(self, statement: Statement, words: list[Word], to_nvcc: bool, *, programs: bool) -> Iterator[Change]:
        swapped: set[int] = set()
        dropped: list[tuple[int, int]] = []
        changes = []
        swaps = self._swaps(words, to_nvcc=to_nvcc, alone=to_nvcc and self._is_nvccs_alone(statement, words))
        lists = computed_lists(self.flags, self.family, words, to_nvcc=to_nvcc)
        for _, swap in sorted({each.first: each for each in (*swaps, *lists)}.items()):
            start, end = words[swap.first].start, words[swap.first + swap.length - 1].end
            is_served = swap.computed or (swap.words is not None and swap.about in ("flag", "tuning"))
            if self.launched and is_served:
                continue
            swapped.update(range(swap.first, swap.first + swap.length))
            swap = self._settled(statement, swap, words)
            change = Change(
                swap.rule, start, end, swap.subject, swap.message, swap.advice, (), swap.computed, swap.about
            )
            if swap.words:
                hip = self.toolkit.paths.sub(self.toolkit.in_rocm, " ".join(swap.words))
                change = change._replace(edits=[Edit(start, end, hip)])
            elif swap.words is not None:
                dropped.append((start, end))
            changes.append(change)
        cuts = removals(self.text, dropped, GAP, statement.start + 1)
        gone = set(dropped)
        yield from (each._replace(edits=cuts) if (each.start, each.end) in gone else each for each in changes)
        for index, word in enumerate(words):
            if index not in swapped:
                yield from self._word(statement, word, to_nvcc, programs=programs)

    def _is_nvccs_alone(self, statement: Statement, words: list[Word]) -> bool:
        if words is statement.words and statement.role == "assign":
            return statement.name in self.family.nvcc_only_variables
        return statement.role != "assign" and bool(words) and self.family.compilers(words[0]) == {"nvcc"}

    def _swaps(self, words: list[Word], *, to_nvcc: bool, alone: bool = False) -> Iterator[Swap]:
        """A loop that yields only architecture flags counts as one of them."""
        texts = [f"-gencode={word.text}" if self._is_gpu_loop(word) else word.text for word in words]
        for swap in self.flags.swaps(texts, to_nvcc=to_nvcc, alone=alone):
            is_loop = texts[swap.first] != words[swap.first].text
            yield swap._replace(message="This loop names NVIDIA GPUs.") if is_loop else swap

    def _is_gpu_loop(self, word: Word) -> bool:
        if len(word.calls) != 1 or (call := word.calls[0]).name != "foreach" or call.end != word.end:
            return False
        body = call.arguments[-1]
        if len(body) == 1 and body[0].text.startswith("$(eval ") and body[0].calls:
            body = body[0].calls[0].arguments[0][2:]
        swaps = list(self.flags.swaps([each.text for each in body], to_nvcc=False))
        return bool(body) and sum(swap.length for swap in swaps if swap.kind == "architecture") == len(body)

    def _settled(self, statement: Statement, swap: Swap, words: list[Word]) -> Swap:
        """Decides what only the whole makefile can tell."""
        if swap.kind == "architecture":
            return swap._replace(words=self._architecture(statement, swap, words is not statement.words))
        hosts = (
            word.text
            for name in self.family.reach(_ONE_VARIABLE.findall(swap.host))
            for word in self.family.values(name)
        )
        if swap.host and any(map(_MPI_WRAPPER.search, (swap.host, *hosts))):
            message = "nvcc's host compiler is MPI's wrapper, which brings MPI's folders and libraries."
            advice = "Run hipcc through the wrapper, with OMPI_CXX or MPICH_CXX."
            return swap._replace(words=None, rule=MANUAL, message=message, advice=advice, computed=True)
        for name in sorted(self.family.reach(_ONE_VARIABLE.findall(swap.value))):
            if any(self.flags.needs_translation(word.text) for word in self.family.values(name) if not word.calls):
                message = f"{name} holds options for nvcc's host compiler that clang does not take as they are."
                advice = "Write them with spaces, and as clang has them."
                return swap._replace(words=None, rule=MANUAL, message=message, advice=advice, computed=True)
        return swap._replace(words=[*swap.words, *self._after_variables(swap.value)]) if swap.words else swap

    def _after_variables(self, host_options: str) -> list[str]:
        names = self.family.reach(_ONE_VARIABLE.findall(host_options))
        return self.flags.after_variables(word.text for name in names for word in self.family.values(name))

    def _architecture(self, statement: Statement, swap: Swap, in_part: bool) -> list[str]:
        """One flag serves all targets. It goes where it is sure to count; `needs` puts it wherever else it lacks."""
        if (match := _ONE_VARIABLE.fullmatch(swap.value)) and match[1] in self.gpu_variables:
            return [f"--offload-arch={swap.value}"]
        name = evaluated_variable(statement) or statement.name
        is_recipe = statement.role in ("recipe", "body", "rule")
        seen = any(command.is_nvcc and name in command.variables for command in self.family.commands)
        if not is_recipe and seen and (in_part or not self.is_anchor(statement)):
            return []
        if statement.role == "other" and swap.value.startswith("$(foreach"):
            return [f"{name} += {ARCH_FLAG}"]
        key = name if self.is_anchor(statement) and statement.operator == "+=" else str(statement.start)
        if key in self._anchored and (not is_recipe or len(commands(statement.words)) == 1):
            return []
        self._anchored.update((key, name) if self.is_anchor(statement) else (key,))
        return [ARCH_FLAG]

    def _word(self, statement: Statement, word: Word, to_nvcc: bool, *, programs: bool) -> Iterator[Change]:
        text = word.text
        for call in word.calls:
            yield from self._call(statement, call, to_nvcc)
        if word.calls:
            text = self._outside_calls(word)
        nvcc = NVCC.search(text) if programs else None
        path = self._replaced_path(text, nvcc) if nvcc else len(text)
        for match in self.toolkit.paths.finditer(text, 0, path):
            yield _toolkit_change(
                word.start + match.start(), word.start + match.end(), match[0], self.toolkit.in_rocm(match)
            )
        yield from self.toolkit.library_files(word, text)
        if self.toolkit.is_include(word) and self._is_for_host(statement):
            message = "HIP's headers need a macro in code that is not built as HIP."
            edits = [Edit(word.end, word.end, f" {PLATFORM}")]
            yield Change("build-host-code", word.start, word.end, PLATFORM, message, f"Add {PLATFORM}.", edits)
        if nvcc:
            yield self._compiler(word.start + path, word.start + nvcc.end())
        elif programs and word is statement.words[0] and (hpc := word.text.rpartition("/")[2]) in self._hpc_compilers:
            advice = "Compile CUDA C++ with hipcc --offload-arch=GPU, and port this compiler's own flags by hand."
            yield Change(MANUAL, word.start, word.end, hpc, f"{hpc} builds only for NVIDIA GPUs.", advice)

    def _replaced_path(self, text: str, nvcc: re.Match[str]) -> int:
        """Where the edit starts. nvcc's folder stays only if it will be ROCm's."""
        start = opening.end() if (opening := re.match(r"[@+-]*(?:\w+=)?[\"'`(]*", text)) else 0
        folder = text[start : nvcc.start()]
        if not folder.endswith("/") or folder.count('"') % 2 or folder.count("(") != folder.count(")"):
            return nvcc.start()
        is_elsewhere = folder.startswith("/") and not self.toolkit.paths.search(folder)
        return start if self.launched or is_elsewhere else nvcc.start()

    def _call(self, statement: Statement, call: Call, to_nvcc: bool) -> Iterator[Change]:
        first = [word.text for word in call.arguments[0]] if call.arguments else []
        if call.name == "addprefix" and first in (["-Xcompiler"], ["-Xptxas"]) and call.arguments[-1]:
            if self.launched:
                return
            kept = call.arguments[-1]
            hip = self.text[kept[0].start : kept[-1].end] if first == ["-Xcompiler"] else ""
            edits = [Edit(call.start, call.end, " ".join([hip, *self._after_variables(hip)]))]
            yield Change("build-flag", call.start, call.end, first[0], f"{first[0]} is not needed with HIP.", "", edits)
        elif call.name == "shell":
            for words in commands(call.arguments[0]):
                yield from self._command(statement, words)
        else:
            yield from self.toolkit.library_names(statement, library_names(call))
            is_pattern = call.name in _PATTERN_FUNCTIONS
            if call.name.startswith("filter") or (call.name == "findstring" and not self.launched):
                yield from self._tested_names(statement, call.arguments[0])
            for argument in call.arguments[is_pattern:]:
                for change in self._phrase(statement, argument, to_nvcc, programs=not is_pattern):
                    if change.edits and change.about in ("flag", "tuning") and call.name not in _LEAVES_WORDS:
                        message = f"nvcc's {change.subject} goes through make's {call.name}."
                        change = change._replace(rule=MANUAL, message=message, edits=(), computed=True)
                    yield change

    def _is_for_host(self, statement: Statement) -> bool:
        users = [
            command
            for command in self.family.commands
            if command.statement is statement or statement.name in command.variables
        ]
        if any("host" in command.compilers for command in users):
            return True
        return statement.name in ("CPPFLAGS", "CXXFLAGS") or statement.name not in self.family.nvcc_variables


def _toolkit_change(start: int, end: int, subject: str, hip: str) -> Change:
    message = f"{subject} is in the CUDA toolkit."
    return Change("build-toolkit-path", start, end, subject, message, "", [Edit(start, end, hip)])
