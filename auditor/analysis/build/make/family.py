"""A makefile together with those that it includes or is included by: their variables, and who compiles what."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

from auditor.analysis.project import Project
from auditor.errors import Unreadable
from auditor.model.layout import LAUNCHER_VARIABLE
from auditor.parsers.make import Call, Makefile, Statement, Word, commands, nested
from auditor.regexes import lazy_regex
from auditor.sources import Source

Compiler = Literal["nvcc", "host"]

NVCC = lazy_regex(r"(?<![\w.+-])nvcc(?=(?:\.exe)?[\"'`),]*$)")
# hipcc counts as nvcc, so that what a port had to leave in a command is still seen afterwards.
GPU_COMPILER = lazy_regex(NVCC.pattern.replace("nvcc", "(?:nv|hip)cc"))
_MAX_FILES = 40
_MAX_DEPTH = 8
_LEADING_VARIABLE = lazy_regex(r"^.*[)}]/?")
HOST_COMPILER = lazy_regex(
    r"(?:[\w.-]*-)?(?:g?cc|[gc]\+\+|clang(?:\+\+)?|ic[cx]|icp[cx]|mpi(?:cc|CC|cxx|c\+\+))(?:-[\d.]+)?"
)
LAUNCHERS = frozenset(("ccache", "sccache", "time", "nice", "env", "then", "else", "do", "if", "{", "(", ""))
_VARIABLE = lazy_regex(r"\$[({][\w.-]+[)}]$")
_TOOLKIT_NAME = lazy_regex(r"CUDA_?(?:HOME|PATH|ROOT|INSTALL_(?:PATH|DIR)|TOOLKIT(?:_ROOT)?(?:_DIR|_PATH|_HOME)?)")
_ABOVE_LIBRARIES = lazy_regex(r"\$[({](\w*(?:CUDA|cuda)\w*)[)}]\"?/(?:lib64|lib\b|include\b)")
_LOCATES_NVCC = lazy_regex(r"(?:which|command -v|type -[pP]) +nvcc|\b(?:dir|dirname|subst|patsubst) .*(?:nvcc|NVCC)")
_BEFORE_NVCC = lazy_regex(r"\$[({](\w+)[)}]\"?/bin/nvcc\b")
_NVCC_VARIABLE = lazy_regex(r"NVCC\w*(?:FLAGS|OPT)|CU(?:DA)?_?C?FLAGS|GENCODE")
_PREFIXED = lazy_regex(r"\$[({](\w+):%=-l%[)}]")
_PASSES_ON = ("-X", "--compiler-options", "--linker-options", "--ptxas-options")
BUILT_IN_FLAGS = {"CC": "CFLAGS", "CXX": "CXXFLAGS"}


@dataclass(eq=False)
class Command:
    """A compiler run by a recipe."""

    statement: Statement
    words: list[Word]  # from the compiler on
    compilers: set[Compiler]  # both where a conditional chooses
    variables: set[str]  # all that it may expand

    @property
    def is_nvcc(self) -> bool:
        return "nvcc" in self.compilers


class Family:
    def __init__(self, project: Project, source: Source) -> None:
        self._toolkit = project.pattern("toolkit-in-builds")
        self.file = source.parsed(Makefile)
        self.files = [self.file, *(each.parsed(Makefile) for each in relatives(project, source))]
        self.assignments: dict[str, list[Statement]] = {}
        self._compilers: dict[str, set[Compiler]] = {}
        self._reach: dict[str, set[str]] = {}
        for statement in self.statements:
            if statement.role in ("assign", "body"):
                self.assignments.setdefault(statement.name, []).append(statement)
            elif name := evaluated_variable(statement):
                self.assignments.setdefault(name, []).append(statement)

    @cached_property
    def statements(self) -> list[Statement]:
        return [statement for file in self.files for statement in file.statements]

    def values(self, name: str) -> Iterator[Word]:
        for statement in self.assignments.get(name, ()):
            yield from nested(statement.words)

    def reach(self, names: Iterable[str]) -> set[str]:
        """The variables, and all that their values may expand."""
        found = set(names)
        queue = list(found)
        for name in queue:
            if name not in self._reach:
                self._reach[name] = references(word for each in self.assignments.get(name, ()) for word in each.words)
            queue += self._reach[name] - found
            found |= self._reach[name]
        return found

    def expansion(self, command: Command) -> list[str]:
        """Every word that may stand in the command, in no order."""
        words = [*nested(command.words), *(word for name in command.variables for word in self.values(name))]
        return [word.text for word in words]

    @cached_property
    def commands(self) -> list[Command]:
        found = []
        for statement in self.statements:
            for words in commands(recipe_words(statement)):
                if compiling := self.from_compiler(words):
                    variables = self.reach(references(compiling))
                    found.append(Command(statement, compiling, self.compilers(compiling[0]), variables))
        return found

    @cached_property
    def nvcc_variables(self) -> set[str]:
        """Those whose words are, or by their name are meant to be, given to nvcc."""
        names = {name for name in self.assignments if _NVCC_VARIABLE.search(name) or "nvcc" in self._of(name, 0)}
        for compiler, flags in BUILT_IN_FLAGS.items():
            if compiler in names:
                names |= {flags, "CPPFLAGS", "LDFLAGS", "LDLIBS"}
        return self.reach(names).union(*(command.variables for command in self.commands if command.is_nvcc))

    @cached_property
    def nvcc_only_variables(self) -> set[str]:
        """Those whose words are given to nvcc as flags of their own, and to no other program."""
        own = [command for command in self.commands if command.compilers == {"nvcc"}]
        given = {id(word) for command in own for word in command.words}
        names = set().union(*(command.variables for command in own))
        other = {name for name in ("CPPFLAGS", "LDFLAGS", *BUILT_IN_FLAGS.values()) if self._has_host_compiler}
        for statement in self.statements:
            shell = recipe_words(statement)
            other |= references(
                word for each in commands(shell) if "echo" not in each[0].text for word in each if id(word) not in given
            )
            for before, word in pairwise(statement.words):
                if word.calls or before.text.startswith(_PASSES_ON) or word.text.startswith(_PASSES_ON):
                    other.update(word.references)
            if statement.words and (statement.words[0].calls or statement.words[0].text.startswith(_PASSES_ON)):
                other.update(statement.words[0].references)
        return names - self.reach(other)

    @cached_property
    def _has_host_compiler(self) -> bool:
        """Which make's own rules may run."""
        return all(self._of(name, 0) != {"nvcc"} for name in BUILT_IN_FLAGS)

    @cached_property
    def toolkit_variables(self) -> set[str]:
        """Those that hold the toolkit's own folder."""
        texts = "\n".join(file.text for file in self.files)
        names = set(_BEFORE_NVCC.findall(texts))
        for name in references(word for statement in self.statements for word in statement.words):
            values = [word.text for word in self.values(name)]
            own_folder = any(re.fullmatch(r"[\w.][\w./-]*", value) for value in values[:1])
            if any(self._toolkit.fullmatch(value.strip('"').rstrip("/")) for value in values[:2]) or (
                _TOOLKIT_NAME.fullmatch(name) and not own_folder
            ):
                names.add(name)
        for name in set(_ABOVE_LIBRARIES.findall(texts)) - names:
            values = [word.text for each in self.reach([name]) for word in self.values(each)]
            is_given = not values and re.fullmatch(r"CUDA_?(?:DIR|BASE|PREFIX|TOP|ROOT_?DIR|LOCATION)?", name.upper())
            if is_given or any(map(_LOCATES_NVCC.search, values)):
                names.add(name)
        return names

    @cached_property
    def library_lists(self) -> set[str]:
        """The variables that hold libraries' names without -l."""
        words = [word for statement in self.statements for word in nested(statement.words) if "-l" in word.text]
        names = references(each for word in words for call in word.calls for each in library_names(call))
        return self.reach(names.union(*(_PREFIXED.findall(word.text) for word in words)))

    @cached_property
    def given_words(self) -> set[str]:
        """All that may stand in a command of nvcc's."""
        return {word for command in self.commands if command.is_nvcc for word in self.expansion(command)}

    def is_given_nvcc(self, word: Word) -> bool:
        """Whether this is $(NVCC), and an outer make or the user sets it."""
        return word.references == ["NVCC"] and "NVCC" not in self.assignments

    def from_compiler(self, words: list[Word]) -> list[Word]:
        """A command from its compiler on; nothing if it runs another program."""
        for index, word in enumerate(words[:4]):
            if self.compilers(word):
                return words[index:]
            text = word.text.lstrip("@+-")
            is_prefix = text in LAUNCHERS or re.match(r"\w+=", text)
            if not is_prefix and not (_VARIABLE.search(text) and self._may_be_launcher(word.references[-1:])):
                break
        return []

    def compilers(self, word: Word, depth: int = 0) -> set[Compiler]:
        if word.calls:
            found = any(GPU_COMPILER.search(inner.text) for inner in nested([word]))
            found |= LAUNCHER_VARIABLE in word.references
            return {"nvcc"} if found and "--version" not in word.text and "dir" not in word.text else set()
        if GPU_COMPILER.search(word.text):
            return {"nvcc"}
        text = word.text.strip('@+-"')
        if HOST_COMPILER.fullmatch(word.text.lstrip("@+-").rpartition("/")[2]):
            return {"host"}
        return self._of(word.references[-1], depth + 1) if _VARIABLE.search(text) and word.references else set()

    def _of(self, name: str, depth: int) -> set[Compiler]:
        if name not in self._compilers and depth < _MAX_DEPTH:
            found: set[Compiler] = set()
            self._compilers[name] = found
            assignments = [each for each in self.assignments.get(name, ()) if each.role == "assign"]
            for statement in assignments:
                words = [word for word in statement.words[:2] if word.text not in LAUNCHERS]
                if words and statement.operator != "+=":
                    found |= self.compilers(words[0], depth)
                    found |= {"nvcc"} if words[0].text.startswith("`") and NVCC.search(words[-1].text) else set()
            if name in BUILT_IN_FLAGS and all(each.branch or each.scoped for each in assignments) and not found:
                found.add("host")
            if name in BUILT_IN_FLAGS and len(assignments) == 1 and (assignments[0].branch or assignments[0].scoped):
                found.add("host")
            if (name == "NVCC" and not assignments) or name == LAUNCHER_VARIABLE:
                found.add("nvcc")
        return self._compilers.get(name, set())

    def _may_be_launcher(self, names: list[str]) -> bool:
        return names not in (["MAKE"], ["RM"], ["AR"]) and not any("ECHO" in name for name in names)


