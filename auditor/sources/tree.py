"""The audited folder: which files it has, which are someone else's, and their text."""

import glob
import os
import re
import stat
from collections.abc import Callable, Container, Sequence
from functools import cached_property
from pathlib import Path

from auditor.encoding import Decoded, decode
from auditor.errors import Unreadable
from auditor.model import Skipped
from auditor.sources.kinds import Kind, kind_of
from auditor.sources.patterns import Patterns
from auditor.sources.source import Source
from auditor.sources.tracked import tracked
from auditor.sources.walk import Listing, is_ignored, repository_root, script_kind, walk

MAX_FILE_BYTES = 32 * 2**20

_VENDOR_FOLDER = re.compile(
    r"(?:^|/)(?:third[-_]?party|3rd[-_]?party|vendor|_vendor|vendored|extern|externals?|_deps|site-packages)/", re.I
)
_LFS_POINTER = b"version https://git-lfs.github.com/spec/"


class Tree:
    """Paths are relative to `root`, with `/`. Nothing is listed or read until it is asked for."""

    def __init__(
        self,
        root: Path,
        excludes: Sequence[Patterns] = (),
        vendored: Sequence[Patterns] = (),
        named: Sequence[str] = (),
    ) -> None:
        self.root = root
        self.named = tuple(named)  # the folders that the user asked for, which end in `/`
        self._excludes = excludes
        self._vendored = vendored
        self.fragments: list[str] = []  # files that are C++ only in that they are included, as a scan finds them
        self.adopted: Callable[[], Container[str]] = tuple  # the libraries' files that count as the project's own
        self._consulted: dict[str, Source | None] = {}
        self._surveyed: dict[str, str] = {}

    @cached_property
    def _listing(self) -> Listing:
        return walk(self.root, self._excludes, named=self.named)

    @property
    def files(self) -> dict[str, Kind]:
        return self._listing.files

    @property
    def links(self) -> dict[str, list[str]]:
        return self._listing.links

    @property
    def others(self) -> dict[str, list[str]]:
        """The paths of the files of no known kind, by their last part."""
        return self._listing.others

    @cached_property
    def by_name(self) -> dict[str, list[str]]:
        """The paths of the files, by their last part."""
        index: dict[str, list[str]] = {}
        for path in self.files:
            index.setdefault(path.rpartition("/")[2], []).append(path)
        return index

    def select(self, paths: Sequence[str]) -> Listing:
        """The files under these files and folders; "" is the root. Named files spare the walk."""
        chosen = Listing({}, [], {}, {})
        for path in dict.fromkeys(paths):
            if (self.root / path).is_dir():
                prefix = f"{path}/" if path else ""
                chosen.files.update({file: kind for file, kind in self.files.items() if file.startswith(prefix)})
                for target, links in self.links.items():
                    if target in self.files and any(link.startswith(prefix) for link in links):
                        chosen.files[target] = self.files[target]
                skipped = (*self._listing.skipped, *self._absent_submodules)
                chosen.skipped.extend(entry for entry in skipped if entry.path.startswith(prefix))
            elif not self._excluded(path) and (kind := self.kind(path)):
                chosen.files[path] = kind
        return chosen

    def reachable(self, paths: Sequence[str]) -> list[str]:
        """The folders among these, and those of the files that a walk of the whole tree would list."""
        ways = {path[: slash.end()] for path in paths for slash in re.finditer("/", path)}
        files = walk(self.root, self._excludes, only={*paths, *ways}).files
        return [path for path in paths if path in files or (self.root / path).is_dir()]

    def is_fragment(self, path: str) -> bool:
        """Whether only its name keeps this file from the listing."""
        if self.kind(path) or not self.has(path) or os.path.realpath(self.root / path) != str(self.root / path):
            return False
        steps = [*(path[: slash.end()] for slash in re.finditer("/", path)), path]
        hidden = (step for step in steps if not any(folder.startswith(step) for folder in self.named))
        is_hidden = any(is_ignored(self.root, step) for step in hidden) and path not in self._tracked
        return not path.startswith("../") and not is_hidden and not self._excluded(path)

    def kind(self, path: str) -> Kind | None:
        return kind_of(path) or (script_kind(f"{self.root}/{path}") if self.has(path) else None)

    def has(self, path: str) -> bool:
        return os.path.isfile(f"{self.root}/{path}")

    def is_vendored(self, path: str) -> bool:
        for patterns in self._vendored:
            if (decision := patterns.decide(path)) is not None:
                return decision
        return bool(self.library_of(path)) and path not in self.adopted()

    def library_of(self, path: str) -> str:
        """The submodule or folder of other people's code that holds a file, ending in `/`; else nothing."""
        if path.startswith(self._submodules):
            return next(filter(path.startswith, self._submodules))
        found = _VENDOR_FOLDER.search(path)
        if not found or any(patterns.decide(path) is False for patterns in self._vendored):
            return ""
        return path[: path.find("/", found.end()) + 1 or found.end()]

    def decode(self, path: str) -> Decoded:
        try:
            status = os.stat(f"{self.root}/{path}")
            if not stat.S_ISREG(status.st_mode):
                raise Unreadable("not a regular file")
            if status.st_size > MAX_FILE_BYTES:
                raise Unreadable(f"{status.st_size / 2**20:.0f} MiB, over the limit of {MAX_FILE_BYTES // 2**20} MiB")
            with open(f"{self.root}/{path}", "rb", buffering=0) as file:
                data = file.read()
        except OSError as error:
            raise Unreadable(f"cannot be read: {error.strerror}") from None
        if data.startswith(_LFS_POINTER):
            raise Unreadable("a Git LFS pointer; run `git lfs pull`")
        return decode(data)

    def survey(self, path: str) -> str:
        """A file's text, kept: for the searches that each go through all files of a kind."""
        if path not in self._surveyed:
            known = self._consulted.get(path)
            self._surveyed[path] = known.text if known else self.decode(path).text
        return self._surveyed[path]

    def read(self, path: str, kind: Kind) -> Source:
        """For the file under audit. A compiled GPU binary is judged by its name and has no text."""
        if kind == "gpu-binary":
            return Source(path, kind, "")
        known = self._consulted.get(path)
        if known and known.kind == kind:
            return known
        return Source(path, kind, self._surveyed.get(path) or self.decode(path).text)

    def consult(self, path: str, kind: Kind | None = None) -> Source | None:
        """Another file that a check wants to look into, kept with its parses. None where it cannot be read."""
        if path not in self._consulted:
            try:
                self._consulted[path] = self.read(path, kind_of(path) or kind or "cpp")
            except (Unreadable, ValueError):  # ValueError: a NUL in a path that some file spelled
                self._consulted[path] = None
        return self._consulted[path]

    def _excluded(self, path: str) -> bool:
        return any(patterns.decide(path) for patterns in self._excludes)

    @cached_property
    def _tracked(self) -> frozenset[str]:
        return tracked(self.root) or frozenset()

    @cached_property
    def _submodules(self) -> tuple[str, ...]:
        way = self.root.relative_to(repository_root(self.root) or self.root).parts
        way = () if self.has(".gitmodules") else way
        modules, prefix = self.consult("../" * len(way) + ".gitmodules", "ini"), "".join(f"{part}/" for part in way)
        found = re.findall(r"(?m)^[ \t]*path[ \t]*=(.*)", modules.text) if modules else []
        paths = (path.strip().strip('"').rstrip("/") + "/" for path in found)
        return tuple(path.removeprefix(prefix) for path in paths if path.startswith(prefix) and path != prefix)

    @property
    def _absent_submodules(self) -> list[Skipped]:
        absent = [path for path in self._submodules if not glob.glob("*", root_dir=self.root / path)]
        return [
            Skipped(path[:-1], "a git submodule that is not checked out") for path in absent if not self._excluded(path)
        ]
