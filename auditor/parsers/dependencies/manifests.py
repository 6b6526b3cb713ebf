"""The dependencies in pyproject.toml, Pipfile, setup.cfg, tox.ini, and conda's environments and recipes."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from auditor.model.stack import Role
from auditor.parsers.config import Node
from auditor.parsers.dependencies.installs import torch_backend
from auditor.parsers.dependencies.lines import read_lines
from auditor.parsers.dependencies.requirement import (
    Dependencies,
    Origin,
    Requirement,
    conda_requirement,
    pip_requirement,
)
from auditor.parsers.shell import Word
from auditor.regexes import lazy_regex

_FACTOR = lazy_regex(r"^[ \t]*[\w,!{}-]+: ", re.M)
_SELECTOR = lazy_regex(r"[ \t]+#[ \t]*\[")
_INDEX_KEYS = ("url", "index-url", "extra-index-url", "find-links", "extra-index-urls")
_PIP_LISTS = ("pip", "pip_packages", "python_packages")


def toml_dependencies(root: Node) -> Dependencies:
    found = Dependencies()
    tool = root.get("tool")
    uv, poetry = tool.get("uv"), tool.get("poetry")
    _add_strings(root.get("project", "dependencies").values, found, False)
    _add_strings(root.get("build-system", "requires").values, found, False, "build")
    _add_strings(uv.get("dev-dependencies").values, found, False)
    _add_python(root.get("project", "requires-python"), found)
    for extra in root.get("project", "optional-dependencies").children:
        _add_strings(extra.values, listed := Dependencies(), True)
        found.add_extra(extra.key.text, listed)
    defaults = [word.text for word in uv.get("default-groups").values] if "default-groups" in uv else ["dev"]
    for group in root.get("dependency-groups").children:
        _add_strings(group.values, found, group.key.text not in defaults and defaults != ["all"])
    _add_strings(uv.get("override-dependencies").values, found, False, "override")
    _add_strings(uv.get("constraint-dependencies").values, found, False, "constraint")
    for group in (*tool.get("pdm", "dev-dependencies").children, *tool.get("hatch", "envs").children):
        _add_strings(group.values or group.get("dependencies").values, found, True)

    for table in (poetry.get("dependencies"), poetry.get("dev-dependencies"), root.get("packages")):
        _add_table(table, found, False)
    _add_table(root.get("dev-packages"), found, True)
    for group in poetry.get("group").children:
        _add_table(group.get("dependencies"), found, group.get("optional").text == "true")
    for pixi in (tool.get("pixi"), root if "workspace" in root or "channels" in root.get("project") else Node()):
        _add_table(pixi.get("dependencies"), found, False, conda=True)
        _add_table(pixi.get("pypi-dependencies"), found, False)

    dynamic = tool.get("setuptools", "dynamic")
    found.includes += (word.text for word in dynamic.get("dependencies", "file").values)

    needed = {requirement.name.lower() for requirement in found.requirements if not requirement.optional}
    for source in uv.get("sources").children:
        _add_entry(source, found, source.key.text.lower() not in needed, located_only=True)
    indexes = (uv.get("index"), poetry.get("source"), tool.get("pdm", "source"), root.get("source"))
    for holder in (uv, uv.get("pip"), *(index for each in indexes for index in each.children)):
        extras = _extras_served(holder, uv.get("sources"))
        words = (word for key in _INDEX_KEYS for word in holder.get(key).values)
        found.origins += [Origin(*word[1:], word.text, False, bool(extras), extras) for word in words]
        found.origins += map(torch_backend, holder.get("torch-backend").values)
    return found


def ini_dependencies(root: Node) -> Dependencies:
    found = Dependencies()
    for key in ("install_requires", "setup_requires"):
        _add_lines(root.get("options", key).values, found, False)
    _add_python(root.get("options", "python_requires"), found)
    for extra in root.get("options.extras_require").children:
        _add_lines(extra.values, listed := Dependencies(), True)
        found.add_extra(extra.key.text, listed)
    for section in root.children:
        for word in section.get("deps").values if section.key.text.startswith("testenv") else ():
            for line in re.finditer(r".+", word.text):
                factor = _FACTOR.match(line[0])  # "gpu: cupy" is for some environments only
                skip = factor.end() if factor else 0
                read_lines(line[0][skip:], word.start + line.start() + skip, found, optional=bool(factor))
    return found


def yaml_dependencies(root: Node, text: str) -> Dependencies:
    found = Dependencies()
    for document in root.children:
        if "dependencies" in document:
            _add_conda(document.get("dependencies").values, found, text)
            found.origins += [Origin(word.start, word.end, word.text, True) for word in document.get("channels").values]
    for node in root.walk():
        if node.key.text in _PIP_LISTS and not node.value:
            _add_lines(node.values, found, False)
        elif node.key.text == "requirements":
            _add_conda([word for key in ("build", "host", "run") for word in node.get(key).values], found, text)
    return found


def _add_strings(words: Iterable[Word], found: Dependencies, optional: bool, role: Role = "run") -> None:
    for word in words:
        requirement = pip_requirement(word.text.replace('\\"', '"'), word.start, word.end, optional=optional)
        found.add(requirement and replace(requirement, role=role))


def _add_python(node: Node, found: Dependencies) -> None:
    found.python += [Requirement(word.start, word.end, "python", specifier=word.text) for word in node.values]


def _add_lines(words: Iterable[Word], found: Dependencies, optional: bool) -> None:
    for word in words:
        read_lines(word.text, word.start, found, optional=optional)


def _add_conda(words: Iterable[Word], found: Dependencies, text: str) -> None:
    for word in words:
        selected = _SELECTOR.match(text, word.end)  # a recipe's "# [linux and cuda]"
        found.add(conda_requirement(word.text, word.start, word.end, optional=bool(selected)))


def _add_table(table: Node, found: Dependencies, optional: bool, *, conda: bool = False) -> None:
    for entry in table.children:
        _add_entry(entry, found, optional, conda=conda)


def _add_entry(
    entry: Node, found: Dependencies, optional: bool, conda: bool = False, located_only: bool = False
) -> None:
    """`name = "1.0"`, `name = {version = ...}`, or a list of such tables."""
    for choice in [child for child in entry.children if not child.key.text] or [entry]:
        url = choice.get("git").text or choice.get("url").text or choice.get("file").text
        if folder := choice.get("subdirectory").text:
            url += f"#subdirectory={folder}"
        if located_only and not url:
            continue
        located = pip_requirement(url, 0, 0) if url else None
        platform = choice.get("platform").text
        found.add(
            Requirement(
                entry.key.start,
                entry.key.end,
                entry.key.text,
                tuple(word.text for word in choice.get("extras").values),
                located.specifier if located else choice.text or choice.get("version").text,
                url,
                f"sys_platform == '{platform}'"
                if platform
                else choice.get("markers").text or choice.get("marker").text,
                conda=conda,
                optional=optional or choice.get("optional").text == "true" or "extra" in choice,
            )
        )


def _extras_served(index: Node, sources: Node) -> tuple[str, ...]:
    """None where a plain install uses it too."""
    name = index.get("name").text
    users = [node for node in sources.walk() if name and node.get("index").text == name] if "explicit" in index else []
    extras = tuple(user.get("extra").text or user.get("group").text for user in users)
    return extras if all(extras) else ()
