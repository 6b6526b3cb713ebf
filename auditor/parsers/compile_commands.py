"""Reads compile_commands.json, keeping of each command only what is safe to hand to clang.

The file may come with the repository under audit. Its compiler is never run and none of its words is passed on as
it stands: `CompileCommand.flags` is rebuilt from an allow-list, so it cannot load code or write a file.
"""

import os
import re
import shlex
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from auditor.catalog import load_catalog
from auditor.catalog.tables.build import NVCC_FLAGS
from auditor.encoding import read_text
from auditor.errors import AuditError
from auditor.regexes import lazy_regex

_MAX_COMMAND = 1_000_000  # characters
_MAX_OPTION_FILES = 16

# Options that take a value: what the value is, under each spelling of GCC and clang.
_VALUED = {
    **dict.fromkeys(("-I", "--include-directory"), "-I"),
    **dict.fromkeys(("-include", "--include"), "--include="),
    **{option: option for option in ("-isystem", "-iquote", "-idirafter", "-D", "-U")},
    "-x": "language",
    # Named so that their values, which may look like options, are dropped with them.
    **dict.fromkeys(("-o", "-MF", "-MT", "-MQ", "-Xclang", "-mllvm", "-Xpreprocessor", "-include-pch"), "dropped"),
    "-Xassembler": "dropped",
}
# The entries of the table `nvcc_flags` that are kept, in any of their spellings.
_NVCC_MEANINGS = {
    "include-path": "-I",
    "system-include": "-isystem",
    "pre-include": "--include=",
    "define": "-D",
    "undefine": "-U",
    "standard": "-std=",
    "language": "language",
    "relocatable-device-code": "separable",
    "device-c": "separable",
    "host-options": "host",
    "options-file": "file",
    "fast-math": "-ffast-math",
}
_JOINED = ("-isystem", "-iquote", "-idirafter", "-I", "-D", "-U", "-x")
_SWITCHES = {
    "-ffast-math": "-ffast-math",
    **{flag: flag for flag in ("-fopenmp", "-pthread", "-fms-extensions", "-fsigned-char", "-funsigned-char")},
    **{flag: flag for flag in ("-fexceptions", "-fno-exceptions", "-frtti", "-fno-rtti")},
}
_SEPARABLE = ("-fgpu-rdc", "-fcuda-rdc")
_MACRO = lazy_regex(r"[A-Za-z_]\w*(?:[(=][^\0\n]*)?", re.ASCII)
_STANDARD = lazy_regex(r"(?:c|gnu)(?:\+\+)?\d[0-9a-z]")
_PATH_OPTIONS = ("-I", "-isystem", "-iquote", "-idirafter", "--include=")


class CompileCommand(Struct, frozen=True):
    file: Path  # absolute
    paths: tuple[tuple[str, Path], ...] = ()  # include folders and forced includes, each after clang's option for it
    macros: tuple[str, ...] = ()  # "-DNAME=value" and "-UNAME", in order
    standard: str | None = None  # such as "c++17"
    switches: tuple[str, ...] = ()
    gpu: bool = False  # compiled as CUDA or HIP, not as plain C or C++
    separable: bool = False  # device code may call into other files

    @property
    def flags(self) -> list[str]:
        """For clang. Each is one word; the language, the target and the file are left to the caller."""
        standard = [f"-std={self.standard}"] if self.standard else []
        return [*standard, *self.macros, *(f"{option}{path}" for option, path in self.paths), *self.switches]


class _Entry(Struct):
    directory: str
    file: str
    command: str | None = None
    arguments: list[str] | None = None


def read_compile_commands(path: Path) -> list[CompileCommand]:
    """`path` is the file or its folder. Of several commands for one source, the first is kept."""
    if path.is_dir():
        path /= "compile_commands.json"
    try:
        entries = msgspec.json.decode(read_text(path).encode(errors="replace"), type=list[_Entry])
    except (msgspec.DecodeError, RecursionError) as error:
        raise AuditError(f"{path}: not a compilation database: {error}") from None
    commands: dict[Path, CompileCommand] = {}
    for number, entry in enumerate(entries, 1):
        try:
            if entry.arguments is None and entry.command is None:
                raise ValueError("has neither `command` nor `arguments`")
            directory = _absolute(path.absolute().parent, entry.directory)
            words = entry.arguments or _split(entry.command or "")
            hipcc = ["-x", "hip"] if words and words[0].endswith("hipcc") and not entry.file.endswith(".c") else []
            command = translate(hipcc + words[1:], directory, _absolute(directory, entry.file))
        except ValueError as error:
            raise AuditError(f"{path}: entry {number}: {error}") from None
        commands.setdefault(command.file, command)
    return list(commands.values())


