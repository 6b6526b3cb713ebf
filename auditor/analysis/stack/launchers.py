"""The extras and groups that the project's own scripts and manuals install."""

import contextlib
import re

from auditor.analysis.project import Project
from auditor.errors import Unreadable
from auditor.regexes import lazy_regex

_COMMAND = lazy_regex(
    r"\b(?:uv (?:sync|run|pip install)|pip3? install|poetry install|pdm (?:install|sync))\b(?:\\\n|.)*"
)
_NAMED = lazy_regex(r"(?:--extra|--group|--only-group)[= ]+[\"']?([\w.-]+)|\.[\"']?\[([\w., -]+)\]")
EVERY = "*"


def selected_extras(project: Project) -> frozenset[str]:
    """With `EVERY` where some command takes them all. A CI workflow or a test is no launcher."""
    found: set[str] = set()
    for path, kind in project.tree.files.items():
        is_launcher = kind in ("shell", "dockerfile", "make") or (kind == "prose" and "/" not in path)
        if is_launcher and not path.startswith((".", "test")) and not project.tree.is_vendored(path):
            with contextlib.suppress(Unreadable):
                for command in _COMMAND.findall(project.tree.decode(path).text):
                    found.update(re.findall(r"[\w.-]+", " ".join(map("".join, _NAMED.findall(command)))))
                    found.update([EVERY] if re.search("--all-(?:extras|groups)", command) else [])
    return frozenset(found)
