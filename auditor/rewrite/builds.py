"""Edits of build files that Make and CMake have in common."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from auditor.model import Edit
from auditor.regexes import lazy_regex

# A line with an odd number of quotes, or a bracket argument: indenting the next line would change a value.
_SPANS_LINES = lazy_regex(r'^[^"\n]*(?:"[^"\n]*"[^"\n]*)*"[^"\n]*$|\[=*\[|\\"', re.M)


class Syntax(NamedTuple):
    if_hip: str
    if_not_hip: str
    otherwise: str
    end: str
    indent: str = ""  # for the HIP branch and the NVIDIA one, where the language allows it


def edited(text: str, start: int, end: int, edits: Iterable[Edit]) -> str:
    parts: list[str] = []
    for edit in edits:
        parts += text[start : edit.start], edit.text
        start = edit.end
    return "".join([*parts, text[start:end]])


def removals(text: str, spans: Sequence[tuple[int, int]], gap: re.Pattern[str], floor: int) -> list[Edit]:
    """Removes words with the space before them, or else after them. `gap` matches what separates words."""
    runs: list[list[int]] = []
    for start, end in sorted(spans):
        if runs and (start <= runs[-1][1] or gap.fullmatch(text, runs[-1][1], start)):
            runs[-1][1] = max(end, runs[-1][1])
        else:
            runs.append([start, end])
    edits = []
    for start, end in runs:
        after = match.end() if (match := gap.match(text, end)) else end
        leading = re.compile(rf"(?:{gap.pattern})\Z", gap.flags).search(text, max(floor, start - 200), start)
        before = leading.start() if leading else start
        last = after == len(text) or text[after] in '\n#)>"'
        opens_line = "\n" in text[before:start] and "\n" not in text[end:after] and not last
        if before == start or opens_line:
            edits.append(Edit(start, end if text[after : after + 1] == "#" else after, ""))
        elif "#" in text[text.rfind("\n", 0, before) + 1 : before] and "\n" in text[before:start]:
            edits.append(Edit(start, after, ""))  # what follows would land in the comment
        else:
            edits.append(Edit(before, end, ""))
    return edits


def above_comments(text: str, line_start: int) -> int:
    """The start of the comment that is attached to this line, unless it opens the file."""
    at = line_start
    while at and text[(above := text.rfind("\n", 0, at - 1) + 1) : at].lstrip(" \t").startswith("#"):
        at = above
    return at or line_start


def switched(text: str, start: int, end: int, indent: str, edits: Sequence[Edit], syntax: Syntax) -> list[Edit]:
    """Keeps these lines for NVIDIA, and puts their edited copy beside them for AMD."""
    hip = edited(text, start, end, edits).removesuffix("\n")
    old = text[start:end].removesuffix("\n")
    if syntax.indent and not _SPANS_LINES.search(old):
        lines = [syntax.if_hip, hip, syntax.otherwise] if hip.strip() else [syntax.if_not_hip]
        lines += old, syntax.end
        parts = (textwrap.indent(part, syntax.indent) if at % 2 else indent + part for at, part in enumerate(lines))
        return [Edit(start, end, "\n".join(parts) + "\n")]
    opening = f"{syntax.if_hip}\n{hip}\n{indent}{syntax.otherwise}" if hip.strip() else syntax.if_not_hip
    closing = f"{indent}{syntax.end}\n" if text[end - 1] == "\n" else f"\n{indent}{syntax.end}\n"
    return [Edit(start, start, f"{indent}{opening}\n"), Edit(end, end, closing)]
