"""CUDA as a computed part of a name, or as a language in a variable, where HIP is not shown to get the same."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from auditor.analysis.build.cmake.family import assigned_at
from auditor.analysis.build.cmake.languages import Languages
from auditor.analysis.build.cmake.names import Names
from auditor.analysis.build.cmake.usage import Usage
from auditor.analysis.project import Project
from auditor.checks.build.cmake.conditions import TESTS
from auditor.checks.build.cmake.repeats import found_in
from auditor.engine.context import Context
from auditor.model.layout import SWITCH
from auditor.parsers.cmake import Command
from auditor.regexes import lazy_regex

_RULE = "build-computed-language"
_REFERENCE = lazy_regex(r"\$\{(\w+)\}")
_NAME = lazy_regex(r"(?:\w|\$\{\w+\})+")
_IN_EXPRESSION = lazy_regex(r"_LANG(?:UAGE|_AND_ID)(?::(?:\w+,)*|>,)$")
_FOLLOWED = lazy_regex(r"(?:CMAKE_)?CUDA_(?:STANDARD(?:_REQUIRED)?|EXTENSIONS|SEPARABLE_COMPILATION)|CMAKE_CUDA_FLAGS")
_ADDED_TO_HIPS = lazy_regex(r"CMAKE_CUDA_FLAGS(?:_(?:DEBUG|RELEASE|RELWITHDEBINFO|MINSIZEREL|ANY))?")
_CUDA = lazy_regex(r"\bCUDA\b")
_ANY = "ANY"  # stands for a part that is not known
_KINDS = ("setting", "found", "result", "library", "command")
_MAX_NAME = 200


def check_computed_names(ctx: Context, commands: Iterable[Command]) -> None:
    if not ctx.project.fact(Usage).sets_up_gpu:
        return
    computed = (each for each in commands if "${" in each.text or each.name in TESTS)
    for _, [(start, end, message)] in found_in(ctx.project, computed, _first_doubt):
        ctx.report(_RULE, start, end, message, subject=ctx.source.text[start:end])


def _first_doubt(project: Project, command: Command) -> Iterable[tuple[int, int, str]]:
    is_idle = command.name in ("message", "else") or command.name.startswith("end")
    return () if is_idle else islice(_doubts(project, command), 1)


def _doubts(project: Project, command: Command) -> Iterator[tuple[int, int, str]]:
    held = project.fact(Languages).held
    for index, argument in enumerate(command.arguments):
        if command.name in TESTS and _is_compared_with_cuda(command, index, held):
            yield argument.start, argument.end, f"This test for CUDA is given HIP by {argument.value} in a HIP build."
        for match in _NAME.finditer(argument.text) if "${" in argument.text else ():
            if "${" not in match[0] or len(match[0]) > _MAX_NAME:
                continue
            words = {(each, word) for each in _REFERENCE.findall(match[0]) for word in held.get(each, ())}
            for variable, word in sorted(words) or [("", "")]:
                if message := _doubt(project, command, index, match, variable, word):
                    yield argument.start + match.start(), argument.start + match.end(), message


def _doubt(project: Project, command: Command, index: int, match: re.Match[str], variable: str, word: str) -> str:
    written, before, after = match[0], match.string[: match.start()][-_MAX_NAME:], match.string[match.end() :][:1]

    def filled(value: str) -> str:
        return _REFERENCE.sub(lambda each: value if each[1] == variable else _ANY, written)

    is_bare = written == f"${{{variable}}}" and not before.endswith("${")
    if word in ("HIP", "hip"):
        cuda = filled("CUDA" if word == "HIP" else "cuda")
        is_text = bool({before[-1:], after} & set("/=."))
        if is_text or not (is_bare or _means_the_same(project, cuda, filled(word))):
            return f"{written} was {_shown(cuda)}. A HIP build makes it {_shown(filled(word))}, which may differ."
    elif is_bare and word == "CUDA":
        is_language = command.name in ("enable_language", "check_language")
        is_language |= index > 0 and command.values[index - 1] in ("LANGUAGE", "LINKER_LANGUAGE")
        if is_language or (_IN_EXPRESSION.search(before) and not command.name.endswith("compile_options")):
            return f"{written} still names the language CUDA, which a HIP build does not have."
    elif not (is_bare and command.name in ("foreach", "list", "set") and index > (assigned_at(command) or 0)):
        name = filled(word)
        is_ported = not word and written.startswith("CMAKE_CUDA_FLAGS_")
        if not is_ported and _is_cmakes(project, command, name) and not _is_followed(project, command, written, name):
            return f"{written} comes to {_shown(name)}, which a HIP build neither sets nor follows here."
    return ""


def _shown(name: str) -> str:
    return name.replace(_ANY, "*")


def _is_cmakes(project: Project, command: Command, name: str) -> bool:
    names = project.fact(Names)
    if name.startswith(("CMAKE_CUDA_", "CUDAToolkit_")) or (name.startswith("CUDA_") and "propert" in command.name):
        return True
    return bool(names.find(name, *_KINDS)) or names.is_answered(name)


def _is_followed(project: Project, command: Command, written: str, name: str) -> bool:
    """The support files add CUDA's flags to HIP's and copy a few settings. They cannot take a flag away."""
    values, at = command.values, assigned_at(command)
    is_target = at is not None and values[at] == written
    if is_target and _ADDED_TO_HIPS.fullmatch(name):
        keeps = command.name == "set" and any(f"${{{written}}}" in each for each in values[1:])
        if keeps or values[0] in ("APPEND", "PREPEND"):
            return True
    is_set = (is_target and command.name == "set") or (command.name.startswith("set_") and written in values)
    known = project.fact(Names).find(name, "setting")
    return is_set and bool(_FOLLOWED.fullmatch(name) or (known and known.hip == ""))


def _means_the_same(project: Project, cuda: str, hip: str) -> bool:
    """One of CMake's names must have that counterpart. One of the project's must not be spelled out for CUDA alone."""
    if known := project.fact(Names).find(cuda, "found") or project.fact(Names).find(cuda, *_KINDS):
        return known.hip == hip
    if cuda.startswith("CMAKE_") or _FOLLOWED.fullmatch(cuda):
        return False
    spelled, pattern = project.fact(Languages).spelled, re.compile(r"\w+".join(cuda.split(_ANY)), re.I)
    is_spelled = any(map(pattern.fullmatch, spelled)) if _ANY in cuda else cuda.lower() in spelled
    return not is_spelled or hip.lower() in spelled


def _is_compared_with_cuda(command: Command, index: int, held: dict[str, set[str]]) -> bool:
    """Other than in `language STREQUAL CUDA`, which is ported."""
    values = command.values
    if "HIP" not in held.get(values[index].strip("${}"), ()) or SWITCH in values:
        return False
    left, right = values[max(index - 2, 0) : index], values[index + 1 : index + 3]
    if len(left) == 2 and left[1] in ("STREQUAL", "MATCHES") and _CUDA.search(left[0]):
        return True
    is_pattern = len(right) == 2 and right[0] == "MATCHES" and right[1] != "CUDA"
    return is_pattern and bool(_CUDA.search(right[1])) and "HIP" not in right[1]
