"""A shell script that compiles with nvcc."""

from collections.abc import Iterator

from auditor.analysis.build.make.family import HOST_COMPILER, LAUNCHERS
from auditor.analysis.build.make.twins import HIP_COMPILER
from auditor.model.layout import LAUNCHER, LAUNCHER_VARIABLE
from auditor.parsers.shell import Command, Word, expand, parse_shell
from auditor.regexes import lazy_regex
from auditor.sources import Source

_NVCC = lazy_regex(r"(?:[^\s`()]*/)?nvcc")
_COMPILES = lazy_regex(r".*\.(?:cu|cpp|cc|o)|-[oc]|\$@")
_LOOKUPS = ("which", "command", "type", "hash")


class BuildScript:
    """Get it with `source.parsed(BuildScript)`."""

    def __init__(self, source: Source) -> None:
        text = source.text
        self.is_ported = LAUNCHER_VARIABLE in text
        self.compiles = False
        self.nvcc: list[Word] = []  # where it is named as a program
        self.host_commands: list[tuple[Word, list[str]]] = []  # the compiler, and its arguments as far as known
        is_own = source.kind == "shell" and "nvcc" in text and not f"/{source.path}".endswith(f"/{LAUNCHER}")
        if is_own and not HIP_COMPILER.search(text):
            variables: dict[str, str] = {}
            for command in parse_shell(text):
                self._read(command, variables)

    def _read(self, command: Command, variables: dict[str, str]) -> None:
        for name, value in _assignments(command):
            variables[name] = expand(value.text, variables)
            self.nvcc += [value] * (name != LAUNCHER_VARIABLE and bool(_NVCC.fullmatch(value.text)))
        words = command.words[1:] if command.words[:1] and command.words[0].text in LAUNCHERS else command.words
        if not words:
            return
        program = expand(words[0].text, variables).split(" ")[0]
        arguments = [part for word in words[1:] for part in expand(word.text, variables).split()]
        if program in _LOOKUPS:
            self.nvcc += [word for word in words[1:] if word.text == "nvcc"]
        elif "nvcc" in program.rpartition("/")[2].lower():
            self.compiles |= any(map(_COMPILES.fullmatch, arguments))
            self.nvcc += [words[0]] * bool(_NVCC.fullmatch(words[0].text))
        elif HOST_COMPILER.fullmatch(program.rpartition("/")[2]) and "mpi" not in program:
            self.host_commands.append((words[0], arguments))


def _assignments(command: Command) -> Iterator[tuple[str, Word]]:
    declares = bool(command.words) and command.words[0].text in ("export", "local", "readonly", "declare")
    for word in (*command.assignments, *(command.words[1:] if declares else ())):
        name, equals, _ = word.text.partition("=")
        if equals:
            yield name, word.after(len(name) + 1)
