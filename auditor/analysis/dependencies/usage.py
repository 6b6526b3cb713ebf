"""Whether the project uses some part of a package, for limits that matter only then."""

import contextlib
import re
from collections.abc import Iterator

from auditor.analysis.project import Project
from auditor.errors import Unreadable
from auditor.kept import kept


def project_uses(project: Project, dotted: str) -> bool:
    """Some file imports the top module and spells each further part. `*` in a part matches anything."""
    top, *parts = dotted.split(".")
    words = [re.compile(r"\b" + re.escape(part).replace(r"\*", r"\w*") + r"\b") for part in parts]
    return any(all(word.search(text) for word in words) for text in _importers(project, top))


def project_imports(project: Project, top: str) -> bool:
    return any(_importing(project, top))


def files_with(project: Project, word: str) -> Iterator[tuple[str, str]]:
    """The path and text of each Python file and notebook that holds the word."""
    for path, kind in project.tree.files.items():
        if kind in ("python", "notebook"):
            with contextlib.suppress(Unreadable):
                text = project.tree.survey(path)
                if word in text:
                    yield path, text


@kept
def _importers(project: Project, top: str) -> list[str]:
    return list(_importing(project, top))


def _importing(project: Project, top: str) -> Iterator[str]:
    statement = re.compile(rf"(?:import|from) {re.escape(top)}\b")
    return (text for _, text in files_with(project, top) if statement.search(text))
