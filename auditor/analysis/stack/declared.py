"""What a project's default install asks for."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from auditor.analysis.dependencies.requirements import is_for_another_system
from auditor.analysis.dependencies.shell_guards import tests_vendor
from auditor.analysis.dependencies.variants import has_amd_twin, is_for_amd, stem
from auditor.analysis.project import Project
from auditor.analysis.stack.main_install import (
    MANIFESTS,
    conda_route,
    folders_of_packages,
    main_install,
    readme,
    with_main_extras,
)
from auditor.catalog.tables.packages import canonical
from auditor.catalog.tables.stack import MEMBERS
from auditor.errors import Unreadable
from auditor.model.stack import Pin, Role
from auditor.parsers.config import Node, parse_config
from auditor.parsers.dependencies.installs import installs_of
from auditor.parsers.dependencies.lines import read_lines
from auditor.parsers.dependencies.manifests import ini_dependencies, toml_dependencies, yaml_dependencies
from auditor.parsers.dependencies.requirement import Dependencies, Origin, Requirement
from auditor.parsers.dockerfile import parse_dockerfile
from auditor.parsers.prose import install_commands
from auditor.parsers.shell import Word, parse_shell
from auditor.regexes import lazy_regex
from auditor.sources import Source

_PIP_FILE = lazy_regex(
    r"pyproject\.toml|setup\.(?:py|cfg)|Pipfile|requirements(?:[-_/](?:base|common|core|main|runtime|cuda|gpu|rocm|amd))?\.txt"
)
_CONDA_FILE = lazy_regex(r"(?:environment|env|conda)\.ya?ml")
_SCRIPT = lazy_regex(r"(?:setup|install)[\w-]*\.sh|Dockerfile|README\.(?:md|rst)|INSTALL\.md", re.I)
_INSTALLS_PROJECT = lazy_regex(r"^ *- +(?:-e +)?\./?(?:\[.*\])? *$", re.M)
_ASIDE = lazy_regex(r"docs?|tests?|examples?|benchmarks?|tools|scripts|\..*")
_INCLUDE = lazy_regex(r"^[ \t]*(-[rc]|--requirement|--constraint)[= \t]*([^\s#]+)", re.M)


@dataclass
class Declared:
    files: list[str] = field(default_factory=list)  # to hand to an installer
    pins: list[Pin] = field(default_factory=list)
    origins: list[tuple[str, Origin]] = field(default_factory=list)  # each with its file
    unread: list[str] = field(default_factory=list)


def member_name(requirement: Requirement) -> str:
    """As pip names it."""
    name = canonical(requirement.name)
    return "torch" if requirement.conda and name == "pytorch" else name


def declared(project: Project) -> Declared:
    """The first sort of file that lists anything. Where that names no framework, the later sorts may pin one."""
    found = Declared()
    for paths in _candidates(project):
        more = _read_all(project, paths)
        if not any(pin.name != "python" and pin.role == "run" for pin in found.pins):
            files = [*found.files, *more.files] if more.pins else found.files
            found = Declared(files, found.pins + more.pins, found.origins + more.origins, found.unread + more.unread)
        elif any(pin.name in MEMBERS for pin in more.pins):
            found.pins += [pin for pin in more.pins if pin.name in (*MEMBERS, "python")]
            found.origins += more.origins
        if any(pin.name in MEMBERS and pin.role == "run" for pin in found.pins):
            break
    folders = project.fact(folders_of_packages)
    found.pins = [
        replace(pin, url=f"./{folders[pin.name]}", in_tree=True) if pin.name in folders and not pin.url else pin
        for pin in found.pins
    ]
    for folder in dict.fromkeys(folders[pin.name] for pin in found.pins if pin.in_tree):
        inner = _read_all(project, filter(project.tree.has, (f"{folder}/{name}" for name in MANIFESTS)))
        found.pins += [
            pin for pin in inner.pins if pin.role == "run" and pin.name not in (*MEMBERS, "python", *folders)
        ]
        found.unread += inner.unread
    chosen = project.tree.consult(".python-version", "requirements") if not all(map(is_for_amd, found.files)) else None
    if chosen and (version := re.match(r"\s*(3\.\d{1,2})\b", chosen.text)):
        found.pins.append(Pin("python", version[1], chosen.path, 1))
    return found


def _candidates(project: Project) -> Iterator[list[str]]:
    near = [path for path in project.tree.files if path.count("/") < 2]
    pip = [path for path in near if _PIP_FILE.fullmatch(path)]
    conda = [path for path in near if _CONDA_FILE.fullmatch(path)][:1]
    if route := conda_route(project):
        conda = route + _twins(project, route[0])
        is_local, manual = project.fact(main_install).is_local, readme(project)
        own = (path for path in pip if is_local and (is_for_amd(path) or not path.endswith(".txt")))
        yield [*conda, *dict.fromkeys((*own, *(path for path in pip if f"-r {path}" in manual)))]
    if any((source := project.tree.consult(path)) and _INSTALLS_PROJECT.search(source.text) for path in conda):
        yield [*conda, *pip]
    yield from (pip, conda)
    inner = [
        path for path in near if _PIP_FILE.fullmatch(path.partition("/")[2]) and not project.tree.is_vendored(path)
    ]
    inner = [path for path in inner if not _ASIDE.fullmatch(path.partition("/")[0])]
    if len({posixpath.dirname(path) for path in inner}) == 1:  # several folders are several projects
        yield inner
    scripts = [path for path in near if _SCRIPT.fullmatch(path)]
    yield from ([path] for path in sorted(scripts, key=lambda path: (not path.endswith(".sh"), path == "Dockerfile")))


def _twins(project: Project, path: str) -> list[str]:
    folder, name = posixpath.split(path)
    beside = (each for each in project.tree.files if posixpath.dirname(each) == folder and is_for_amd(each))
    return [each for each in beside if each != path and stem(posixpath.basename(each)) == stem(name)]


def _read_all(project: Project, paths: Iterable[str]) -> Declared:
    found = Declared()
    seen: set[str] = set()
    for path in paths:
        source = project.tree.consult(path)
        if source is None:
            found.unread.append(path)
        elif path not in seen and not has_amd_twin(project, source):
            before = len(found.pins)
            try:
                _read(project, source, found, seen)
                found.unread += [path] * _is_computed(project, source)
            except (Unreadable, RecursionError):
                found.unread.append(path)
            found.files += [path] * (len(found.pins) > before)
            if path.endswith(".toml"):  # port writes the ROCm index beside the list that it takes its requirements from
                found.files += dict.fromkeys(pin.path for pin in found.pins[before:] if pin.path.endswith(".txt"))
    return found


def _read(project: Project, first: Source, found: Declared, seen: set[str]) -> None:
    """With the files that it includes."""
    waiting: list[tuple[Source, Role]] = [(first, "run")]
    seen.add(first.path)
    for source, role in waiting:
        listed, includes = _listed(source, is_included=source is not first)
        listed = with_main_extras(project, source.path, listed)
        for each in (*listed.python, *listed.requirements):
            if not each.optional and not is_for_another_system(each.marker):
                pin = Pin(member_name(each), each.specifier, source.path, source.line_of(each.start), each.extras)
                own = each.role if role == "run" else role
                found.pins.append(replace(pin, marker=each.marker.strip(), url=each.url, conda=each.conda, role=own))
        found.origins += [(source.path, origin) for origin in listed.origins]
        for option, name in includes:
            path = posixpath.normpath(posixpath.join(posixpath.dirname(source.path), name))
            if path in seen:
                continue
            seen.add(path)
            if path.startswith(("../", "/")) or not (inner := project.tree.consult(path, "requirements")):
                found.unread.append(path)
            else:
                waiting.append((inner, "constraint" if option.lstrip("-").startswith("c") else role))


def listed_in(source: Source) -> Dependencies:
    return _listed(source, is_included=False)[0]


def _listed(source: Source, *, is_included: bool) -> tuple[Dependencies, list[tuple[str, str]]]:
    if is_included or source.kind == "requirements":
        return read_lines(source.text, 0, Dependencies()), _INCLUDE.findall(source.text)
    if source.kind == "python":
        from auditor.analysis.dependencies.setup_script import setup_dependencies
        from auditor.parsers.python import PythonFile

        return setup_dependencies(source.parsed(PythonFile)), []
    if source.kind in ("shell", "dockerfile", "prose"):
        return _installed_by(source), []
    root = source.parsed(parse_config)
    if source.kind == "yaml":
        return yaml_dependencies(root, source.text), []
    if source.kind == "ini":
        return ini_dependencies(root), []
    return toml_dependencies(root), [("-r", name) for name in _dynamic_lists(root)]


def _dynamic_lists(root: Node) -> list[str]:
    hook = root.get("tool", "hatch", "metadata", "hooks", "requirements_txt")
    lists = root.get("tool", "setuptools", "dynamic", "dependencies", "file"), hook.get("files"), hook.get("filename")
    return [word.text for each in lists for word in each.values]


def _is_computed(project: Project, source: Source) -> bool:
    """Its build works out the requirements, in a way that is not read here."""
    if source.name != "pyproject.toml" or "dynamic" not in source.text:
        return False
    root, folder = source.parsed(parse_config), posixpath.dirname(source.path)
    others = (posixpath.join(folder, name) for name in ("setup.py", "setup.cfg", "requirements.txt"))
    is_read = _dynamic_lists(root) or "dependencies" in root.get("tool", "poetry") or any(map(project.tree.has, others))
    return not is_read and any(word.text == "dependencies" for word in root.get("project", "dynamic").values)


def _installed_by(source: Source) -> Dependencies:
    """Commands are often alternatives, so a package's first mention counts."""
    if source.kind == "prose":
        scripts = [command for command, in_block in install_commands(source.text) if in_block]
    elif source.kind == "dockerfile":
        scripts = [each.arguments for each in parse_dockerfile(source.text) if each.keyword == "RUN"]
    else:
        scripts = [Word(source.text, 0, len(source.text))]
    found = Dependencies()
    names: set[str] = set()
    for script in scripts:
        for command in parse_shell(script.text):
            words = [Word(word.text, script.start + word.start, script.start + word.end) for word in command.words]
            if not words or words[0].program == "git" or not (listed := installs_of(words)):
                continue
            new = [each for each in (*listed.python, *listed.requirements) if member_name(each) not in names]
            if any(tests_vendor(branch.test) for branch in command.branches):  # the script sees to each vendor's own
                new = [each for each in new if member_name(each) in (*MEMBERS, "python")]
            for each in new:
                found.add(None if "$" in each.name else each)
            names.update(map(member_name, new))
            found.origins += listed.origins if new else []
    return found
