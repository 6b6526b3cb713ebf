"""One hipaudit/ folder of a tree. Its headers include one another, so they are all of one release."""

import posixpath
import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from auditor.model import Fix, NewFile
from auditor.model.layout import SUPPORT_FOLDER
from auditor.regexes import lazy_regex
from auditor.sources import Tree
from auditor.support.shipped import State, stamped, state_of, template, templates, with_included

_RELAY = "// Written by `hipaudit port` for a file that is also reached through a link.\n"
_OUR_NAME = lazy_regex(r"\bhipaudit::(\w+)|\b(hipaudit_\w+|HIPAUDIT_\w+)")


def relay(path: str, header: str) -> NewFile:
    """A file at `path` that stands for a header of the folder at the top."""
    way = posixpath.relpath(f"/{SUPPORT_FOLDER}/{header}", posixpath.dirname(f"/{path}"))
    return NewFile(path, f'{_RELAY}#include "{way}"\n')


class SupportFolder:
    def __init__(self, tree: Tree, path: str = SUPPORT_FOLDER) -> None:
        self._tree = tree
        self.path = path
        self._lacking: dict[tuple[tuple[str, ...], frozenset[str]], str] = {}

    def text(self, name: str) -> str:
        source = self._tree.consult(f"{self.path}/{name}")
        return source.text if source else ""

    @cached_property
    def states(self) -> dict[str, State]:
        """Of the support files that are there."""
        present = (name for name in templates() if self._tree.has(f"{self.path}/{name}"))
        texts = {name: self.text(name) for name in present}
        return {name: "current" if text.startswith(_RELAY) else state_of(name, text) for name, text in texts.items()}

    def held_back_by(self, name: str) -> str | None:
        """The file that this release's `name` cannot be mixed with. Build files stand alone."""
        foreign = (each for each, state in self.states.items() if state == "foreign" and each.endswith(".h"))
        return next(foreign, None) if name.endswith(".h") else None

    def files_for(self, wanted: Iterable[str]) -> list[NewFile]:
        """What to write so that these are there, and no file is outdated."""
        outdated = [name for name, state in self.states.items() if state == "outdated"]
        return [
            NewFile(f"{self.path}/{name}", stamped(name, template(name)), replaces=name in outdated)
            for name in with_included([*wanted, *outdated])
            if (name in outdated or name not in self.states) and not self.held_back_by(name)
        ]

    def lacks(self, fix: Fix) -> str:
        """Why the files that must stay as they are do not serve a fix; nothing where they do."""
        ours = tuple(header for header in fix.headers if not header.startswith("<"))
        if not ours or {"tuned", "foreign"}.isdisjoint(self.states.values()):
            return ""
        written = " ".join([*(edit.text for edit in fix.edits), *(fix.alias or ())])
        key = ours, frozenset(member or flat for member, flat in _OUR_NAME.findall(written))
        if key not in self._lacking:
            self._lacking[key] = self._first_lack(ours, sorted(key[1]))
        return self._lacking[key]

    def _first_lack(self, headers: Sequence[str], names: Sequence[str]) -> str:
        for header in headers:
            if header not in self.states and (obstacle := self.held_back_by(header)):
                return f"it needs {header}, which cannot be mixed with your {self.path}/{obstacle}"
        needed = [each for each in with_included(headers) if ".shield." not in each]  # a shield only lists words
        kept = {each for each in needed if self.states.get(each) in ("tuned", "foreign") or self.held_back_by(each)}
        afterwards = "\n".join(self.text(each) if each in kept else template(each) for each in needed)
        for name in names:
            word = re.compile(rf"\b{re.escape(name)}\b")
            if not word.search(afterwards) and (home := next((h for h in needed if word.search(template(h))), None)):
                return f"it needs {name}, which your {self.path}/{home} lacks"
        return ""
