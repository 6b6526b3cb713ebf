"""Commands that install or start a project, in the code of a Markdown or reStructuredText page."""

import re
from bisect import bisect
from collections.abc import Iterator

from auditor.parsers.shell import Word
from auditor.regexes import lazy_regex

_INSTALL = lazy_regex(r"(?:pip3?|conda|mamba) +(?:install|create) |(?:uv|poetry|pdm) add ")
_CONTAINER = lazy_regex(
    r"(?:docker|podman|nerdctl) +(?:container +)?run |(?:apptainer|singularity) +(?:run|exec|shell) "
)
_FENCE = lazy_regex(r"^[ \t>]*(?:```|~~~)[^`\n]*$", re.M)
_REST = lazy_regex(r"(?:[^\n\\`]+|\\[ \t]*\n?)*")
_PROMPT = lazy_regex(r"[\t >]*(?:\(\w+\) )?[$!%]? ?(?:[A-Z_]+=\S* +)*(?:sudo |RUN |uv |micro|\S*python[\d.]* -m )*")
_LEAD = 200


def install_commands(text: str) -> Iterator[tuple[Word, bool]]:
    """Each command, and whether it stands in a block of code rather than inside a sentence."""
    return _commands(text, _INSTALL, ("install", " add ", " create "))


def container_commands(text: str) -> Iterator[tuple[Word, bool]]:
    return _commands(text, _CONTAINER, ("docker ", "podman ", "nerdctl ", "apptainer ", "singularity "))


def _commands(text: str, pattern: re.Pattern[str], needles: tuple[str, ...]) -> Iterator[tuple[Word, bool]]:
    fences: list[int] | None = None
    done = 0
    for match in pattern.finditer(text) if any(needle in text for needle in needles) else ():
        start = match.start()
        if start < done or not (rest := _REST.match(text, start)):
            continue
        if fences is None:
            fences = [fence.start() for fence in _FENCE.finditer(text)]
        lead = text[max(start - _LEAD, 0) : start].rpartition("\n")[2]
        fenced = bisect(fences, start) % 2 == 1 and "#" not in lead
        indented = lead.startswith(("  ", "\t")) and bool(_PROMPT.fullmatch(lead))
        if fenced or indented or "`" in lead:
            done = rest.end()
            yield Word(rest[0], start, done), fenced or indented
