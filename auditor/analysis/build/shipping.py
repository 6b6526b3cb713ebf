"""Where a source goes without the rest of its tree: into a Python distribution, an install, or a compiler as text."""

import fnmatch
import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from auditor.analysis.build.sources import include_graph
from auditor.analysis.build.written import MAKEFILES, SETUP
from auditor.analysis.project import Project
from auditor.catalog.tables.python import KERNEL_COMPILERS
from auditor.errors import Unreadable
from auditor.regexes import lazy_regex
from auditor.sources import Source

PACKAGING = (SETUP, "setup.cfg", "pyproject.toml")
LOAD_INLINE = "load_inline"

FILE_NAME = lazy_regex(r"""["'/]([\w.-]{1,100}\.(?:cu|cuh|cpp|h|hpp))["']""")
_READS = lazy_regex(r"\.read(?:_text|lines)?\(")
_INCLUDE_LINE = lazy_regex(r"#[ \t]*include.*")
_SHIPS_DATA = lazy_regex(r"package[_-]data")
_INSTALL = lazy_regex(r"(?m)^[\w-]*install[\w-]*[ \t]*:(?!=).*\n((?:(?:\t(?:.*\\\n)*.*|#.*|[ \t]*)\n)*(?:\t.*)?)")
_RECIPE_LINE = lazy_regex(r"(?m)^\t[@-]*((?:.*\\\n)*.*)")
_COPY = lazy_regex(r"(?:cp|install|rsync|\$[({](?:CP|INSTALL)\w*[)}])")
_VARIABLE = lazy_regex(r"\$[({](\w+)[)}]")
_WILDCARD = lazy_regex(r"\$\(wildcard ([^()]*)\)")
_HEADERS = (".h", ".hh", ".hpp", ".hxx", ".cuh", ".inl", ".inc")
_MAX_EXPANSIONS, _MAX_LENGTH = 4, 20_000


class Distribution(NamedTuple):
    folder: str  # of setup.py or pyproject.toml
    package: str  # the one that ships the file; empty where only the sdist does


class Install(NamedTuple):
    makefile: Source
    start: int  # of the recipe's line
    end: int
    folder: str  # whose files stay together
    destination: str | None  # as written, where they are copied one by one; None for a whole folder


