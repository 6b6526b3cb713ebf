"""Finds what a makefile works out as it runs, so that no edit of its words can port it."""

import re
from collections.abc import Iterator

from auditor.analysis.build.make.family import NVCC, Family, relatives
from auditor.analysis.project import Project
from auditor.catalog.tables.build import NVCC_FLAGS
from auditor.checks.build.changes import Change
from auditor.checks.build.flags import COMMA_ADVICE, MANUAL, Flags, Swap, comma_message
from auditor.parsers.make import Makefile, Statement, Word, commands, nested
from auditor.regexes import lazy_regex

_ADVICE = "Write out the flags that HIP's compiler is to get."
_FLAGS_BY_NAME = lazy_regex(r"ARCH|GENCODE|FLAGS", re.I)
_FOR_ANY_COMPILER = lazy_regex(r"config|uname|pwd|\bgit\b|\bfind\b|\bls\b|date|getconf|arch$|pybind11|dirname")
_MAKES_TEXT = ("subst", "patsubst", "join", "call", "file", "shell")
_PRINTS = lazy_regex(r"[@+-]*(?:echo|printf|\$[({]ECHO)")


def can_be_launched(project: Project, family: Family) -> bool:
    """Each file that names nvcc must come to the same decision, so it must know of this one."""
    source = family.file.source
    naming = [file for file in family.files if _names_nvcc(file)]
    if not naming:
        return any(family.is_given_nvcc(command.words[0]) for command in family.commands)
    return all(file is family.file or source in relatives(project, file.source) for file in naming)


def survivors(project: Project, statement: Statement, changes: list[Change]) -> Iterator[Change]:
    """Reads a statement as the edits leave it: a flag of nvcc's that is still there would reach hipcc."""
    pattern = project.fact(_only_nvccs)
    for words in commands(statement.words) if statement.role in ("assign", "recipe", "body", "other") else ():
        for word in () if _PRINTS.match(words[0].text) else words:
            for match in pattern.finditer(word.text) if "-" in word.text and not _is_message(word) else ():
                at = word.start + match.start()
                if not any(change.start <= at < change.end for change in changes):
                    message = f"nvcc's {match[0]} is part of a text or a function here, where it cannot be rewritten."
                    yield Change(MANUAL, at, at + len(match[0]), match[0], message, _ADVICE, computed=True)


def flags_from_programs(family: Family, statement: Statement) -> Iterator[Change]:
    name = statement.name
    if statement.role == "assign" and _FLAGS_BY_NAME.search(name) and name in family.nvcc_only_variables:
        is_whole = f"$({name})" in family.given_words or f"${{{name}}}" in family.given_words
        for word in statement.words if is_whole else ():
            if word.text.startswith(("$(shell", "${shell")) and not _FOR_ANY_COMPILER.search(word.text[:-1]):
                message = f"A program gives the flags in {name}, which may be nvcc's."
                yield Change(MANUAL, word.start, word.end, name, message, _ADVICE, computed=True)


def computed_lists(flags: Flags, family: Family, words: list[Word], *, to_nvcc: bool) -> Iterator[Swap]:
    """Flags whose values make works out, and nvcc then splits."""
    for index, given in flags.lists([word.text for word in words]):
        if "$" not in given.value or (given.name in given.flag.ambiguous and not to_nvcc):
            continue
        word = words[index + given.length - 1]
        held = [each for name in family.reach(word.references) for each in family.values(name)]
        inner = [each for each in nested([word]) if each is not word]
        is_computed = any(_has_comma(each) for each in (*held, *inner))
        if not given.flag.is_list:
            is_computed |= any(call.name for call in word.calls) or any(map(_makes_flags, held))
        if is_computed:
            message = comma_message(given.name)
            yield Swap(index, given.length, None, MANUAL, given.name, message, COMMA_ADVICE, computed=True)


def _has_comma(word: Word) -> bool:
    """Other than between a function's arguments, or in what clang splits too."""
    commas = (word.start + match.start() for match in re.finditer(",", word.text))
    is_own = any(not any(call.start <= at < call.end for call in word.calls) for at in commas)
    return is_own and not word.text.startswith(("-Wl,", "-Wa,", "-Wp,"))


def _makes_flags(word: Word) -> bool:
    return any(call.name in _MAKES_TEXT for call in word.calls) and not _FOR_ANY_COMPILER.search(word.text[:-1])


def _is_message(word: Word) -> bool:
    return any(call.name in ("info", "warning", "error") for each in nested([word]) for call in each.calls)


def _names_nvcc(file: Makefile) -> bool:
    return any(NVCC.search(word.text) for statement in file.statements for word in nested(statement.words))


def _only_nvccs(project: Project) -> re.Pattern[str]:
    flags = project.catalog[NVCC_FLAGS].values()
    same = {word.partition("=")[0] for flag in flags for word in flag.hip.split()}
    names = {name for flag in flags for name in flag.spellings if name not in flag.ambiguous and name not in same}
    either = "|".join(map(re.escape, sorted(names - {"-x", "-Werror", "-arch"})))
    return re.compile(rf"(?<![\w-])(?:(?:{either})(?![\w-])|-arch(?==| +(?:sm|compute)_))")
