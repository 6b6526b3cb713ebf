"""The README's first command that installs the project itself, and the extras that it selects."""

import posixpath
import re
from typing import NamedTuple

from msgspec.structs import replace

from auditor.analysis.default_path.manuals import main_sections
from auditor.analysis.project import Project
from auditor.catalog.tables.packages import canonical
from auditor.parsers.dependencies.requirement import Dependencies, Requirement
from auditor.regexes import lazy_regex

MANIFESTS = ("pyproject.toml", "setup.py", "setup.cfg")

_README = lazy_regex(r"(?i)readme\.(?:md|rst)")
_COMMAND = lazy_regex(r"\b(pip3? install|uv sync|poetry install)\b((?:\\\n|[^\n#;&|])*)")
_CONDA = lazy_regex(r"\b(?:conda|(?:micro)?mamba) (?:env )?create\b.{0,80}?(?:-f|--file)[= ]+([\w./-]+\.ya?ml)")
_NAME = lazy_regex(r"""(?m)(?:^|[(,])[ \t]*name *= *["']?([\w.-]+)""")
_OPERAND = lazy_regex(r"""(?<!\S)["']?([\w./-]+)["']?(?:\\?\[([\w., -]+)\\?\])?""")
_OPTION = lazy_regex(r"""(?:--extras?|-E)[= ]+["']?([\w.-]+)""")


class MainInstall(NamedTuple):
    with_pip: bool = False
    extras: tuple[str, ...] = ()
    is_local: bool = False  # from the tree, and not by its name


def readme(project: Project) -> str:
    source = next((project.tree.consult(path) for path in project.tree.files if _README.fullmatch(path)), None)
    return source.text if source else ""


def main_install(project: Project) -> MainInstall:
    installs = project.fact(_installs)
    return installs[0]._replace(is_local=any(each.is_local for each in installs)) if installs else MainInstall()


def other_extras(project: Project) -> tuple[str, ...]:
    first, *others = project.fact(_installs) or [MainInstall()]
    return tuple(dict.fromkeys(extra for each in others for extra in each.extras if extra not in first.extras))


def _installs(project: Project) -> list[MainInstall]:
    names, found = _own_names(project), []
    for program, rest in _COMMAND.findall(main_sections(readme(project))[1]):
        if not program.startswith("pip"):
            found.append(MainInstall(False, tuple(map(canonical, _OPTION.findall(rest)))))
            continue
        for name, extras in _OPERAND.findall(rest):
            if (is_local := name in (".", "./")) or canonical(name) in names:
                found.append(MainInstall(True, tuple(map(canonical, extras.replace(",", " ").split())), is_local))
    real = [each for each in found if all(_is_extra(project, extra) for extra in each.extras)]
    return real or [each._replace(extras=tuple(x for x in each.extras if _is_extra(project, x))) for each in found]


def _is_extra(project: Project, extra: str) -> bool:
    """And no placeholder: a manifest has it as a key or a string, or it may be made from a list's name."""
    name = re.escape(extra).replace(r"\-", "[-_.]")
    key = re.compile(rf"""(?im)["']{name}["']|(?:^|[(,{{])\s{{0,80}}{name} *=""")
    manifests = filter(None, map(project.tree.consult, MANIFESTS))
    lists = (path for path, kind in project.tree.files.items() if kind == "requirements")
    return any(key.search(each.text) for each in manifests) or any(re.search(rf"(?i){name}\.", path) for path in lists)


def _own_names(project: Project, folder: str = "") -> set[str]:
    manifests = filter(None, (project.tree.consult(posixpath.join(folder, name)) for name in MANIFESTS))
    return {canonical(found[1]) for each in manifests if (found := _NAME.search(each.text))}


def conda_route(project: Project) -> list[str]:
    """The environment file with which the README's install begins, if it does."""
    code = main_sections(readme(project))[1]
    conda, other = _CONDA.search(code), _COMMAND.search(code)
    path = posixpath.normpath(conda[1]) if conda and not (other and other.start() < conda.start()) else ""
    return [path] * (path in project.tree.files)


def folders_of_packages(project: Project) -> dict[str, str]:
    """By name, those below the top whose folder the README or pyproject.toml names."""
    folders = {posixpath.dirname(path) for name in MANIFESTS for path in project.tree.by_name.get(name, ())} - {""}
    manifest = project.tree.consult("pyproject.toml")
    told = main_sections(readme(project))[1] + (manifest.text if manifest else "") if folders else ""
    named = {posixpath.normpath(word) for word in re.findall(r"[\w./*-]+", told)}
    folders = {each for each in folders if each in named or f"{posixpath.dirname(each)}/*" in named}
    return {name: folder for folder in sorted(folders) for name in _own_names(project, folder)}


def editable(project: Project, folder: str) -> str:
    """What `pip install -e` takes at the top, for the project in this folder."""
    extras = project.fact(main_install).extras
    return f"./{folder}" if folder else "." + f"[{','.join(extras)}]" * bool(extras)


def with_main_extras(project: Project, path: str, listed: Dependencies) -> Dependencies:
    """Their requirements are no longer optional. An extra that chooses an index is judged by that index."""
    if path not in MANIFESTS or not any(each.extra for each in listed.requirements):
        return listed
    choosing = {canonical(extra) for origin in listed.origins for extra in origin.extras}
    selected = set(project.fact(main_install).extras) - choosing
    own = _own_names(project)
    itself = [each for each in listed.requirements if each.extra and canonical(each.name) in own]
    while (
        more := {canonical(x) for each in itself if canonical(each.extra) in selected for x in each.extras} - selected
    ):
        selected |= more  # as in all = ["project[torch]"]
    selected -= choosing
    places = {each.start for each in listed.requirements if canonical(each.extra) in selected and each not in itself}
    found: dict[Requirement, Requirement] = {}
    for each in listed.requirements:  # setup.py may put one list in several extras
        each = replace(each, optional=False) if each.start in places else each
        found.setdefault(replace(each, extra=""), each)
    return replace(listed, requirements=list(found.values()))
