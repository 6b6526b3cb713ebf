"""Writes tables of `rules/` into the CMake support files, so that a build translates as `port` does."""

import re
from collections.abc import Iterator

from auditor.catalog import Catalog, load_catalog
from auditor.catalog.tables.build import CMAKE_ANSWERS, HOST_FLAGS, NVCC_FLAGS, NvccFlag
from auditor.catalog.tables.libraries import LIBRARIES
from auditor.regexes import lazy_regex

_MARK = lazy_regex(r"^# @(FLAGS|ANSWERS)@$", re.M)
_WIDTH = 120


def with_tables(text: str) -> str:
    writers = {"FLAGS": _flags, "ANSWERS": _answers}
    return _MARK.sub(lambda match: "\n".join(writers[match[1]](load_catalog())), text)


def _flags(catalog: Catalog) -> Iterator[str]:
    for flag in catalog[NVCC_FLAGS].values():
        if flag.action in ("library", "manual"):  # the compiler refuses what has no counterpart
            continue
        values = "" if flag.hip_by_value else _pattern(flag.value_pattern)
        spellings = [name + _marks(flag, name) for name in flag.spellings if name != flag.hip]
        yield _call(f"hipaudit_flag({_kind(flag)} {_quoted(values)} {_quoted(flag.hip)}", spellings)
        for value, hip in flag.hip_by_value.items():
            yield _call(f'hipaudit_flag(value "" {_quoted(hip)}', [f"{name}:{value}" for name in flag.spellings])
    for host in catalog[HOST_FLAGS].values():
        yield _call("hipaudit_host_flag(", [*map(_quoted, (_pattern(host.pattern), host.hip, host.after_variable))])


def _kind(flag: NvccFlag) -> str:
    if flag.action in ("host", "linker"):
        return flag.action
    return "list" if flag.is_list else "value" if flag.takes_value else "switch"


def _marks(flag: NvccFlag, name: str) -> str:
    return "?" * (name in flag.ambiguous) + "=" * (name == flag.shared)


def _pattern(python: str) -> str:
    """CMake's expressions have no other groups than plain ones. What looks ahead only tells tools apart."""
    return re.sub(r"\(\?![^)]*\)", "", python).replace("(?:", "(") or ".*"


def _answers(catalog: Catalog) -> Iterator[str]:
    for library in catalog[LIBRARIES].values():
        if library.status == "mapped" and library.hip_binary:
            names = ["cuda_driver" if name == "cuda" else name for name in library.binaries]
            yield _call(f"hipaudit_library({library.hip_binary}", names)
    for answer in catalog[CMAKE_ANSWERS].values():
        yield from (f"set({name} {_quoted(answer.value, expands=True)})" for name in answer.names if answer.value)


def _quoted(text: str, *, expands: bool = False) -> str:
    return '"' + re.sub(r'["\\]' if expands else r'["\\$]', r"\\\g<0>", text) + '"'


def _call(opening: str, arguments: list[str]) -> str:
    lines = [opening]
    for argument in arguments:
        if len(lines[-1]) + len(argument) + 2 > _WIDTH:
            lines.append(" ")
        lines[-1] += argument if lines[-1].endswith("(") else f" {argument}"
    return "\n".join(lines) + ")"
