"""The packages in a lock file of uv, Poetry, PDM, pip, Pipenv, Pixi or conda-lock, and which requires which."""

import re
from collections.abc import Iterator

from msgspec import Struct, field
from msgspec.structs import replace

from auditor.errors import Unreadable
from auditor.parsers.config import Node
from auditor.parsers.config.bracketed import parse_json, parse_toml
from auditor.parsers.config.indented import parse_yaml
from auditor.parsers.dependencies.requirement import Requirement, conda_requirement, pip_requirement
from auditor.parsers.shell import Word
from auditor.regexes import lazy_regex
from auditor.sources import Source

# Nine tenths of a lock file list archives and their hashes.
_ARCHIVES = lazy_regex(r"^ +(?:\{ ?(?:url|file) = |\"sha256:|(?:sha256|md5): ).*", re.M)
_EXTRA = lazy_regex(r"""\bextra ?== ?\\?["']([\w.-]+)""")
_CONDA_ARCHIVE = lazy_regex(r"([^/]+)-([^/-]+)-[^/-]+\.(?:conda|tar\.bz2)$")
_LOCAL = ("virtual", "editable", "directory")


class Locked(Struct):
    package: Requirement  # the range of its name, and its version
    needs: dict[str, list[Requirement]] = field(default_factory=dict)  # by extra; "" for a plain install
    groups: dict[str, list[Requirement]] = field(default_factory=dict)
    folder: str | None = None  # of the project's own packages


def parse_lock(source: Source) -> list[Locked]:
    text = _ARCHIVES.sub(lambda line: " " * len(line[0]), source.text)
    if source.name.endswith((".yml", ".yaml")) or source.name == "pixi.lock":
        root = next(iter(parse_yaml(text).children), Node())
    else:
        root = parse_json(text) if source.name == "Pipfile.lock" else parse_toml(text)
    entries = [*root.get("package").children, *root.get("packages").children]
    found = [locked for entry in entries if (locked := _locked(entry))]
    for section in ("default", "develop"):
        for entry in root.get(section).children:
            package = _named(entry.key, entry.get("version").text.lstrip("="), entry.get("git").text)
            found.append(Locked(replace(package, optional=section == "develop", marker=entry.get("markers").text)))
    if not found and not any(key in root for key in ("version", "metadata", "_meta", "lock-version")):
        raise Unreadable("a lock file of a form that is not known")
    return found


def _locked(entry: Node) -> Locked | None:
    origin = entry.get("source")
    conda = "conda" in entry or "conda" in (entry.get("manager").text, entry.get("kind").text)
    if name := entry.get("name").value:
        url = origin.get("git").text or entry.get("git").text or entry.get("vcs", "url").text
        url = url or (origin.get("url").text if origin.get("type").text == "git" else "")
        package = _named(name, entry.get("version").text, url)
    elif (address := entry.get("conda").value) and (archive := _CONDA_ARCHIVE.search(address.text)):
        package = _named(Word(archive[1], *(address.start + at for at in archive.span(1))), archive[2], "")
    else:
        return None
    locked = Locked(replace(package, conda=conda, marker=entry.get("marker").text))
    locked.folder = next((origin.get(key).text for key in _LOCAL if key in origin), None)
    own_extras = [word.text for word in entry.get("extras").values]  # PDM has an entry for each set of extras
    for key in ("dependencies", "depends", "requires_dist"):
        for need in _needs(entry.get(key), conda):
            # uv's markers name extras of the project, not of this package.
            extras = _EXTRA.findall(need.marker) if "registry" not in origin and locked.folder is None else []
            for extra in extras or own_extras or [""]:
                locked.needs.setdefault(extra, []).append(replace(need, marker="") if extras else need)
    locked.needs |= {each.key.text: list(_needs(each)) for each in entry.get("optional-dependencies").children}
    locked.groups = {each.key.text: list(_needs(each)) for each in entry.get("dev-dependencies").children}
    return locked


def _named(name: Word, version: str, url: str) -> Requirement:
    return Requirement(name.start, name.end, name.text, specifier=f"=={version}" * bool(version), url=url)


def _needs(listed: Node, conda: bool = False) -> Iterator[Requirement]:
    """`"name>=1"`, `{name = "name"}`, `name = "1"`, or `name = {version = "1"}` and lists of those."""
    for item in listed.children:
        if item.value and not item.key.text:
            if need := (conda_requirement if conda else pip_requirement)(item.text.replace('\\"', '"'), 0, 0):
                yield need
            continue
        for choice in [child for child in item.children if not child.key.text] or [item]:
            extras = tuple(word.text for key in ("extra", "extras") for word in choice.get(key).values)
            marker = (choice.get("marker").text or choice.get("markers").text).replace('\\"', '"')
            yield Requirement(0, 0, item.key.text or choice.get("name").text, extras, marker=marker)
