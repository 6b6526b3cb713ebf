"""Lists that nvcc splits at commas and clang does not, where no edit is shown to be right."""

import re
from collections.abc import Iterable, Iterator

from auditor.analysis.build.cmake.family import assigned_at, references
from auditor.analysis.build.cmake.usage import Usage
from auditor.analysis.project import Project
from auditor.checks.build.changes import Block
from auditor.checks.build.cmake.repeats import found_in
from auditor.checks.build.flags import COMMA_ADVICE, MANUAL, Flags, comma_message
from auditor.engine.context import Context
from auditor.parsers.cmake import Command, Piece, pieces
from auditor.regexes import lazy_regex

_OPTIONS = lazy_regex(r"\w*_compile_options|add_definitions|cuda_\w+|(?:INTERFACE_)?COMPILE_(?:OPTIONS|FLAGS)")
_DEFINITIONS = lazy_regex(r"\w*_compile_definitions|(?:INTERFACE_)?COMPILE_DEFINITIONS\w*")
_FOR_THE_GPU = lazy_regex(r"CMAKE_(?:CUDA|HIP|\$\{\w+\})_FLAGS.*|\w*(?:NVCC|HIPCC)_FLAGS\w*")
_OTHER_LANGUAGE = lazy_regex(r"\$<\$<COMPILE_LANG(?:UAGE|_AND_ID):(?!.*(?:CUDA|HIP|\$\{))[^<>]*>:(?:SHELL:)?")
_MAY_BE_LIST = lazy_regex(r",|\$(?:\{|<COMMA>)")
_JOINS = lazy_regex(r'^[^"]*?\$<(?:COMMA>|JOIN:.*,,)')
_OPERANDS = lazy_regex(r"\$<.*>")
_REFERENCE = lazy_regex(r"\$\{(\w+)\}")


class _Carriers:
    """The commands whose words may reach nvcc, as options or as definitions."""

    def __init__(self, project: Project) -> None:
        self._usage = usage = project.fact(Usage)
        self._own = {
            each.values[0].lower() for each in usage.distinct if each.name in ("function", "macro") if each.values
        }
        self._options = usage.sources_of(self._read_by(_OPTIONS, _FOR_THE_GPU))
        self._definitions = usage.sources_of(self._read_by(_DEFINITIONS))

    def has_definitions(self, command: Command) -> bool:
        return _is_one_of(command, _DEFINITIONS) or _variable(command) in self._definitions

    def has_options(self, command: Command) -> bool:
        is_given = command.name in self._own or _variable(command) in self._options
        return is_given or _is_one_of(command, _OPTIONS, _FOR_THE_GPU)

    def _read_by(self, *kinds: re.Pattern[str]) -> Iterator[str]:
        readers = (each for each in self._usage.distinct if "${" in each.text and _is_one_of(each, *kinds))
        return (name for each in readers for name in references(each))


def check_comma_lists(ctx: Context, commands: Iterable[Command], blocks: dict[Command, Block]) -> None:
    if not ctx.project.fact(Usage).sets_up_gpu:
        return
    marked = (each for each in commands if _MAY_BE_LIST.search(each.text))
    for command, lists in found_in(ctx.project, marked, _lists):
        edits = blocks[command].edits if command in blocks else []
        for word, flag, is_computed in lists:
            if is_computed or not any(edit.start <= word.start and word.end <= edit.end for edit in edits):
                ctx.report(MANUAL, word.start, word.end, comma_message(flag), subject=flag, advice=COMMA_ADVICE)


def _lists(project: Project, command: Command) -> Iterator[tuple[Piece, str, bool]]:
    """Each with its flag, and whether its commas may come from elsewhere."""
    usage, flags, carriers = project.fact(Usage), project.fact(Flags), project.fact(_Carriers)
    defines = carriers.has_definitions(command)
    if not defines and not carriers.has_options(command):
        return
    words = list(_words(command))
    texts = [f"-D{each.text}" if defines and each.text[0] not in "-/" else each.text for each in words]
    for index, given in flags.lists(texts):
        if given.name == "-Xlinker" or len(given.name) == 2:  # the support files split the lists of the other flags
            word = words[index + given.length - 1]
            names, is_list = _REFERENCE.findall(given.value), texts[index] == f"-D{word.text}"
            is_computed = usage.may_hold_commas(names, is_list=is_list) or bool(_JOINS.search(given.value))
            if is_computed or flags.is_split(given._replace(value=_OPERANDS.sub("", given.value))):
                yield word, given.name, is_computed


def _words(command: Command) -> Iterator[Piece]:
    """But for those of another language."""
    opened: list[str] = []
    for piece in pieces(command.arguments[(assigned_at(command) or -1) + 1 :]):
        if piece.kind == "open":
            opened.append(piece.text)
        elif piece.kind == "close":
            opened[-1:] = []
        elif piece.kind == "word" and not any(map(_OTHER_LANGUAGE.fullmatch, opened[-8:])):
            yield piece


def _variable(command: Command) -> str:
    return "" if (at := assigned_at(command)) is None else command.values[at]


def _is_one_of(command: Command, *kinds: re.Pattern[str]) -> bool:
    names = [command.name, *(command.values if command.name.startswith("set_") else [_variable(command)])]
    return any(kind.fullmatch(name) for kind in kinds for name in names)
