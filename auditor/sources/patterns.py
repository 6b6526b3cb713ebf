"""Paths matched the way .gitignore matches them, in a time that no number of stars blows up."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import count

_MAX_LINE = 1000
_MEMBER = re.compile(r"\[:(\w+):\]|\\?(.)(?:-(?!\])\\?(.))?")
_NAMED_SETS = {
    "alnum": "a-zA-Z0-9",
    "alpha": "a-zA-Z",
    "blank": r" \t",
    "cntrl": r"\x00-\x1f\x7f",
    "digit": "0-9",
    "graph": "!-~",
    "lower": "a-z",
    "print": " -~",
    "punct": r"!-/:-@\[-`{-~",
    "space": r"\s",
    "upper": "A-Z",
    "xdigit": "0-9a-fA-F",
}
_NOTHING = "(?!)"


class Patterns:
    """`base` is the path from the folder that the patterns speak of to the tree's root; `within` the other way."""

    def __init__(self, lines: Iterable[str], *, base: str = "", within: str = "") -> None:
        self._base, self._within = base, within
        wanted = [line for line in lines if line.strip() and not line.startswith("#") and len(line) <= _MAX_LINE]
        self._lines = [_Line(line) for line in reversed(wanted)]  # the last one decides

    def __len__(self) -> int:
        return len(self._lines)

    def decide(self, path: str, *, inherit: bool = True) -> bool | None:
        """True where matched, False where a `!` line takes it back, None where no line speaks. Folders end in `/`.

        With `inherit`, a path of which no line speaks goes with the nearest folder above it of which one does.
        """
        path = self._base + path[len(self._within) :]
        lines = [line for line in self._lines if line.word in path]
        if not lines:
            return None
        is_folder = path.endswith("/")
        path += "/" * (not is_folder)
        while path:
            for line in lines:
                if (is_folder or not line.only_folders) and line.regex.fullmatch(path):
                    return line.selects
            path, is_folder = path[: path.rfind("/", 0, -1) + 1] * inherit, True
        return None


class _Line:
    def __init__(self, line: str) -> None:
        glob = line.rstrip(" ")
        glob += " " * (glob != line and (len(glob) - len(glob.rstrip("\\"))) % 2)  # an escaped space stays
        self.selects = not glob.startswith("!")
        self.only_folders = glob.endswith("/")
        self._glob = glob.removeprefix("!").removesuffix("/")
        # Most lines are never compiled, because no path holds their longest plain word.
        self.word = max(re.split(r"[*?\\/]", self._glob.partition("[")[0]), key=len)

    @cached_property
    def regex(self) -> re.Pattern[str]:
        """For a path that ends in `/`, be it a file's or a folder's."""
        names = self._glob.removeprefix("/").split("/") if "/" in self._glob else ["**", self._glob]
        groups, runs = count(), [""]
        for name in names + ["*"] * _is_any_depth(names[-1]):
            if _is_any_depth(name):
                runs.append("")
            else:
                runs[-1] += _joined(_between_stars(name), "[^/]*", groups) + "/"
        return re.compile(_joined(runs, "(?:[^/]+/)*", groups))


def _is_any_depth(name: str) -> bool:
    return len(name) > 1 and not name.strip("*")


def _joined(pieces: list[str], gap: str, groups: Iterator[int]) -> str:
    """The first place of a piece between two gaps is as good as any, so the lookahead never tries another."""
    inner = (
        f"(?=(?P<g{group}>{gap}?{piece}))(?P=g{group})" for piece, group in zip(pieces[1:-1], groups, strict=False)
    )
    return pieces[0] + "".join(inner) + (gap + pieces[-1]) * (len(pieces) > 1)


def _between_stars(name: str) -> list[str]:
    pieces, at = [""], 0
    while at < len(name):
        character, at = name[at], at + 1
        if character == "*":
            pieces.append("")
        elif character == "[":
            regex, at = _set(name, at)
            pieces[-1] += regex
        elif character == "\\":
            pieces[-1] += re.escape(name[at : at + 1]) or _NOTHING
            at += 1
        else:
            pieces[-1] += "[^/]" if character == "?" else re.escape(character)
    return pieces


def _set(name: str, start: int) -> tuple[str, int]:
    """The set that starts after a `[`, and its end. As in git, a malformed one matches nothing."""
    negated = name.startswith(("!", "^"), start)
    members = ""
    for match in _MEMBER.finditer(name, start + negated):
        named, low, high = match.groups()
        if members and match[0].startswith("]"):
            return f"(?!/)[{'^' * negated}{members}]", match.start() + 1
        if named and named not in _NAMED_SETS:
            break
        members += _NAMED_SETS[named] if named else f"{re.escape(low)}-{re.escape(max(low, high or low))}"
    return _NOTHING, len(name)
