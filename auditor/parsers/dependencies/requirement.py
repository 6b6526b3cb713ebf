"""One requirement, read leniently: scripts put variables where PEP 508 allows none."""

import re
from urllib.parse import unquote

from msgspec import Struct, field
from msgspec.structs import replace

from auditor.model.stack import Role
from auditor.regexes import lazy_regex

MAX_LENGTH = 2000

_NAMED = lazy_regex(r"([A-Za-z0-9][\w.${}-]*)\s?(?:\[([^\]]*)\])?\s*(@\s*\S+|[<>=!~(][^;]*)?\s*(?:;(.*))?", re.S)
_CONDA = lazy_regex(r"(?:([\w/.:-]+)::)?([A-Za-z0-9_][\w.-]*)\s*(.*)", re.S)
_CONDA_BUILD = lazy_regex(r"(?<=[\w*])[= ]+(?=[\w*])")
_LOCATION = lazy_regex(r"[a-z+]{3,12}://|git\+|git@|[^\s@]*\.(?:whl|tar\.gz|zip)(?:$|[\s;#\[])")
_ARCHIVE = lazy_regex(r"([A-Za-z][\w.]*)-(\d[^-]*?)(?:-.*\.whl|\.tar\.gz)")
_REPOSITORY = lazy_regex(r"github\.com[/:]([\w.-]+/[\w.-]+)")
_FRAGMENT = lazy_regex(r"[#&](egg|subdirectory)=([\w./-]+)")


class Requirement(Struct, frozen=True):
    start: int
    end: int
    name: str  # empty for a URL that does not tell it
    extras: tuple[str, ...] = ()
    specifier: str = ""
    url: str = ""
    marker: str = ""
    conda: bool = False
    build: str = ""  # conda's build string
    system: bool = False  # a package of the Linux distribution
    optional: bool = False  # a plain install of the project leaves it out
    role: Role = "run"
    extra: str = ""  # of the project, which lists it

    @property
    def repositories(self) -> list[str]:
        """What the URL names, the most specific first: "owner/name/subdirectory", "owner/name"."""
        if not (match := _REPOSITORY.search(self.url)):
            return []
        repository = match[1].removesuffix(".git")
        folder = dict(_FRAGMENT.findall(self.url)).get("subdirectory")
        return [f"{repository}/{folder.strip('/')}", repository] if folder else [repository]


class Origin(Struct, frozen=True):
    """An index, a page of wheels or a conda channel."""

    start: int
    end: int
    address: str
    channel: bool = False
    optional: bool = False
    extras: tuple[str, ...] = ()  # the extras and groups that alone use it
    rivalled: bool = False  # pip looks elsewhere too, and takes the highest version that it finds


class Dependencies(Struct):
    requirements: list[Requirement] = field(default_factory=list)
    origins: list[Origin] = field(default_factory=list)
    python: list[Requirement] = field(default_factory=list)  # `requires-python` and the like
    includes: list[str] = field(default_factory=list)  # the files that `-r` and `-c` name
    unparsed: list[tuple[int, int]] = field(default_factory=list)  # lines that pip would refuse

    def add(self, requirement: Requirement | None) -> None:
        if requirement and requirement.name == "python" and not requirement.system:
            self.python.append(requirement)
        elif requirement:
            self.requirements.append(requirement)

    def add_extra(self, name: str, listed: "Dependencies") -> None:
        self.requirements += [replace(each, extra=name) for each in listed.requirements]


def rivalled(origins: list[tuple[str, Origin]]) -> list[Origin]:
    """For those of one run of pip, each with its option."""
    sole = all(option in ("-i", "--index-url") for option, _ in origins)
    return [replace(origin, rivalled=not sole) for _, origin in origins]


def pip_requirement(text: str, start: int, end: int, *, optional: bool = False) -> Requirement | None:
    """`text` is what the range reads as."""
    text = text.strip()
    if len(text) > MAX_LENGTH:
        return None
    if _LOCATION.match(text):
        url, _, marker = text.partition(";")
        name, specifier = _named_by(url.strip())
        return Requirement(start, end, name, (), specifier, url.strip(), marker, optional=optional)
    if not (match := _NAMED.fullmatch(" ".join(text.split()))):
        return None
    name, extras, version, marker = match.groups("")
    url = version[1:].strip() if version.startswith("@") else ""
    specifier = _named_by(url)[1] if url else version.strip("() ")
    listed = tuple(extras.replace(",", " ").split())
    return Requirement(start, end, name, listed, specifier, url, marker, optional=optional)


def conda_requirement(text: str, start: int, end: int, *, optional: bool = False) -> Requirement | None:
    """`channel::name=version=build`, or the same with spaces as in a recipe."""
    if len(text) > MAX_LENGTH or not (match := _CONDA.fullmatch(text.strip())):
        return None
    version, *build = _CONDA_BUILD.split(match[3], 1)
    return Requirement(start, end, match[2], (), version, conda=True, build="".join(build), optional=optional)


def _named_by(url: str) -> tuple[str, str]:
    """The name and specifier that a wheel's file name, an `#egg=` or a git tag gives."""
    path = unquote(url.partition("#")[0].partition("?")[0])
    last = path.rpartition("/")[2]
    if archive := _ARCHIVE.fullmatch(last):
        return archive[1], f"=={archive[2]}"
    tag = re.search(r"@v?(\d+(?:\.\d+)+(?:\.post\d+)?)$", last)
    return dict(_FRAGMENT.findall(url)).get("egg", ""), f"=={tag[1]}" if tag else ""