def references(words: Iterable[Word]) -> set[str]:
    return {name for word in words for name in word.references}


def library_names(call: Call) -> list[Word]:
    """The words that a function turns into -l flags."""
    texts = [" ".join(word.text for word in argument) for argument in call.arguments]
    if call.name == "foreach" and len(texts) == 3:
        return call.arguments[1] if texts[2] in (f"-l$({texts[0]})", f"-l${{{texts[0]}}}", f"-l${texts[0]}") else []
    return call.arguments[-1] if [call.name, *texts[:-1]] in (["addprefix", "-l"], ["patsubst", "%", "-l%"]) else []


def recipe_words(statement: Statement) -> list[Word]:
    """What the shell gets. A `define` may hold a recipe, and a rule may have one after a semicolon."""
    if statement.role == "rule":
        at = next((index for index, word in enumerate(statement.words) if word.text == ";"), len(statement.words))
        return statement.words[at + 1 :]
    return statement.words if statement.role in ("recipe", "body") else []


def evaluated_variable(statement: Statement) -> str | None:
    """For `$(foreach ..., $(eval NAME += ...))`."""
    if statement.role == "other":
        for call in (call for word in nested(statement.words) for call in word.calls if call.name == "eval"):
            if len(words := call.arguments[0]) > 1 and words[1].text in ("+=", "=", ":="):
                return words[0].text
    return None


