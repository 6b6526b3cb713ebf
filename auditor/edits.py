"""Chooses edits that do not overlap, and applies them to a file's own bytes."""

import re
from bisect import bisect_left, insort
from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter

from auditor.encoding import Decoded
from auditor.model import Edit, Finding
from auditor.regexes import lazy_regex

_LINE_END = lazy_regex(r"\r\n?|\n")
_place: Callable[[Edit], tuple[int, int]] = attrgetter("start", "end")


def choose(findings: Iterable[Finding]) -> tuple[list[Edit], list[Finding]]:
    """The edits to make, and the findings left out because theirs overlap those. Narrow edits win.

    A finding's edits are made all together or not at all. An edit within deleted text needs no making. To keep text
    that other findings may edit, such as a call's arguments, a check edits around it.
    """
    chosen: list[Edit] = []
    waiting = []
    for finding in sorted(findings, key=_priority):
        new = [
            edit for edit in dict.fromkeys(finding.edits) if not _holds(chosen, edit) and not _is_deleted(chosen, edit)
        ]
        if any(_collides(chosen, edit) for edit in new):
            waiting.append(finding)
        else:
            for edit in new:
                insort(chosen, edit, key=_place)
    return chosen, waiting


def left_out(findings: Sequence[Finding]) -> list[Finding]:
    """Those that `choose` leaves out. A finding whose edits overlap none has no bearing on that."""
    overlapping: set[Edit] = set()
    furthest = Edit(0, 0, "")
    for edit in sorted({edit for finding in findings for edit in finding.edits}, key=_place):
        if edit.start < furthest.end:
            overlapping |= {furthest, edit}
        if edit.end > furthest.end:
            furthest = edit
    return choose(each for each in findings if not overlapping.isdisjoint(each.edits))[1] if overlapping else []


def insert(chosen: list[Edit], insertion: Edit) -> None:
    """Adds it after those at its place, but outside any `#if` they open, or before the edit that replaces that text."""
    index = bisect_left(chosen, _place(insertion), key=_place)
    if index and chosen[index - 1].end > insertion.start:
        insertion = Edit(chosen[index - 1].start, chosen[index - 1].start, insertion.text)
    index = bisect_left(chosen, _place(insertion), key=_place)
    while index < len(chosen) and _place(chosen[index]) == _place(insertion) and not _opens_branch(chosen[index].text):
        index += 1
    chosen.insert(index, insertion)


def _opens_branch(text: str) -> bool:
    return text.count("#if") > text.count("#endif")


def apply(decoded: Decoded, edits: Sequence[Edit]) -> bytes:
    """`edits` are in order. New lines end as the line that they are put into does."""
    original = decoded.original
    # Each CRLF is one character to an edit. These are the edits' offsets of those line ends.
    doubles = [match.start() - index for index, match in enumerate(re.finditer("\r\n", original))]
    has_returns = "\r" in original
    parts: list[str] = []
    position = 0
    for edit in edits:
        start, end = (offset + bisect_left(doubles, offset) for offset in (edit.start, edit.end))
        text = edit.text
        if has_returns and "\n" in text:
            ending = _LINE_END.search(original, start) or _LINE_END.search(original)
            text = text.replace("\n", ending[0] if ending else "\n")
        parts += original[position:start], text
        position = end
    return decoded.encode("".join([*parts, original[position:]]))


def _priority(finding: Finding) -> tuple[bool, int]:
    only_deletes = all(not edit.text for edit in finding.edits)
    return not only_deletes, max((edit.end - edit.start for edit in finding.edits), default=0)


def _is_deleted(chosen: list[Edit], edit: Edit) -> bool:
    index = bisect_left(chosen, (edit.start + 1, 0), key=_place) - 1
    return index >= 0 and not chosen[index].text and edit.start < edit.end <= chosen[index].end


def _holds(chosen: list[Edit], edit: Edit) -> bool:
    index = bisect_left(chosen, _place(edit), key=_place)
    while index < len(chosen) and _place(chosen[index]) == _place(edit):
        if chosen[index] == edit:
            return True
        index += 1
    return False


def _collides(chosen: list[Edit], edit: Edit) -> bool:
    """Insertions at one place, or at the edge of a replacement, do not."""
    index = bisect_left(chosen, _place(edit), key=_place)
    return (index > 0 and chosen[index - 1].end > edit.start) or (
        index < len(chosen) and chosen[index].start < edit.end
    )
