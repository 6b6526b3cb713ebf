"""A test on a script's or configuration file's text that spares most of them from being parsed."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from auditor.analysis.project import Project
from auditor.catalog.tables.environment import IMAGES, SETTINGS, TOOLS, VARIABLES
from auditor.regexes import lazy_regex
from auditor.sources import Source

MAX_JSON = 256 * 1024  # a larger one is data, such as a vocabulary

# What the checks of commands and dependency lists act on, beyond the tables.
_WORDS = ("/cuda", "rocr_visible", "index_url", "find_links", "torch_backend")
_LIST_WORDS = ("dependenc", "requires", "requirements", "packages", "deps", "[[tool.", "[[source", "[tool.uv")
_INSTALLERS = ("pipx", "pipenv", "conda", "mamba", "uv ", "poetry", "pdm", "rye", "apt", "dnf", "yum", "zypper", "git")
_PAIRS = [
    (("install", " add ", "create", "clone"), _INSTALLERS),
    (("cuda", "cudnn", "nccl", "nvhpc"), ("module ", "ml ")),
    (("pkgconf", "pkg_config"), (" cu", " nv", " nccl")),
]
_IMAGE_USERS = ("image", "container", "docker", "podman", "nerdctl", "apptainer", "singularity", "enroot")
_WILDCARD = lazy_regex(r"\[[^\]]*\]|[*?]")


class _Needles(NamedTuple):
    names: list[tuple[str, re.Pattern[str]]]  # as whole words
    pairs: list[tuple[tuple[str, ...], tuple[str, ...]]]  # one of each side


def may_matter(project: Project, source: Source) -> bool:
    """Never false for a file that has a finding."""
    if source.kind in ("json", "model") and len(source.text) > MAX_JSON:
        return False
    text = _plain(source.text)
    names, pairs = project.fact(_needles)
    return (
        any(word in text for word in _WORDS)
        or (source.kind in ("toml", "ini", "yaml") and any(word in text for word in _LIST_WORDS))
        or any(name in text and pattern.search(text) for name, pattern in names)
        or any(any(each in text for each in first) and any(each in text for each in second) for first, second in pairs)
    )


def _needles(project: Project) -> _Needles:
    catalog = project.catalog
    names = [_plain(name) for name in ("pip", *catalog[TOOLS], *catalog[VARIABLES])]
    pairs = [
        (_literals(setting.values or setting.programs or "*"), _literals(setting.keys))
        for setting in catalog[SETTINGS].values()
    ]
    images = _literals(glob for image in catalog[IMAGES].values() for glob in image.patterns)
    return _Needles(
        [(name, re.compile(rf"{re.escape(name)}(?![a-z])")) for name in names],
        [*_PAIRS, (_IMAGE_USERS, images), *pairs],
    )


def _literals(globs: Iterable[str]) -> tuple[str, ...]:
    """Of each glob, the longest part that any match must contain."""
    return tuple({_plain(max(_WILDCARD.split(glob), key=len)) for glob in globs})


def _plain(text: str) -> str:
    return text.lower().replace("-", "_")