def relatives(project: Project, source: Source) -> list[Source]:
    is_entry = source.name.lower() in ("makefile", "gnumakefile")
    paths = [source.path, *([] if is_entry else project.fact(_includers).get(source.path, [])[: _MAX_FILES // 2])]
    found = []
    for path in paths:
        if each := source if path == source.path else project.tree.consult(path, "make"):
            found.append(each)
            paths += [other for other in _included(project, each) if other not in paths][: _MAX_FILES - len(paths)]
    return found[1:]


def _included(project: Project, source: Source) -> list[str]:
    """A path that opens with a variable is looked for in the folders above."""
    found = []
    for written in _included_names(source):
        folder, tail = posixpath.dirname(source.path), _LEADING_VARIABLE.sub("", written)
        while tail and not tail.startswith("/") and "\0" not in tail:
            path = posixpath.normpath(posixpath.join(folder, tail))
            if not path.startswith("..") and project.tree.has(path):
                found.append(path)
                break
            if not folder:
                break
            folder = posixpath.dirname(folder)
    return list(dict.fromkeys(found))


def _included_names(source: Source) -> list[str]:
    try:
        statements = source.parsed(Makefile).statements if "include" in source.text else []
    except Unreadable:  # which is reported in that file's own turn
        return []
    return [word.text for each in statements if each.role == "include" for word in each.words[:_MAX_FILES]]


def _includers(project: Project) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for path, kind in project.tree.files.items():
        if kind == "make" and (source := project.tree.consult(path)):
            for included in _included(project, source):
                found.setdefault(included, []).append(path)
    return found