class Shipping:
    """Get it with `project.fact(Shipping)`."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._tree = project.tree
        self._compiles: dict[str, bool] = {}

    def distribution(self, path: str) -> Distribution | None:
        package = ""
        for folder in _above(path):
            scripts = [each for name in PACKAGING if (each := self._tree.consult(posixpath.join(folder, name)))]
            if scripts and package and (any(_SHIPS_DATA.search(each.text) for each in scripts) or self._loads(package)):
                return Distribution(folder, package)
            if any("Extension(" in each.text or "CUDAExtension" in each.text for each in scripts):
                return Distribution(folder, "")
            if folder and self._tree.has(f"{folder}/__init__.py"):
                package = folder
        return None

    def install(self, path: str) -> Install | None:
        """The line of a makefile's `install` that copies this header."""
        for folder in _above(path) if path.endswith(_HEADERS) else ():
            for makefile in filter(None, (self._tree.consult(posixpath.join(folder, name)) for name in MAKEFILES)):
                for pattern, line in makefile.parsed(_copies):
                    if (whole := _matched(posixpath.normpath(posixpath.join(folder, pattern)), path)) == path:
                        return line._replace(folder=posixpath.dirname(path))
                    if whole:
                        return line._replace(folder=whole, destination=None)
        return None

    def unclear_install(self, path: str) -> Install | None:
        """A line that copies files of unknown names to an include folder."""
        for folder in _above(path) if path.endswith(_HEADERS) else ():
            for makefile in filter(None, (self._tree.consult(posixpath.join(folder, name)) for name in MAKEFILES)):
                for pattern, line in makefile.parsed(_copies):
                    if "$" in pattern and "inc" in (line.destination or "").lower():
                        return line
        return None

    @cached_property
    def readers(self) -> dict[str, Source]:
        """For each file that is handed to a compiler as text, the file that names it."""
        tree, graph = self._tree, include_graph(self._project)
        compilers = self._project.catalog[KERNEL_COMPILERS]
        scripts = ((path, self._text(path)) for path, kind in tree.files.items() if kind == "python")
        naming = [path for path, text in scripts if _READS.search(text) and any(map(text.__contains__, compilers))]
        if callers := {path for path in tree.files if self._holds(path, ("cpp",), ("rtcCreateProgram",))}:
            sources = filter(
                None, (tree.consult(path) for path in tree.files if self._holds(path, ("cpp",), ('.cu"',)))
            )
            naming += (each.path for each in sources if not callers.isdisjoint((each.path, *graph.headers(each))))
        found: dict[str, Source] = {}
        for reader in filter(None, map(tree.consult, naming)):
            for name in dict.fromkeys(FILE_NAME.findall(_INCLUDE_LINE.sub("", reader.text))):
                paths = tree.by_name.get(name, []) if reader.kind == "python" or name.endswith(".cu") else []
                path = max(paths, key=lambda each: len(posixpath.commonpath([each, reader.path])), default=None)
                if path and path != reader.path and (source := tree.consult(path)):
                    # PyTorch compiles files, in which headers find their own includes.
                    read = () if LOAD_INLINE in reader.text else graph.headers(source)
                    found |= dict.fromkeys((path, *read), reader)
        return found

    def _loads(self, package: str) -> bool:
        if package not in self._compiles:
            inside = (path for path in self._tree.files if path.startswith(f"{package}/"))
            words = ("cpp_extension", "def get_include")
            self._compiles[package] = any(self._holds(path, ("python",), words) for path in inside)
        return self._compiles[package]

    def _holds(self, path: str, kinds: tuple[str, ...], words: tuple[str, ...]) -> bool:
        return self._tree.files[path] in kinds and any(map(self._text(path).__contains__, words))

    def _text(self, path: str) -> str:
        with suppress(Unreadable):  # the scan lists it
            return self._tree.survey(path)
        return ""


def _above(path: str) -> Iterator[str]:
    while path:
        path = posixpath.dirname(path)
        yield path


def _matched(pattern: str, path: str) -> str:
    """The file itself, or the folder above it, that a shell's pattern names."""
    wanted, parts = pattern.split("/"), path.split("/")
    if len(wanted) > len(parts) or pattern.count("*") > _MAX_EXPANSIONS:
        return ""
    return "/".join(parts[: len(wanted)]) if all(map(fnmatch.fnmatchcase, parts, wanted)) else ""


def _copies(makefile: Source) -> list[tuple[str, Install]]:
    found: list[tuple[str, Install]] = []
    for rule in _INSTALL.finditer(makefile.text):
        for line in _RECIPE_LINE.finditer(makefile.text, *rule.span(1)):
            for command in re.split(r"&&|;", line[1].replace("\\\n", " ")):
                words = [word for word in command.split() if word not in ("do", "sudo")]
                if len(words) < 3 or not _COPY.fullmatch(words[0]) or "-d" in words:
                    continue
                destination = words.pop(words.index("-t") + 1 if "-t" in words[:-1] else -1)
                if destination.endswith(_HEADERS):
                    destination = posixpath.dirname(destination)
                given = _expanded(makefile.text, " ".join(words[1:])).split()
                install = Install(makefile, *line.span(), "", destination)
                found += ((word.strip("\"'"), install) for word in given if not word.startswith("-"))
    return found


def _expanded(text: str, words: str) -> str:
    def value(variable: re.Match[str]) -> str:
        values = re.findall(rf"(?m)^{variable[1]}[ \t]*[:+?]?=((?:.*\\\n)*[^#\n]*)", text)
        return " ".join(each.replace("\\\n", " ").strip() for each in values)[:_MAX_LENGTH] or variable[0]

    for _ in range(_MAX_EXPANSIONS):
        words = _VARIABLE.sub(value, words[:_MAX_LENGTH])
    return _WILDCARD.sub(r"\1", words)