def translate(arguments: Iterable[str], directory: Path, file: Path) -> CompileCommand:
    """From the arguments of nvcc, hipcc, GCC or clang, run in `directory`."""
    paths: dict[tuple[str, Path], None] = {}
    macros, switches = [], []
    standard, gpu, separable = None, file.suffix in (".cu", ".hip"), False
    for meaning, value in _options(arguments, directory):
        if meaning in _PATH_OPTIONS:
            # nvcc takes lists with commas; GCC takes names with commas.
            whole = os.path.exists(_absolute(directory, value))
            for part in [value] if whole else filter(None, value.split(",")):
                path = _absolute(directory, part)
                # A forced include that is not beside the build is searched for like any other.
                searched = meaning == "--include=" and re.match(r"\w", part) and not os.path.exists(path)
                paths[meaning, Path(part) if searched else path] = None
        elif meaning in ("-D", "-U"):
            names = value.split(",") if re.fullmatch(r"\w+(?:,\w+)+", value) else [value]
            macros += [meaning + name for name in names if _MACRO.fullmatch(name)]
        elif meaning == "-std=" and _STANDARD.fullmatch(value):
            standard = value
        elif meaning == "language":
            gpu = value in ("cu", "cuda", "hip")
        elif meaning == "separable":
            separable = value == "true"
        elif meaning == "switch":
            switches.append(value)
    return CompileCommand(file, tuple(paths), tuple(macros), standard, tuple(switches), gpu, separable)


def match_tree(commands: Collection[CompileCommand], root: Path, files: Collection[str]) -> dict[str, CompileCommand]:
    """The commands for `files`, which are relative to `root`, even if they were recorded for a copy elsewhere."""
    known = set(files)
    votes = Counter(
        folder
        for command in commands
        for folder in command.file.parents
        if command.file.relative_to(folder).as_posix() in known
    )
    if not votes:
        return {}
    # A database that was made for this very tree is never stretched to files that merely have the same names.
    here = [folder for folder in votes if os.path.realpath(folder) == os.path.realpath(root)]
    recorded = here[0] if here else max(votes, key=lambda folder: (votes[folder], -len(folder.parts)))

    def moved(path: Path) -> Path:
        if path.is_relative_to(recorded) and os.path.exists(new := root / path.relative_to(recorded)):
            return new
        return path

    return {
        name: msgspec.structs.replace(
            command, file=root / name, paths=tuple((option, moved(path)) for option, path in command.paths)
        )
        for command in commands
        if command.file.is_relative_to(recorded) and (name := command.file.relative_to(recorded).as_posix()) in known
    }


def _options(arguments: Iterable[str], directory: Path) -> Iterator[tuple[str, str]]:
    """Files of options are read here, so that what they hold meets the same allow-list."""
    pending = list(arguments)[::-1]
    files_read = 0
    valued, nvcc_switches = _spellings()
    while pending:
        word = pending.pop()
        name, equals, value = word.partition("=")
        if (switch := nvcc_switches.get(word, word)) in _SWITCHES:
            meaning, value = "switch", _SWITCHES[switch]
        elif word in _SEPARABLE or nvcc_switches.get(word) == "separable":
            meaning, value = "separable", "true"
        elif name == "--offload-arch":
            meaning, value = "language", "hip"
        elif word.startswith("@"):
            meaning, value = "file", word[1:]
        elif name in valued:
            meaning = valued[name]
            value = value if equals or not pending else pending.pop()
        elif prefix := next((prefix for prefix in _JOINED if word.startswith(prefix)), None):
            meaning, value = _VALUED[prefix], word[len(prefix) :]
        else:
            continue
        if meaning == "host":
            # The host compiler's language and standard are not those of the file.
            words = value.replace(",", " ").split()
            pending += [word for word in reversed(words) if word in _SWITCHES or word[:2] in ("-D", "-U", "-I")]
        elif meaning == "file":
            if (files_read := files_read + 1) <= _MAX_OPTION_FILES:
                pending += _read_options(_absolute(directory, value))[::-1]
        elif value:
            yield meaning, value


@cache
def _spellings() -> tuple[dict[str, str], dict[str, str]]:
    """All options with a value, and nvcc's without. From our own rules only: a project's must not widen the list."""
    valued = dict(_VALUED)
    switches: dict[str, str] = {}
    for key, flag in load_catalog()[NVCC_FLAGS].items():
        if key in _NVCC_MEANINGS:
            (valued if flag.takes_value else switches).update(dict.fromkeys(flag.spellings, _NVCC_MEANINGS[key]))
        elif flag.takes_value and not flag.value_pattern:
            valued |= dict.fromkeys(flag.spellings, "dropped")
    return valued, switches


def _read_options(path: Path) -> list[str]:
    """A build folder that was cleaned has lost these files; the command is then as good as what is left of it."""
    try:
        return _split(read_text(path)) if path.stat().st_size <= _MAX_COMMAND else []
    except (OSError, AuditError):
        return []


def _split(command: str) -> list[str]:
    if len(command) > _MAX_COMMAND:
        raise ValueError(f"the command is longer than {_MAX_COMMAND:,} characters")
    if not re.search(r"""["'\\]""", command):
        return command.split()
    try:
        return shlex.split(command)
    except ValueError as error:
        raise ValueError(f"the command cannot be split into words: {str(error).lower()}") from None


def _absolute(directory: Path, path: str) -> Path:
    if "\0" in path or len(path) > 4096:
        raise ValueError(f"{path[:60]!r} is not a path")
    return Path(os.path.normpath(directory / path))
