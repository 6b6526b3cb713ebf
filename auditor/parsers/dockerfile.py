"""A Dockerfile's instructions, with their continuation lines and here-documents."""

import re
from typing import NamedTuple

from auditor.parsers.shell import Word
from auditor.regexes import lazy_regex

_INSTRUCTION = lazy_regex(r"[ \t]*(?:ONBUILD[ \t]+)?([A-Za-z]+)(?:[ \t]+|(?=[\\`]))", re.I)
_FLAG = lazy_regex(r"\s*(--\S+)")
_HEREDOC = lazy_regex(r"(?<![<\w])<<-?['\"]?([A-Za-z_]\w*)['\"]?")
_BACKTICK_ESCAPE = lazy_regex(r"(?:#.*\n){0,5}# ?escape ?= ?`", re.I)
_EXEC_MARKS = lazy_regex(r'("(?:[^"\\]+|\\.)*"?)|[\[\],]')


class Instruction(NamedTuple):
    keyword: str  # in capitals
    flags: list[Word]
    arguments: Word  # as shell text of the same length as in the file
    heredocs: list[Word]


def parse_dockerfile(text: str) -> list[Instruction]:
    escape = "`" if _BACKTICK_ESCAPE.match(text) else "\\"
    lines = text.split("\n")
    instructions = []
    index = offset = 0
    while index < len(lines):
        head = _INSTRUCTION.match(lines[index])
        first, index = index, _last_line(lines, index, escape) + 1 if head else index + 1
        whole = "\n".join([*(_continued(line, escape) for line in lines[first : index - 1]), lines[index - 1]])
        start, offset = offset, offset + len(whole) + 1
        if not head:
            continue
        heredocs = []
        for marker in _HEREDOC.findall(whole) if head[1].upper() in ("RUN", "COPY", "ADD") else ():
            body = offset
            while index < len(lines) and lines[index].strip() != marker:
                index, offset = index + 1, offset + len(lines[index]) + 1
            heredocs.append(Word(text[body:offset], body, min(offset, len(text))))
            if index < len(lines):
                index, offset = index + 1, offset + len(lines[index]) + 1
        instructions.append(_instruction(head[1].upper(), whole, head.end(), start, heredocs))
    return instructions


def _last_line(lines: list[str], index: int, escape: str) -> int:
    continued = lines[index].rstrip().endswith(escape)
    while continued and index + 1 < len(lines):
        index += 1
        line = lines[index].strip()
        continued = not line or line.startswith("#") or line.endswith(escape)
    return index


def _continued(line: str, escape: str) -> str:
    """The line as a shell would continue it. Docker drops comments and empty lines from an instruction."""
    kept = "" if line.lstrip().startswith("#") else line.rstrip().removesuffix(escape)
    return kept.ljust(len(line))


def _instruction(keyword: str, whole: str, at: int, start: int, heredocs: list[Word]) -> Instruction:
    whole = whole.replace("\n", " ")
    flags = []
    while flag := _FLAG.match(whole, at):
        flags.append(Word(flag[1], start + flag.start(1), start + flag.end(1)))
        at = flag.end()
    arguments = whole[at:]
    if re.match(r'\s*(?:CMD\s*)?\[\s*"', arguments):
        arguments = _EXEC_MARKS.sub(lambda match: match[1] or " ", arguments)
    return Instruction(keyword, flags, Word(arguments, start + at, start + len(whole)), heredocs)
