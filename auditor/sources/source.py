"""A file's text, and text embedded in one, with the way back to physical lines."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate, count
from operator import add, itemgetter
from typing import Any, TypeVar

from auditor.model import Excerpt, Span
from auditor.sources.kinds import Kind

Parsed = TypeVar("Parsed")

UNKNOWN: Any = object()  # what a cache gives for something that is not worked out yet

_LANDMARK_DISTANCE = 1024
_EXCERPT_REACH = 600  # characters either side, so that one endless line cannot swell every finding


class Source:
    """`text` has LF line ends and no BOM, however the file was saved. All offsets count its characters."""

    def __init__(self, path: str, kind: Kind, text: str) -> None:
        self.path = path
        self.kind = kind
        self.text = text
        self.editable = True
        self.file = self  # the physical file
        self._parsed: dict[Callable[[Source], Any], Any] = {}
        self._held: dict[str, bool] = {}

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    def parsed(self, parser: Callable[["Source"], Parsed]) -> Parsed:
        """`parser(self)`, computed once."""
        result: Parsed = self._parsed.get(parser, UNKNOWN)
        if result is UNKNOWN:
            result = self._parsed[parser] = parser(self)
        return result

    def is_parsed(self, parser: Callable[["Source"], object]) -> bool:
        """Only to choose the quicker of two ways to one answer."""
        return parser in self._parsed

    def holds(self, part: str) -> bool:
        """`part in self.text`, searched for once."""
        if part not in self._held:
            self._held[part] = part in self.text
        return self._held[part]

    def embedded(self, kind: Kind, pieces: Sequence[tuple[int, str]], *, editable: bool = False) -> "Source":
        """Text of another language inside this one: each piece is its offset here, and what it reads as.

        Start a new piece after every escape and on every physical line. Pass `editable` only where an edit's
        text needs no escaping.
        """
        return _Embedded(self, kind, pieces, editable)

    def in_file(self, start: int, end: int) -> tuple[int, int]:
        """The same range as offsets of the physical file."""
        return start, end

    @cached_property
    def line_starts(self) -> list[int]:
        return list(map(add, accumulate(map(len, self.text.split("\n")), initial=0), count()))

    def line_of(self, offset: int) -> int:
        """Counts lines of this text, which for embedded text are not the file's."""
        return self._line_at(offset)[0]

    def offset_of(self, line: int, column: int) -> int:
        _, number, begin = self._landmarks[bisect_right(self._landmarks, line, key=itemgetter(1)) - 1]
        for _ in range(line - number):
            begin = self.text.index("\n", begin) + 1
        return begin + column - 1

    def span(self, start: int, end: int) -> Span:
        file = self.file
        if file is not self:
            start, end = self.in_file(start, end)
        line, begin = file._line_at(start)
        last, last_begin = file._line_at(end) if file.text.find("\n", start, end) >= 0 else (line, begin)
        return Span(self.path, line, start - begin + 1, last, end - last_begin + 1)

    def excerpt(self, start: int, end: int, context: int) -> Excerpt:
        """The lines of the range, and `context` more on either side."""
        text, begin, stop = self.text, start + 1, end - 1
        floor, ceiling = max(start - _EXCERPT_REACH, 0), min(end + _EXCERPT_REACH, start + 5 * _EXCERPT_REACH)
        for _ in range(context + 1):
            begin = text.rfind("\n", floor, begin and begin - 1) + 1 or floor
            stop = found if (found := text.find("\n", stop + 1, ceiling)) >= 0 else ceiling
        line, line_begin = self._line_at(begin)
        return Excerpt(line, begin - line_begin + 1, begin, text[begin:stop])

    def _line_at(self, offset: int) -> tuple[int, int]:
        """Its number and its start."""
        text = self.text
        landmark, line, begin = self._landmarks[min(offset, len(text)) // _LANDMARK_DISTANCE]
        return line + text.count("\n", landmark, offset), text.rfind("\n", landmark, offset) + 1 or begin

    @cached_property
    def _landmarks(self) -> list[tuple[int, int, int]]:
        """Offsets at even distances, each with the number and start of its line. Few lines are ever asked for."""
        text, found, line, begin = self.text, [], 1, 0
        for at in range(0, len(text) + 1, _LANDMARK_DISTANCE):
            found.append((at, line, begin))
            line += text.count("\n", at, at + _LANDMARK_DISTANCE)
            begin = text.rfind("\n", at, at + _LANDMARK_DISTANCE) + 1 or begin
        return found


class _Embedded(Source):
    def __init__(self, parent: Source, kind: Kind, pieces: Sequence[tuple[int, str]], editable: bool) -> None:
        super().__init__(parent.path, kind, "".join(text for _, text in pieces))
        self.editable = editable and parent.editable
        self.file = parent.file
        self._parent = parent
        self._origins = [offset for offset, _ in pieces] or [0]
        self._starts = [0, *accumulate(len(text) for _, text in pieces[:-1])]

    def in_file(self, start: int, end: int) -> tuple[int, int]:
        begin = self._in_parent(start)
        return self._parent.in_file(begin, max(begin, self._in_parent(end - 1) + 1) if end > start else begin)

    def _in_parent(self, offset: int) -> int:
        piece = bisect_right(self._starts, offset) - 1
        return min(self._origins[piece] + offset - self._starts[piece], len(self._parent.text))
