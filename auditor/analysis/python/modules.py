"""Which imports name the project's own modules, and where those are."""

import os
import posixpath
import re
from functools import cached_property

from auditor.analysis.project import Project
from auditor.regexes import lazy_regex

_SOURCE_FOLDERS = ("", "src", "python", "lib")
_PROJECT_FILES = ("setup.py", "pyproject.toml")
_LISTED = lazy_regex(r"^[^#\n]*?\b(?:packages|py_modules)\s*=\s*\[([^\]]*)\]", re.M)


class Modules:
    """Looks at the disk rather than at the tree's listing, so that checking one file needs no walk."""

    def __init__(self, project: Project) -> None:
        self._tree = project.tree
        self._root = project.tree.root
        self._entries: dict[str, frozenset[str]] = {}
        self._roots: dict[str, list[str]] = {}
        self._found: dict[tuple[str, str], list[str]] = {}

    def find(self, importer: str, module: str) -> str | None:
        """The file of a dotted name, as `importer` would import it."""
        key = (posixpath.dirname(importer), module)
        if key not in self._found:
            self._found[key] = [path for path in self._candidates(*key) if path]
        return next((path for path in self._found[key] if path != importer), None)

    def _candidates(self, folder: str, module: str) -> list[str | None]:
        name = module.lstrip(".")
        parts = name.split(".") if name else []
        if name != module:
            for _ in range(len(module) - len(name) - 1):
                folder = posixpath.dirname(folder)
            return [self._file(folder, parts)]
        found = [self._file(root, parts) for root in self._import_roots(folder)]
        if parts[:1] == [self._root.name] and "__init__.py" in self._listing(""):
            found.append(self._file("", parts[1:]))  # the scanned folder is itself the package
        return found

    def is_own(self, importer: str, module: str) -> bool:
        """A folder with no `__init__.py` loses to an installed package, so it counts only if it holds the module."""
        parts = module.split(".")[:8]
        found = any(self.find(importer, ".".join(parts[:count])) for count in range(1, len(parts) + 1))
        return found or parts[0] in self._installed

    @cached_property
    def _installed(self) -> set[str]:
        """What a setup.py lists as its own, which may be compiled or lie in a folder of another name."""
        folders = (name for name in ("", *self._listing("")) if "setup.py" in self._listing(name))
        scripts = filter(None, (self._tree.consult(posixpath.join(folder, "setup.py")) for folder in folders))
        lists = (each for script in scripts for each in _LISTED.findall(script.text))
        return {name for each in lists for name in re.findall(r"""["'](\w+)["']""", each)}

    def _file(self, folder: str, parts: list[str]) -> str | None:
        for index, part in enumerate(parts):
            entries = self._listing(folder)
            inner = posixpath.join(folder, part)
            is_package = part in entries and "__init__.py" in self._listing(inner)
            if index == len(parts) - 1 and not is_package:
                return next((inner + suffix for suffix in (".py", ".pyi", ".pyx") if part + suffix in entries), None)
            if part not in entries:
                return None
            folder = inner
        return posixpath.join(folder, "__init__.py") if "__init__.py" in self._listing(folder) else None

    def _import_roots(self, folder: str) -> list[str]:
        """Inside a package a neighbour is not importable by its bare name, so packages are no roots."""
        if folder not in self._roots:
            parts = folder.split("/") if folder else []
            above = ["/".join(parts[:count]) for count in range(len(parts), -1, -1)]
            tops = [each for each in above if not each or "__init__.py" not in self._listing(each)]
            tops += (name for name in sorted(self._listing("")) if not self._listing(name).isdisjoint(_PROJECT_FILES))
            self._roots[folder] = [
                posixpath.join(top, name) if name else top
                for top in dict.fromkeys(tops)
                for name in _SOURCE_FOLDERS
                if not name or name in self._listing(top)
            ]
        return self._roots[folder]

    def _listing(self, folder: str) -> frozenset[str]:
        if folder not in self._entries:
            try:
                self._entries[folder] = frozenset(os.listdir(self._root / folder))
            except (OSError, ValueError):
                self._entries[folder] = frozenset()
        return self._entries[folder]
