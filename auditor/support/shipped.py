"""The support files of this release, and the stamp that tells whether a copy was edited."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal

from auditor import locations
from auditor.errors import AuditError
from auditor.model import version_key
from auditor.regexes import lazy_regex
from auditor.support.cmake_tables import with_tables
from auditor.version import __version__

# tuned: this release's file, edited. foreign: edited from another release's, or unedited from a later one.
State = Literal["current", "outdated", "tuned", "foreign"]

_FOLDERS = ("include", "cmake")
_SIBLING = lazy_regex(r'^(?:#\s*include "|include\("\$\{CMAKE_CURRENT_LIST_DIR\}/)([\w.]+)"(?! OPTIONAL)', re.M)
_STAMP = lazy_regex(r"^(?://|#) hipaudit (\d+(?:\.\d+)*)\S* sha256:(\w+)\..*\n?", re.M)
_DIGITS = 16


@cache
def templates() -> dict[str, Path]:
    return {path.name: path for folder in _FOLDERS for path in sorted((locations.TEMPLATES / folder).iterdir())}


@cache
def template(name: str) -> str:
    if name not in templates():
        raise AuditError(f"the rules name the support header {name}, which hipaudit does not have")
    text = templates()[name].read_text("utf-8")
    return with_tables(text) if name.endswith(".cmake") else text


def included_by(text: str) -> set[str]:
    return set(_SIBLING.findall(text))


def with_included(names: Iterable[str]) -> list[str]:
    found = sorted(set(names))
    for name in found:
        found += sorted(included_by(template(name)).difference(found))
    return found


def stamped(name: str, text: str) -> str:
    comment = "//" if name.endswith(".h") else "#"
    stamp = f"hipaudit {__version__} sha256:{_digest(text)[:_DIGITS]}"
    return f"{text}{comment} {stamp}. `port` upgrades this file until you edit it.\n"


def state_of(name: str, text: str) -> State:
    """`text` has LF line ends, so a checkout with CRLF is no edit."""
    stamp, body = _STAMP.search(text), _STAMP.sub("", text, 1)
    if body == template(name):
        return "current"
    if stamp is None:
        return "outdated" if _digest(body) in _unstamped() else "foreign"
    if stamp[2] == _digest(body)[:_DIGITS]:
        return "foreign" if version_key(stamp[1]) > version_key(__version__) else "outdated"
    return "tuned" if stamp[2] == _digest(template(name))[:_DIGITS] else "foreign"


def _digest(text: str) -> str:
    import hashlib  # which loads OpenSSL

    return hashlib.sha256(text.encode("utf-8", "surrogateescape")).hexdigest()


@cache
def _unstamped() -> set[str]:
    return set(re.findall(r"^\w+", (locations.TEMPLATES / "unstamped.sha256").read_text("utf-8"), re.M))
